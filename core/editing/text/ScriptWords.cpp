#include "core/editing/text/ScriptWords.h"

#include <functional>

namespace lacquer {
namespace {

TextRole argumentRole(const ScriptWord& word) {
    const std::string_view text = word.token->text;
    const TextRole numberOrUnknown = isNumber(text) ? TextRole::Number : TextRole::Unknown;
    if (!word.bound.argument)
        return TextRole::Unknown;
    if (word.bound.choice && word.part() == 0)
        return TextRole::Value;
    switch (word.bound.argument->kind) {
    case ArgumentKind::Choice:
        return TextRole::Unknown;
    case ArgumentKind::Number:
    case ArgumentKind::Wave:
        return numberOrUnknown;
    case ArgumentKind::Vector:
    case ArgumentKind::Color:
        return text == "(" || text == ")" ? TextRole::Brace : numberOrUnknown;
    case ArgumentKind::Word:
    case ArgumentKind::Text:
        return isNumber(text) ? TextRole::Number : TextRole::Path;
    default:
        return TextRole::Path;
    }
}

TextRole keywordRole(const Keyword* keyword) {
    if (!keyword)
        return TextRole::Unknown;
    return keyword->audience == Audience::Game ? TextRole::Keyword : TextRole::ToolKeyword;
}

class WordCollector {
public:
    WordCollector(const SyntaxTree& tree, Span range) : m_tree{tree}, m_range{range} {}

    std::vector<ScriptWord> collect() {
        for (const ScriptDefinition& definition :
             itemsTouching(m_tree.definitions, m_range, std::mem_fn(&ScriptDefinition::span))) {
            m_definition = static_cast<int>(&definition - m_tree.definitions.data());
            add({.token = definition.name, .role = TextRole::MaterialName});
            addBlock(definition.body);
            for (const Block& stage : itemsTouching(definition.stages, m_range, std::mem_fn(&Block::span)))
                addBlock(stage);
        }
        std::ranges::sort(m_words, {}, &ScriptWord::token);
        return std::move(m_words);
    }

private:
    void add(ScriptWord word) {
        word.definition = m_definition;
        if (word.token && word.token->span.end >= m_range.begin && word.token->span.begin <= m_range.end)
            m_words.push_back(word);
    }

    void addBlock(const Block& block) {
        add({.token = block.open, .role = TextRole::Brace});
        add({.token = block.close, .role = TextRole::Brace});
        for (const Directive& directive : itemsTouching(block.directives, m_range, std::mem_fn(&Directive::span)))
            addDirective(directive);
    }

    void addDirective(const Directive& directive) {
        add({.token = &directive.word(), .role = keywordRole(directive.keyword), .directive = &directive});
        std::span<const Token> rest = directive.arguments();
        std::vector<BoundArgument> arguments;
        if (directive.keyword)
            arguments = bindArguments(*directive.keyword, rest, m_tree.dialect);
        for (const BoundArgument& bound : arguments) {
            for (const Token& token : bound.tokens) {
                ScriptWord word{.token = &token, .directive = &directive, .bound = bound};
                word.role = argumentRole(word);
                add(word);
            }
            rest = rest.subspan(bound.tokens.size());
        }
        // After an unknown keyword, only the keyword is at fault.
        for (const Token& token : rest) {
            const TextRole plain = isNumber(token.text) ? TextRole::Number : TextRole::Path;
            add({.token = &token, .role = directive.keyword ? TextRole::Unknown : plain, .directive = &directive});
        }
    }

    const SyntaxTree& m_tree;
    Span m_range;
    int m_definition = 0;
    std::vector<ScriptWord> m_words;
};

}  // namespace

std::vector<ScriptWord> scriptWordsIn(const SyntaxTree& tree, Span range) {
    return WordCollector{tree, range}.collect();
}

std::optional<ScriptWord> scriptWordAt(const SyntaxTree& tree, std::uint32_t offset) {
    const std::vector<ScriptWord> words = scriptWordsIn(tree, {offset, offset});
    if (words.empty())
        return std::nullopt;
    return words.back().token->isBrace() ? words.front() : words.back();
}

std::string signatureOf(std::span<const Argument> arguments) {
    std::string signature;
    for (const Argument& argument : arguments) {
        signature.append(signature.empty() ? "" : " ").append(argument.optional ? "[" : "<");
        signature.append(argument.name).append(argument.optional ? "]" : ">");
    }
    return signature;
}

}  // namespace lacquer
