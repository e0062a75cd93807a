#include "widgets/common/ReportPanel.h"

#include "widgets/common/EmptyState.h"
#include "widgets/common/InView.h"

#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace lacquer {
namespace {

class RoomyCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width() + 8,
                std::max(option.fontMetrics.height(), 14) + 4};
    }
};

}  // namespace

ReportPanel::ReportPanel(const char* name, const char* iconName, const QStringList& columns)
    : m_table{new QTreeWidget{this}}, m_controls{new QHBoxLayout}, m_note{new QLabel{this}},
      m_empty{new EmptyState{iconName, m_table}} {
    m_table->setObjectName(QLatin1String{name});
    m_table->setHeaderLabels(columns);
    m_table->setItemDelegate(new RoomyCellDelegate{m_table});
    m_table->setUniformRowHeights(true);
    m_table->setRootIsDecorated(false);
    m_table->setAllColumnsShowFocus(true);
    m_table->setTextElideMode(Qt::ElideMiddle);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setMinimumHeight(40);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setFocusProxy(m_table);
    m_note->setObjectName(m_table->objectName() + QStringLiteral("Note"));
    m_note->setTextFormat(Qt::PlainText);
    m_note->setWordWrap(true);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_note->setContentsMargins(8, 4, 8, 4);
    m_note->setMinimumWidth(40);
    m_note->hide();
    m_controls->setContentsMargins(6, 2, 4, 2);
    m_controls->setSpacing(4);

    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(m_controls);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_note);

    m_delay.setSingleShot(true);
    m_delay.setInterval(120);
    connect(&m_delay, &QTimer::timeout, this, &ReportPanel::refresh);
    followInView(*this, [this](bool inView) { setOnShow(inView); });
}

void ReportPanel::scheduleRefresh() {
    if (m_onShow && !m_delay.isActive())
        m_delay.start();
}

void ReportPanel::setOnShow(bool onShow) {
    m_onShow = onShow;
    m_table->setAccessibleName(accessibleName());
    m_delay.stop();
    if (onShow)
        refresh();
    else
        leaveShow();
}

void ReportPanel::setNote(const QString& text) {
    m_note->setText(text);
    m_note->setVisible(!text.isEmpty());
}

void ReportPanel::showEmpty(const QString& title, const QString& advice) {
    m_table->clear();
    setNote({});
    m_empty->setText(title, advice);
    m_empty->show();
}

void ReportPanel::hideEmpty() {
    m_empty->hide();
}

QLabel* ReportPanel::addSummary(const char* name) {
    auto* label = new QLabel{this};
    label->setObjectName(QLatin1String{name});
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_controls->addWidget(label, 1);
    return label;
}

}  // namespace lacquer
