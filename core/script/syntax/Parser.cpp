#include "core/script/DialectFiles.h"
#include "core/script/syntax/FileFaults.h"

#include <algorithm>

namespace lacquer {
namespace {

using Tokens = std::span<const Token>;

constexpr std::size_t usualDirectiveCount = 5;

/// +1 for an opening brace and -1 for a closing one.
int nestingOf(const Token& token) {
    return (token.isOpenBrace() ? 1 : 0) - (token.isCloseBrace() ? 1 : 0);
}

/// The words from the first token up to a line break or a brace.
Tokens restOfLine(Tokens tokens) {
    std::size_t count = 1;
    while (count < tokens.size() && !tokens[count].startsLine && !tokens[count].isBrace())
        ++count;
    return tokens.first(count);
}

Span spanOfTokens(Tokens tokens) {
    return {tokens.front().span.begin, tokens.back().span.end};
}

bool isForeignComment(const Token& token) {
    return !foreignCommentMark(token.text).empty() && findKeywordAnywhere(token.text) == nullptr;
}

/// Whether the tokens begin with a path and a keyword on one line, as a name does whose brace is missing.
bool isPathBeforeKeyword(Tokens tokens) {
    return tokens.size() > 1 && !tokens[1].startsLine && tokens[0].text.find('/') != std::string_view::npos &&
           findKeywordAnywhere(tokens[1].text) != nullptr;
}

/// Cuts definitions off the front of the tokens by counting braces, as the engine does, for as long as they come out
/// even. Tables are left out.
std::vector<Tokens> cutByBraces(Tokens& tokens, const FileRules& rules) {
    std::vector<Tokens> definitions;
    while (!tokens.empty()) {
        const std::size_t name = tokens.size() > 1 && isOneHeading(tokens[0].text, tokens[1].text, rules) ? 1 : 0;
        std::size_t end = name + 1;
        int depth = 0;
        do {
            if (end == tokens.size())
                return definitions;
            const bool standsAlone = !tokens[end].glued && (end + 1 == tokens.size() || !tokens[end + 1].glued);
            depth += standsAlone ? nestingOf(tokens[end]) : 0;
            if (end++ == name + 1 && depth != 1)
                return definitions;
        } while (depth != 0);
        if (name == 0)
            definitions.push_back(tokens.first(end));
        else if (!rules.allowsTables)
            definitions.push_back(tokens.subspan(1, end - 1));
        tokens = tokens.subspan(end);
    }
    return definitions;
}

/// Whether a definition seems to begin at `at`, in a file whose braces cannot be trusted.
bool looksLikeName(Tokens tokens, std::size_t at, int depth) {
    const Token& word = tokens[at];
    const bool afterBlock = at > 0 && tokens[at - 1].isCloseBrace();
    if (word.isBrace() || (!word.startsLine && !afterBlock) || isForeignComment(word))
        return false;
    if (depth <= 0 && isPathBeforeKeyword(tokens.subspan(at)))
        return true;
    const std::size_t length = restOfLine(tokens.subspan(at)).size();
    if (at + length == tokens.size())
        return false;
    const Token& next = tokens[at + length];
    const bool isPath = word.text.find('/') != std::string_view::npos;
    const bool isKeyword = !isPath && findKeywordAnywhere(word.text) != nullptr;
    if (depth > 0)
        return next.isOpenBrace() && length == 1 && (isPath || (afterBlock && !isKeyword));
    if (next.isOpenBrace())
        return !isKeyword || (length == 1 && findKeywordAnywhere(word.text)->dialects != DialectSet::all());
    const bool bodyFollows =
        findKeywordAnywhere(next.text) != nullptr || (isPath && next.text.find('/') == std::string_view::npos);
    return !isKeyword && length == 1 && bodyFollows;
}

/// Cuts the tokens before each likely name. The first piece holds what precedes every name, and may be empty.
std::vector<Tokens> cutByNames(Tokens tokens) {
    std::vector<Tokens> pieces;
    std::size_t begin = 0;
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (looksLikeName(tokens, at, depth)) {
            pieces.push_back(tokens.subspan(begin, at - begin));
            begin = at;
            // A path whose brace is missing is surely a name, and has opened its material all the same.
            const std::size_t next = at + restOfLine(tokens.subspan(at)).size();
            const bool hasBrace = next < tokens.size() && tokens[next].isOpenBrace();
            depth = !hasBrace && tokens[at].text.find('/') != std::string_view::npos ? 1 : 0;
        }
        depth += nestingOf(tokens[at]);
    }
    pieces.push_back(tokens.subspan(begin));
    return pieces;
}

/// Takes one directive off the front of the tokens.
Directive takeDirective(Tokens tokens, KeywordLevel level, Dialect dialect) {
    Directive directive{findKeyword(tokens.front().text, level, dialect), tokens.first(1)};
    const Keyword* shape = directive.keyword != nullptr ? directive.keyword : findKeywordAnywhere(tokens.front().text);
    // Only a few tokens ahead are looked at, so that a line of many directives costs linear time.
    const Tokens nearby = restOfLine(tokens.first(std::min<std::size_t>(tokens.size(), 16)));
    const bool wholeLine = traitsOf(dialect).readsLineByLine || isForeignComment(tokens.front()) ||
                           (shape != nullptr && shape->takesWholeLine);
    std::size_t count = 1 + (shape != nullptr && !wholeLine ? countArguments(*shape, nearby.subspan(1), dialect) : 0);
    while (count < tokens.size() && !tokens[count].startsLine && !tokens[count].isBrace() &&
           (wholeLine || findKeyword(tokens[count].text, level, dialect) == nullptr))
        ++count;
    directive.tokens = tokens.first(count);
    return directive;
}

void reportStray(Tokens tokens, const Token* name, std::vector<Repair>& repairs) {
    for (std::size_t at = 0; at < tokens.size() && repairs.size() < mostFileFaults;) {
        if (tokens[at].isCloseBrace()) {
            repairs.push_back({Repair::Kind::SurplusBrace, tokens[at++].span});
            continue;
        }
        // A paragraph of stray text is one mistake, but each foreign comment has its own fix.
        const bool isComment = isForeignComment(tokens[at]);
        std::size_t end = at + 1;
        for (int depth = nestingOf(tokens[at]); end < tokens.size(); depth += nestingOf(tokens[end++])) {
            if (tokens[end].startsLine && (isComment || isForeignComment(tokens[end])))
                break;
            if (!isComment && depth <= 0 && tokens[end].isCloseBrace())
                break;
        }
        repairs.push_back({Repair::Kind::StrayText, spanOfTokens(restOfLine(tokens.subspan(at, end - at))), 0, name});
        at = end;
    }
}

/// Builds one definition. The surplus or lack of braces in its tokens decides which repairs are believed.
class DefinitionParser {
public:
    DefinitionParser(Tokens tokens, Dialect dialect, std::vector<Repair>& repairs)
        : m_tokens{tokens}, m_dialect{dialect}, m_repairs{repairs} {
        std::size_t blocks = 0;
        for (const Token& token : tokens.subspan(1)) {
            const int nesting = nestingOf(token);
            m_unclosed += nesting;
            blocks += nesting > 0 ? 1 : 0;
        }
        m_definition.stages.reserve(std::max<std::size_t>(blocks, 1) - 1);
        m_lastClose = tokens.size() - 1;
        while (m_lastClose > 0 && !tokens[m_lastClose].isCloseBrace())
            --m_lastClose;
    }

    ScriptDefinition parse() {
        readHeader();
        while (m_at < m_tokens.size() && m_definition.body.close == nullptr) {
            if (m_tokens[m_at].isOpenBrace())
                readOpenBrace();
            else if (m_tokens[m_at].isCloseBrace())
                readCloseBrace();
            else
                readDirective();
        }
        const std::uint32_t end = m_tokens[m_at - 1].span.end;
        if (m_stage != nullptr)
            repair(Repair::Kind::MissingStageClose, stageStart(), end);
        if (m_definition.body.close == nullptr)
            repair(Repair::Kind::MissingMaterialClose, m_definition.name->span, end);
        m_definition.body.span.end = end;
        reportStray(m_tokens.subspan(m_at), nullptr, m_repairs);
        return std::move(m_definition);
    }

private:
    void repair(Repair::Kind kind, Span span, std::uint32_t offset = 0) {
        m_repairs.push_back({kind, span, offset, m_definition.name});
    }

    Span stageStart() const { return m_stage->open != nullptr ? m_stage->open->span : m_stage->span; }

    void readHeader() {
        m_definition.name = m_tokens.data();
        m_at = restOfLine(m_tokens).size();
        if (isPathBeforeKeyword(m_tokens) &&
            (m_unclosed < 0 || m_at == m_tokens.size() || !m_tokens[m_at].isOpenBrace()))
            m_at = 1;
        reportStray(m_tokens.subspan(1, m_at - 1), m_definition.name, m_repairs);
        // The next line may have been taken for another name, which leaves this one without a body.
        const bool hasBody = m_at < m_tokens.size();
        m_definition.body.span.begin = hasBody ? m_tokens[m_at].span.begin : m_tokens.back().span.end;
        if (hasBody && m_tokens[m_at].isOpenBrace()) {
            m_definition.body.open = &m_tokens[m_at++];
        } else {
            repair(Repair::Kind::MissingMaterialOpen, m_definition.name->span, m_tokens[m_at - 1].span.end);
            ++m_unclosed;
        }
    }

    void readOpenBrace() {
        const Token& brace = m_tokens[m_at++];
        if (m_stage != nullptr && m_unclosed > 0) {
            --m_unclosed;
            if (m_stage->directives.empty()) {
                repair(Repair::Kind::SurplusBrace, brace.span);
                return;
            }
            repair(Repair::Kind::MissingStageClose, stageStart(), m_stage->span.end);
        } else if (m_stage != nullptr) {
            m_hasNestedStage = true;
        }
        m_stage = &m_definition.stages.emplace_back(Block{.open = &brace, .span = brace.span});
    }

    void readCloseBrace() {
        const Token& brace = m_tokens[m_at];
        if (m_stage != nullptr) {
            m_stage->close = &brace;
            m_stage->span.end = brace.span.end;
            m_stage = nullptr;
        } else if (m_at == m_lastClose || isBeforeNamelessBlock()) {
            m_definition.body.close = &brace;
        } else if (m_unclosed < 0) {
            ++m_unclosed;
            repair(Repair::Kind::SurplusBrace, brace.span);
        }
        ++m_at;
    }

    /// Whether the material is whole at this closing brace, and another block follows it.
    bool isBeforeNamelessBlock() const {
        return m_unclosed == 0 && !m_hasNestedStage && m_at + 1 < m_tokens.size() && m_tokens[m_at + 1].isOpenBrace() &&
               !m_tokens[m_at].glued && !m_tokens[m_at + 1].glued;
    }

    void readDirective() {
        const Token& word = m_tokens[m_at];
        if (m_stage == nullptr && m_unclosed < 0 &&
            findKeyword(word.text, KeywordLevel::Material, m_dialect) == nullptr &&
            findKeyword(word.text, KeywordLevel::Stage, m_dialect) != nullptr) {
            ++m_unclosed;
            repair(Repair::Kind::MissingStageOpen, word.span, word.span.begin);
            m_stage = &m_definition.stages.emplace_back(Block{.span = word.span});
        }
        Block& block = m_stage != nullptr ? *m_stage : m_definition.body;
        block.directives.reserve(usualDirectiveCount);
        const Directive& directive = block.directives.emplace_back(takeDirective(
            m_tokens.subspan(m_at), m_stage != nullptr ? KeywordLevel::Stage : KeywordLevel::Material, m_dialect));
        block.span.end = directive.span().end;
        m_at += directive.tokens.size();
    }

    Tokens m_tokens;
    Dialect m_dialect;
    std::vector<Repair>& m_repairs;
    ScriptDefinition m_definition;
    Block* m_stage = nullptr;
    std::size_t m_at = 0;
    std::size_t m_lastClose = 0;
    int m_unclosed = 0;
    bool m_hasNestedStage = false;
};

/// Whether the engine finds every name in a file with faults, and the first of the next file too.
bool findsItsStepAgain(const SyntaxTree& tree) {
    const std::string text = tree.text.substr(0, tree.text.find('\0')) + "\nx";
    const std::vector<std::uint32_t> names = indexedNameOffsets(text, tree.dialect);
    return !names.empty() && names.back() == text.size() - 1 &&
           std::ranges::all_of(tree.definitions, [&](const ScriptDefinition& definition) {
               return std::ranges::binary_search(names, definition.name->span.begin);
           });
}

}  // namespace

std::shared_ptr<const SyntaxTree> parseScript(std::string text, Dialect dialect, bool extended) {
    const auto tree = std::make_shared<SyntaxTree>();
    tree->text = std::move(text);
    tree->dialect = dialect;
    tree->extended = extended;
    const OpenEnds open = tokenize(*tree);
    const FileRules& rules = fileRulesOf(dialect);
    Tokens uneven = tree->tokens;
    std::vector<Tokens> pieces = cutByBraces(uneven, rules);
    // Cutting by braces is the engine's own check, if it has the same words.
    const bool checksFile =
        rules.faultyScript != FaultyScript::DerailsAll && rules.faultyScript != FaultyScript::LosesRestOfFile;
    const RawCheck raw =
        checksFile && (!uneven.empty() || open.rawReadingMayDiffer) ? checkRawText(tree->text, dialect) : RawCheck{};
    const std::optional<Span> rawFault = raw.fault;
    tree->rejected = rawFault.has_value();
    tree->readPart.begin = raw.begin;

    std::vector<Repair> repairs;
    const auto cutBroken = [&](Tokens tokens) {
        const std::vector<Tokens> cut = cutByNames(tokens);
        reportStray(cut.front(), nullptr, repairs);
        pieces.insert(pieces.end(), cut.begin() + 1, cut.end());
    };
    const bool even = uneven.empty() && raw.begin == 0;
    bool losesItsPlace = !even;
    if (!even && rules.faultyScript == FaultyScript::LosesRestOfFile) {
        // A material that is never closed is read all the same, with whatever follows it.
        const bool isOpened = uneven.size() > 1 && uneven[1].isOpenBrace();
        tree->readPart.end = isOpened ? uneven.front().span.end : uneven.front().span.begin;
        cutBroken(uneven);
    } else if (!even) {
        const Tokens all = tree->tokens;
        const auto first = std::ranges::lower_bound(all, raw.begin, {}, [](const Token& t) { return t.span.begin; });
        Tokens afterHeader{first, all.end()};
        const std::vector<Tokens> sound = raw.begin > 0 ? cutByBraces(afterHeader, rules) : std::vector<Tokens>{};
        losesItsPlace = raw.begin == 0 || !afterHeader.empty();
        pieces.clear();
        cutBroken(losesItsPlace ? all : Tokens{all.begin(), first});
        pieces.insert(pieces.end(), sound.begin(), losesItsPlace ? sound.begin() : sound.end());
    }
    pieces.resize(std::min(pieces.size(), mostDefinitions));
    tree->definitions.reserve(pieces.size());
    for (const Tokens piece : pieces)
        tree->definitions.push_back(DefinitionParser{piece, dialect, repairs}.parse());

    const bool emptyName = std::ranges::any_of(pieces, [](Tokens piece) { return piece.front().text.empty(); });
    tree->derailsLaterFiles = !tree->rejected && rules.faultyScript != FaultyScript::LosesRestOfFile &&
                              (open.comment || emptyName || (losesItsPlace && !findsItsStepAgain(*tree)));
    // Where the braces come out even, what is wrong inside a definition costs only that one: the compiler reports it.
    if (even)
        repairs.clear();
    reportFileFaults(*tree, repairs, open, rawFault);
    return tree;
}

}  // namespace lacquer
