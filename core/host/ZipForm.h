#pragma once

#include "core/game/files/FileSource.h"

#include <QIODevice>
#include <unzip.h>

namespace lacquer {

/// Goes through the directory of `zip`, which reads from `file`.
PackageForm formOfZip(unzFile zip, QIODevice& file);

}  // namespace lacquer
