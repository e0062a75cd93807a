#include "widgets/common/Dialogs.h"

#include "widgets/common/Theme.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace lacquer {

int ask(QWidget* parent, const QString& question, const QString& detail, const QList<Answer>& answers) {
    // The informative text of a message box cannot be set to plain text, so both go into the main one.
    const QString text = detail.isEmpty() ? question : question + u"\n\n"_s + detail;
    QMessageBox box{QMessageBox::Question, QStringLiteral("Lacquer"), text, QMessageBox::Cancel, parent};
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const Answer& answer : answers)
        buttons << box.addButton(answer.text, answer.role);
    box.setDefaultButton(buttons.value(0));
    box.exec();
    return static_cast<int>(buttons.indexOf(qobject_cast<QPushButton*>(box.clickedButton())));
}

bool tryColors(QWidget* parent, const QString& title, const QColor& first, bool withAlpha,
               const std::function<void(const QColor&)>& tried) {
    QColorDialog dialog{parent};
    dialog.setWindowTitle(title);
    dialog.setOption(QColorDialog::ShowAlphaChannel, withAlpha);
    dialog.setCurrentColor(first);
    QObject::connect(&dialog, &QColorDialog::currentColorChanged, parent, tried);
    return dialog.exec() == QDialog::Accepted;
}

QLabel* plainLabel(const QString& text, QWidget* parent) {
    auto* label = new QLabel{parent};
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

FormDialog::FormDialog(const QString& title, const QString& explanation, const QString& acceptText, QWidget* parent)
    : QDialog{parent}, m_form{new QFormLayout}, m_feedback{plainLabel({}, this)},
      m_buttons{new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this}} {
    setWindowTitle(title);
    setMinimumWidth(540);
    auto* layout = new QVBoxLayout{this};
    layout->setContentsMargins(16, 16, 16, 12);
    layout->setSpacing(12);
    if (!explanation.isEmpty())
        layout->addWidget(plainLabel(explanation, this));
    m_form->setSpacing(8);
    layout->addLayout(m_form, 1);
    m_feedback->setObjectName("feedback");
    m_feedback->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_feedback->setAlignment(Qt::AlignTop);
    layout->addWidget(m_feedback);
    layout->addWidget(m_buttons);
    m_buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    m_buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addFolderRow(const QString& label, const char* name, const QString& path) {
    auto* field = new QLineEdit{QDir::toNativeSeparators(path), this};
    field->setObjectName(QLatin1String{name});
    auto* browse = new QPushButton{tr("Browse…"), this};
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this, field] {
        const QString chosen = QFileDialog::getExistingDirectory(this, windowTitle(), pathIn(*field));
        if (!chosen.isEmpty())
            field->setText(QDir::toNativeSeparators(chosen));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(browse);
    auto* caption = new QLabel{label, this};
    caption->setBuddy(field);
    m_form->addRow(caption, row);
    return field;
}

void FormDialog::addAnswer(const QString& text, int result) {
    connect(m_buttons->addButton(text, QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this, result] { done(result); });
}

void FormDialog::setFeedback(const QString& text, bool acceptable) {
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, themeColor(acceptable ? Tone::Quiet : Tone::Warning));
    m_feedback->setPalette(colors);
    m_feedback->setText(text);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(acceptable);
}

QString pathIn(const QLineEdit& field) {
    QString path = QDir::fromNativeSeparators(field.text().trimmed());
    if (path == u"~" || path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    return path.isEmpty() ? path : QDir::cleanPath(QFileInfo{path}.absoluteFilePath());
}

}  // namespace lacquer
