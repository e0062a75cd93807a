#include "widgets/editor/LineStyler.h"

#include "widgets/common/Theme.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/model/Workspace.h"

namespace lacquer {

Tone toneOfRole(TextRole role) {
    switch (role) {
    case TextRole::Comment:
        return Tone::Quiet;
    case TextRole::MaterialName:
        return Tone::Name;
    case TextRole::Keyword:
        return Tone::Keyword;
    case TextRole::ToolKeyword:
        return Tone::Tool;
    case TextRole::Value:
        return Tone::Value;
    case TextRole::Number:
        return Tone::Number;
    case TextRole::Path:
        return Tone::Path;
    case TextRole::Brace:
    case TextRole::Unknown:
        break;
    }
    return Tone::Text;
}

QList<QTextLayout::FormatRange> LineStyler::formatsOf(Span line) {
    QList<QTextLayout::FormatRange> formats;
    const int start = m_document.positionOf(line.begin);
    for (const auto& [span, role] : highlightsIn(*m_document.source(), line)) {
        const int begin = m_document.positionOf(std::max(span.begin, line.begin));
        const int end = m_document.positionOf(std::min(span.end, line.end));
        const bool dimmed = role != TextRole::Comment && isIneffective(span);
        QTextCharFormat format;
        format.setForeground(dimmed ? themeTint(toneOfRole(role), 0.45F) : themeColor(toneOfRole(role)));
        if (role == TextRole::MaterialName)
            format.setFontWeight(QFont::Bold);
        if (dimmed)
            format.setFontItalic(true);
        formats.append({begin - start, end - begin, format});
    }
    return formats;
}

bool LineStyler::isIneffective(Span span) {
    const SourcePointer& source = m_document.source();
    const int index = source->definitionNear(span.begin);
    if (index < 0)
        return false;
    const auto [spans, isNew] = m_ineffective.try_emplace(index);
    if (isNew) {
        for (const Note& note :
             m_workspace.game()->compile({source, index}, m_workspace.usage(), m_workspace.settings()).notes) {
            if (note.ineffective)
                spans->second.push_back(note.span);
        }
    }
    return std::ranges::any_of(spans->second, [span](Span dimmed) { return dimmed.contains(span); });
}

std::vector<std::pair<Swatch, QRect>> visibleSwatches(const TextEditor& editor) {
    std::vector<std::pair<Swatch, QRect>> swatches;
    if (editor.file().isChanging())
        return swatches;
    for (const auto& [block, rect] : editor.visibleRows()) {
        QRect square{rect.right() + 8, rect.top() + 2, rect.height() - 3, rect.height() - 3};
        for (const Swatch& swatch : swatchesIn(*editor.file().source(), editor.spanOf(block))) {
            swatches.emplace_back(swatch, square);
            square.translate(rect.height(), 0);
        }
    }
    return swatches;
}

QColor colorOf(const Swatch& swatch) {
    const auto channel = [&](std::size_t i) { return swatch.color[i] > 0 ? std::min(swatch.color[i], 1.0F) : 0.0F; };
    return QColor::fromRgbF(channel(0), channel(1), channel(2));
}

}  // namespace lacquer
