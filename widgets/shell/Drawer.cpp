#include "widgets/shell/Drawer.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>

#include <algorithm>

namespace lacquer {

Drawer::Drawer(QMainWindow& window)
    : m_window{window},
      m_float{makeAction(this, "floatPanel", tr("Float This Panel, to Move It Elsewhere"), "float", {},
                         [this] {
                             if (QDockWidget* dock = shown()) {
                                 dock->setFloating(true);
                                 // Where it was, it would cover these buttons and not look loose.
                                 dock->move(dock->pos() + QPoint{40, -120});
                             }
                         })},
      m_fold{makeAction(this, "foldPanel", tr("Open or Fold the Bottom &Panel"), "up", Qt::CTRL | Qt::Key_J,
                        [this] { setOpen(shown() == nullptr); })} {
    setObjectName(QStringLiteral("drawer"));
    setAccessibleName(tr("Panels"));
    setIconSize({16, 16});
    auto* gap = new QWidget{this};
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_gap = addWidget(gap);
    addActions({m_float, m_fold});
    m_fold->setIconVisibleInMenu(false);
}

void Drawer::add(QDockWidget& dock, bool listed) {
    const std::string name = "drawer-" + dock.objectName().toStdString();
    QAction* button = makeToggle(this, name.c_str(), dock.windowTitle(), nullptr, {}, [this, &dock](bool on) {
        if (on)
            open(dock);
        else
            setOpen(false);
        tidy();
    });
    insertAction(m_gap, button);
    m_entries.push_back({&dock, button, listed});
    // One that is dropped here takes the place of the one on show.
    connect(&dock, &QDockWidget::topLevelChanged, this, [this, &dock](bool floating) {
        if (!floating)
            m_last = &dock;
    });
}

bool Drawer::holds(QDockWidget& dock) const {
    return std::ranges::count(m_entries, &dock, &Entry::dock) != 0 && !dock.isFloating() &&
           m_window.dockWidgetArea(&dock) == Qt::BottomDockWidgetArea;
}

QDockWidget* Drawer::shown() const {
    QDockWidget* found = nullptr;
    for (const Entry& entry : m_entries) {
        if (holds(*entry.dock) && !entry.dock->isHidden() && (found == nullptr || entry.dock == m_last))
            found = entry.dock;
    }
    return found;
}

int Drawer::currentHeight() const {
    const QDockWidget* dock = shown();
    if (dock == nullptr || !dock->isVisible())
        return m_height;
    // One that has just been opened has yet to get its size.
    m_window.layout()->activate();
    return dock->height();
}

void Drawer::open(QDockWidget& dock) {
    constexpr double usualShare = 0.4;
    QDockWidget* before = shown();
    const int heightNow = currentHeight();
    dock.show();
    dock.raise();
    if (holds(dock) && before != &dock) {
        if (before != nullptr) {
            m_height = heightNow;
            before->hide();
        }
        m_last = &dock;
        m_window.resizeDocks({&dock}, {m_height > 0 ? m_height : qRound(usualShare * m_window.height())}, Qt::Vertical);
    }
    tidy();
}

void Drawer::setFoldable(bool foldable) {
    m_fold->setEnabled(foldable);
    if (!foldable)
        setOpen(true);
}

void Drawer::setOpen(bool open) {
    if (QDockWidget* dock = shown(); dock != nullptr && !open && m_fold->isEnabled()) {
        m_height = currentHeight();
        dock->hide();
    }
    const auto first = std::ranges::find_if(m_entries, [this](const Entry& entry) { return holds(*entry.dock); });
    if (open && shown() == nullptr && first != m_entries.end())
        this->open(m_last != nullptr && holds(*m_last) ? *m_last : *first->dock);
    tidy();
}

void Drawer::tidy() {
    QDockWidget* current = shown();
    if (current != nullptr)
        m_last = current;
    for (auto& [dock, button, listed] : m_entries) {
        if (holds(*dock) && dock != current)
            dock->hide();
        listed = listed || !dock->isHidden();
        button->setVisible(listed && (holds(*dock) || dock->isHidden()));
        button->setChecked(dock == current);
    }
    m_float->setVisible(current != nullptr);
    m_fold->setIcon(themeIcon(current != nullptr ? "down" : "up"));
}

}  // namespace lacquer
