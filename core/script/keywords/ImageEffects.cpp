#include "core/script/DialectFiles.h"
#include "core/script/Suggestions.h"
#include "core/script/keywords/Effects.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::size_t longestImageName = 63;
constexpr std::string_view pagePrefix = "*lightmap";

/// The engine's own images sit in its cache, where any image keyword finds them by their exact names.
std::optional<Image> cachedImage(std::string_view name) {
    if (!name.starts_with('*'))
        return std::nullopt;
    if (name == "*white")
        return WhiteImage{};
    if (name == "*default")
        return BuiltinImage{Builtin::Default};
    if (name == "*dlight")
        return BuiltinImage{Builtin::DynamicLight};
    if (name == "*fog")
        return BuiltinImage{Builtin::Fog};
    if (name == "*identityLight" || name == "*scratch")
        return BuiltinImage{Builtin::IdentityLight};
    if (name.starts_with(pagePrefix) && isNumber(name.substr(pagePrefix.size())))
        return LightmapImage{};
    return std::nullopt;
}

/// An extension that the engine appends must fit within the limit too.
bool isTooLong(std::string_view name, Dialect dialect) {
    const auto endsWith = [&](std::string_view extension) { return endsWithIgnoringCase(name, extension); };
    const bool hasExtension = std::ranges::any_of(fileRulesOf(dialect).images.extensions, endsWith);
    return name.size() + (hasExtension ? 0 : 4) > longestImageName;
}

/// Records a request and gives its place among the loads.
int requestImage(Compilation& c, std::string_view name, Sampling sampling, Span span) {
    if (c.result.imageLoads.size() >= mostImages && !c.stopped()) {
        c.report(Severity::Error, "too-many-images", span,
                 Message{LACQUER_TR_NOOP("The game can hold only %1 images."), mostImages}.then(
                     {LACQUER_TR_NOOP("No level that uses this material loads.")}));
        c.fail(Verdict::StopsLoading);
    }
    const FileFinder& find = c.options().findImage;
    c.result.imageLoads.push_back(
        {std::string{name}, find ? find(name).value_or("") : std::string{name}, sampling, span});
    return static_cast<int>(c.result.imageLoads.size()) - 1;
}

void reportMissingImage(Compilation& c, Word name) {
    const bool special = equalsIgnoringCase(name.text, "$lightmap") || equalsIgnoringCase(name.text, "$whiteimage");
    Message message = special
                          ? Message{LACQUER_TR_NOOP("'%1' works only after 'map'; here it is a file name."), name.text}
                          : Message{LACQUER_TR_NOOP("The image '%1' does not exist."), name.text};
    std::vector<Fix> fixes;
    if (special && !c.keyword().takesWholeLine) {
        fixes.push_back(replacementFix(c.word().span, "map", true));
    } else if (const auto like = nearestWord(name.text, std::array<std::string_view, 2>{"$lightmap", "$whiteimage"});
               like && !special) {
        fixes.push_back(replacementFix(name.span, like->word, like->certain));
    }
    message.then({LACQUER_TR_NOOP("The game draws its dark grid in place of this material.")});
    c.report(Severity::Error, special ? "special-image-misplaced" : "image-not-found", name.span, std::move(message))
        .fixes = std::move(fixes);
    c.fail(Verdict::MissingImage);
}

/// Sets a frame's sampling from the flags in force, or from an earlier request with the same spelling.
Sampling decideSampling(Compilation& c, Word name, Wrap wrap, DraftFrame& frame) {
    const Origin noMipMaps = c.inStage && c.stage().noMipMaps ? c.stage().noMipMaps : c.draft.noMipMaps;
    const Origin noPicMip = c.inStage && c.stage().noPicMip ? c.stage().noPicMip : c.draft.noPicMip;
    const Sampling asked{wrap, !noMipMaps, !noMipMaps && !noPicMip};
    frame.wrap = c.origin(Rule::ImageWrap);
    frame.mipmaps = noMipMaps ? noMipMaps : c.origin(Rule::ImageMipDefault);
    frame.picmip = noMipMaps ? Origin{noMipMaps.span, Rule::NoMipMapsImpliesNoPicMip} : frame.mipmaps;
    if (noPicMip)
        frame.picmip = noPicMip;

    const auto keep = [&](const ImageLoad& first, Span cause, const char* sentence) {
        if (first.sampling != asked) {
            frame.wrap = frame.mipmaps = frame.picmip = {cause, Rule::ImageFirstLoadWins};
            c.report(
                Severity::Warning, "image-flag-conflict", name.span,
                Message{sentence, name.text}.then({LACQUER_TR_NOOP("The game keeps the settings of the first use.")}));
        }
        return first.sampling;
    };
    const std::span<const ImageLoad> startUp = c.options().startUpImages;
    if (const auto first = std::ranges::find(startUp, name.text, &ImageLoad::spelling); first != startUp.end())
        return keep(*first, c.span(),
                    LACQUER_TR_NOOP("The game loads '%1' at start-up, with other clamp or mipmap settings."));
    const auto earlier = std::ranges::find(c.result.imageLoads, name.text, &ImageLoad::spelling);
    if (earlier == c.result.imageLoads.end())
        return asked;
    return keep(*earlier, earlier->span,
                LACQUER_TR_NOOP("This material has already loaded '%1' with other clamp or mipmap settings."));
}

/// `map`, `clampMap` and the first `animMap` all put their image in the first frame.
void setFrame(Compilation& c, std::size_t index, DraftFrame frame) {
    DraftTexture& texture = c.stage().current();
    if (index >= texture.frames.size()) {
        texture.frames.push_back(std::move(frame));
        return;
    }
    const Span replaced = texture.frames[index].origin.span;
    const bool wasLightmap = replaced == texture.lightmap.span;
    c.note(wasLightmap ? Rule::LightmapFlagSticks : Rule::MapReplacesFirstFrame, replaced, c.span());
    if (texture.frames[index].image == frame.image) {
        c.report(
            Severity::Hint, "two-images-in-stage", c.span(),
            {LACQUER_TR_NOOP("This line names the same image as '%1' above it, which can go."), replaced.in(c.text())});
    } else {
        c.warn(
            "two-images-in-stage", c.span(),
            {LACQUER_TR_NOOP("A stage holds one image, so this line replaces '%1' above it."), replaced.in(c.text())},
            wasLightmap
                ? Message{LACQUER_TR_NOOP(
                      "The image is drawn with lightmap coordinates and no light. Put '$lightmap' in a stage of "
                      "its own, with 'blendFunc filter', and with 'depthFunc equal' over a cut-out.")}
                : Message{LACQUER_TR_NOOP("Give each image a stage of its own.")});
    }
    texture.frames[index] = std::move(frame);
}

void compileStillImage(Compilation& c, Word name, Wrap wrap) {
    std::optional<DraftFrame> frame = loadFrame(c, name, wrap);
    if (!frame)
        return;
    const bool isPage = std::holds_alternative<LightmapImage>(frame->image) && c.drawing().hasNumberedLightmaps;
    if (isPage)
        frame->image =
            LightmapPage{static_cast<int>(std::clamp(readNumber(name.text.substr(pagePrefix.size())), 0.0, 9999.0))};
    if (auto* file = std::get_if<FileImage>(&frame->image); file != nullptr && c.drawing().brightensLightmapFiles &&
                                                            startsWithIgnoringCase(name.text, "maps/") &&
                                                            name.text.find("/lm_") != std::string_view::npos) {
        file->sampling.mipmaps = file->sampling.picmip = false;
        c.result.imageLoads.back().sampling = file->sampling;
        c.stage().storedLight = c.origin();
    }
    setFrame(c, 0, std::move(*frame));
    if (isPage)
        c.stage().current().lightmap = c.origin();
}

}  // namespace

void compileAnimation(Compilation& c, Wrap wrap, bool loop) {
    const Word rate = c.require();
    if (!rate)
        return;
    if (readNumber(rate.text) == 0 && !isNumber(rate.text)) {
        c.warn("animmap-without-rate", rate.span,
               {LACQUER_TR_NOOP("The frames per second come first, so '%1' is read as a rate of 0."), rate.text},
               {LACQUER_TR_NOOP("The animation stands still.")},
               {{{LACQUER_TR_NOOP("Insert a rate")}, {{{rate.span.begin, rate.span.begin}, "10 "}}}});
    }
    DraftTexture& texture = c.stage().current();
    if (texture.animated > 0)
        c.note(Rule::AnimMapAppends, c.span(), texture.fps.origin.span);
    const float fps = c.number(rate, "fps");
    texture.fps = {fps, c.origin(texture.animated > 0 ? Rule::AnimMapAppends : Rule::Written)};
    texture.loop = loop;

    const std::size_t limit = c.inExtendedScript ? c.drawing().mostExtendedFrames : c.traits().mostFrames;
    Span dropped;
    for (Word name = c.cursor.argument(); name; name = c.cursor.argument()) {
        if (name.text == "{" || name.text == "}") {
            c.reject("brace-swallowed", name.span,
                     {LACQUER_TR_NOOP("'%1' swallows the '%2' on its line."), c.word().text, name.text});
        } else if (texture.animated == limit) {
            dropped = {dropped.empty() ? name.span.begin : dropped.begin, name.span.end};
        } else if (std::optional<DraftFrame> frame = loadFrame(c, name, wrap)) {
            setFrame(c, texture.animated++, std::move(*frame));
        }
    }
    texture.fps.origin.span = c.span();
    if (!dropped.empty()) {
        c.noteIneffective(Rule::AnimMapFrameLimit, dropped, c.span());
        c.warn("animmap-too-long", dropped, {LACQUER_TR_NOOP("An animation can have only %1 frames."), limit},
               {LACQUER_TR_NOOP("The game drops the rest.")});
    }
}

std::optional<DraftFrame> loadFrame(Compilation& c, Word name, Wrap wrap) {
    if (!name)
        return std::nullopt;
    DraftFrame frame{.origin = c.origin()};
    if (const std::optional<Image> own = cachedImage(name.text)) {
        frame.image = *own;
        frame.ownName = name.text;
        return frame;
    }
    if (isTooLong(name.text, c.dialect()) && c.traits().limitsImageNames) {
        c.reject("image-not-found", name.span,
                 {LACQUER_TR_NOOP("An image's name can have only %1 bytes, with its extension."), longestImageName});
        return std::nullopt;
    }
    const Sampling sampling = decideSampling(c, name, wrap, frame);
    frame.load = requestImage(c, name.text, sampling, name.span);
    const std::string path = c.result.imageLoads.back().path;
    if (path.empty())
        reportMissingImage(c, name);
    else if (!endsWithIgnoringCase(name.text, std::string_view{path}.substr(withoutExtension(path).size())))
        frame.path = c.origin(Rule::ImageExtensionFallback);
    frame.image = FileImage{path.empty() ? std::string{name.text} : path, sampling};
    return frame;
}

std::string loadSkyFace(Compilation& c, const std::string& name, Wrap wrap, Span span) {
    const auto earlier = std::ranges::find(c.result.imageLoads, name, &ImageLoad::spelling);
    requestImage(c, name, earlier != c.result.imageLoads.end() ? earlier->sampling : Sampling{.wrap = wrap}, span);
    return c.result.imageLoads.back().path;
}

void compileMap(Compilation& c) {
    const Word name = c.require();
    const Choice* special = findChoice(c.keyword().arguments[0].choices, name.text, c.dialect());
    if (special == nullptr) {
        compileStillImage(c, name, Wrap::Repeat);
    } else if (!special->previewed) {
        c.choose(name, {});
        c.stage().dropped = true;
    } else if (equalsIgnoringCase(name.text, "$lightmap")) {
        const bool exists = c.options().usage == Usage::Any || c.options().usage == Usage::Lightmapped;
        setFrame(c, 0,
                 exists ? DraftFrame{LightmapImage{}, c.origin()}
                        : DraftFrame{WhiteImage{}, c.origin(Rule::LightmapMissingWhite)});
        c.stage().current().lightmap = c.origin();
    } else if (equalsIgnoringCase(name.text, "$dlight")) {
        setFrame(c, 0, {BuiltinImage{Builtin::DynamicLight}, c.origin()});
    } else {
        setFrame(c, 0, {WhiteImage{}, c.origin()});
    }
}

void compileScreenMap(Compilation& c) {
    compileMap(c);
    c.stage().showsScreen = c.origin();
}

void compileClampMap(Compilation& c) {
    compileStillImage(c, c.require(), Wrap::Clamp);
}

void compileVideoMap(Compilation& c) {
    const Word name = c.require();
    if (!name)
        return;
    const std::string path =
        (name.text.find_first_of("/\\") == std::string_view::npos ? "video/" : "") + std::string{name.text};
    if (const FileFinder& find = c.options().findVideo; find && !find(path)) {
        c.warn("empty-stage", name.span, {LACQUER_TR_NOOP("The video '%1' does not exist."), path},
               {LACQUER_TR_NOOP("Without an image, the game draws neither this stage nor any after it.")});
        return;
    }
    c.set(c.stage().current().video, path);
}

}  // namespace lacquer
