#include "core/jobs/pack/PackedScripts.h"

#include "core/game/UsageIndex.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/override/Override.h"
#include "core/script/DialectFiles.h"
#include "core/script/writer/ScriptWriter.h"

#include <algorithm>

namespace lacquer {
namespace {

Namer placeOfName(const DefinitionRef& definition) {
    return {.source = definition.source, .span = definition.outline().nameSpan};
}

}  // namespace

PackedScripts::PackedScripts(GamePointer game, const BaseGame& base, const NewName& name, PackNotes& notes)
    : m_game{std::move(game)}, m_base{base}, m_name{name}, m_notes{notes},
      m_stock{m_game->without([&](const SourceFile& source) { return !base.has(source.file()); })} {}

void PackedScripts::add(const Need& need) {
    const std::vector<RankedDefinition> rivals = m_game->definitionsOf(withoutExtension(need.name));
    if (need.material)
        addDefinition(*need.material->definition, need.material->compiled, rivals);
    else if (!rivals.empty() && !m_base.has(rivals.front().definition.source->file()))
        m_notes.add(Severity::Error, "pack-broken", placeOfName(rivals.front().definition),
                    {LACQUER_TR_NOOP("The game cannot use this definition of %1, so it is not packed. Check its file."),
                     need.name});
}

bool PackedScripts::areAlike(const DefinitionRef& a, const DefinitionRef& b) const {
    return drawAlike(m_game->compile(a), m_game->compile(b));
}

bool PackedScripts::isStockText(const DefinitionRef& definition) const {
    return std::ranges::any_of(m_stock->definitionsOf(definition.name()), [&](const RankedDefinition& stock) {
        return haveSameWords(stock.definition, definition);
    });
}

void PackedScripts::addDefinition(const DefinitionRef& used, const CompiledMaterial& compiled,
                                  const std::vector<RankedDefinition>& all) {
    // Under a new name, players have nothing of it.
    if (m_name.of(used.name()) != used.name())
        return addText(used, compiled, false);
    if (m_base.has(used.source->file())) {
        const auto loser = std::ranges::find_if(all, [&](const RankedDefinition& other) {
            return other.standing != Standing::FileSkipped && !m_base.has(other.definition.source->file()) &&
                   !isStockText(other.definition) && !areAlike(used, other.definition);
        });
        if (loser != all.end())
            m_notes.add(
                Severity::Warning, "pack-clash", placeOfName(loser->definition),
                {LACQUER_TR_NOOP("The base game defines %1 too, in %2, and the game uses that one. Yours is not "
                                 "packed; give it a name of its own."),
                 used.name(), used.source->file().path});
        return;
    }
    const std::optional<DefinitionRef> stock = usedDefinition(*m_stock, used.outline());
    if (stock && areAlike(used, *stock))
        return;
    if (stock)
        m_notes.add(
            Severity::Warning, "pack-clash", placeOfName(used),
            {LACQUER_TR_NOOP("This overrides the base game's %1, in every level of whoever has the pk3. To change "
                             "it in this level only, give it a name of its own."),
             used.name()});
    else if (m_base.findImage(used.name()))
        m_notes.add(Severity::Warning, "pack-clash", placeOfName(used),
                    {LACQUER_TR_NOOP("The base game has an image named %1, so this definition changes every level that "
                                     "uses the image. Give it a name of its own."),
                     used.name()});
    if (!acceptsText(compiled.verdict))
        m_notes.add(Severity::Error, "pack-broken", placeOfName(used),
                    {LACQUER_TR_NOOP("The game cannot draw %1 as it is written. Check its file."), used.name()});
    addText(used, compiled, stock.has_value());
}

void PackedScripts::addText(const DefinitionRef& definition, const CompiledMaterial& compiled, bool overrides) {
    const auto [known, isNew] = m_definitions.emplace(usageKey(definition.name()), definition);
    if (!isNew) {
        if (definitionToWriteFor(*m_game, known->second) != definitionToWriteFor(*m_game, definition) &&
            !areAlike(known->second, definition))
            m_notes.add(
                Severity::Warning, "pack-usage", placeOfName(definition),
                {LACQUER_TR_NOOP("The level uses %1 in two ways with different definitions. A script holds only "
                                 "one, so this one is left out."),
                 definition.name()});
        return;
    }
    const std::string text = m_name.inText(scriptTextOf(definition, compiled));
    if (!overrides) {
        const std::string_view extended = fileRulesOf(m_game->dialect()).extendedScriptSuffix;
        const bool isExtended = !extended.empty() && endsWithIgnoringCase(definition.source->file().path, extended);
        m_texts[isExtended ? extended : ".shader"].append("\n").append(text);
        return;
    }
    const auto source = std::make_shared<const SourceFile>(GameFile{}, text, m_game->dialect());
    if (!source->definitions().empty())
        m_overrides.push_back({source, 0});
}

std::string PackedScripts::scriptTextOf(const DefinitionRef& definition, const CompiledMaterial& compiled) {
    if (definition.source->isScript())
        return std::string{definition.outline().span.in(definition.source->text())} + '\n';
    const Dialect dialect = m_game->dialect();
    const DefinitionRef general = definitionToWriteFor(*m_game, definition);
    const WrittenScript written = scriptOf(*m_game, general, commentedMaterial(*m_game, general));
    if (compiled.verdict == Verdict::Rejected)
        m_notes.add(Severity::Error, "pack-unwritable", placeOfName(definition),
                    {LACQUER_TR_NOOP("%1 has errors, so it cannot be written as a script."), definition.name()});
    else if (written.impossibleKey)
        m_notes.add(Severity::Error, "pack-unwritable", placeOfName(definition),
                    Message{LACQUER_TR_NOOP("%1 cannot be packed: a script for %2 cannot say its value of '%3'."),
                            definition.name(), dialectTitle(dialect), *written.impossibleKey}
                        .then(adviceForImpossibleKey(compiled.material, *written.impossibleKey, dialect)));
    return written.text;
}

std::vector<PlannedFile> PackedScripts::ownScripts(const Message& reason, std::string_view twin) const {
    // The game stops at a script whose path has more than 63 bytes. One that is named like another hides it.
    const std::string stem = pathBelow(traitsOf(m_game->dialect()).scriptFolder, fileNameOf(m_name.to()).substr(0, 44));
    std::string free = stem;
    for (int number = 2; m_base.find(free + ".shader") != nullptr; ++number)
        free = stem + '_' + std::to_string(number);
    std::vector<PlannedFile> scripts;
    scripts.reserve(m_texts.size());
    for (const auto& [extension, text] : m_texts)
        scripts.push_back({{free + std::string{twin.empty() ? extension : twin}, m_base.heading() + text}, 0, reason});
    return scripts;
}

std::vector<PlannedFile> PackedScripts::overridingScripts() {
    const Result<std::vector<ScriptText>> texts = planOverride(m_stock, {.winners = m_overrides}, {"pk3", true});
    std::vector<PlannedFile> scripts;
    if (!texts)
        m_notes.add(Severity::Error, "pack-unwritable", {}, texts.failure().message);
    for (const auto& [file, bytes] : texts ? *texts : std::vector<ScriptText>{})
        scripts.push_back(
            {{file.path, bytes}, 0, {LACQUER_TR_NOOP("Makes your definitions win over the base game's")}});
    return scripts;
}

}  // namespace lacquer
