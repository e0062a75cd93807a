// The conditions of Spearmint and Quake3e. They are decided once, when the material is compiled.

#include "core/script/keywords/Effects.h"

namespace lacquer {
namespace {

/// The player's settings, and the defaults of those that Lacquer does not model. Any other is empty.
std::string settingNamed(const Compilation& c, std::string_view name) {
    const PlayerSettings& settings = c.options().settings;
    const std::initializer_list<std::pair<std::string_view, int>> known{
        {"r_vertexLight", settings.vertexLighting},
        {"r_detailTextures", settings.detailStages},
        {"r_picmip", settings.picmip},
        {"r_overBrightBits", 1},
        {"r_mapOverBrightBits", c.drawing().frame.storedLightShift},
        {"r_dynamicLight", 1},
        {"r_drawSun", findKeyword("sunShader", KeywordLevel::Material, c.dialect()) != nullptr},
        {"r_fastsky", 0},
        {"r_fbo", 0},
        {"vid_width", 1920},
        {"vid_height", 1080}};
    const auto* found =
        std::ranges::find_if(known, [&](const auto& one) { return equalsIgnoringCase(one.first, name); });
    return found != known.end() ? std::to_string(found->second) : std::string{};
}

double wholeNumberIn(std::string_view text) {
    return std::trunc(readNumber(text));
}

bool wordHolds(Compilation& c, std::string_view word) {
    constexpr float shaderLod = 0.5F;
    if (word == "0" || word == "1" || equalsIgnoringCase(word, "no_mtex"))
        return word == "1";
    const bool negated = word.starts_with('!') || startsWithIgnoringCase(word, "no");
    word.remove_prefix(negated ? (word.starts_with('!') ? 1 : 2) : 0);
    if (equalsIgnoringCase(word, "mtex"))
        return !negated;
    if (equalsIgnoringCase(word, "shaderlod")) {
        const Word level = c.need({});
        return (!level || shaderLod > c.number(level)) != negated;
    }
    if (equalsIgnoringCase(word, "vertexlight"))
        word = "r_vertexLight";
    else if (equalsIgnoringCase(word, "detail"))
        word = "r_detailTextures";
    return (wholeNumberIn(settingNamed(c, word)) != 0) != negated;
}

/// Reads `( a == b && c )` off the front of a text, from left to right and without precedence.
class Expression {
public:
    Expression(const Compilation& c, std::string_view text) : m_compilation{c}, m_rest{text} {}

    std::optional<bool> read() {
        std::optional<bool> result = take("(") ? comparison() : std::nullopt;
        while (result && !take(")")) {
            const bool needsBoth = take("&&");
            const std::optional<bool> next = needsBoth || take("||") ? comparison() : std::nullopt;
            result = next ? std::optional{needsBoth ? *result && *next : *result || *next} : std::nullopt;
        }
        return result;
    }

    const char* end() const { return m_rest.data(); }

private:
    struct Operand {
        std::string text;
        bool quoted = false;
    };

    bool take(std::string_view mark) {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size()));
        const bool found = m_rest.starts_with(mark);
        m_rest.remove_prefix(found ? mark.size() : 0);
        return found;
    }

    std::optional<Operand> operand() {
        const bool quoted = take("\"");
        const std::string_view text = m_rest.substr(0, m_rest.find_first_of(quoted ? "\"\n" : " \t\r\n()=!<>&|{}"));
        m_rest.remove_prefix(text.size());
        if (quoted ? !take("\"") : text.empty())
            return std::nullopt;
        return Operand{text.starts_with('$') ? settingNamed(m_compilation, text.substr(1)) : std::string{text}, quoted};
    }

    std::optional<bool> comparison() {
        const std::optional<Operand> left = operand();
        if (!left)
            return std::nullopt;
        for (const std::string_view mark : {"==", "!=", "<=", ">=", "<", ">"}) {
            if (!take(mark))
                continue;
            const std::optional<Operand> right = operand();
            if (!right)
                return std::nullopt;
            const std::partial_ordering order = left->quoted || right->quoted
                                                    ? left->text <=> right->text
                                                    : wholeNumberIn(left->text) <=> wholeNumberIn(right->text);
            return std::is_eq(order) ? mark.ends_with('=') && mark != "!="
                                     : mark == "!=" || mark.front() == (std::is_lt(order) ? '<' : '>');
        }
        return wholeNumberIn(left->text) != 0;
    }

    const Compilation& m_compilation;
    std::string_view m_rest;
};

/// It may be stuck to its keyword, as in `if(0)`.
bool expressionHolds(Compilation& c) {
    const Word word = c.word();
    Expression expression{c, c.text().substr(word.span.begin + std::min(word.text.find('('), word.text.size()))};
    const std::optional<bool> holds = expression.read();
    while (!c.cursor.atEnd() && c.cursor.rest().front().span.begin < expression.end() - c.text().data())
        c.cursor.next();
    if (!holds)
        c.reject("unbalanced-conditional", c.span(),
                 {LACQUER_TR_NOOP("'%1' needs a condition in parentheses, such as ( $r_fbo != 0 )."), word.text});
    return holds.value_or(true);
}

void rejectStray(Compilation& c) {
    c.reject("unbalanced-conditional", c.span(), {LACQUER_TR_NOOP("This '%1' belongs to no 'if'."), c.word().text});
}

}  // namespace

void compileIf(Compilation& c) {
    constexpr std::size_t deepest = 9;
    const Word word = c.need({LACQUER_TR_NOOP("The condition counts as false.")});
    const bool holds = word && wordHolds(c, word.text);
    if (c.conditions.size() == deepest)
        c.reject("unbalanced-conditional", c.span(),
                 {LACQUER_TR_NOOP("Conditions can be nested only %1 deep."), deepest});
    c.conditions.push_back({c.span(), holds});
}

void compileElse(Compilation& c) {
    if (c.conditions.empty() || c.conditions.back().inElse)
        return rejectStray(c);
    c.conditions.back() = {c.conditions.back().span, !c.conditions.back().holds, true};
}

void compileEndIf(Compilation& c) {
    if (c.conditions.empty())
        return rejectStray(c);
    c.conditions.pop_back();
}

void compileBranch(Compilation& c, Branch branch) {
    const bool holds = branch == Branch::Else || expressionHolds(c);
    if (branch != Branch::If && !c.takesNextBranch)
        return rejectStray(c);
    // One flag decides, and is turned over after each branch, taken or not.
    const bool taken = holds && (branch == Branch::If || *c.takesNextBranch);
    c.takesNextBranch = branch == Branch::Else ? std::nullopt : std::optional{!taken};
    c.skipsNext = taken ? Span{} : c.span();
}

}  // namespace lacquer
