#pragma once

#include "widgets/common/Dialogs.h"

namespace lacquer {

/// Asks for the program that plays the game.
class EngineDialog : public FormDialog {
    Q_OBJECT

public:
    EngineDialog(const QString& current, QWidget* parent);

    QString program() const { return pathIn(*m_path); }

private:
    void browse();
    void check();

    QLineEdit* m_path;
};

}  // namespace lacquer
