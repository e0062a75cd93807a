#include "core/script/Suggestions.h"
#include "core/script/keywords/Effects.h"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>

namespace lacquer {
namespace {

constexpr float defaultCloudHeight = 512;

/// The tokens that the directive has taken since the cursor stood at `start`.
std::span<const Token> takenSince(const Compilation& c, const TokenCursor& start) {
    return start.rest().first(start.rest().size() - c.cursor.rest().size());
}

/// Loads the faces in the engine's order and lists them in the explicit format's.
std::vector<std::string> loadSkyBox(Compilation& c, Word base, Wrap wrap) {
    constexpr std::size_t longestPath = 63;
    std::array<std::pair<std::string_view, std::size_t>, 6> faces{
        {{"_rt", 0}, {"_bk", 2}, {"_lf", 1}, {"_ft", 3}, {"_up", 4}, {"_dn", 5}}};
    std::vector<std::string> box(faces.size());
    std::string missing;
    bool firstMissing = false;
    const bool repeats = c.drawing().repeatsMissingSkyFace;
    if (repeats)
        std::ranges::sort(faces, {}, [](const auto& face) { return face.second; });
    for (const auto& [suffix, place] : faces) {
        const std::string name =
            std::string{base.text}.append(suffix).append(repeats ? "" : ".tga").substr(0, longestPath);
        box[place] = loadSkyFace(c, name, wrap, base.span);
        if (box[place].empty()) {
            box[place] = repeats && place > 0 ? box[place - 1] : name;
            firstMissing = firstMissing || place == 0;
            missing.append(missing.empty() ? "" : ", ").append(withoutExtension(name));
        }
    }
    // Most engines never draw the inner box, so nothing is lost there.
    if (wrap == Wrap::Clamp) {
        c.draft.skyBox = c.origin(missing.empty() ? Rule::SkyBoxImages : Rule::SkyFaceMissing);
        // Early scripts say "full" or "half" here to ask for clouds alone, which is just what they get.
        if (firstMissing && (equalsIgnoringCase(base.text, "full") || equalsIgnoringCase(base.text, "half"))) {
            c.report(Severity::Hint, "sky-face-not-found", base.span,
                     {LACQUER_TR_NOOP("The game looks for a sky box named '%1', finds none and draws none. "
                                      "'-' says that directly."),
                      base.text})
                .fixes = {replacementFix(base.span, "-")};
        } else if (!missing.empty()) {
            c.report(Severity::Warning, "sky-face-not-found", base.span,
                     Message{LACQUER_TR_NOOP("The sky box lacks %1."), missing}.then(
                         firstMissing ? Message{LACQUER_TR_NOOP("The game draws no box at all.")}
                         : repeats    ? Message{LACQUER_TR_NOOP("The game repeats the side before it.")}
                                      : Message{LACQUER_TR_NOOP("The game draws its dark grid there.")}));
        }
    }
    return box;
}

void setSun(Compilation& c, const std::array<float, 6>& numbers) {
    const glm::vec3 color{numbers[0], numbers[1], numbers[2]};
    const float azimuth = glm::radians(numbers[4]);
    const float elevation = glm::radians(numbers[5]);
    c.draft.sun.value = {.direction = {std::cos(azimuth) * std::cos(elevation), std::sin(azimuth) * std::cos(elevation),
                                       std::sin(elevation)},
                         .color = glm::length(color) > 0 ? glm::normalize(color) * numbers[3] : glm::vec3{0}};
    c.draft.sun.origin = c.origin(Rule::SunGlobal);
}

}  // namespace

void keepAsToolLine(Compilation& c, std::span<const Token> arguments) {
    std::string line{c.word().text};
    for (const Token& token : arguments) {
        const std::string_view quote = token.quoted ? "\"" : "";
        line.append(token.glued ? "" : " ").append(quote).append(token.text).append(quote);
    }
    if (c.draft.tools.empty())
        c.draft.firstTool = c.span();
    c.draft.tools.push_back(toUtf8(line));
}

void compileToolLine(Compilation& c) {
    const TokenCursor start = c.cursor;
    c.cursor.skipLine();
    keepAsToolLine(c, takenSince(c, start));
}

void compileLight(Compilation& c) {
    const TokenCursor start = c.cursor;
    c.cursor.argument();
    keepAsToolLine(c, takenSince(c, start));
}

void compileSurfaceParm(Compilation& c) {
    const TokenCursor start = c.cursor;
    const Word word = c.need({});
    keepAsToolLine(c, takenSince(c, start));
    if (equalsIgnoringCase(word.text, "fog"))
        c.draft.fogParm = c.origin();
    if (equalsIgnoringCase(word.text, "sky"))
        c.draft.skyParm = c.origin();
    if (equalsIgnoringCase(word.text, "forcesight"))
        c.draft.forceSightParm = c.origin();
    if (equalsIgnoringCase(word.text, "nodlight") || equalsIgnoringCase(word.text, "sky"))
        c.draft.noDynamicLights = c.origin();
}

void compileSun(Compilation& c) {
    const TokenCursor start = c.cursor;
    std::array<float, 6> numbers{};
    std::string line{c.word().text};
    std::optional<Span> ownLine;
    for (float& number : numbers) {
        const Word word = c.cursor.argument();
        if (!word && !ownLine)
            ownLine = c.span();
        number = ownLine ? static_cast<float>(readNumber(word.text)) : c.number(word);
        line.append(" ").append(formatNumber(number));
    }
    c.cursor.skipLine();
    keepAsToolLine(c, takenSince(c, start));
    setSun(c, numbers);
    if (!ownLine)
        return;
    // Kept as written, the line would swallow another one wherever it is written next.
    c.draft.tools.back() = line;
    const bool swallows = !c.traits().readsLineByLine;
    c.warn(
        "short-sun", *ownLine,
        {LACQUER_TR_NOOP("'%1' needs six numbers: red, green, blue, intensity, azimuth and elevation."), c.word().text},
        swallows ? Message{LACQUER_TR_NOOP("The game reads on, and loses the next line.")} : Message{});
    const std::span<const Token> taken = takenSince(c, start);
    if (const auto eaten = std::ranges::find_if(taken, &Token::startsLine); eaten != taken.end())
        c.noteIneffective(Rule::LineSwallowed, {eaten->span.begin, c.span().end}, *ownLine);
}

void compileCull(Compilation& c) {
    const Word word = c.need(lineIgnored());
    if (equalsIgnoringCase(word.text, "front") &&
        findChoice(c.keyword().arguments[0].choices, word.text, c.dialect()) == nullptr) {
        c.report(
            Severity::Hint, "cull-front", c.span(),
            {LACQUER_TR_NOOP(
                "The game does not know 'cull front' and prints a warning. Drawing only the front is its default.")});
        c.noteIneffective(Rule::CullDefault, c.span(), c.span());
    } else if (const Choice* choice = c.choose(word, lineIgnored())) {
        if (c.traits().ignoresDefaultCull && static_cast<Cull>(choice->value) == Cull::Back)
            return;
        c.set(c.draft.cull, static_cast<Cull>(choice->value));
    }
}

void compileSort(Compilation& c) {
    const Word word = c.need(lineIgnored());
    if (!word)
        return;
    float& sort = c.draft.sort.value;
    if (readNumber(word.text) != 0 || isNumber(word.text)) {
        sort = c.number(word);
        if (c.traits().clampsSort && sort != 0 && (sort < 1 || sort >= 17)) {
            sort = std::clamp(sort, 1.0F, 16.0F);
            c.warn("unknown-sort-name", word.span, {LACQUER_TR_NOOP("A sort lies between 1 and 16.")},
                   {LACQUER_TR_NOOP("The game reads it as %1."), sort});
        }
    } else {
        const Choice* choice =
            c.choose(word, {LACQUER_TR_NOOP("The game picks the sort itself.")}, "unknown-sort-name");
        sort = choice != nullptr ? static_cast<float>(choice->value) : 0;
    }
    if (sort == 0)
        c.note(Rule::SortZeroUnset, c.span());
    c.claim(c.draft.sort.origin);
}

void compilePortal(Compilation& c) {
    c.set(c.draft.sort, 1, Rule::SortFromPortal);
}

void compileNoPicMip(Compilation& c) {
    (c.inStage ? c.stage().noPicMip : c.draft.noPicMip) = c.origin();
}

void compileNoMipMaps(Compilation& c) {
    (c.inStage ? c.stage().noMipMaps : c.draft.noMipMaps) = c.origin();
}

void compileClampTime(Compilation& c) {
    if (c.readNumbers({{&c.draft.clampTime.value, "seconds"}}, lineIgnored()))
        c.claim(c.draft.clampTime.origin);
}

void compileSkyParms(Compilation& c) {
    Sky& sky = c.draft.sky.value;
    const Word outer = c.cursor.argument();
    const Word height = outer ? c.cursor.argument() : Word{};
    const Word inner = height ? c.cursor.argument() : Word{};
    if (outer && outer.text != "-")
        sky.box = loadSkyBox(c, outer, Wrap::Clamp);
    if (height) {
        // "-" and "full" are customary for the default height.
        const bool customary = height.text == "-" || equalsIgnoringCase(height.text, "full");
        const float written = customary ? 0 : c.number(height, "cloud_height");
        sky.cloudHeight = written != 0 ? written : defaultCloudHeight;
        c.draft.cloudHeight = c.origin(written != 0 ? Rule::Written : Rule::SkyHeightDefault);
    }
    if (inner) {
        std::vector<std::string> box =
            inner.text != "-" ? loadSkyBox(c, inner, Wrap::Repeat) : std::vector<std::string>{};
        std::erase_if(c.draft.otherFeatures,
                      [](const auto& feature) { return std::holds_alternative<InnerSkyBox>(feature.value); });
        if (!box.empty() && c.drawing().drawsInnerSkyBox)
            c.draft.otherFeatures.push_back({InnerSkyBox{std::move(box)}, c.origin()});
        c.draft.sky.origin = c.origin();
        return;
    }
    c.note(Rule::SkyIncomplete, c.span());
    const std::uint32_t end = c.span().end;
    const std::string filling = std::string{outer ? "" : " -"} + (height ? "" : " 512") + " -";
    c.report(Severity::Warning, "incomplete-skyparms", c.span(),
             Message{LACQUER_TR_NOOP("'skyParms' needs three arguments: outer box, cloud height and inner box.")}.then(
                 {LACQUER_TR_NOOP("The game does not make this a sky.")}))
        .fixes = {{{LACQUER_TR_NOOP("Fill in what is missing")}, {{{end, end}, filling}}, true}};
}

void compileFogParms(Compilation& c) {
    const bool sound = c.readVector(c.draft.fogColor.value, "color");
    c.draft.fogColor.origin = c.origin();
    if (!sound) {
        c.escalate(*c.directiveProblem());
        return;
    }
    if (!c.readNumbers({{&c.draft.fogDistance, "opaque_depth"}},
                       {LACQUER_TR_NOOP("The fog is opaque after one unit.")}))
        return;
    c.draft.fogColor.origin = c.origin();
    const bool linear = c.traits().hasLinearFog && equalsIgnoringCase(c.cursor.peek().text, "linear");
    c.draft.fogFalloff = linear ? FogFalloff::Ramp : c.drawing().volumeFalloff;
    c.cursor.skipLine();
}

}  // namespace lacquer
