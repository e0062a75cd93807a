#pragma once

#include "core/game/Encoding.h"
#include "core/game/SourceFile.h"
#include "widgets/common/Theme.h"

#include <QPlainTextEdit>

namespace lacquer {

struct CodeLine {
    const SourceFile* source = nullptr;
    /// Without its ending.
    Span span;
    /// Stands before the line, as in a diff.
    QString mark;
    /// Tints the line.
    std::optional<Tone> tone;
};

/// Shows lines of either format in the editor's colours, to read and copy.
class CodeView : public QPlainTextEdit {
public:
    CodeView(const char* name, const QString& accessibleName, QWidget* parent);

    /// Keeps the scroll position.
    void setLines(const std::vector<CodeLine>& lines, std::optional<Encoding> named = {});
    /// Scrolls the line, counted from 0, to the top.
    void scrollToLine(int line);
};

}  // namespace lacquer
