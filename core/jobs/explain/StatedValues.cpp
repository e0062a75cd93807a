#include "core/jobs/explain/StatedValues.h"

#include "core/script/syntax/SyntaxTree.h"
#include "core/script/writer/ScriptLines.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace lacquer {
namespace {

/// Walks along a key such as "stage.1.texcoord.modifiers.0.kind".
class KeyWalk {
public:
    explicit KeyWalk(std::string_view key) : m_key{key} {}

    bool take(std::string_view parts) {
        const std::string_view rest = m_key.substr(m_at);
        if (!rest.starts_with(parts) || (rest.size() > parts.size() && rest[parts.size()] != '.'))
            return false;
        m_at = std::min(m_at + parts.size() + 1, m_key.size());
        return true;
    }

    /// Takes the name of a list and an index, and gives that element. Null if the key goes on otherwise.
    template <typename Element>
    const Element* take(std::string_view name, const std::vector<Element>& list) {
        for (std::size_t i = 0; i < list.size() && m_key.substr(m_at).starts_with(name); ++i) {
            if (take(std::string{name} + '.' + std::to_string(i)))
                return &list[i];
        }
        return nullptr;
    }

    std::string_view taken() const { return m_key.substr(0, m_at); }

private:
    std::string_view m_key;
    std::size_t m_at = 0;
};

/// A number that was worked out has more digits than anybody would write.
std::string withTidyNumbers(std::string_view text) {
    constexpr int digits = 6;
    std::string tidy;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, std::max<std::size_t>(1, text.find_first_of(" ,[]")));
        text.remove_prefix(word.size());
        if (word.find('.') == std::string_view::npos || !isNumber(word)) {
            tidy += word;
            continue;
        }
        std::array<char, 32> buffer{};
        tidy.append(buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), readNumber(word),
                                                 std::chars_format::general, digits)
                                       .ptr);
    }
    return tidy;
}

/// The word and what follows it. An empty word leaves the value out.
using Statement = std::pair<Message, Message>;

Statement statedSwitch(const Message& word, bool on) {
    return {word, on ? LACQUER_TR_NOOP("on") : LACQUER_TR_NOOP("off")};
}

class ScriptSpeaker {
public:
    ScriptSpeaker(const ResolvedMaterial& material, Dialect dialect, const ExplainedValue& value)
        : m_resolved{material}, m_dialect{dialect}, m_value{value}, m_walk{value.key} {}

    Statement statement() {
        const Material& material = m_resolved.compiled.material;
        if (const Stage* stage = m_walk.take("stage", material.stages))
            return ofStage(*stage);
        if (m_walk.take("name") || m_walk.take("usage") || m_walk.take("tools"))
            return {};
        if (m_walk.take("sort")) {
            const std::string line = sortLine(material.sort, m_dialect);
            const std::string number = formatNumber(material.sort);
            return ofLine(line.ends_with(' ' + number) ? line : line + " (" + number + ')');
        }
        if (m_walk.take("cull")) {
            // Most engines have no word for their default, and the explicit one means the opposite in a script.
            const std::string line = cullLine(material.cull, m_dialect);
            return line.empty() ? Statement{"cull", LACQUER_TR_NOOP("default")} : ofLine(line);
        }
        if (m_walk.take("dynamic_lights"))
            return statedSwitch(LACQUER_TR_NOOP("dynamic lights"), material.dynamicLights);
        if (m_walk.take("fog_pass"))
            return statedSwitch(LACQUER_TR_NOOP("fog on top"), material.fogPass != FogPass::None);
        if (const Deform* deform = m_walk.take("deforms", material.deforms))
            return ofLine(deformLine(*deform));
        const Feature* feature = m_walk.take("features", material.features);
        if (feature != nullptr && std::holds_alternative<Portal>(*feature))
            return ofLine("portal");
        if (feature != nullptr && std::holds_alternative<InnerSkyBox>(*feature))
            return {};
        // A sun's line cannot be had back from its direction and colour.
        if (feature != nullptr && std::holds_alternative<Sun>(*feature) && m_resolved.definition)
            return ofLine(quotedLine());
        return ofLine(feature != nullptr ? featureLine(*feature, material, m_dialect) : "");
    }

    /// Values of one group make one statement. It is known after `statement`.
    std::string_view group() const { return m_walk.taken(); }

private:
    Statement ofStage(const Stage& stage) {
        if (const MergedTexture* merged = m_walk.take("merged", stage.merged)) {
            if (!m_walk.take("combine"))
                return ofTexture(merged->image, merged->texCoord, merged->detail);
            return {LACQUER_TR_NOOP("merged by"),
                    merged->combine == Combine::Multiply ? LACQUER_TR_NOOP("multiplying") : LACQUER_TR_NOOP("adding")};
        }
        if (m_walk.take("blend")) {
            const std::string named = blendLine(stage.blend, true);
            const std::string factors = blendLine(stage.blend);
            return ofLine(named == factors ? named : named + " (" + factors.substr(factors.find(' ') + 1) + ')');
        }
        if (m_walk.take("alpha_test"))
            return stage.alphaTest.compare == Compare::Always ? statedSwitch("alphaFunc", false)
                                                              : ofLine(alphaTestLine(stage.alphaTest, m_dialect));
        if (m_walk.take("depth.compare"))
            return ofLine(depthCompareLine(stage.depth.compare, m_dialect));
        if (m_walk.take("depth.write"))
            return statedSwitch("depthWrite", stage.depth.write);
        if (m_walk.take("color"))
            return ofLine(colorLine(stage.color));
        if (m_walk.take("alpha"))
            return ofLine(alphaLine(stage.alpha));
        if (m_walk.take("fog_fade"))
            return statedSwitch(LACQUER_TR_NOOP("fades in fog"), stage.fogFade != FogFade::None);
        if (m_walk.take("features", stage.features) != nullptr && m_value.written())
            return ofLine(quotedLine());
        return ofTexture(stage.image, stage.texCoord, stage.detail);
    }

    Statement ofTexture(const Image& image, const TexCoord& texCoord, bool detail) {
        if (m_walk.take("detail"))
            return statedSwitch("detail", detail);
        if (m_walk.take("image.mipmaps"))
            return m_value.value == "true" ? Statement{} : ofLine("noMipMaps");
        if (m_walk.take("image.picmip"))
            return m_value.value == "true" ? Statement{} : ofLine("noPicMip");
        if (m_walk.take("image"))
            return m_value.rule == Rule::ImageWrap ? Statement{} : ofLine(imageLine(image, m_dialect));
        if (const TexCoordModifier* modifier = m_walk.take("texcoord.modifiers", texCoord.modifiers))
            return ofLine(texCoordModifierLine(*modifier));
        return ofLine(m_walk.take("texcoord") ? texCoordLine(texCoord, m_dialect) : "");
    }

    std::string quotedLine() const {
        return m_resolved.definition ? quoteOf(*m_resolved.definition->source, m_value.span) : "";
    }

    /// Without a line, the explicit key has to do.
    Statement ofLine(std::string line) {
        if (line.empty()) {
            m_walk = KeyWalk{m_value.key};
            m_walk.take("stage", m_resolved.compiled.material.stages);
            const std::string key = m_value.key.substr(m_walk.taken().size());
            m_walk.take(key);
            std::erase(line = m_value.value, '"');
            return {{"%1", key}, {"%1", withTidyNumbers(line)}};
        }
        std::erase(line, '\t');
        std::ranges::replace(line, '\n', ' ');
        const std::size_t blank = line.find(' ');
        if (blank == std::string::npos)
            return statedSwitch({"%1", line}, true);
        return {{"%1", line.substr(0, blank)}, {"%1", withTidyNumbers(line.substr(blank + 1))}};
    }

    const ResolvedMaterial& m_resolved;
    Dialect m_dialect;
    const ExplainedValue& m_value;
    KeyWalk m_walk;
};

}  // namespace

std::vector<StatedValue> inScriptWords(const std::vector<ExplainedValue>& values, const ResolvedMaterial& material,
                                       Dialect dialect) {
    std::vector<StatedValue> stated;
    std::string lastGroup;
    for (ExplainedValue value : values) {
        ScriptSpeaker speaker{material, dialect, value};
        auto [word, arguments] = speaker.statement();
        if (word.empty())
            continue;
        // The statement itself spells a shorthand out, and a constant as it is in effect.
        const bool restated = value.rule == Rule::BlendShorthand || value.rule == Rule::RgbConst8Bit;
        if (restated)
            value.explanation = {};
        if (std::exchange(lastGroup, speaker.group()) != speaker.group()) {
            stated.push_back({std::move(word), std::move(arguments), value, restated || value.written()});
            continue;
        }
        Message& said = stated.back().source.explanation;
        if (said.empty())
            said = value.explanation;
        else if (said.english().find(value.explanation.english()) == std::string::npos)
            said.then(value.explanation);
    }
    return stated;
}

}  // namespace lacquer
