#include "core/game/ImageConflicts.h"

#include <utility>

namespace lacquer {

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
        Message message =
            wraps ? Message{LACQUER_TR_NOOP(
                                "'%1' is clamped in one of this material and '%2', and repeats in the other."),
                            load.spelling, first.material}
                  : Message{LACQUER_TR_NOOP("'%1' has other mipmap settings here than in '%2'."), load.spelling,
                            first.material};
        message.then({LACQUER_TR_NOOP(
            "In a level with both, the one that loads first decides. Spell the name differently to keep them apart.")});
        problems.push_back({"image-flag-conflict",
                            wraps ? Severity::Warning : Severity::Hint,
                            load.span,
                            std::move(message),
                            {},
                            definition.name()});
    }
    return problems;
}

}  // namespace lacquer
