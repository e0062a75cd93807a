#pragma once

#include "core/material/Message.h"
#include "core/script/Dialect.h"

#include <QStringList>

#include <optional>

namespace lacquer {

struct Recognition {
    Dialect dialect = plainDialect;
    /// A whole sentence that names the sign.
    Message reason;
};

/// The engine that a game is for: by the installation that it lies in, and else by what its folders and packages hold.
/// The roots are weakest first; those that are not `named` are only where a single file lies. It lists a few folders
/// and opens a few packages, and reads no script.
std::optional<Recognition> recognizeGame(const QStringList& roots, const QStringList& named);

}  // namespace lacquer
