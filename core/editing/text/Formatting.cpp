#include "core/editing/text/Formatting.h"

#include "core/script/compiler/Compiler.h"
#include "core/script/mapcompiler/MapScript.h"

#include <algorithm>

namespace lacquer {
namespace {

bool tokensReadAlike(const Token& a, const Token& b) {
    return a.text == b.text && a.startsLine == b.startsLine && a.glued == b.glued && a.quoted == b.quoted;
}

bool engineReadsAlike(const SyntaxTree& a, const SyntaxTree& b) {
    if (a.rejected != b.rejected || a.derailsLaterFiles != b.derailsLaterFiles)
        return false;
    const bool hasSameLines = std::ranges::equal(a.tokens, b.tokens, tokensReadAlike);
    return std::ranges::equal(a.definitions, b.definitions, [&](const auto& first, const auto& second) {
        if (a.readPart.contains(first.name->span) != b.readPart.contains(second.name->span))
            return false;
        if (hasSameLines)
            return true;
        const CompiledMaterial one = compile(a, first);
        const CompiledMaterial other = compile(b, second);
        return one.verdict == other.verdict && one.material == other.material && one.partial == other.partial;
    });
}

bool mapCompilerReadsAlike(const MapScript& a, const MapScript& b) {
    const auto linesAlike = [](const MapLine& one, const MapLine& other) {
        return std::ranges::equal(one.words, other.words, {}, &MapWord::text, &MapWord::text);
    };
    const auto definitionsAlike = [&](const MapDefinition& one, const MapDefinition& other) {
        return one.name == other.name && std::ranges::equal(one.lines, other.lines, linesAlike);
    };
    return std::ranges::equal(a.words, b.words, {}, &MapWord::text, &MapWord::text) &&
           std::ranges::equal(a.definitions, b.definitions, definitionsAlike) &&
           std::ranges::equal(a.faults, b.faults, {}, &Diagnostic::id, &Diagnostic::id);
}

bool keepsMeaning(const std::string& before, const TextEdit& edit, bool extended) {
    const std::string after = applyEdit(before, edit);
    const auto readsAlike = [&](Dialect dialect) {
        return engineReadsAlike(*parseScript(before, dialect, extended), *parseScript(after, dialect, extended));
    };
    return std::ranges::all_of(allDialects, readsAlike) &&
           mapCompilerReadsAlike(*readMapScript(before), *readMapScript(after));
}

/// The tokens of a definition that should start a line and do not.
std::vector<const Token*> crowdedTokensOf(const SyntaxTree& tree, const ScriptDefinition& definition) {
    std::vector<const Token*> tokens;
    const auto addBlock = [&](const Block& block) {
        tokens.insert(tokens.end(), {block.open, block.close});
        for (const Directive& directive : block.directives) {
            // A word that this engine does not know may be an argument.
            if (directive.keyword != nullptr || (&directive.word() - 1)->isBrace())
                tokens.push_back(&directive.word());
        }
    };
    addBlock(definition.body);
    std::ranges::for_each(definition.stages, addBlock);
    tokens.push_back(definition.name);
    std::erase_if(tokens,
                  [&](const Token* token) { return !token || token->startsLine || token == tree.tokens.data(); });
    return tokens;
}

/// Whether the definition means the same with a line break before each of the tokens.
bool bearsLineBreaks(const SyntaxTree& tree, Span definition, const std::vector<const Token*>& tokens) {
    TextEdit breaks;
    for (const Token* token : tokens) {
        const std::uint32_t at = token->span.begin - definition.begin;
        if (token->glued)
            return false;
        breaks.push_back({{at, at}, "\n"});
    }
    return keepsMeaning(std::string{definition.in(tree.text)} + '\n', breaks, tree.extended);
}

/// A token or a comment.
struct LaidPiece {
    Span span;
    /// Null for a comment.
    const Token* token = nullptr;
    bool isName = false;
    bool wantsNewLine = false;
};

std::vector<LaidPiece> piecesToLay(const SyntaxTree& tree, bool addsLines) {
    std::vector<LaidPiece> pieces;
    pieces.reserve(tree.tokens.size() + tree.comments.size());
    for (const Token& token : tree.tokens)
        pieces.push_back({token.span, &token});
    const auto pieceOf = [&](const Token* token) -> LaidPiece& {
        return pieces[static_cast<std::size_t>(token - tree.tokens.data())];
    };
    for (const ScriptDefinition& definition : tree.definitions) {
        pieceOf(definition.name).isName = true;
        const auto crowded = addsLines ? crowdedTokensOf(tree, definition) : std::vector<const Token*>{};
        if (!crowded.empty() && bearsLineBreaks(tree, definition.span(), crowded)) {
            for (const Token* token : crowded)
                pieceOf(token).wantsNewLine = true;
        }
    }
    for (const ScriptComment& comment : tree.comments) {
        const auto size = static_cast<std::uint32_t>(comment.span.in(tree.text).find_last_not_of(" \t") + 1);
        pieces.push_back({{comment.span.begin, comment.span.begin + size}});
    }
    std::ranges::sort(pieces, {}, &LaidPiece::span);
    return pieces;
}

/// Rewrites the gaps between the pieces.
class GapWriter {
public:
    GapWriter(std::string_view text, std::string_view unit) : m_text{text}, m_unit{unit} {}

    TextEdit lay(const std::vector<LaidPiece>& pieces) {
        for (const LaidPiece& piece : pieces) {
            // A comment can lie inside a word.
            if (piece.span.begin < m_last.span.end)
                continue;
            // So a missing brace shifts only its own material.
            if (piece.isName)
                m_depth = 0;
            if (closes(piece) && m_depth > 0)
                --m_depth;
            if (const Span gap{m_last.span.end, piece.span.begin}; isPlain(gap))
                replace(gap, gapBefore(piece, gap.in(m_text)));
            m_depth += opens(piece) ? 1U : 0U;
            m_last = piece;
        }
        // A comment that is never closed holds the last line's ending itself.
        const bool hasEnding = m_last.span.in(m_text).ends_with('\n');
        if (const Span rest{m_last.span.end, static_cast<std::uint32_t>(m_text.size())};
            !pieces.empty() && !hasEnding && isPlain(rest))
            replace(rest, std::string{endingIn(rest.in(m_text))});
        return std::move(m_edit);
    }

private:
    static bool opens(const LaidPiece& piece) { return piece.token && piece.token->isOpenBrace(); }
    static bool closes(const LaidPiece& piece) { return piece.token && piece.token->isCloseBrace(); }

    /// Readers disagree on a lone carriage return, and other bytes may be letters to the author.
    bool isPlain(Span gap) const {
        const std::string_view blanks = gap.in(m_text);
        for (std::size_t i = 0; i < blanks.size(); ++i) {
            if (blanks[i] != ' ' && blanks[i] != '\t' && blanks[i] != '\n' && blanks.substr(i, 2) != "\r\n")
                return false;
        }
        return true;
    }

    std::string_view endingIn(std::string_view gap) const {
        const std::size_t at = gap.find_first_of("\r\n");
        return at == std::string_view::npos ? m_usualEnding : gap.substr(at, gap[at] == '\r' ? 2 : 1);
    }

    /// True for lines that were commented out at the margin, and for a comment whose other lines would stay behind.
    bool keepsItsColumn(const LaidPiece& piece, std::string_view indentation) const {
        const std::string_view text = piece.span.in(m_text);
        const bool holdsIndentation = text.starts_with("//\t") || text.starts_with("//  ");
        return !piece.token && ((indentation.empty() && holdsIndentation) || text.find('\n') != std::string_view::npos);
    }

    std::string gapBefore(const LaidPiece& piece, std::string_view gap) const {
        const bool isFirst = m_last.span.end == 0;
        std::ptrdiff_t breaks = std::ranges::count(gap, '\n');
        if (breaks == 0 && !isFirst && !piece.wantsNewLine)
            return gap.empty() || !piece.token ? std::string{gap} : " ";
        if (isFirst)
            breaks = 0;
        else if (opens(m_last) || closes(piece) || (m_last.isName && opens(piece)))
            breaks = 1;
        else if (m_depth == 0 && closes(m_last))
            breaks = std::clamp<std::ptrdiff_t>(breaks, piece.token || breaks > 1 ? 2 : 1, 3);
        else
            breaks = std::clamp<std::ptrdiff_t>(breaks, 1, m_depth == 0 ? 3 : 2);
        std::string text;
        for (; breaks > 0; --breaks)
            text += endingIn(gap);
        if (const std::string_view indentation = gap.substr(gap.rfind('\n') + 1); keepsItsColumn(piece, indentation))
            return text.append(indentation);
        constexpr std::size_t deepest = 8;
        for (std::size_t i = 0; i < std::min(m_depth, deepest); ++i)
            text += m_unit;
        return text;
    }

    /// What both start with stays, so that a caret does too. A line's ending is never cut in two.
    void replace(Span gap, const std::string& text) {
        const std::string_view old = gap.in(m_text);
        if (old == text)
            return;
        auto same = static_cast<std::uint32_t>(std::ranges::mismatch(old, text).in1 - old.begin());
        same -= same > 0 && old[same - 1] == '\r' ? 1U : 0U;
        m_edit.push_back({{gap.begin + same, gap.end}, text.substr(same)});
    }

    std::string_view m_text;
    std::string_view m_unit;
    std::string_view m_usualEnding = usualLineEnding(m_text);
    LaidPiece m_last;
    std::size_t m_depth = 0;
    TextEdit m_edit;
};

}  // namespace

TextEdit formatScript(const SyntaxTree& script, std::string_view unit) {
    for (const bool addsLines : {true, false}) {
        TextEdit edit = GapWriter{script.text, unit}.lay(piecesToLay(script, addsLines));
        if (edit.empty() || keepsMeaning(script.text, edit, script.extended))
            return edit;
    }
    return {};
}

}  // namespace lacquer
