#pragma once

#include "core/script/DialectDrawing.h"
#include "core/script/compiler/Compiler.h"
#include "core/script/compiler/Draft.h"
#include "core/script/syntax/TokenCursor.h"

namespace lacquer {

/// The size of the engine's cache of images.
inline constexpr std::size_t mostImages = 2048;

/// The consequence of most faults in a line.
inline Message lineIgnored() {
    return {LACQUER_TR_NOOP("The game ignores this line.")};
}

/// A rule that changed one leaf of what a directive says, such as a number with a unit after it.
struct Quirk {
    Span token;
    Rule rule = Rule::Written;
    std::string_view leaf;
};

/// One `if` that is still open.
struct Condition {
    Span span;
    bool holds = true;
    bool inElse = false;
};

/// The working state of one reading of one definition, and what keywords use to read their arguments and report.
class Compilation {
public:
    /// `text` is the script, for fixes.
    Compilation(std::string_view text, Dialect dialect, const CompileOptions& options)
        : m_text{text}, m_dialect{dialect}, m_options{options} {}

    std::string_view text() const { return m_text; }
    Dialect dialect() const { return m_dialect; }
    const DialectTraits& traits() const { return traitsOf(m_dialect); }
    const DialectDrawing& drawing() const { return drawingOf(m_dialect); }
    const CompileOptions& options() const { return m_options; }

    // The directive being read

    void beginDirective(const Keyword* keyword, Word word);
    const Keyword& keyword() const { return *m_keyword; }
    Word word() const { return m_word; }
    /// From the keyword to the last token taken.
    Span span() const { return {m_word.span.begin, cursor.offset()}; }
    Origin origin(Rule rule = Rule::Written) const { return {span(), rule}; }
    /// Makes this directive the origin of a setting, and notes that an earlier one is overridden.
    void claim(Origin& setting, Rule rule = Rule::Written);
    template <typename Value>
    void set(Traced<Value>& setting, std::type_identity_t<Value> value, Rule rule = Rule::Written) {
        setting.value = std::move(value);
        claim(setting.origin, rule);
    }
    DraftStage& stage() { return draft.stages.back(); }

    // Reading arguments

    /// The next argument. If it is missing, reports that with the given consequence.
    Word need(const Message& consequence);
    /// The next argument. If it is missing, the material is rejected.
    Word require();
    double readDouble(Word word, std::string_view leaf = {});
    float number(Word word, std::string_view leaf = {}) { return static_cast<float>(readDouble(word, leaf)); }
    /// Reads one number for each target. False, and reported, if one is missing.
    bool readNumbers(std::initializer_list<std::pair<float*, std::string_view>> targets, const Message& consequence);
    /// The word among the choices of the keyword's first argument. If it is none of them, reports that.
    const Choice* choose(Word word, const Message& consequence, std::string_view id = "unknown-value");
    const Choice* chooseAmong(std::span<const Choice> choices, Word word, const Message& consequence,
                              std::string_view id);
    /// Keeps the components read before a fault.
    bool readVector(glm::vec3& vector, std::string_view leaf);
    /// Keeps the fields that are missing.
    void readWave(DraftWave& wave);

    // Reporting

    void note(Rule rule, Span span, Span cause = {}) {
        result.notes.push_back({rule, span, cause.empty() ? span : cause});
    }
    void noteIneffective(Rule rule, Span span, Span cause) { result.notes.push_back({rule, span, cause, true}); }
    void quirk(Rule rule, Span token, std::string_view leaf);

    void reportNotPreviewed(std::string_view words);
    /// Adds a warning, unless it only follows from one that the directive already has.
    void warn(std::string_view id, Span span, Message message, const Message& consequence = {},
              std::vector<Fix> fixes = {});
    /// Adds a problem in any case.
    Diagnostic& report(Severity severity, std::string_view id, Span span, Message message);
    /// The engine gives up on the material here. If the directive has a warning, that becomes the error.
    void reject(std::string_view id, Span span, Message message, std::vector<Fix> fixes = {});
    /// Turns a warning into the error that loses the material.
    void escalate(Diagnostic& problem);
    /// Records a failure. The first one keeps what the engine had read by then.
    void fail(Verdict verdict);
    /// The directive's problem, if it has one.
    Diagnostic* directiveProblem();
    /// Whether the engine has stopped reading for a fault in the text.
    bool stopped() const { return result.verdict == Verdict::Rejected || result.verdict == Verdict::StopsLoading; }

    TokenCursor cursor;
    Draft draft;
    CompiledMaterial result;
    std::vector<Quirk> quirks;
    std::vector<Condition> conditions;
    /// Set after an `if` or `elif` that governs one stage or line.
    std::optional<bool> takesNextBranch;
    /// The condition for which the next stage or line is left out.
    Span skipsNext;
    bool inExtendedScript = false;
    bool inStage = false;
    /// The draft at the first failure, and whether a stage was open then.
    std::optional<Draft> partial;
    bool partialInStage = false;
    std::size_t partialLoads = 0;

private:
    Message missingArgument() const;

    std::string_view m_text;
    Dialect m_dialect;
    const CompileOptions& m_options;
    const Keyword* m_keyword = nullptr;
    const Choice* m_choice = nullptr;
    Word m_word;
    std::size_t m_problemsBefore = 0;
};

}  // namespace lacquer
