#pragma once

#include "core/jobs/pack/BaseGame.h"
#include "core/jobs/pack/NewName.h"
#include "core/jobs/pack/Pack.h"
#include "core/jobs/pack/PackNotes.h"

namespace lacquer {

/// Loads the level, or the `set` unless that is null, from the base game and the planned package alone, and notes each
/// of the `needs` that players get otherwise than the author, apart from the files that `options` excludes. Gives how
/// many are the same.
std::size_t provePack(const Game& work, const std::vector<Need>& needs, const SetContents* set,
                      const NeedOptions& options, const BaseGame& base, const NewName& name, const PackPlan& plan,
                      PackNotes& notes, const Progress& progress);

}  // namespace lacquer
