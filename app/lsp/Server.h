#pragma once

#include "core/host/GameInputs.h"
#include "core/jobs/checks/Check.h"

#include <iosfwd>

namespace lacquer::lsp {

/// Speaks the Language Server Protocol until the client says `exit` or the input ends. Fails unless the client asked
/// for a shutdown first. Each document is taken as part of the game that it lies in, on top of `options.baseGames`.
Result<> serve(std::istream& input, std::ostream& output, const GameRequest& options, const CheckOptions& checks = {});

}  // namespace lacquer::lsp
