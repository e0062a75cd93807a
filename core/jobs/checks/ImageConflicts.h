#pragma once

#include "core/game/SourceFile.h"
#include "core/script/compiler/CompiledMaterial.h"

#include <unordered_map>

namespace lacquer {

class UsageIndex;

/// Finds the images that materials of one game spell alike but sample differently, which load order then decides.
class ImageConflicts {
public:
    /// With `uses`, a conflict between finished materials that share no level is only a hint.
    explicit ImageConflicts(const UsageIndex* uses = nullptr) : m_uses{uses} {}

    /// Takes in a material's requests, and gives a warning for each that differs from an earlier material's.
    std::vector<Diagnostic> add(const DefinitionRef& definition, const CompiledMaterial& compiled);

private:
    struct FirstUse {
        Sampling sampling;
        std::string material;
        bool reported = false;
    };

    bool canMeet(const DefinitionRef& definition, std::string_view other) const;

    const UsageIndex* m_uses;
    std::unordered_map<std::string, FirstUse> m_firstUses;
};

}  // namespace lacquer
