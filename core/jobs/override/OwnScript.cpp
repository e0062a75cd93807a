#include "core/jobs/override/OwnScript.h"

#include <algorithm>

namespace lacquer {
namespace {

/// "base_wall" for "textures/base_wall/metal".
std::string scriptStemFor(std::string_view material) {
    constexpr std::size_t longestStem = 36;
    if (std::ranges::count(material, '/') > 1)
        material.remove_prefix(material.find('/') + 1);
    std::string stem =
        material.find('/') == std::string_view::npos ? "" : asciiLower(material.substr(0, material.find('/')));
    std::erase_if(stem, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_' && c != '-'; });
    return stem.empty() ? "custom" : stem.substr(0, longestStem);
}

}  // namespace

GameFile fittingFileFor(const Game& game, std::string_view material, Format format, const Destination& destination) {
    const std::string start =
        std::string{format == Format::Script ? traitsOf(game.dialect()).scriptFolder : "materials"} + '/' +
        scriptStemFor(material);
    for (int attempt = 0;; ++attempt) {
        std::string path = start + (attempt == 0 ? "" : "_custom" + (attempt == 1 ? "" : std::to_string(attempt)));
        path += suffixOf(format);
        std::vector<SourcePointer> copies;
        std::ranges::copy_if(game.sources(), std::back_inserter(copies), [&](const SourcePointer& source) {
            return equalsIgnoringCase(source->file().path, path);
        });
        if (copies.empty() && game.files()->find(path) == nullptr)
            return {.path = path, .container = destination.container, .packed = destination.packed};
        if (copies.size() == 1 && copies[0]->file().container == destination.container &&
            copies[0]->file().packed == destination.packed && copies[0]->takesDefinitions())
            return copies[0]->file();
    }
}

GameFile fittingFileFor(const Game& game, std::string_view material, Format format) {
    return fittingFileFor(game, material, format, {game.setup().top});
}

}  // namespace lacquer
