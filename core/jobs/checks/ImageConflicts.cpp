#include "core/jobs/checks/ImageConflicts.h"

#include "core/game/UsageIndex.h"

#include <utility>

namespace lacquer {

bool ImageConflicts::canMeet(const DefinitionRef& definition, std::string_view other) const {
    // The game's code loads its effects and menus beside any level, and a loose script may be for one that is to come.
    const auto isForLevels = [](std::string_view name) { return startsWithIgnoringCase(name, "textures/"); };
    return m_uses == nullptr || !definition.source->file().packed || !isForLevels(definition.name()) ||
           !isForLevels(other) || m_uses->areInOneLevel(definition.name(), other);
}

std::vector<Diagnostic> ImageConflicts::add(const DefinitionRef& definition, const CompiledMaterial& compiled) {
    std::vector<Diagnostic> problems;
    for (const ImageLoad& load : compiled.imageLoads) {
        if (load.path.empty())
            continue;
        FirstUse& first =
            m_firstUses.try_emplace(load.spelling, FirstUse{load.sampling, definition.name()}).first->second;
        if (first.sampling == load.sampling || std::exchange(first.reported, true))
            continue;
        const bool wraps = first.sampling.wrap != load.sampling.wrap;
        const char* difference = LACQUER_TR_NOOP("'%1' has other mipmap settings here than in '%2'.");
        if (wraps)
            difference = load.sampling.wrap == Wrap::Clamp
                             ? LACQUER_TR_NOOP("'%1' is clamped here and repeats in '%2'.")
                             : LACQUER_TR_NOOP("'%1' repeats here and is clamped in '%2'.");
        Message message{difference, load.spelling, first.material};
        message.then({LACQUER_TR_NOOP(
            "In a level with both, the one that loads first decides. Spell the name differently to keep them apart.")});
        problems.push_back(definition.problem(
            "image-flag-conflict", wraps && canMeet(definition, first.material) ? Severity::Warning : Severity::Hint,
            std::move(message), load.span));
    }
    return problems;
}

}  // namespace lacquer
