#pragma once

#include "core/game/SourceFile.h"
#include "core/script/CompiledMaterial.h"

#include <unordered_map>

namespace lacquer {

/// Finds the images that materials of one game spell alike but sample differently, which load order then decides.
class ImageConflicts {
public:
    /// Takes in a material's requests, and gives a warning for each that differs from an earlier material's.
    std::vector<Diagnostic> add(const DefinitionRef& definition, const CompiledMaterial& compiled);

private:
    struct FirstUse {
        Sampling sampling;
        std::string material;
        bool reported = false;
    };

    std::unordered_map<std::string, FirstUse> m_firstUses;
};

}  // namespace lacquer
