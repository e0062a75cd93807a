#pragma once

#include "core/jobs/checks/Check.h"

// One level is played on several engines. This finds where they would show the user's files differently.

namespace lacquer {

inline constexpr std::string_view engineRejectsId = "engine-rejects";
inline constexpr std::string_view engineDefinitionId = "engine-definition-differs";
inline constexpr std::string_view engineImageId = "engine-image-differs";
inline constexpr std::string_view engineMaterialId = "engine-material-differs";

/// `other` is the same folders, read as another engine. Each material that the user defines, or that one of their
/// levels uses, gets at most one problem: for the first thing that differs of definition, verdict, images and values.
std::vector<Problem> differencesBetween(const Game& own, const Game& other, const CheckOptions& options,
                                        const Progress& progress = {});

/// The errors that only the other engine has, each with the engine's name in front.
std::vector<Problem> errorsOnlyOf(Dialect other, std::vector<Problem> theirs, const std::vector<Problem>& ours);

/// `other` with what has been edited in `own` and not saved.
GamePointer withEditsOf(const Game& own, GamePointer other);

}  // namespace lacquer
