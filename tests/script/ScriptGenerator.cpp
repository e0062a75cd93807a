#include "tests/script/ScriptGenerator.h"

#include "core/material/Text.h"
#include "core/script/Keyword.h"

#include <algorithm>
#include <random>

namespace lacquer {
namespace {

using Words = std::vector<std::string>;

class ScriptGenerator {
public:
    explicit ScriptGenerator(std::uint32_t seed) : m_random{seed} {}

    std::string generate(std::string_view name) {
        m_lines = {{std::string{name}}, {"{"}};
        addDirectives(KeywordLevel::Material, below(4));
        for (std::size_t stages = oneIn(25) ? 7 + below(3) : below(4); stages > 0; --stages)
            addStage();
        m_lines.push_back({"}"});
        for (std::size_t harms = oneIn(2) ? 0 : 1 + below(2); harms > 0; --harms)
            damage();
        return text();
    }

private:
    // The standard's distributions differ between libraries; its engine does not.
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    bool oneIn(std::size_t times) { return below(times) == 0; }
    std::string pick(std::initializer_list<const char*> words) { return words.begin()[below(words.size())]; }

    const Choice& pickChoice(std::span<const Choice> choices) {
        for (;;) {
            if (const Choice& choice = choices[below(choices.size())]; choice.dialects.has(Dialect::Q3))
                return choice;
        }
    }

    std::string number() {
        return oneIn(12) ? pick({".5f", "1,5", "1/2", "+2", "1e1", "0x10", "-", "010", "1e", "0.5.2", "-0", "300"})
                         : pick({"0", "1", "0.5", "0.25", "2", "-1", "0.1", "3", "16", "0.75", "-0.25", "1.5"});
    }

    std::string image() {
        return oneIn(15)
                   ? pick({"gen/none", "*white", "*default", "gen/a.dds", "GEN\\A.TGA", "/gen/b.tga", "\"gen/a.tga\""})
                   : pick({"gen/a.tga", "gen/b.tga", "gen/c.tga", "gen/c.jpg", "gen/a"});
    }

    void addArguments(Words& words, std::span<const Argument> arguments) {
        for (const Argument& argument : arguments) {
            if (argument.kind == ArgumentKind::Choice || (!argument.choices.empty() && oneIn(2))) {
                const Choice& choice = pickChoice(argument.choices);
                words.emplace_back(choice.name);
                addArguments(words, choice.arguments);
            } else if (argument.kind == ArgumentKind::Vector || argument.kind == ArgumentKind::Color) {
                words.insert(words.end(), {"(", number(), number(), number(), ")"});
            } else if (argument.kind == ArgumentKind::Wave) {
                words.insert(words.end(),
                             {std::string{pickChoice(waveShapes()).name}, number(), number(), number(), number()});
            } else if (argument.kind == ArgumentKind::Image || argument.kind == ArgumentKind::Images) {
                for (std::size_t count = argument.kind == ArgumentKind::Image ? 1 : 1 + below(oneIn(4) ? 10 : 3);
                     count > 0; --count)
                    words.push_back(image());
            } else if (argument.kind == ArgumentKind::SkyBox) {
                words.push_back(pick({"-", "gen/sky", "gen/none"}));
            } else {
                words.push_back(argument.kind == ArgumentKind::Video ? pick({"clip.roq", "video/clip.roq", "none.roq"})
                                                                     : number());
            }
        }
    }

    void addDirective(const Keyword& keyword) {
        Words words{std::string{keyword.name}};
        addArguments(words, keyword.arguments);
        m_lines.push_back(std::move(words));
    }

    void addDirectives(KeywordLevel level, std::size_t count) {
        while (count > 0) {
            const Keyword& keyword = allKeywords()[below(allKeywords().size())];
            // The many lines that the game skips would otherwise crowd out the rest.
            const bool dull =
                keyword.audience != Audience::Game && keyword.takesWholeLine && !keyword.name.starts_with("q3map_sun");
            const bool secondImage = level == KeywordLevel::Stage && endsWithIgnoringCase(keyword.name, "map");
            if (keyword.level != level || !keyword.dialects.has(Dialect::Q3) || (dull && !oneIn(30)) ||
                (secondImage && !oneIn(5)))
                continue;
            for (std::size_t times = keyword.accumulates && oneIn(4) ? 2 + below(4) : 1; times > 0; --times)
                addDirective(keyword);
            --count;
        }
    }

    void addStage() {
        m_lines.push_back({"{"});
        if (!oneIn(20))
            addDirective(*findKeyword(pick({"map", "map", "map", "map", "clampMap", "animMap"}), KeywordLevel::Stage,
                                      Dialect::Q3));
        // Stages merge only when they are much alike, which chance alone would seldom bring about.
        if (oneIn(3)) {
            m_lines.push_back({"blendFunc", pick({"add", "filter", "GL_ZERO GL_SRC_COLOR", "GL_ONE GL_ZERO"})});
            m_lines.push_back(
                {"rgbGen", pick({"identity", "identity", "vertex", "const ( 1 0.5 0 )", "wave sin 0 1 0 1"})});
        }
        addDirectives(KeywordLevel::Stage, below(4));
        m_lines.push_back({"}"});
        if (oneIn(10))
            addDirectives(KeywordLevel::Material, 1);
    }

    void misspell(std::string& word) {
        const std::size_t at = below(word.size());
        if (word.find('"') != std::string::npos || word.find("/*") != std::string::npos)
            return;
        if (word.size() > 1 && oneIn(2))
            word.erase(at, 1);
        else if (at > 0 && oneIn(2))
            std::swap(word[at - 1], word[at]);
        else
            word.insert(at, 1, word[at]);
    }

    void damageLine(Words& words) {
        const auto at = words.begin() + static_cast<std::ptrdiff_t>(below(words.size()));
        switch (below(8)) {
        case 0:
            words.resize(1 + below(words.size()));
            break;
        case 1:
            if (words.size() > 1)
                words.erase(at);
            break;
        case 2:
            misspell(*at);
            break;
        case 3:
            words.push_back(pick({"1", "glow", "# note", "// note }", "\"\"", "detail", "caf\xE9"}));
            break;
        case 4:
            if (at + 1 != words.end()) {
                *at += pick({"", ",", "/* */", "\n", "/*\n*/ ", "\r"}) + *(at + 1);
                words.erase(at + 1);
            }
            break;
        case 5:
            words.back() += pick({"//note", "// two words", "/* note */", ";"});
            break;
        case 6:
            *at = at->find('"') == std::string::npos ? '"' + *at + '"' : *at;
            break;
        default:
            std::ranges::transform(*at, at->begin(),
                                   [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
        }
    }

    /// The name stays as it is, so that the result can be asked for.
    void damage() {
        if (m_lines.size() < 3)
            return;
        const auto line = m_lines.begin() + 1 + static_cast<std::ptrdiff_t>(below(m_lines.size() - 1));
        const auto before = line - 1;
        switch (below(10)) {
        case 0:
            m_lines.erase(line);
            break;
        case 1:
            m_lines.insert(line, Words{*line});
            break;
        case 2:
            if (before != m_lines.begin())
                std::iter_swap(before, line);
            break;
        case 3:
            before->back() += before == m_lines.begin() || oneIn(2) ? " " + line->front() : line->front();
            before->insert(before->end(), line->begin() + 1, line->end());
            m_lines.erase(line);
            break;
        case 4:
            before->insert(before->end(), line->begin(), line->end());
            m_lines.erase(line);
            break;
        default:
            damageLine(*line);
        }
    }

    std::string text() {
        const std::string ending = oneIn(4) ? "\r\n" : "\n";
        std::string script;
        for (const Words& words : m_lines) {
            for (const std::string& word : words)
                script.append(&word == words.data() ? "" : " ").append(word);
            script.append(oneIn(15) ? " // a comment" : "").append(ending);
        }
        return script;
    }

    std::mt19937 m_random;
    std::vector<Words> m_lines;
};

}  // namespace

std::string generateScript(std::string_view name, std::uint32_t seed) {
    return ScriptGenerator{seed}.generate(name);
}

}  // namespace lacquer
