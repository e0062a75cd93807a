#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QPushButton;

namespace lacquer {

class EmptyState;
class Shell;

/// The game's levels with their pictures, to search and pick from.
class LevelDialog : public QDialog {
    Q_OBJECT

public:
    explicit LevelDialog(Shell& shell);

    /// Empty if none is picked.
    QString level() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();

    QLineEdit* m_search;
    QListWidget* m_list;
    EmptyState* m_empty;
    QPushButton* m_open;
};

}  // namespace lacquer
