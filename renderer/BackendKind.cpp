#include "renderer/BackendKind.h"

namespace lacquer {
namespace {

struct BackendRow {
    std::string_view id;
    std::string_view title;
    ContextRequest context;
};

constexpr std::array<BackendRow, backendsByPreference.size()> backendRows{{
    {"gl1", "OpenGL 1.1", {}},
    {"gl2", "OpenGL 2.1", {.major = 2, .minor = 1}},
    {"gles2", "OpenGL ES 2.0", {.es = true, .major = 2, .minor = 0}},
    {"core", "OpenGL 3.2 core", {.coreProfile = true, .major = 3, .minor = 2}},
}};

}  // namespace

std::string_view backendId(BackendKind kind) {
    return backendRows[static_cast<std::size_t>(kind)].id;
}

std::optional<BackendKind> backendWithId(std::string_view id) {
    for (const BackendKind kind : backendsByPreference) {
        if (backendId(kind) == id)
            return kind;
    }
    return std::nullopt;
}

std::string_view backendTitle(BackendKind kind) {
    return backendRows[static_cast<std::size_t>(kind)].title;
}

ContextRequest contextFor(BackendKind kind) {
    return backendRows[static_cast<std::size_t>(kind)].context;
}

}  // namespace lacquer
