#include "widgets/common/Banner.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace lacquer {

Banner::Banner(QWidget* parent) : QWidget{parent}, m_label{new QLabel{this}}, m_layout{new QHBoxLayout{this}} {
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path must not widen the panel.
    m_label->setMinimumWidth(40);
    m_layout->setContentsMargins(34, 5, 6, 5);
    m_layout->addWidget(m_label, 1);
    hide();
}

void Banner::showMessage(Severity severity, const QString& text) {
    m_severity = severity;
    m_label->setText(text);
    setAccessibleName(text);
    show();
    update();
}

QString Banner::text() const {
    return m_label->text();
}

void Banner::addButton(QAction* action) {
    m_layout->addWidget(pushButtonFor(action, this));
}

void Banner::addCloseButton() {
    auto* dismiss = makeAction(this, "dismiss", tr("Dismiss"), "close", {}, [this] {
        hide();
        emit closed();
    });
    m_layout->addWidget(toolButtonFor(dismiss, this));
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter{this};
    painter.fillRect(rect(), themeTint(toneOf(m_severity), 0.22F));
    painter.fillRect(QRect{0, 0, 3, height()}, themeColor(toneOf(m_severity)));
    severityIcon(m_severity).paint(&painter, QRect{11, (height() - 16) / 2, 16, 16});
}

}  // namespace lacquer
