#pragma once

#include "core/material/MaterialFile.h"
#include "core/material/Message.h"
#include "core/script/Dialect.h"

#include <optional>
#include <span>

namespace lacquer {

struct WrittenScript {
    /// One definition with LF line endings. Only the nearest thing to the material if `impossibleKey` is set.
    std::string text;
    /// The first key, such as "stage.0.color.modifiers.1.kind", whose value the dialect's scripts cannot say.
    std::optional<std::string> impossibleKey;
};

/// Writes a definition with only the lines without which the material would differ. It is compiled again, so that
/// nothing is ever lost in silence. The usage is not looked at.
WrittenScript writeScript(const CommentedMaterial& source, Dialect dialect = plainDialect);

/// The `impossibleKey` alone, which is quicker.
std::optional<std::string> impossibleKeyOf(const CommentedMaterial& source, Dialect dialect);

/// The same, but if it can, a script that also gives the materials of that name for single usages, as `implicitMap`
/// does.
WrittenScript writeScriptForUsages(const CommentedMaterial& source, std::span<const Material> others, Dialect dialect);

/// Lines that an author may leave to the compiler.
enum class Unsaid { Nothing, Sort, LightAndFog, DepthWrite, TexCoordBase };

/// What the compiler makes of the nearest script to the material, written without those lines.
std::optional<Material> recompile(const Material& material, Dialect dialect, Unsaid unsaid = Unsaid::Nothing);

/// What an author can do about an impossible key; empty if there is nothing to add.
Message adviceForImpossibleKey(const Material& material, std::string_view key, Dialect dialect);

/// Comments as `//` lines.
std::string writeScriptComments(const Comments& comments);

}  // namespace lacquer
