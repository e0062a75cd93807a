#include "core/script/mapcompiler/MapScript.h"

#include "core/script/CaseBlindMap.h"
#include "core/script/syntax/Lines.h"
#include "core/script/syntax/SyntaxTree.h"

#include <algorithm>
#include <utility>

namespace lacquer {
namespace {

constexpr std::size_t mostMapFaults = 200;
constexpr std::size_t mostIncludes = 64;
constexpr std::size_t mostIncludedBytes = std::size_t{16} << 20U;
constexpr std::size_t longestMapName = 63;

class MapScriptReader {
public:
    MapScriptReader(MapScript& script, const IncludeReader& readInclude)
        : m_script{script}, m_words{script.words}, m_text{script.texts.front()}, m_readInclude{readInclude} {}

    void read() {
        m_words = splitMapWords(m_text);
        if (std::ranges::any_of(m_words, isInclude))
            addWithIncludes(std::exchange(m_words, {}), std::nullopt);
        while (m_at < m_words.size() && m_script.definitions.size() < mostDefinitions)
            readDefinition();
    }

private:
    static bool isInclude(const MapWord& word) { return word.text == "$include"; }

    void report(std::string_view id, Span span, Message message, std::vector<Fix> fixes = {}) {
        if (m_script.faults.size() < mostMapFaults)
            m_script.faults.push_back(
                {id, Severity::Warning, span, std::move(message), std::move(fixes), std::string{m_material}});
    }
    void stop(Span span, Message message) { report("compiler-stops", span, std::move(message)); }
    void lose(Span span, Message message, std::vector<Fix> fixes = {}) {
        report("compiler-misreads", span, std::move(message), std::move(fixes));
    }

    void addWithIncludes(const std::vector<MapWord>& words, std::optional<Span> place) {
        m_script.hasIncludes = true;
        for (std::size_t i = 0; i < words.size(); ++i) {
            const Span span = place.value_or(words[i].span);
            if (!isInclude(words[i]))
                m_words.push_back({words[i].text, span, words[i].startsLine});
            else if (i + 1 == words.size() || words[i + 1].startsLine)
                stopAtShortLine(span, words[i].text);
            else
                include(words[++i].text, span);
        }
    }

    void include(std::string_view path, Span place) {
        if (!m_readInclude)
            return;
        const bool hasRoom = ++m_includes <= mostIncludes && m_includedBytes < mostIncludedBytes;
        std::optional<std::string> text = hasRoom ? m_readInclude(path) : std::nullopt;
        if (!text) {
            lose(place, {LACQUER_TR_NOOP("'%1' cannot be included: it is missing, or includes itself."), path});
            return;
        }
        m_includedBytes += text->size();
        addWithIncludes(splitMapWords(m_script.texts.emplace_back(std::move(*text))), place);
    }

    bool lineGoesOn() const { return m_at < m_words.size() && !m_words[m_at].startsLine; }

    void stopAtShortLine(Span span, std::string_view word) {
        stop(span, {LACQUER_TR_NOOP("The map compiler stops here, because '%1' lacks an argument."), word});
    }

    void readDefinition() {
        const MapWord& name = m_words[m_at++];
        if (m_at == m_words.size() || m_words[m_at].text != "{") {
            // What follows the first such fault is only its echo.
            if (!std::exchange(m_lostItsPlace, true)) {
                stop(name.span, {LACQUER_TR_NOOP("The map compiler stops here: it takes '%1' for a material's name, "
                                                 "and no '{' that stands alone follows."),
                                 name.text});
            }
            return;
        }
        ++m_at;
        m_material = name.text;
        if (name.text.size() > longestMapName)
            stop(name.span,
                 {LACQUER_TR_NOOP("The map compiler stops at a name of more than %1 characters."), longestMapName});
        MapDefinition definition{.name = withoutCompilerSuffix(name.text), .nameSpan = name.span};
        definition.forCompilerOnly = definition.name != name.text;
        while (m_at < m_words.size()) {
            const std::string_view word = m_words[m_at++].text;
            if (word == "}")
                break;
            if (word == "{")
                readStage(definition);
            else
                readMaterialLine(definition);
        }
        m_script.definitions.push_back(std::move(definition));
        m_material = {};
    }

    void readStage(MapDefinition& definition) {
        while (m_at < m_words.size()) {
            const MapWord& word = m_words[m_at++];
            if (word.text == "}")
                return;
            if (const MapDirective* directive = findMapStageDirective(word.text))
                readLine(*directive, definition);
            else if (startsWithIgnoringCase(word.text, "q3map_"))
                lose(word.span, {LACQUER_TR_NOOP("The map compiler ignores '%1' inside a stage."), word.text});
        }
    }

    void readMaterialLine(MapDefinition& definition) {
        const MapWord& word = m_words[m_at - 1];
        const MapDirective* directive = findMapDirective(word.text);
        const bool isWhole = directive == nullptr || readLine(*directive, definition);
        if (directive != nullptr && isWhole) {
            checkLine(definition);
            definition.hasBase = definition.hasBase || directive->effect == MapEffect::Base;
        }
        for (bool reported = !isWhole; lineGoesOn(); ++m_at) {
            const MapWord& dropped = m_words[m_at];
            if (reported || (dropped.text != "{" && dropped.text != "}" && findMapDirective(dropped.text) == nullptr))
                continue;
            // The brace that ends a file has nothing after it to swallow.
            if (dropped.text == "}" && m_at + 1 == m_words.size())
                continue;
            reported = true;
            Message message{
                LACQUER_TR_NOOP("The map compiler drops the rest of the line after '%1', and so this '%2'."), word.text,
                dropped.text};
            if (dropped.text == "}")
                message.then({LACQUER_TR_NOOP("It takes the next material for a part of this one.")});
            lose(dropped.span, std::move(message), lineBreakBefore(dropped));
        }
    }

    std::vector<Fix> lineBreakBefore(const MapWord& word) const {
        if (word.span.in(m_text) != word.text || m_script.faults.size() == mostMapFaults)
            return {};
        const std::uint32_t begin = word.span.begin;
        const auto blanks = static_cast<std::uint32_t>(m_text.find_last_not_of(" \t", begin - 1) + 1);
        return {{{LACQUER_TR_NOOP("Start a new line here")},
                 {{{blanks, begin}, std::string{lineEndingAt(m_text, begin)}.append(indentationAt(m_text, begin))}}}};
    }

    /// The directive's word has been taken.
    bool readLine(const MapDirective& directive, MapDefinition& definition) {
        const std::size_t first = m_at - 1;
        if (!readArguments(directive.shape, m_words[first]))
            return false;
        const auto method = std::ranges::find_if(directive.methods, [&](const MapMethod& one) {
            return equalsIgnoringCase(one.name, m_words[m_at - 1].text);
        });
        if (method != directive.methods.end()) {
            if (!readArguments(method->shape, m_words[first]))
                return false;
        } else if (!directive.methods.empty() && directive.effect != MapEffect::Deform) {
            lose(m_words[m_at - 1].span,
                 {LACQUER_TR_NOOP("The map compiler knows no '%1 %2', so this line does nothing."), m_words[first].text,
                  m_words[m_at - 1].text});
            return false;
        }
        definition.lines.push_back({&directive, std::span{m_words}.subspan(first, m_at - first)});
        return true;
    }

    bool readArguments(std::string_view shape, const MapWord& keyword) {
        bool misread = false;
        for (const char wanted : shape) {
            if (!lineGoesOn()) {
                if (wanted != '?')
                    stopAtShortLine({keyword.span.begin, m_words[m_at - 1].span.end}, keyword.text);
                return wanted == '?';
            }
            if (wanted == '?')
                continue;
            const MapWord& word = m_words[m_at++];
            if ((wanted == '(' || wanted == ')') && word.text != std::string_view{&wanted, 1}) {
                stop(word.span,
                     {LACQUER_TR_NOOP("The map compiler stops here: it needs '%1', with a space on each side."),
                      std::string_view{&wanted, 1}});
                return false;
            }
            // What C programmers put after a number changes nothing.
            const std::string_view digits = word.text.substr(0, word.text.find_last_not_of("f,") + 1);
            if (wanted == 'n' && !isNumber(digits.substr(0, digits.find("//"))) && !std::exchange(misread, true))
                lose(word.span, {LACQUER_TR_NOOP("The map compiler reads '%1' as the number %2."), word.text,
                                 mapNumberOf(word.text)});
        }
        return true;
    }

    void checkLine(const MapDefinition& definition) {
        const MapLine& line = definition.lines.back();
        const MapWord& last = line.words.back();
        const MapEffect effect = line.directive->effect;
        const std::size_t comment = std::min(last.text.find("//"), last.text.find("/*"));
        const bool isFlag =
            effect == MapEffect::SurfaceParm || effect == MapEffect::PrefixedParm || effect == MapEffect::Cull;
        if (isFlag && comment != std::string_view::npos && last.span.in(m_text) == last.text) {
            const std::uint32_t at = last.span.begin + static_cast<std::uint32_t>(comment);
            lose(last.span,
                 {LACQUER_TR_NOOP("To the map compiler '%1' is one word, so this line does nothing."), last.text},
                 {{{LACQUER_TR_NOOP("Put a space before the comment")}, {{{at, at}, " "}}}});
        } else if (line.directive->name == "q3map_sun" && lineGoesOn() && isNumber(m_words[m_at].text)) {
            lose(m_words[m_at].span,
                 {LACQUER_TR_NOOP(
                     "The map compiler drops what follows the sixth number. Only q3map_sunExt makes soft shadows.")});
        } else if (effect == MapEffect::Base && definition.lines.size() > 1) {
            lose(line.span(), {LACQUER_TR_NOOP("'%1' replaces all that the map compiler has read of this material, "
                                               "such as '%2'. It belongs on the first line."),
                               line.words.front().text, definition.lines.front().span().in(m_text)});
        }
    }

    MapScript& m_script;
    std::vector<MapWord>& m_words;
    std::string_view m_text;
    const IncludeReader& m_readInclude;
    std::size_t m_at = 0;
    std::string_view m_material;
    std::size_t m_includes = 0;
    std::size_t m_includedBytes = 0;
    bool m_lostItsPlace = false;
};

}  // namespace

std::string_view withoutCompilerSuffix(std::string_view name) {
    return name.substr(0, name.size() - (endsWithIgnoringCase(name, compilerSuffix) ? compilerSuffix.size() : 0));
}

std::unique_ptr<const MapScript> readMapScript(std::string text, const IncludeReader& readInclude) {
    auto script = std::make_unique<MapScript>();
    script->texts.push_back(std::move(text));
    MapScriptReader{*script, readInclude}.read();
    return script;
}

}  // namespace lacquer
