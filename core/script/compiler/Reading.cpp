#include "core/script/Suggestions.h"
#include "core/script/compiler/Steps.h"
#include "core/script/keywords/Effects.h"
#include "core/script/syntax/FileFaults.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

KeywordLevel levelOf(const Compilation& c) {
    return c.inStage ? KeywordLevel::Stage : KeywordLevel::Material;
}

void openStage(Compilation& c, Span brace, int written) {
    c.beginDirective(nullptr, {"{", brace});
    if (const std::size_t mostStages = c.traits().mostStages; c.draft.stages.size() == mostStages)
        c.reject("too-many-stages", brace, {LACQUER_TR_NOOP("A material can have only %1 stages."), mostStages});
    c.draft.stages.push_back({.open = brace, .span = brace, .written = written});
    c.inStage = true;
}

void closeStage(Compilation& c, std::uint32_t end) {
    c.stage().span.end = end;
    finishStage(c, c.stage());
    c.inStage = false;
}

void apply(Compilation& c, const Keyword& keyword) {
    if (keyword.extendedOnly && !c.inExtendedScript)
        c.reject("unknown-keyword", c.word().span,
                 {LACQUER_TR_NOOP("The game knows '%1' only in a .shaderx file."), c.word().text});
    keyword.compile(c);
}

/// Whether this is the one stage or line that a condition has just ruled out.
bool leavesOut(Compilation& c, Span text) {
    const Span condition = std::exchange(c.skipsNext, {});
    if (!condition.empty())
        c.note(Rule::BranchNotTaken, text, condition);
    return !condition.empty();
}

/// A stage to its closing brace, or else the rest of the line.
void skipBranch(Compilation& c, Word first) {
    if (first.text != "{")
        c.cursor.skipLine();
    for (int depth = first.text == "{" ? 1 : 0; depth > 0 && !c.cursor.atEnd();) {
        const Word word = c.cursor.next();
        depth += (word.text == "{" ? 1 : 0) - (word.text == "}" ? 1 : 0);
    }
    leavesOut(c, {first.span.begin, c.cursor.offset()});
}

/// The tree's stage that a brace belongs to. They differ only where the game swallows braces.
int writtenStageAt(const ScriptDefinition& definition, std::uint32_t offset) {
    const auto after =
        std::ranges::upper_bound(definition.stages, offset, {}, [](const Block& b) { return b.span.begin; });
    return std::max(0, static_cast<int>(after - definition.stages.begin()) - 1);
}

class WrittenReader {
public:
    WrittenReader(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition)
        : m_compilation{c}, m_tree{tree}, m_definition{definition} {}

    void read() {
        std::span<const Directive> waiting = m_definition.body.directives;
        for (const Block& stage : m_definition.stages) {
            const auto after =
                std::ranges::find_if(waiting, [&](const Directive& d) { return d.span().begin > stage.span.begin; });
            readDirectives({waiting.begin(), after}, nullptr);
            waiting = {after, waiting.end()};
            readStage(stage);
        }
        readDirectives(waiting, nullptr);
        if (Compilation& c = m_compilation; !c.conditions.empty()) {
            c.beginDirective(nullptr, {});
            c.reject("unbalanced-conditional", c.conditions.back().span,
                     {LACQUER_TR_NOOP("This condition has no 'endif'.")});
        }
    }

private:
    bool conditionsHold() const { return std::ranges::all_of(m_compilation.conditions, &Condition::holds); }
    bool gaveUp() const {
        return m_compilation.result.diagnostics.size() >= mostProblemsOfAMaterial ||
               m_compilation.result.imageLoads.size() > mostImages;
    }

    void readStage(const Block& stage) {
        Compilation& c = m_compilation;
        if (leavesOut(c, stage.span) || gaveUp() || c.draft.stages.size() > 4 * c.traits().mostStages)
            return;
        // A branch that is not taken may end in another stage than it began in.
        const Span open = stage.open != nullptr ? stage.open->span : stage.directives.front().word().span;
        if (conditionsHold() && !c.inStage)
            openStage(c, open, static_cast<int>(&stage - m_definition.stages.data()));
        readDirectives(stage.directives, &stage);
        if (stage.close == nullptr && !m_tree.rejected) {
            c.beginDirective(nullptr, {});
            c.reject("unbalanced-braces", open, {LACQUER_TR_NOOP("The '}' that closes this stage is missing.")});
        }
        if (c.inStage && (conditionsHold() || &stage == &m_definition.stages.back()))
            closeStage(c, stage.span.end);
    }

    void readDirectives(std::span<const Directive> directives, const Block* stage) {
        Compilation& c = m_compilation;
        bool lacksArgument = false;
        for (const Directive& directive : directives) {
            const Keyword* keyword = directive.keyword;
            const bool isConditional =
                keyword != nullptr &&
                (keyword->compile == compileIf || keyword->compile == compileElse || keyword->compile == compileEndIf);
            if (gaveUp() || (!conditionsHold() && !isConditional) || leavesOut(c, directive.span()) ||
                (keyword != nullptr && !isConditional && keyword->level != levelOf(c)))
                continue;
            if (std::exchange(lacksArgument, false) && keyword == nullptr && directive.word().startsLine &&
                !(directive.tokens.data() - 1)->isBrace() && findKeywordAnywhere(directive.word().text) == nullptr &&
                !nearestKeyword(directive.word().text, levelOf(c), c.dialect())) {
                joinWithLineBefore(directive);
                continue;
            }
            c.cursor = TokenCursor{directive.tokens};
            c.beginDirective(keyword, c.cursor.next());
            if (keyword == nullptr) {
                reportUnknownKeyword(c, m_definition, stage, directive);
                continue;
            }
            apply(c, *keyword);
            lacksArgument = c.cursor.wantedMore() && c.directiveProblem() != nullptr;
            if (!c.traits().readsLineByLine)
                reportLeftovers(directive);
        }
    }

    /// An argument on the line below its keyword is one mistake, not a missing argument and an unknown keyword.
    void joinWithLineBefore(const Directive& directive) {
        Diagnostic& problem = *m_compilation.directiveProblem();
        const Token& before = *(directive.tokens.data() - 1);
        m_compilation.escalate(problem);
        if (Span gap{before.span.end, directive.span().begin}; gap.in(m_tree.text).find('/') == std::string_view::npos)
            problem.fixes = {{{LACQUER_TR_NOOP("Join the two lines")}, {{gap, " "}}, problem.id == "missing-argument"}};
    }

    std::vector<Fix> surplusFixes(const Directive& directive, Span surplus) const {
        const Compilation& c = m_compilation;
        const std::string_view text = m_tree.text;
        const Token& first = c.cursor.rest().front();
        if (const std::string_view mark = foreignCommentMark(first.text); !mark.empty() && !first.quoted)
            return {foreignCommentFix(mark, surplus.begin, isLastOnLine(text, surplus.end))};
        std::vector<Fix> fixes;
        const Keyword& keyword = *directive.keyword;
        if (keyword.accumulates && !keyword.arguments.empty() &&
            findChoice(keyword.arguments.front().choices, first.text, c.dialect()) != nullptr) {
            std::string lineStart{lineEndingAt(text, surplus.begin)};
            lineStart.append(indentationAt(text, surplus.begin)).append(directive.word().text).append(" ");
            fixes.push_back({{LACQUER_TR_NOOP("Give '%1' a line of its own"), first.text},
                             {{{c.span().end, surplus.begin}, lineStart}}});
        }
        fixes.push_back({{LACQUER_TR_NOOP("Remove it")}, {{{c.span().end, surplus.end}, ""}}});
        return fixes;
    }

    void reportLeftovers(const Directive& directive) {
        Compilation& c = m_compilation;
        if (!c.cursor.atEnd()) {
            const Span surplus{c.cursor.rest().front().span.begin, directive.span().end};
            c.reject("surplus-argument", surplus,
                     {LACQUER_TR_NOOP("'%1' is complete, so the game takes '%2' for a keyword."),
                      c.span().in(m_tree.text), c.cursor.rest().front().text},
                     surplusFixes(directive, surplus));
            return;
        }
        const Token* next = directive.tokens.data() + directive.tokens.size();
        if (!c.cursor.wantedMore() || next == m_tree.tokens.data() + m_tree.tokens.size() || next->startsLine ||
            !next->isBrace())
            return;
        const std::string_view indentation = indentationAt(m_tree.text, next->span.begin);
        const bool sharesLine = !isFirstOnLine(m_tree.text, directive.span().begin);
        const std::string lineStart = std::string{lineEndingAt(m_tree.text, next->span.begin)}.append(
            indentation.substr(0, sharesLine || next->isOpenBrace() ? indentation.size() : indentation.size() / 2));
        c.reject("brace-swallowed", {directive.span().begin, next->span.end},
                 {LACQUER_TR_NOOP("'%1' swallows the '%2' on its line."), directive.word().text, next->text},
                 {{{LACQUER_TR_NOOP("Move the brace to a line of its own")},
                   {{{directive.span().end, next->span.begin}, lineStart}},
                   true}});
    }

    Compilation& m_compilation;
    const SyntaxTree& m_tree;
    const ScriptDefinition& m_definition;
};

}  // namespace

void readAsTheGame(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition) {
    c.cursor = TokenCursor{{definition.body.open + 1, tree.tokens.data() + tree.tokens.size()}};
    while (!c.stopped()) {
        const Word word = c.cursor.next();
        // Only the first byte is tested, so whatever is stuck to a brace is lost.
        if (!c.skipsNext.empty() && word && !word.text.starts_with('}')) {
            skipBranch(c, word);
        } else if (word.text.starts_with('}')) {
            if (!c.inStage)
                return;
            closeStage(c, word.span.end);
        } else if (word.text.starts_with('{') && !c.inStage) {
            openStage(c, word.span, writtenStageAt(definition, word.span.begin));
        } else if (const Keyword* keyword = findKeyword(word.text, levelOf(c), c.dialect())) {
            c.beginDirective(keyword, word);
            apply(c, *keyword);
        } else {
            c.beginDirective(nullptr, word);
            if (word.span.empty() || word.span.begin >= definition.span().end)
                c.reject("brace-swallowed", definition.name->span,
                         {LACQUER_TR_NOOP("The game does not find the '}' that closes '%1'."), c.draft.name});
            else
                c.reject("unknown-keyword", word.span,
                         {LACQUER_TR_NOOP("The game expects a keyword here, and finds '%1'."), word.text});
        }
    }
}

void readAsWritten(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition) {
    WrittenReader{c, tree, definition}.read();
}

}  // namespace lacquer
