#include "widgets/play/EngineDialog.h"

#include "core/host/play/Engine.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace lacquer {

EngineDialog::EngineDialog(const QString& current, QWidget* parent)
    : FormDialog{tr("Choose the Game's Program"),
                 tr("Test in Game starts this program, such as ioquake3 or openarena, on your files. It runs on a copy "
                    "of your settings, so your own stay as they are."),
                 tr("Choose"), parent},
      m_path{new QLineEdit{QDir::toNativeSeparators(current), this}} {
    m_path->setObjectName("enginePath");
    auto* button = new QPushButton{tr("Browse…"), this};
    button->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(m_path, 1);
    row->addWidget(button);
    auto* label = new QLabel{tr("&Program:"), this};
    label->setBuddy(m_path);
    form().addRow(label, row);
    connect(button, &QPushButton::clicked, this, &EngineDialog::browse);
    connect(m_path, &QLineEdit::textChanged, this, &EngineDialog::check);
    check();
    m_path->setFocus();
}

void EngineDialog::browse() {
    if (const QString path = QFileDialog::getOpenFileName(this, windowTitle(), program()); !path.isEmpty())
        m_path->setText(QDir::toNativeSeparators(path));
}

void EngineDialog::check() {
    const bool runs = isProgram(program());
    setFeedback(runs ? tr("Lacquer remembers it for this game.") : tr("Name a file that can be run."), runs);
}

}  // namespace lacquer
