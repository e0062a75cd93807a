#pragma once

#include "widgets/search/Search.h"

class QWidget;

namespace lacquer {

struct FileReplacements {
    SourcePointer source;
    TextEdit edit;
    std::vector<ChangedLines> changes;
    Encoding encoding = Encoding::Utf8;
};

struct Replacements {
    std::vector<FileReplacements> files;
    GamePointer after;
};

/// Shows every changed line before and after, by file, and says whether the user wants the changes made.
bool confirmReplacements(QWidget* parent, const std::vector<FileReplacements>& files);

}  // namespace lacquer
