#include "widgets/editor/EditorPointer.h"

#include "core/editing/text/Hover.h"
#include "core/editing/text/Navigation.h"
#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/editor/LineStyler.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/inspector/Panels.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/shell/Shell.h"
#include "widgets/shell/Shortcuts.h"

#include <QBuffer>
#include <QColorDialog>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QSettings>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr int pixelsPerStep = 3;

QString htmlIn(Tone tone, const QString& text) {
    return QStringLiteral("<span style='color:%1'>%2</span>").arg(themeColor(tone).name(), text.toHtmlEscaped());
}

QString htmlImage(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return QStringLiteral("<img src='data:image/png;base64,%1'>").arg(QString::fromLatin1(buffer.data().toBase64()));
}

QString htmlValues(const Hover& hover, bool explicitKeys) {
    constexpr qsizetype most = 8;
    QStringList lines;
    const auto add = [&lines](const QString& word, const QString& between, const QString& value,
                              const Message& reason) {
        lines << u"<code>"_s + htmlIn(Tone::Keyword, word) + between + htmlIn(Tone::Number, value) + u"</code>"_s +
                     (reason.empty() ? QString{} : htmlIn(Tone::Quiet, u" — "_s + translated(reason)));
    };
    if (explicitKeys) {
        for (const auto& [key, value, reason] : hover.values)
            add(toQString(key), u" = "_s, toQString(value), reason);
    } else {
        for (const StatedValue& stated : hover.stated)
            add(translated(stated.word), u" "_s, translated(stated.value), stated.source.explanation);
    }
    return lines.mid(0, most).join(u"<br>") + (lines.size() > most ? u"<br>…"_s : u""_s);
}

}  // namespace

EditorPointer::EditorPointer(Shell& shell, ProblemStore& problems, TextEditor& editor)
    : QObject{&editor}, m_shell{shell}, m_problems{problems}, m_editor{editor}, m_document{editor.file()} {
    editor.viewport()->installEventFilter(this);
    editor.viewport()->setMouseTracking(true);
    connect(&shell.imageThumbnails(), &ImageThumbnails::ready, this, [this] {
        if (const auto point = std::exchange(m_waitingHover, {}); point && QToolTip::isVisible())
            hover(*point);
    });
}

bool EditorPointer::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::ToolTip:
        hover(static_cast<QHelpEvent*>(event)->pos());
        return true;
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease:
        return std::exchange(m_drag, {}).has_value();
    default:
        return false;
    }
}

std::optional<DraggableNumber> EditorPointer::numberUnder(const QMouseEvent& event) const {
    const auto offset =
        isGesture(event, numberGesture(m_shell.settings())) ? m_editor.offsetAt(event.pos()) : std::nullopt;
    return offset ? numberAt(*m_document.source(), *offset) : std::nullopt;
}

std::optional<Swatch> EditorPointer::swatchUnder(QPoint point) const {
    for (const auto& [swatch, rect] : visibleSwatches(m_editor)) {
        if (rect.contains(point))
            return swatch;
    }
    return std::nullopt;
}

bool EditorPointer::press(const QMouseEvent& event) {
    if (const auto number = numberUnder(event)) {
        m_document.setCaret(number->span.begin);
        m_drag = {*number, number->span, event.pos().x(), Document::beginGesture(), m_document.source()};
        return true;
    }
    if (event.button() != Qt::LeftButton)
        return false;
    if (const auto swatch = swatchUnder(event.pos())) {
        pickColor(*swatch);
        return true;
    }
    const auto offset = event.modifiers() == Qt::ControlModifier ? m_editor.offsetAt(event.pos()) : std::nullopt;
    const auto winner =
        offset ? winningDefinitionAt(*m_shell.workspace().game(), *m_document.source(), *offset) : std::nullopt;
    if (winner)
        m_shell.workspace().reveal(*winner);
    return winner.has_value();
}

bool EditorPointer::move(const QMouseEvent& event) {
    m_waitingHover.reset();
    if (m_drag) {
        const int steps = (event.pos().x() - m_drag->startX) / pixelsPerStep;
        dragTo(event.modifiers().testFlag(Qt::ShiftModifier) ? steps * 10 : steps);
        return true;
    }
    const Qt::CursorShape overText = numberUnder(event) ? Qt::SizeHorCursor : Qt::IBeamCursor;
    m_editor.viewport()->setCursor(swatchUnder(event.pos()) ? Qt::PointingHandCursor : overText);
    return false;
}

void EditorPointer::dragTo(int steps) {
    // Something else, such as a key, has edited the text since.
    if (m_drag->source != m_document.source())
        return;
    const std::string text = draggedText(m_drag->number, steps);
    m_document.apply({{m_drag->span, text}}, tr("Change Number"), m_drag->gesture);
    m_drag->span.end = m_drag->span.begin + static_cast<std::uint32_t>(text.size());
    m_drag->source = m_document.source();
}

void EditorPointer::pickColor(const Swatch& swatch) {
    m_document.setCaret(swatch.span.begin);
    const std::string original = m_document.bytes();
    const Gesture gesture = Document::beginGesture();
    auto* dialog = new QColorDialog{colorOf(swatch), &m_editor};
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto shown = std::make_shared<std::string>(original);
    const auto show = [this, shown, gesture](std::string bytes) {
        // A reload from the disk may have come in between.
        if (m_document.bytes() != *shown)
            return;
        *shown = bytes;
        m_document.replaceAll(std::move(bytes), tr("Change Colour"), gesture);
    };
    connect(dialog, &QColorDialog::currentColorChanged, this, [=](const QColor& color) {
        show(applyEdit(original, recolor(swatch, {color.redF(), color.greenF(), color.blueF()})));
    });
    connect(dialog, &QDialog::rejected, this, [=] { show(original); });
    dialog->open();
}

void EditorPointer::hover(QPoint point) {
    const auto offset = m_editor.offsetAt(point);
    m_waitingHover = point;
    const QString text = offset ? hoverText(*offset) : QString{};
    QToolTip::showText(m_editor.viewport()->mapToGlobal(point), text, m_editor.viewport(),
                       QRect{point - QPoint{24, 8}, QSize{48, 16}});
}

QString EditorPointer::hoverText(std::uint32_t offset) {
    QStringList paragraphs;
    for (const Diagnostic& problem : m_problems.checked(m_document.source()).diagnostics) {
        if (problem.span.touches(offset))
            paragraphs << htmlIn(toneOf(problem.severity), translated(problem.message));
    }
    if (const auto found = hoverAt(*m_shell.workspace().game(), m_document.source(), offset)) {
        paragraphs << u"<code><b>"_s + toQString(found->title).toHtmlEscaped() + u"</b></code>"_s;
        for (const Message& paragraph : found->paragraphs)
            paragraphs << translated(paragraph).toHtmlEscaped();
        const bool explicitKeys =
            !m_document.source()->isScript() || m_shell.settings().value(explicitKeysSetting).toBool();
        if (const QString values = htmlValues(*found, explicitKeys); !values.isEmpty())
            paragraphs << values;
        const auto picture = found->imagePath.empty() ? std::nullopt : m_shell.imageThumbnails().find(found->imagePath);
        if (picture && !picture->image.isNull()) {
            const QString size = (picture->hasAlpha ? tr("%1 × %2, with alpha") : tr("%1 × %2"))
                                     .arg(picture->fullSize.width())
                                     .arg(picture->fullSize.height());
            paragraphs << htmlImage(picture->image) + u"<br>"_s + htmlIn(Tone::Quiet, size);
        }
    }
    if (paragraphs.isEmpty())
        return {};
    const QString start = QStringLiteral("<p style='margin:3px'>");
    return u"<table width='400'><tr><td>"_s + start + paragraphs.join(u"</p>"_s + start) + u"</p></td></tr></table>"_s;
}

}  // namespace lacquer
