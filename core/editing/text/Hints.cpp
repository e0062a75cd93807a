#include "core/editing/text/Hints.h"

#include "core/editing/text/ScriptWords.h"
#include "core/jobs/explain/StatedValues.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>

namespace lacquer {
namespace {

bool isTelling(const ExplainedValue& value) {
    switch (value.rule) {
    case Rule::SortFromPortal:
    case Rule::SortDecal:
    case Rule::SortSeeThrough:
    case Rule::SortBlend:
    case Rule::RgbGenDefaultIdentityLighting:
    case Rule::AlphaGenFromRgbGenVertex:
    case Rule::BlendUnknownFactor:
    case Rule::BlendMissingDst:
    case Rule::AlphaFuncUnknownOff:
    case Rule::WaveUnknownFunc:
    case Rule::ConstWraps:
    case Rule::PortalRangeMissing:
        return true;
    default:
        return false;
    }
}

void addParameter(Signature& signature, std::string_view text, bool isBehindCaret) {
    const auto begin = static_cast<std::uint32_t>(signature.text.size()) + 1;
    signature.text.append(" ").append(text);
    signature.parameters.push_back({begin, static_cast<std::uint32_t>(signature.text.size())});
    if (isBehindCaret)
        signature.active = signature.parameters.size();
}

void addArgument(Signature& signature, const BoundArgument& bound, std::uint32_t offset) {
    const auto isBehind = [&](std::size_t part) {
        return part < bound.tokens.size() && bound.tokens[part].span.end < offset;
    };
    const ArgumentKind kind = bound.argument->kind;
    if (kind == ArgumentKind::Wave) {
        constexpr std::array parts{"<shape>", "<base>", "<amplitude>", "<phase>", "<frequency>"};
        for (std::size_t i = 0; i < parts.size(); ++i)
            addParameter(signature, parts[i], isBehind(i));
    } else if (kind == ArgumentKind::Vector || kind == ArgumentKind::Color) {
        const bool isClosed = !bound.tokens.empty() && bound.tokens.back().text.ends_with(')');
        addParameter(signature, "( " + signatureOf({bound.argument, 1}) + " )",
                     isClosed && isBehind(bound.tokens.size() - 1));
    } else if (bound.choice != nullptr && kind == ArgumentKind::Choice) {
        addParameter(signature, bound.choice->name, isBehind(0));
        if (*bound.choice->help != '\0')
            signature.help = bound.choice->help;
    } else {
        const bool isList = kind == ArgumentKind::Images || kind == ArgumentKind::Text;
        addParameter(signature, signatureOf({bound.argument, 1}), !isList && isBehind(0));
    }
}

}  // namespace

std::vector<ImpliedHint> impliedHintsIn(const Game& game, const SourcePointer& source, Span range) {
    std::vector<ImpliedHint> hints;
    if (!source->isScript())
        return hints;
    for (const DefinitionOutline& outline :
         itemsTouching(source->definitions(), range, std::mem_fn(&DefinitionOutline::span))) {
        const DefinitionRef definition{source, static_cast<int>(&outline - source->definitions().data())};
        const ResolvedMaterial material{definition, game.compile(definition)};
        std::vector<ExplainedValue> values = explainValues(material);
        std::erase_if(values, std::not_fn(isTelling));
        for (StatedValue& stated : inScriptWords(values, material, game.dialect())) {
            const std::uint32_t offset = stated.source.key == "sort" ? outline.nameSpan.end : stated.source.span.end;
            if (range.touches(offset))
                hints.push_back(
                    {offset, std::move(stated.word), std::move(stated.value), std::move(stated.source.explanation)});
        }
    }
    std::ranges::stable_sort(hints, {}, &ImpliedHint::offset);
    return hints;
}

std::optional<Signature> signatureAt(const SourceFile& source, std::uint32_t offset) {
    const SyntaxTree* tree = source.script();
    if (tree == nullptr)
        return std::nullopt;
    const Span before{lineAround(source.text(), offset).begin, offset};
    std::vector<ScriptWord> words = scriptWordsIn(*tree, before);
    std::erase_if(words, [&](const ScriptWord& word) { return word.token->span.begin >= offset; });
    const Directive* line = words.empty() ? nullptr : words.back().directive;
    if (line == nullptr || line->keyword == nullptr || line->keyword->arguments.empty() ||
        offset <= line->word().span.end)
        return std::nullopt;
    const auto comments = itemsTouching(tree->comments, {offset, offset}, std::mem_fn(&ScriptComment::span));
    if (!comments.empty() && comments.front().span.begin < offset)
        return std::nullopt;
    Signature signature{.text = std::string{line->keyword->isPrefix ? line->word().text : line->keyword->name},
                        .help = line->keyword->help};
    for (const BoundArgument& bound : bindArguments(*line->keyword, line->arguments(), tree->dialect))
        addArgument(signature, bound, offset);
    return signature;
}

}  // namespace lacquer
