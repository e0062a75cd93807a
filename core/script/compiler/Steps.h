#pragma once

#include "core/script/compiler/Compilation.h"

// The compiler's steps, in the order in which it takes them.

namespace lacquer {

// The two ways through a definition. Both hand each keyword to the same effect.

/// Word by word as Quake 3 reads, past the definition's end if a brace was swallowed, and only up to the first fault.
void readAsTheGame(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition);
/// Directive by directive as the author laid it out, reporting every fault and carrying on.
void readAsWritten(Compilation& c, const SyntaxTree& tree, const ScriptDefinition& definition);
/// Rejects the material for a word that is no keyword here, saying what it most likely is instead: a keyword of the
/// other level or of another engine, a typo, or a comment. `stage` is null at material level.
void reportUnknownKeyword(Compilation& c, const ScriptDefinition& definition, const Block* stage,
                          const Directive& directive);

// The implicit rules that apply once text has been read.

/// At a stage's closing brace: fills in what the stage did not say.
void finishStage(Compilation& c, DraftStage& stage);
/// At the material's closing brace: drops stages, decides sort and fog, and takes the next five steps.
void finishMaterial(Compilation& c);
/// The stages that the engine makes for an image, by usage.
std::vector<DraftStage> implicitStages(const DraftFrame& image, Usage usage, ImplicitStages variant, Origin origin);
/// The same with the changes that the engine in question makes.
std::vector<DraftStage> implicitStages(const Compilation& c, const DraftFrame& image, Usage usage,
                                       ImplicitStages variant, Origin origin);

/// Lays the stages of an `implicit…` line over the written ones.
void applyImplicitStages(Compilation& c);

/// Picks the stage that an engine with one layer draws, and lights it.
void keepOneLayer(Compilation& c);

/// The image whose name is the frame's with a suffix, if there is one.
std::optional<DraftFrame> companionOf(Compilation& c, const DraftFrame& frame, std::string_view suffix);
void fillInLighting(PixelLighting style, DraftStage& stage);
/// The stage that adds a stage's glow map.
DraftStage glowStageOf(const DraftStage& owner);

/// Hands each normal and specular stage to its colour stage, which then takes the place of the lightmap stage too.
void gatherLighting(Compilation& c);
/// Gives each fading stage its goal, from its blend. The material's sort must be decided.
void decideDepthFade(Compilation& c);
/// Reduces the material to the one stage that is drawn under vertex lighting.
void collapseForVertexLight(Compilation& c);
/// Joins stages where the engine draws them in one pass and that shows.
void mergeStages(Compilation& c);

/// Turns the finished draft into the result's explicit material, and each origin into a reason under its key.
void lowerDraft(Compilation& c);

}  // namespace lacquer
