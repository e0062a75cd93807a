#pragma once

#include "core/jobs/pack/BaseGame.h"
#include "core/jobs/pack/NewName.h"
#include "core/jobs/pack/Pack.h"
#include "core/jobs/pack/PackNotes.h"

#include <map>

namespace lacquer {

/// Gathers the definitions that a level uses and players lack, and makes a release's scripts of them.
class PackedScripts {
public:
    PackedScripts(GamePointer game, const BaseGame& base, const NewName& name, PackNotes& notes);

    /// A need for a material, with a definition or without.
    void add(const Need& need);
    const std::map<std::string, DefinitionRef>& definitions() const { return m_definitions; }

    /// The level's own. `twin` is the extension of a script that is read in place of the `.shader`, if this is to be
    /// one.
    std::vector<PlannedFile> ownScripts(const Message& reason, std::string_view twin = {}) const;
    /// The level's own script would lose to the base game's, so these definitions go into copies of those.
    std::vector<PlannedFile> overridingScripts();

private:
    bool areAlike(const DefinitionRef& a, const DefinitionRef& b) const;
    bool isStockText(const DefinitionRef& definition) const;
    void addDefinition(const DefinitionRef& used, const CompiledMaterial& compiled,
                       const std::vector<RankedDefinition>& all);
    void addText(const DefinitionRef& definition, const CompiledMaterial& compiled, bool overrides);
    std::string scriptTextOf(const DefinitionRef& definition, const CompiledMaterial& compiled);

    GamePointer m_game;
    const BaseGame& m_base;
    const NewName& m_name;
    PackNotes& m_notes;
    /// With the scripts that players have, and no others.
    GamePointer m_stock;
    std::map<std::string, DefinitionRef> m_definitions;
    std::vector<DefinitionRef> m_overrides;
    /// By the extension of their script.
    std::map<std::string_view, std::string> m_texts;
};

}  // namespace lacquer
