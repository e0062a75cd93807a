#include "core/editing/forms/FormFormats.h"
#include "core/editing/text/Pieces.h"
#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/FlowLayout.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/model/Translate.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QRegularExpression>
#include <QToolButton>
#include <QWheelEvent>

namespace lacquer {
namespace {

class ChoiceEditor : public FieldEditor, public QComboBox {
public:
    explicit ChoiceEditor(const FieldPlace& place) : FieldEditor{place, *this}, QComboBox{place.parent} {
        for (const FieldOption& option : place.field.options) {
            addItem(toQString(option.name));
            setItemData(count() - 1, translated(option.help), Qt::ToolTipRole);
        }
        setMaxVisibleItems(20);
        setFocusPolicy(Qt::StrongFocus);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(this, &QComboBox::textActivated, this, [this](const QString& name) { send(name.toStdString()); });
    }

    /// As wide as its value, not as its longest choice, so that the rest of the line fits beside it.
    QSize sizeHint() const override {
        return {std::min(fontMetrics().horizontalAdvance(currentText()), 200) + 34, QComboBox::sizeHint().height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

    void showPopup() override {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
        QComboBox::showPopup();
    }

protected:
    void showField() override {
        // A word that the table does not offer is shown as one more choice, for as long as it is written.
        const int offered = static_cast<int>(field().options.size());
        const QString value = toQString(field().value);
        if (count() > offered && itemText(offered) != value)
            removeItem(offered);
        if (findText(value) < 0)
            addItem(value);
        setCurrentIndex(findText(value));
        const QStringList tips{labelOf(field()), translated(field().help), currentData(Qt::ToolTipRole).toString()};
        setToolTip(plainToolTip(tips.filter(QRegularExpression{QStringLiteral(".")}).join(u'\n')));
        updateGeometry();
    }

    /// Scrolling the form must not change what passes under the mouse.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

class ToggleEditor : public FieldEditor, public QCheckBox {
public:
    explicit ToggleEditor(const FieldPlace& place)
        : FieldEditor{place, *this}, QCheckBox{labelOf(place.field), place.parent} {
        setToolTip(translated(place.field.help));
        connect(this, &QCheckBox::clicked, this, [this](bool on) { send(on ? "true" : "false"); });
    }

protected:
    void showField() override { setChecked(field().value == "true"); }
};

/// Shows the ticks that are set and a few that are often wanted, until the user asks for all.
class TicksEditor : public FieldEditor, public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TicksEditor)

public:
    explicit TicksEditor(const FieldPlace& place) : FieldEditor{place, *this}, QWidget{place.parent} {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* flow = new FlowLayout{this, 2};
        const std::vector<std::string_view> usual{"nomarks", "nolightmap", "trans"};
        for (const FieldOption& option : place.field.options) {
            auto* box = new QCheckBox{withoutMnemonics(toQString(option.name)), this};
            box->setObjectName(toQString("tick-" + option.name));
            box->setToolTip(translated(option.help));
            box->setVisible(containsIgnoringCase(usual, option.name));
            connect(box, &QCheckBox::clicked, this, [this, name = option.name](bool on) { set(name, on); });
            flow->addWidget(box);
            m_boxes.push_back(box);
        }
        auto* more = new QToolButton{this};
        more->setObjectName(QStringLiteral("allTicks"));
        more->setText(tr("All\u2026"));
        more->setAutoRaise(true);
        flow->addWidget(more);
        connect(more, &QToolButton::clicked, this, [this, more] {
            std::ranges::for_each(m_boxes, &QWidget::show);
            m_boxes.front()->setFocus();
            more->hide();
        });
    }

    QSize sizeHint() const override { return {wholeLineWidth, m_boxes.front()->sizeHint().height()}; }

protected:
    void showField() override {
        const std::vector<std::string_view> on = splitLines(field().value);
        for (std::size_t i = 0; i < m_boxes.size(); ++i) {
            m_boxes[i]->setChecked(containsIgnoringCase(on, field().options[i].name));
            if (m_boxes[i]->isChecked())
                m_boxes[i]->show();
        }
    }

private:
    void set(const std::string& name, bool on) {
        const std::vector<std::string_view> lines = splitLines(field().value);
        std::vector<std::string> names{lines.begin(), lines.end()};
        std::erase(names, name);
        if (on)
            names.push_back(name);
        send(joined(names, "\n"));
    }

    std::vector<QCheckBox*> m_boxes;
};

}  // namespace

FieldEditor* makeChoiceEditor(const FieldPlace& place) {
    return new ChoiceEditor{place};
}

FieldEditor* makeToggleEditor(const FieldPlace& place) {
    return new ToggleEditor{place};
}

FieldEditor* makeTicksEditor(const FieldPlace& place) {
    return new TicksEditor{place};
}

}  // namespace lacquer
