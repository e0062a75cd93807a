#include "core/editing/forms/LineFields.h"

#include "core/editing/text/Pieces.h"

#include <algorithm>

namespace lacquer {
namespace {

using Words = std::vector<std::string>;

/// An argument with the words that it has, without any parentheses. A missing word is empty.
struct ArgumentWords {
    const Argument* argument = nullptr;
    Words words;
    /// How many of the arguments after it belong to its choice.
    std::size_t dependants = 0;
};

/// A line as the form sees it: each field is one word of an argument, all of its words, or the keyword itself.
struct LineModel {
    struct Place {
        static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
        std::size_t argument = none;
        std::size_t word = 0;
        bool isKeyword = false;
    };

    std::vector<ArgumentWords> arguments;
    Words surplus;
    std::vector<Field> fields;
    std::vector<Place> places;
};

bool isVector(const Argument& argument) {
    return argument.kind == ArgumentKind::Vector || argument.kind == ArgumentKind::Color;
}

bool takesManyWords(const Argument& argument) {
    return argument.kind == ArgumentKind::Images || argument.kind == ArgumentKind::Text;
}

Words splitWords(std::string_view text, std::string_view separators) {
    Words words;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        words.emplace_back(text.substr(at, end - at));
        at = text.find_first_not_of(separators, end);
    }
    return words;
}

Words fitted(const Argument& argument, Words words) {
    if (isVector(argument))
        words = splitWords(joined(words, " "), " (),");
    if (!takesManyWords(argument))
        words.resize(argument.kind == ArgumentKind::Wave ? 5 : (isVector(argument) ? 3 : 1));
    return words;
}

Words exampleWords(const Argument& argument) {
    return fitted(argument, splitWords(argument.example, " "));
}

Words textsOf(std::span<const Token> tokens) {
    Words words;
    for (const Token& token : tokens)
        words.emplace_back(token.text);
    return words;
}

std::size_t countDependants(const std::vector<BoundArgument>& bound, std::size_t index) {
    std::size_t count = 0;
    for (std::size_t i = 0; bound[index].choice != nullptr && i < bound[index].choice->arguments.size(); ++i)
        count += 1 + countDependants(bound, index + count + 1);
    return count;
}

/// The table's own spelling of a word.
std::string tableSpelling(std::span<const Choice> choices, std::string_view word, Dialect dialect) {
    const Choice* choice = findChoice(choices, word, dialect);
    return std::string{choice != nullptr ? choice->name : word};
}

class FieldLister {
public:
    FieldLister(LineModel& line, Dialect dialect) : m_line{line}, m_dialect{dialect} {}

    void list(std::size_t index, const Keyword& keyword, const WaveCeilings& ceilings) {
        m_index = index;
        const Argument& argument = *m_line.arguments[index].argument;
        const int first = static_cast<int>(m_line.fields.size());
        switch (argument.kind) {
        case ArgumentKind::Vector:
            addNumbers({"x", "y", "z"}, 0, argument.step);
            break;
        case ArgumentKind::Color:
            addView(
                {.kind = FieldKind::Color, .label = argument.name, .minimum = 0, .maximum = 1, .firstPart = first + 1});
            addNumbers({LACQUER_TR_NOOP("red"), LACQUER_TR_NOOP("green"), LACQUER_TR_NOOP("blue")}, 0, 0.01F);
            for (Field& part : std::span{m_line.fields}.last(3)) {
                part.minimum = 0;
                part.maximum = 1;
            }
            break;
        case ArgumentKind::Wave:
            addWave(keyword, ceilings);
            break;
        default:
            addSingle(argument);
        }
    }

private:
    const Words& words() const { return m_line.arguments[m_index].words; }

    void add(Field field, std::size_t word) {
        m_line.fields.push_back(std::move(field));
        m_line.places.push_back({m_index, word});
    }

    void addView(Field field) {
        m_line.fields.push_back(std::move(field));
        m_line.places.emplace_back();
    }

    void addNumbers(std::initializer_list<const char*> labels, std::size_t word, float step) {
        for (const char* label : labels) {
            add({.kind = FieldKind::Number, .label = label, .value = words()[word], .step = step}, word);
            ++word;
        }
    }

    void addWave(const Keyword& keyword, const WaveCeilings& ceilings) {
        Field view{.kind = FieldKind::Wave, .firstPart = static_cast<int>(m_line.fields.size())};
        const std::string shape = tableSpelling(waveShapes(), words().front(), m_dialect);
        Field shapes{.kind = FieldKind::Choice,
                     .label = LACQUER_TR_NOOP("shape"),
                     .value = shape,
                     .options = optionsOf(waveShapes(), m_dialect)};
        const bool isColor = equalsIgnoringCase(keyword.name, "rgbGen");
        if (!isColor && traitsOf(m_dialect).noiseReach == NoiseReach::Color && shape != "noise")
            std::erase_if(shapes.options, [](const FieldOption& option) { return option.name == "noise"; });
        add(std::move(shapes), 0);
        addNumbers({LACQUER_TR_NOOP("base"), LACQUER_TR_NOOP("amplitude"), LACQUER_TR_NOOP("phase"),
                    LACQUER_TR_NOOP("frequency")},
                   1, 0.01F);
        // A deform's base and amplitude are in world units.
        if (keyword.level == KeywordLevel::Material) {
            for (Field& length : std::span{m_line.fields}.last(4).first(2))
                length.step = 0.1F;
        }
        // The waves of lists move vertices and coordinates, which nothing clips.
        if (!keyword.accumulates) {
            view.minimum = 0;
            view.maximum = isColor && shape != "noise" ? ceilings.color : 1;
        }
        addView(view);
    }

    void addSingle(const Argument& argument) {
        constexpr std::pair<ArgumentKind, FieldKind> kinds[] = {
            {ArgumentKind::Number, FieldKind::Number}, {ArgumentKind::Choice, FieldKind::Choice},
            {ArgumentKind::Image, FieldKind::Image},   {ArgumentKind::Images, FieldKind::Images},
            {ArgumentKind::SkyBox, FieldKind::SkyBox}, {ArgumentKind::Video, FieldKind::Video}};
        const auto* kind = std::ranges::find(kinds, argument.kind, &std::pair<ArgumentKind, FieldKind>::first);
        const std::string value = joined(words(), argument.kind == ArgumentKind::Images ? "\n" : " ");
        add({.kind = kind == std::end(kinds) ? FieldKind::Text : kind->second,
             .label = argument.name,
             .value = argument.kind == ArgumentKind::Choice ? tableSpelling(argument.choices, value, m_dialect) : value,
             .options = optionsOf(argument.choices, m_dialect),
             .step = argument.step},
            0);
    }

    LineModel& m_line;
    Dialect m_dialect;
    std::size_t m_index = 0;
};

Field imageKeywordField(const Keyword& current, Dialect dialect) {
    Field field{
        .kind = FieldKind::Choice, .label = LACQUER_TR_NOOP("kind of image"), .value = std::string{current.name}};
    for (const Keyword& keyword : allKeywords()) {
        if (isImageKeyword(keyword) && findKeyword(keyword.name, KeywordLevel::Stage, dialect) == &keyword)
            field.options.push_back({std::string{keyword.name}, keyword.help});
    }
    return field;
}

LineModel modelOf(const Directive& directive, Dialect dialect, const WaveCeilings& ceilings) {
    LineModel line;
    if (isImageKeyword(*directive.keyword)) {
        line.fields.push_back(imageKeywordField(*directive.keyword, dialect));
        line.places.push_back({.isKeyword = true});
    }
    const std::vector<BoundArgument> bound = bindArguments(*directive.keyword, directive.arguments(), dialect);
    std::size_t taken = 0;
    for (std::size_t i = 0; i < bound.size(); ++i) {
        line.arguments.push_back(
            {bound[i].argument, fitted(*bound[i].argument, textsOf(bound[i].tokens)), countDependants(bound, i)});
        FieldLister{line, dialect}.list(i, *directive.keyword, ceilings);
        taken += bound[i].tokens.size();
    }
    line.surplus = textsOf(directive.arguments().subspan(taken));
    return line;
}

bool isPicture(ArgumentKind kind) {
    return kind == ArgumentKind::Image || kind == ArgumentKind::Images;
}

/// New arguments, each with the words of an old one of its kind and name if there is one, or else its example.
void appendFresh(std::vector<ArgumentWords>& fresh, std::span<const Argument> arguments,
                 std::span<const ArgumentWords> old, Dialect dialect) {
    for (const Argument& argument : arguments) {
        const auto like = std::ranges::find_if(old, [&](const ArgumentWords& other) {
            if (isPicture(argument.kind))
                return isPicture(other.argument->kind);
            return other.argument->kind == argument.kind && argument.kind != ArgumentKind::Choice &&
                   std::string_view{other.argument->name} == argument.name && argument.kind != ArgumentKind::Wave;
        });
        if (like == old.end() && argument.optional)
            return;
        fresh.push_back({&argument, like != old.end() ? fitted(argument, like->words) : exampleWords(argument)});
        const Words& words = fresh.back().words;
        if (const Choice* choice = words.empty() ? nullptr : findChoice(argument.choices, words.front(), dialect))
            appendFresh(fresh, choice->arguments, old, dialect);
    }
}

void switchChoice(LineModel& line, std::size_t index, const Choice& choice, Dialect dialect) {
    const auto first = line.arguments.begin() + static_cast<std::ptrdiff_t>(index) + 1;
    const auto last = first + static_cast<std::ptrdiff_t>(line.arguments[index].dependants);
    std::vector<ArgumentWords> fresh;
    appendFresh(fresh, choice.arguments, {first, last}, dialect);
    line.arguments.insert(line.arguments.erase(first, last), fresh.begin(), fresh.end());
    line.surplus.clear();
}

/// `name` in lower case if the author wrote `model` so although the table has capitals in it.
std::string inCaseOf(std::string_view name, std::string_view model, std::string_view modelInTable) {
    return model != modelInTable && model == asciiLower(model) ? asciiLower(name) : std::string{name};
}

void setWord(LineModel& line, LineModel::Place place, const std::string& value, Dialect dialect) {
    ArgumentWords& target = line.arguments[place.argument];
    const Argument& argument = *target.argument;
    if (takesManyWords(argument)) {
        target.words = splitWords(value, argument.kind == ArgumentKind::Images ? "\r\n" : " \t\r\n");
        return;
    }
    const std::span<const Choice> choices = argument.kind == ArgumentKind::Wave ? waveShapes() : argument.choices;
    std::string& word = target.words[place.word];
    const Choice* before = findChoice(choices, word, dialect);
    const Choice* after = findChoice(choices, value, dialect);
    if (after != nullptr && tableSpelling(choices, word, dialect) == value)
        return;
    word = after != nullptr && before != nullptr ? inCaseOf(value, word, before->name) : value;
    const bool sameMeaning = before != nullptr && after != nullptr && before->value == after->value;
    if (after != nullptr && !sameMeaning && argument.kind == ArgumentKind::Choice)
        switchChoice(line, place.argument, *after, dialect);
}

Words wordsOf(const LineModel& line, std::string keyword) {
    const auto isGiven = [](const ArgumentWords& one) {
        return std::ranges::any_of(one.words, [](const std::string& word) { return !word.empty(); });
    };
    Words words{std::move(keyword)};
    for (auto one = line.arguments.begin(); one != line.arguments.end(); ++one) {
        if (one->argument->optional && std::none_of(one, line.arguments.end(), isGiven))
            break;
        const Words example = exampleWords(*one->argument);
        const bool keepsEmpty = one->argument->kind == ArgumentKind::Text;
        Words own = one->words.empty() && !keepsEmpty ? example : one->words;
        for (std::size_t i = 0; i < std::min(own.size(), example.size()); ++i) {
            if (own[i].empty())
                own[i] = example[i];
        }
        if (isVector(*one->argument)) {
            own.insert(own.begin(), "(");
            own.emplace_back(")");
        }
        words.insert(words.end(), own.begin(), own.end());
    }
    words.insert(words.end(), line.surplus.begin(), line.surplus.end());
    return words;
}

/// The word as one token. A script has no way to say a quote, a line break or a brace as a value.
std::string asToken(std::string word, bool quoted) {
    std::erase_if(word, [](char c) { return c == '"' || c == '\n' || c == '\r' || c == '{' || c == '}' || c == '\0'; });
    const bool plain = std::ranges::all_of(word, [](unsigned char c) { return c > ' ' && c < 0x80; }) &&
                       word.find("//") == std::string::npos && word.find("/*") == std::string::npos;
    if (word.empty())
        return "-";
    return plain && !quoted ? word : '"' + word + '"';
}

}  // namespace

bool isImageKeyword(const Keyword& keyword) {
    return keyword.level == KeywordLevel::Stage && keyword.dialects.has(plainDialect) && !keyword.alias &&
           std::ranges::any_of(keyword.arguments, namesPicture, &Argument::kind);
}

std::vector<Field> lineFields(const Directive& directive, Dialect dialect, const WaveCeilings& ceilings) {
    return modelOf(directive, dialect, ceilings).fields;
}

TextEdit changeLineFields(const Directive& directive, Dialect dialect, const std::vector<FieldChange>& changes) {
    LineModel line = modelOf(directive, dialect, {});
    std::string keyword{directive.word().text};
    for (const FieldChange& change : changes) {
        if (change.field < 0 || change.field >= std::ssize(line.places))
            return {};
        const LineModel::Place place = line.places[static_cast<std::size_t>(change.field)];
        const Keyword* other = place.isKeyword ? findKeyword(change.value, KeywordLevel::Stage, dialect) : nullptr;
        if (other != nullptr && other != directive.keyword) {
            keyword = inCaseOf(other->name, keyword, directive.keyword->name);
            std::vector<ArgumentWords> fresh;
            appendFresh(fresh, other->arguments, line.arguments, dialect);
            line = {.arguments = std::move(fresh)};
        } else if (place.argument < line.arguments.size() &&
                   place.word < std::max<std::size_t>(line.arguments[place.argument].words.size(), 1)) {
            setWord(line, place, change.value, dialect);
        }
    }
    return rewriteWords(directive, wordsOf(line, keyword));
}

TextEdit rewriteWords(const Directive& directive, const std::vector<std::string>& words) {
    const std::span<const Token> tokens = directive.tokens;
    // Words are matched from the start; those that only one side has lie before what both end with.
    const std::size_t shared = std::min(tokens.size(), words.size());
    std::size_t tail = 0;
    while (tokens.size() != words.size() && tail + 1 < shared &&
           tokens[tokens.size() - 1 - tail].text == words[words.size() - 1 - tail])
        ++tail;
    const std::size_t head = shared - tail;

    TextEdit edit;
    for (std::size_t i = 0; i < head; ++i) {
        if (tokens[i].text != words[i])
            edit.push_back({tokens[i].span, asToken(words[i], tokens[i].quoted)});
    }
    const std::uint32_t at = tokens[head - 1].span.end;
    std::string added;
    for (std::size_t i = head; i + tail < words.size(); ++i)
        added += ' ' + asToken(words[i], false);
    if (tokens.size() != words.size())
        edit.push_back({{at, tokens[tokens.size() - tail - 1].span.end}, added});
    return edit;
}

}  // namespace lacquer
