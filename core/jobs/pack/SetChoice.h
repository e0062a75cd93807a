#pragma once

#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/pack/Pack.h"

namespace lacquer {

struct SetChoice {
    /// It stands for the set, as a level's file does for a release. Null if there is nothing.
    const GameFile* first = nullptr;
    SetContents contents;
    std::vector<LeftOutFile> leftOut;
};

/// The user's own materials and files below a folder, whose name is a search key.
SetChoice chooseSet(const Game& game, const std::string& name);

}  // namespace lacquer
