#include "core/script/compiler/Compilation.h"

#include "core/script/Suggestions.h"
#include "core/script/syntax/Lines.h"

#include <algorithm>
#include <cmath>

namespace lacquer {
namespace {

/// Rewrites `(1,1,1)`, `(1 1 1)` or `1 1 1` as the engine wants it, if the text holds just three numbers.
std::vector<Fix> vectorFixes(std::string_view text, TokenCursor cursor) {
    const Word first = cursor.argument();
    Span span = first.span;
    // Without parentheses, a fourth number is the keyword's next argument.
    const int mostWords = isNumber(first.text) ? 3 : 8;
    Word word = first;
    for (int taken = 1; word && !word.text.ends_with(')') && (taken < mostWords || cursor.peek().text == ")");
         ++taken) {
        word = cursor.argument();
        if (word.text.find_first_not_of("0123456789.,+-eE)") != std::string_view::npos)
            break;
        span.end = std::max(span.end, word.span.end);
    }
    std::string tidy = "(";
    int count = 0;
    constexpr std::string_view separators = "(), \t";
    for (std::string_view rest = span.in(text); rest.find_first_not_of(separators) != std::string_view::npos; ++count) {
        rest.remove_prefix(rest.find_first_not_of(separators));
        const std::string_view number = rest.substr(0, rest.find_first_of(separators));
        if (!isNumber(number))
            return {};
        tidy.append(" ").append(number);
        rest.remove_prefix(number.size());
    }
    return count == 3 ? std::vector{replacementFix(span, tidy + " )", true)} : std::vector<Fix>{};
}

}  // namespace

void Compilation::beginDirective(const Keyword* keyword, Word word) {
    m_keyword = keyword;
    m_choice = nullptr;
    m_word = word;
    m_problemsBefore = result.diagnostics.size();
}

void Compilation::claim(Origin& setting, Rule rule) {
    if (setting && setting.span.begin != m_word.span.begin)
        noteIneffective(Rule::LastLineWins, setting.span, span());
    setting = origin(rule);
}

Message Compilation::missingArgument() const {
    return {LACQUER_TR_NOOP("'%1' lacks an argument. A complete line reads '%2'."), m_word.text,
            exampleLine(*m_keyword, m_choice)};
}

Word Compilation::need(const Message& consequence) {
    const Word word = cursor.argument();
    if (!word)
        warn("missing-argument", span(), missingArgument(), consequence);
    return word;
}

Word Compilation::require() {
    const Word word = cursor.argument();
    if (!word)
        reject("missing-argument", span(), missingArgument());
    return word;
}

double Compilation::readDouble(Word word, std::string_view leaf) {
    double value = readNumber(word.text);
    if (!word || (isNumber(word.text) && std::isfinite(value)))
        return value;
    quirk(Rule::NumberPrefix, word.span, leaf);
    // A suffix as in C, or a comma after a whole argument, gives the number that the author meant.
    const bool harmless = std::string_view{"fF,"}.find(word.text.back()) != std::string_view::npos &&
                          isNumber(word.text.substr(0, word.text.size() - 1)) && std::isfinite(value);
    if (drawing().fillsShortLines && !std::isfinite(value))
        value = 0;
    if (!harmless) {
        std::string pointed{word.text};
        std::ranges::replace(pointed, ',', '.');
        warn("bad-number", word.span, {LACQUER_TR_NOOP("'%1' is not a plain number."), word.text},
             {LACQUER_TR_NOOP("The game reads it as %1."), static_cast<float>(value)},
             pointed != word.text && isNumber(pointed) ? std::vector{replacementFix(word.span, pointed)}
                                                       : std::vector<Fix>{});
    }
    return value;
}

bool Compilation::readNumbers(std::initializer_list<std::pair<float*, std::string_view>> targets,
                              const Message& consequence) {
    for (const auto& [target, leaf] : targets) {
        const Word word = need(consequence);
        if (!word)
            return false;
        *target = number(word, leaf);
    }
    return true;
}

const Choice* Compilation::choose(Word word, const Message& consequence, std::string_view id) {
    m_choice = chooseAmong(m_keyword->arguments.front().choices, word, consequence, id);
    return m_choice;
}

const Choice* Compilation::chooseAmong(std::span<const Choice> choices, Word word, const Message& consequence,
                                       std::string_view id) {
    if (!word)
        return nullptr;
    if (const Choice* choice = findChoice(choices, word.text, m_dialect)) {
        if (!choice->previewed)
            reportNotPreviewed(span().in(m_text));
        return choice;
    }
    DialectSet others;
    for (const Choice& choice : choices)
        others = equalsIgnoringCase(choice.name, word.text) ? others | choice.dialects : others;
    Message message = others.empty() ? Message{LACQUER_TR_NOOP("'%1' is not a value of '%2'."), word.text, m_word.text}
                                     : Message{LACQUER_TR_NOOP("'%1' is a value of '%2' only in %3."), word.text,
                                               m_word.text, dialectTitles(others)};
    std::vector<Fix> fixes;
    if (const std::optional<Suggestion> like = nearestChoice(word.text, choices, m_dialect)) {
        message.then({LACQUER_TR_NOOP("Did you mean '%1'?"), like->word});
        fixes.push_back(replacementFix(word.span, like->word, like->certain && others.empty()));
    }
    warn(id, word.span, std::move(message), consequence, std::move(fixes));
    return nullptr;
}

bool Compilation::readVector(glm::vec3& vector, std::string_view leaf) {
    const TokenCursor start = cursor;
    const bool bare = traits().takesVectorsWithoutParentheses && cursor.peek().text != "(";
    bool sound = bare || cursor.argument().text == "(";
    for (int i = 0; sound && i < 3; ++i) {
        const Word word = cursor.argument();
        sound = static_cast<bool>(word);
        if (sound)
            vector[i] = word.text.ends_with(')') ? static_cast<float>(readNumber(word.text)) : number(word, leaf);
    }
    if (sound && (bare ? cursor.peek().text != ")" : cursor.argument().text == ")"))
        return true;
    quirk(Rule::VectorPartial, span(), leaf);
    warn("vector-spacing", span(),
         {LACQUER_TR_NOOP("'%1' needs three numbers in parentheses, all set apart by spaces: ( 1 1 1 )."), m_word.text},
         {LACQUER_TR_NOOP("The game reads ( %1 %2 %3 )."), vector.x, vector.y, vector.z}, vectorFixes(m_text, start));
    return false;
}

void Compilation::readWave(DraftWave& wave) {
    const Message zeroes{LACQUER_TR_NOOP("The game uses 0 for what is missing.")};
    const Word shape = need(zeroes);
    if (!shape)
        return;
    if (isNumber(shape.text)) {
        warn("unknown-value", shape.span, {LACQUER_TR_NOOP("A wave starts with its shape, such as 'sin'.")},
             {LACQUER_TR_NOOP("The game uses 'sin', and each number shifts one place to the left.")},
             {{{LACQUER_TR_NOOP("Insert '%1'"), "sin"}, {{{shape.span.begin, shape.span.begin}, "sin "}}}});
    }
    const Choice* choice = chooseAmong(waveShapes(), shape, {LACQUER_TR_NOOP("The game uses 'sin'.")}, "unknown-value");
    if (choice == nullptr)
        quirk(Rule::WaveUnknownFunc, shape.span, "shape");
    wave.wave.shape = choice != nullptr ? static_cast<WaveShape>(choice->value) : WaveShape::Sine;
    wave.hasShape = true;
    wave.shapeSpan = shape.span;

    bool complete = true;
    for (const auto& [field, leaf] : {std::pair{&Wave::base, "base"}, std::pair{&Wave::amplitude, "amplitude"},
                                      std::pair{&Wave::phase, "phase"}, std::pair{&Wave::frequency, "frequency"}}) {
        complete = complete && readNumbers({{&(wave.wave.*field), leaf}}, zeroes);
        if (!complete)
            quirk(Rule::WavePartial, span(), leaf);
    }
}

void Compilation::quirk(Rule rule, Span token, std::string_view leaf) {
    quirks.push_back({token, rule, leaf});
    if (result.notes.empty() || result.notes.back().rule != rule || result.notes.back().span != token)
        note(rule, token);
}

Diagnostic* Compilation::directiveProblem() {
    for (Diagnostic& problem : std::span{result.diagnostics}.subspan(m_problemsBefore)) {
        if (problem.severity != Severity::Hint)
            return &problem;
    }
    return nullptr;
}

Diagnostic& Compilation::report(Severity severity, std::string_view id, Span span, Message message) {
    return result.diagnostics.emplace_back(Diagnostic{
        .id = id, .severity = severity, .span = span, .message = std::move(message), .material = draft.name});
}

void Compilation::reportNotPreviewed(std::string_view words) {
    report(Severity::Hint, "not-previewed", span(), {LACQUER_TR_NOOP("'%1' is not previewed or converted."), words});
}

void Compilation::warn(std::string_view id, Span span, Message message, const Message& consequence,
                       std::vector<Fix> fixes) {
    if (directiveProblem() != nullptr)
        return;
    // The consequence always comes last, even if empty, so that `escalate` can replace it.
    message.following.push_back(consequence);
    report(Severity::Warning, id, span, std::move(message)).fixes = std::move(fixes);
}

void Compilation::reject(std::string_view id, Span span, Message message, std::vector<Fix> fixes) {
    if (Diagnostic* earlier = directiveProblem(); earlier != nullptr && earlier->id == "bad-number")
        result.diagnostics.erase(result.diagnostics.begin() + (earlier - result.diagnostics.data()));
    warn(id, span, std::move(message), {}, std::move(fixes));
    escalate(*directiveProblem());
}

void Compilation::escalate(Diagnostic& problem) {
    const bool isUnknownWord = m_keyword == nullptr && m_word && m_word.text != "{";
    const bool ignored = traits().skipsFaultyLines || (traits().skipsUnknownKeywords && isUnknownWord);
    if (problem.severity == Severity::Warning) {
        if (!problem.message.following.empty())
            problem.message.following.pop_back();
        problem.message.then(ignored ? Message{LACQUER_TR_NOOP("The game ignores it.")}
                                     : Message{LACQUER_TR_NOOP("The game rejects this material.")});
    }
    if (!ignored) {
        problem.severity = Severity::Error;
        fail(Verdict::Rejected);
    }
}

void Compilation::fail(Verdict verdict) {
    if (result.verdict == Verdict::Accepted) {
        partial = draft;
        partialInStage = inStage;
        partialLoads = result.imageLoads.size();
    }
    if (!stopped())
        result.verdict = verdict;
}

}  // namespace lacquer
