#pragma once

#include "core/jobs/checks/AssetReport.h"

// Files that are not stored as what they stand for.

namespace lacquer {

/// Text saved as UTF-16, and pointers of Git LFS where no other check opens the file. Those files are then passed over.
void checkStorage(AssetReport& report);

/// Whether it is one of the game's texts, sounds or other lesser files, of which some check takes notice.
bool isCheckedCompanion(std::string_view path);

bool isLfsPointer(const FileSystem& files, const GameFile& file);

/// The true cause in place of the fault, if the file is only a pointer of Git LFS.
Message explainedIfPointer(const FileSystem& files, const GameFile& file, Message fault);

}  // namespace lacquer
