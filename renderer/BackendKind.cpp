#include "renderer/BackendKind.h"

namespace lacquer {
namespace {

struct BackendRow {
    Target target;
    ContextRequest context;
};

constexpr std::array<BackendRow, backendsByPreference.size()> backendRows{{
    {Target::Gl1, {}},
    {Target::Gl2, {.major = 2, .minor = 1}},
    {Target::Gles2, {.es = true, .major = 2, .minor = 0}},
    {Target::Core, {.coreProfile = true, .major = 3, .minor = 2}},
}};

}  // namespace

Target targetOf(BackendKind kind) {
    return backendRows[static_cast<std::size_t>(kind)].target;
}

std::string_view backendId(BackendKind kind) {
    return targetId(targetOf(kind));
}

std::optional<BackendKind> backendWithId(std::string_view id) {
    for (const BackendKind kind : backendsByPreference) {
        if (backendId(kind) == id)
            return kind;
    }
    return std::nullopt;
}

std::string_view backendTitle(BackendKind kind) {
    return targetTitle(targetOf(kind));
}

ContextRequest contextFor(BackendKind kind) {
    return backendRows[static_cast<std::size_t>(kind)].context;
}

}  // namespace lacquer
