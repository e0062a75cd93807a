#include "core/editing/forms/ScriptBlend.h"

#include "core/script/compiler/Compiler.h"

#include <algorithm>

namespace lacquer {
namespace {

constexpr std::string_view blendWord = "blendFunc";

Blend compiledBlend(const std::string& arguments, Dialect dialect) {
    const auto tree =
        parseScript("a\n{\n{\nmap $whiteimage\n" + std::string{blendWord} + arguments + "\n}\n}\n", dialect);
    if (tree->definitions.empty())
        return noBlend;
    const CompiledMaterial compiled = compile(*tree, tree->definitions.front());
    return compiled.material.stages.empty() ? noBlend : compiled.material.stages.front().blend;
}

/// The table gives the shorthands negative values, and each factor its enumerator.
bool isShorthand(const Choice& choice) {
    return choice.value < 0;
}

}  // namespace

const Keyword& blendKeyword(Dialect dialect) {
    return *findKeyword(blendWord, KeywordLevel::Stage, dialect);
}

bool isBlendKeyword(const Keyword& keyword) {
    return equalsIgnoringCase(keyword.name, blendWord);
}

Blend blendOf(const Directive& directive, Dialect dialect) {
    std::string arguments;
    for (const BoundArgument& bound : bindArguments(*directive.keyword, directive.arguments(), dialect)) {
        for (const Token& token : bound.tokens)
            arguments.append(" ").append(token.text);
    }
    return compiledBlend(arguments, dialect);
}

std::vector<const Choice*> blendFactorChoices(bool source, Dialect dialect) {
    std::span<const Choice> choices = blendKeyword(dialect).arguments.front().choices;
    if (!source)
        choices = std::ranges::find_if_not(choices, isShorthand)->arguments.front().choices;
    std::vector<const Choice*> factors;
    for (const Choice& choice : choices) {
        if (!isShorthand(choice) && !choice.alias && choice.dialects.has(dialect))
            factors.push_back(&choice);
    }
    return factors;
}

std::vector<std::string> blendWords(Blend blend, bool preferShort, Dialect dialect) {
    for (const Choice& choice : blendKeyword(dialect).arguments.front().choices) {
        if (preferShort && isShorthand(choice) && choice.dialects.has(dialect) &&
            compiledBlend(" " + std::string{choice.name}, dialect) == blend)
            return {std::string{choice.name}};
    }
    std::vector<std::string> words;
    for (const bool source : {true, false}) {
        const std::vector<const Choice*> factors = blendFactorChoices(source, dialect);
        const auto found =
            std::ranges::find(factors, static_cast<int>(source ? blend.source : blend.destination), &Choice::value);
        if (found == factors.end())
            return {};
        words.emplace_back((*found)->name);
    }
    return words;
}

}  // namespace lacquer
