#include "core/jobs/sets/Family.h"

#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/rename/NamesInText.h"
#include "core/jobs/sets/Companions.h"
#include "core/jobs/sets/SetPlan.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/writer/WriteOut.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

namespace lacquer {
namespace {

using ColorBytes = std::array<std::uint8_t, 3>;

/// As lamps have them: a pure colour would leave nothing of what it falls on.
constexpr std::pair<std::string_view, ColorBytes> lampColors[] = {
    {"white", {255, 255, 255}}, {"warm", {255, 214, 163}},  {"cold", {189, 219, 255}}, {"red", {255, 51, 38}},
    {"orange", {255, 140, 38}}, {"yellow", {255, 230, 64}}, {"green", {64, 255, 77}},  {"cyan", {64, 230, 255}},
    {"blue", {64, 102, 255}},   {"purple", {166, 77, 255}}, {"pink", {255, 115, 191}}};

constexpr std::string_view lightKeyword = "q3map_surfacelight";

std::vector<std::string> wordsOfList(std::string_view text) {
    constexpr std::string_view gaps = " \t,;";
    std::vector<std::string> words;
    for (std::size_t at = text.find_first_not_of(gaps); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(gaps, at);
        words.push_back(asciiLower(text.substr(at, end - at)));
        at = text.find_first_not_of(gaps, end);
    }
    return words;
}

std::string colorWords(const ColorBytes& color) {
    std::string words;
    for (const std::uint8_t part : color)
        words += (words.empty() ? "" : " ") + formatNumber(std::round(static_cast<float>(part) / 2.55F) / 100);
    return words;
}

/// One member's difference from the material. Null keeps what that has.
struct Variation {
    const std::string* image = nullptr;
    const FamilyColor* color = nullptr;
    const FamilyLight* light = nullptr;
    bool isNonSolid = false;
};

/// The lines for the map compiler, each with the start by which an older one is known.
std::vector<std::pair<std::string, std::string>> toolLinesOf(const Variation& variation, bool emitsAlready) {
    std::vector<std::pair<std::string, std::string>> lines;
    if (variation.light != nullptr)
        lines.emplace_back(lightKeyword, ' ' + std::to_string(std::lround(variation.light->strength)));
    if (variation.color != nullptr && (emitsAlready || variation.light != nullptr))
        lines.emplace_back("q3map_lightRGB", ' ' + colorWords(variation.color->value));
    if (variation.isNonSolid)
        lines.emplace_back("surfaceparm nonsolid", "");
    return lines;
}

std::string lowerWordsOf(const Directive& line) {
    std::string words;
    for (const Token& token : line.tokens)
        words += asciiLower(token.text) + ' ';
    return words;
}

/// The last, since that is the one which counts.
const Directive* lineStarting(const Block& block, std::string_view start) {
    const auto found = std::find_if(block.directives.rbegin(), block.directives.rend(), [&](const Directive& line) {
        return lowerWordsOf(line).starts_with(asciiLower(start) + ' ');
    });
    return found != block.directives.rend() ? &*found : nullptr;
}

/// `stage` is -1 for the material's own lines.
std::string withLine(const std::string& text, Dialect dialect, int stage, const std::string& start,
                     const std::string& rest) {
    const auto tree = parseScript(text, dialect);
    const ScriptDefinition& definition = tree->definitions.front();
    const Block& block = stage < 0 ? definition.body : definition.stages[static_cast<std::size_t>(stage)];
    const Directive* old = lineStarting(block, start);
    if (old == nullptr)
        return applyEdit(text, {addLineTo(*tree, definition, block, start + rest)});
    return rest.empty() ? text : applyEdit(text, {{{old->word().span.end, old->span().end}, rest}});
}

/// What glows, or else the last image; but no stage whose colour moves or comes from the level. -1 for none.
int stageToTint(const ScriptDefinition& definition) {
    int best = -1;
    bool bestGlows = false;
    for (const Block& stage : definition.stages) {
        const auto has = [&](std::string_view start) { return lineStarting(stage, start) != nullptr; };
        const bool glows = (has("blendFunc add") || has("blendFunc GL_ONE GL_ONE")) && !has("tcGen environment");
        const bool isPlain =
            !has("rgbGen") || has("rgbGen identity") || has("rgbGen identityLighting") || has("rgbGen const");
        if (isPlain && !has("map $lightmap") && !has("tcGen environment") && (glows || !bestGlows)) {
            best = static_cast<int>(&stage - definition.stages.data());
            bestGlows = glows;
        }
    }
    return best;
}

std::string variedScript(const DefinitionRef& definition, const Variation& variation, const Renamer& rename,
                         Dialect dialect) {
    const ScriptDefinition& script = scriptOf(definition);
    std::string text{definition.outline().span.in(definition.source->text())};
    text = applyEdit(text, renamesInScript(*parseScript(text, dialect), rename));
    for (const auto& [start, rest] : toolLinesOf(variation, lineStarting(script.body, lightKeyword) != nullptr))
        text = withLine(text, dialect, -1, start, rest);
    if (variation.color == nullptr)
        return text;
    const std::string color = " ( " + colorWords(variation.color->value) + " )";
    if (const Directive* fog = lineStarting(script.body, "fogParms"))
        text = withLine(text, dialect, -1, "fogParms", color + ' ' + std::string{fog->tokens.back().text});
    const int stage = stageToTint(script);
    return stage < 0 ? text : withLine(text, dialect, stage, "rgbGen", " const" + color);
}

std::string variedExplicit(const DefinitionRef& definition, const Variation& variation, const Renamer& rename,
                           Dialect dialect) {
    CommentedMaterial content = explicitOf(definition).content;
    Material& material = content.material;
    const auto lineOf = [&](std::string_view start) {
        return std::ranges::find_if(material.tools,
                                    [&](const std::string& line) { return startsWithIgnoringCase(line, start); });
    };
    for (const auto& [start, rest] : toolLinesOf(variation, lineOf(lightKeyword) != material.tools.end())) {
        const auto old = lineOf(start);
        (old != material.tools.end() ? *old : material.tools.emplace_back()) = start + rest;
    }
    Stage* tinted = nullptr;
    for (Stage& stage : material.stages) {
        if (!std::holds_alternative<LightmapImage>(stage.image) || !stage.merged.empty())
            tinted = tinted == nullptr || tinted->blend != addBlend || stage.blend == addBlend ? &stage : tinted;
    }
    if (variation.color != nullptr && tinted != nullptr) {
        std::erase_if(tinted->color.modifiers,
                      [](const ColorModifier& one) { return std::holds_alternative<ConstantColor>(one); });
        tinted->color.modifiers.emplace_back(ConstantColor{variation.color->value});
    }
    const std::string text = writeExplicit({.materials = {content}});
    return applyEdit(text, renamesInExplicitFile(text, dialect, rename));
}

/// `lamp` for `lamp_500`, so that its brighter kin is `lamp_1000`.
std::string_view withoutStrength(std::string_view name) {
    const std::size_t mark = name.find_last_of("_-");
    const bool isStrength = mark != std::string_view::npos && mark + 2 < name.size() && name[mark + 1] != '0' &&
                            (name.ends_with('k') || name.ends_with('0')) && parseFamilyLights(name.substr(mark + 1));
    return isStrength ? name.substr(0, mark) : name;
}

std::string nameByPattern(std::string pattern, std::string_view name, const Variation& variation) {
    const std::string color = variation.color != nullptr ? variation.color->name : "";
    const std::pair<std::string_view, std::string> parts[] = {
        {"{name}", std::string{variation.light != nullptr ? withoutStrength(name) : name}},
        {"{colour}", color},
        {"{color}", color},
        {"{light}", variation.light != nullptr ? variation.light->name : ""},
        {"{nonsolid}", variation.isNonSolid ? "nonsolid" : ""}};
    for (const auto& [blank, value] : parts) {
        for (std::size_t at = 0; (at = pattern.find(blank, at)) != std::string::npos; at += value.size()) {
            const std::size_t gap = value.empty() && at > 0 && (pattern[at - 1] == '_' || pattern[at - 1] == '-');
            at -= gap;
            pattern.replace(at, blank.size() + gap, value);
        }
    }
    // A pattern without a folder stays in the material's.
    return pattern.find('/') == std::string::npos && !folderOf(name).empty() ? pathBelow(folderOf(name), pattern)
                                                                             : pattern;
}

FamilyMember memberOf(const Game& game, const DefinitionRef& definition, const std::string& mainImage,
                      const Variation& variation, const std::string& pattern) {
    const FileSystem& files = *game.files();
    const std::string& image = variation.image != nullptr ? *variation.image : mainImage;
    FamilyMember member{
        nameByPattern(pattern, variation.image != nullptr ? withoutExtension(image) : definition.name(), variation)};
    member.problem = problemWithNewName(game, member.name);
    if (!member.problem.empty())
        return member;
    const Renamer rename = [&](std::string_view name, NameRole role) -> std::string {
        if (role == NameRole::Definition || (role == NameRole::OwnImage && image.empty()))
            return member.name;
        if (role == NameRole::OwnImage)
            return std::string{withoutExtension(image)};
        const GameFile* file = role == NameRole::Image ? files.findImage(name) : nullptr;
        if (role == NameRole::Image && file == nullptr && name == definition.name() && !image.empty())
            return image;
        if (file == nullptr || variation.image == nullptr)
            return std::string{name};
        const auto companion = roleBeside(withoutExtension(mainImage), withoutExtension(file->path));
        const GameFile* other = companion ? findCompanion(files, withoutExtension(image), *companion) : nullptr;
        if (companion && other == nullptr)
            member.problem = {LACQUER_TR_NOOP("%1 has no companion like %2."), fileNameOf(image),
                              fileNameOf(file->path)};
        return other != nullptr ? other->path : file->path == mainImage ? image : std::string{name};
    };
    member.text =
        (definition.source->isScript() ? variedScript : variedExplicit)(definition, variation, rename, game.dialect());
    return member;
}

template <typename Value>
std::vector<const Value*> choicesAmong(const std::vector<Value>& values) {
    std::vector<const Value*> choices(std::max<std::size_t>(values.size(), 1));
    std::ranges::transform(values, choices.begin(), [](const Value& value) { return &value; });
    return choices;
}

}  // namespace

Result<std::vector<FamilyLight>> parseFamilyLights(std::string_view text) {
    constexpr double strongest = 1e8;
    std::vector<FamilyLight> lights;
    for (std::string& word : wordsOfList(text)) {
        const bool inThousands = word.ends_with('k');
        const std::string_view digits = std::string_view{word}.substr(0, word.size() - (inThousands ? 1 : 0));
        const double strength = readNumber(digits) * (inThousands ? 1000 : 1);
        if (digits.empty() || digits.find_first_not_of("0123456789.") != std::string_view::npos || !isNumber(digits) ||
            strength > strongest)
            return Failure{{LACQUER_TR_NOOP("'%1' is no strength of light, such as 500 or 2k."), word}};
        // A material's name has no dot.
        const bool hasDot = word.find('.') != std::string::npos;
        lights.push_back({hasDot ? std::to_string(std::lround(strength)) : word, static_cast<float>(strength)});
    }
    return lights;
}

Result<std::vector<FamilyColor>> parseFamilyColors(std::string_view text) {
    constexpr std::size_t hexDigits = 6;
    std::vector<FamilyColor> colors;
    for (const std::string& word : wordsOfList(text)) {
        const std::string value = word.substr(word.find('=') + 1);
        const auto* known = std::ranges::find_if(lampColors, [&](const auto& one) { return one.first == value; });
        const bool isHex = value.size() == hexDigits + 1 && value.front() == '#' &&
                           value.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
        if (known == std::end(lampColors) && !isHex) {
            std::string names;
            for (const auto& [name, color] : lampColors)
                names.append(name).append(", ");
            return Failure{{LACQUER_TR_NOOP("'%1' is no colour. These are: %2."), word, names + "amber=#ffa040"}};
        }
        FamilyColor color{value.size() < word.size() ? word.substr(0, word.find('=')) : value.substr(isHex ? 1 : 0)};
        for (std::size_t i = 0; i < color.value.size(); ++i) {
            if (isHex)
                std::from_chars(value.data() + 1 + 2 * i, value.data() + 3 + 2 * i, color.value[i], 16);
            else
                color.value[i] = known->second[i];
        }
        colors.push_back(std::move(color));
    }
    return colors;
}

std::string mainImageOf(const Game& game, const DefinitionRef& definition) {
    const std::string& name = definition.name();
    std::vector<std::string> paths;
    for (const ImageLoad& load : game.compile(definition).imageLoads) {
        if (game.files()->find(load.path) != nullptr)
            paths.push_back(load.path);
    }
    // A reflection often comes first, and is named and kept elsewhere.
    const auto distanceOf = [&](const std::string& path) {
        const std::string_view stem = withoutExtension(path);
        return std::tuple{!equalsIgnoringCase(stem, name), asCompanion(stem).has_value(),
                          !startsWithIgnoringCase(name, stem), !equalsIgnoringCase(folderOf(path), folderOf(name))};
    };
    return paths.empty() ? "" : std::ranges::min(paths, {}, distanceOf);
}

std::vector<std::string> imagesBeside(const Game& game, std::string_view image) {
    const FileSystem& files = *game.files();
    const std::string_view folder = folderOf(image);
    std::vector<const GameFile*> all = image.empty() ? std::vector<const GameFile*>{} : files.list(pathBelow(folder));
    std::erase_if(all, [&](const GameFile* file) {
        return folderOf(file->path).size() != folder.size() || !files.readsImage(file->path);
    });
    std::set<std::string> owners;
    for (const GameFile* file : all) {
        owners.insert(searchKey(withoutExtension(file->path)));
        owners.insert(searchKey(withoutColorEnding(withoutExtension(file->path))));
    }
    std::vector<std::string> paths;
    for (const GameFile* file : all) {
        const std::optional<CompanionName> companion = asCompanion(withoutExtension(file->path));
        if (file->path == image || !companion || !owners.contains(searchKey(companion->owner)))
            paths.push_back(file->path);
    }
    return paths;
}

Result<std::vector<FamilyMember>> familyOf(const Game& game, const DefinitionRef& definition,
                                           const FamilyRequest& request) {
    const auto hasBraces = [](const Block& block) { return block.open != nullptr && block.close != nullptr; };
    if (definition.source->isScript()
            ? !hasBraces(scriptOf(definition).body) || !std::ranges::all_of(scriptOf(definition).stages, hasBraces)
            : !explicitOf(definition).sound)
        return Failure{{LACQUER_TR_NOOP("Mend the mistakes in %1 first."), definition.name()}};
    const auto images = choicesAmong(request.images);
    const auto colors = choicesAmong(request.colors);
    const auto lights = choicesAmong(request.lights);
    const std::size_t solidities = request.alsoNonSolid ? 2 : 1;
    const std::size_t count = images.size() * colors.size() * lights.size() * solidities;
    if (count > mostFamilyMembers)
        return Failure{{LACQUER_TR_NOOP("That would be %1 materials, and the limit is %2."), count, mostFamilyMembers}};
    const std::string mainImage = mainImageOf(game, definition);
    std::vector<FamilyMember> members;
    std::set<std::string> names;
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t kind = i / solidities;
        const std::string* image = images[kind / lights.size() / colors.size()];
        const Variation variation{image != nullptr && *image != mainImage ? image : nullptr,
                                  colors[kind / lights.size() % colors.size()], lights[kind % lights.size()],
                                  i % solidities == 1};
        if (variation.image == nullptr && variation.color == nullptr && variation.light == nullptr &&
            !variation.isNonSolid)
            continue;
        members.push_back(memberOf(game, definition, mainImage, variation, request.pattern));
        if (!names.insert(searchKey(members.back().name)).second)
            return Failure{{LACQUER_TR_NOOP("The name %1 is given twice."), members.back().name}};
    }
    return members;
}

std::string textOfFamily(const std::vector<FamilyMember>& members, Format format) {
    std::string text;
    for (const FamilyMember& member : members) {
        if (member.problem.empty())
            text += appendDefinitions(text, format, member.text).text;
    }
    return text;
}

}  // namespace lacquer
