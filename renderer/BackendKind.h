#pragma once

#include "renderer/planner/Capabilities.h"

#include <array>
#include <functional>
#include <optional>
#include <string_view>

namespace lacquer {

enum class BackendKind { Gl1, Gl2, Gles2, Core };

/// Best first: a host tries to make a context for each in turn.
inline constexpr std::array backendsByPreference{BackendKind::Core, BackendKind::Gl2, BackendKind::Gles2,
                                                 BackendKind::Gl1};

/// The kind of machine that the back end draws on.
Target targetOf(BackendKind kind);
/// The word that `--backend` takes: "gl1", "gl2", "gles2", "core".
std::string_view backendId(BackendKind kind);
std::optional<BackendKind> backendWithId(std::string_view id);
/// "OpenGL 3.2 core".
std::string_view backendTitle(BackendKind kind);

/// The least context that a back end needs. All need 24 bits of depth, and none needs alpha, stencil or multisampling.
struct ContextRequest {
    bool es = false;
    bool coreProfile = false;
    int major = 1;
    int minor = 1;
};

ContextRequest contextFor(BackendKind kind);

/// Gives the address of any OpenGL function of the current context, those of version 1.1 too.
using GlFunction = void (*)();
using GlLoader = std::function<GlFunction(const char* name)>;

}  // namespace lacquer
