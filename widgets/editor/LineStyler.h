#pragma once

#include "core/editing/text/Highlight.h"

#include <QTextLayout>

#include <map>

namespace lacquer {

class Document;
class TextEditor;
class Workspace;

enum class Tone;

Tone toneOfRole(TextRole role);

/// Colours lines of a document's current revision, and dims what has no effect. It must not outlive the revision.
class LineStyler {
public:
    LineStyler(const Workspace& workspace, const Document& document) : m_workspace{workspace}, m_document{document} {}

    QList<QTextLayout::FormatRange> formatsOf(Span line);

private:
    bool isIneffective(Span span);

    const Workspace& m_workspace;
    const Document& m_document;
    /// By definition.
    std::map<int, std::vector<Span>> m_ineffective;
};

/// Each colour on the screen, with the square after its line that shows it.
std::vector<std::pair<Swatch, QRect>> visibleSwatches(const TextEditor& editor);
QColor colorOf(const Swatch& swatch);

}  // namespace lacquer
