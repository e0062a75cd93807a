#include "core/script/compiler/CompiledMaterial.h"

namespace lacquer {

std::string Key::path() const {
    std::string path;
    const auto add = [&](std::string_view part) {
        if (!part.empty())
            path.append(path.empty() ? "" : ".").append(part);
    };
    if (stage >= 0)
        add("stage." + std::to_string(stage));
    if (merged >= 0)
        add("merged." + std::to_string(merged));
    add(field);
    if (index >= 0)
        add(std::to_string(index));
    add(leaf);
    return path;
}

const Reason* CompiledMaterial::reasonFor(std::string_view path) const {
    const Reason* best = nullptr;
    std::size_t bestLength = 0;
    for (const Reason& reason : reasons) {
        const std::string prefix = reason.key.path();
        const bool covers = path.starts_with(prefix) && (path.size() == prefix.size() || path[prefix.size()] == '.');
        if (covers && prefix.size() >= bestLength) {
            best = &reason;
            bestLength = prefix.size();
        }
    }
    return best;
}

std::optional<std::string> CompiledMaterial::firstMissingImage() const {
    const auto missing = std::ranges::find(imageLoads, std::string{}, &ImageLoad::path);
    return missing != imageLoads.end() ? std::optional{missing->spelling} : std::nullopt;
}

}  // namespace lacquer
