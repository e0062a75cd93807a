#pragma once

#include "core/material/Material.h"
#include "core/script/Dialect.h"

// The line of script that comes nearest to one explicit value; empty if no keyword does. Whether it says exactly that
// value is for the caller to find out, by compiling it.

namespace lacquer {

/// Null for an image that is no file.
template <typename SomeImage>
auto* samplingIn(SomeImage& image) {
    auto* file = std::get_if<FileImage>(&image);
    auto* animation = std::get_if<AnimatedImage>(&image);
    return file != nullptr ? &file->sampling : (animation != nullptr ? &animation->sampling : nullptr);
}

/// In quotes if the engine would not read it as one word.
std::string scriptWord(std::string_view text);

std::string cullLine(Cull cull, Dialect dialect);
std::string sortLine(float sort, Dialect dialect);
std::string deformLine(const Deform& deform);
std::string featureLine(const Feature& feature, const Material& material, Dialect dialect);

/// Uses each path as it is.
std::string imageLine(const Image& image, Dialect dialect);
std::string blendLine(Blend blend, bool shorthand = false);
std::string alphaTestLine(AlphaTest test, Dialect dialect);
std::string depthCompareLine(Compare compare, Dialect dialect);
std::string colorLine(const Color& color);
std::string alphaLine(const Alpha& alpha);
std::string texCoordLine(const TexCoord& texCoord, Dialect dialect);
std::string texCoordModifierLine(const TexCoordModifier& modifier);

/// The lines of a stage's features that stand in the stage itself.
std::vector<std::string> stageFeatureLines(const Stage& stage, Dialect dialect);
/// The stages that follow a lit stage in the OpenGL 2 renderer, each as its lines.
std::vector<std::vector<std::string>> lightingStages(const Stage& stage, Dialect dialect);
/// For the whole material, from its first stage.
std::string depthFadeLine(const Material& material, Dialect dialect);

}  // namespace lacquer
