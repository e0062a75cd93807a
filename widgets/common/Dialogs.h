#pragma once

#include <QDialog>
#include <QMessageBox>

class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace lacquer {

struct Answer {
    QString text;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Asks in plain text, with Cancel beside the answers. Gives the index of the answer, or -1. The first is the default.
int ask(QWidget* parent, const QString& question, const QString& detail, const QList<Answer>& answers);

/// Calls `tried` with each colour that is picked, so that the picture can follow. False if it was cancelled.
bool tryColors(QWidget* parent, const QString& title, const QColor& first, bool withAlpha,
               const std::function<void(const QColor&)>& tried);

/// A label that wraps and never reads its text as HTML.
QLabel* plainLabel(const QString& text, QWidget* parent);

/// A modal dialog of an explanation, some rows, a line of feedback, and two buttons.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& explanation, const QString& acceptText, QWidget* parent);

    QFormLayout& form() const { return *m_form; }
    /// A path with a Browse button.
    QLineEdit* addFolderRow(const QString& label, const char* name, const QString& path);
    /// A third button, which ends the dialog with that result.
    void addAnswer(const QString& text, int result);

    /// Says what accepting will do, or why it is not possible.
    void setFeedback(const QString& text, bool acceptable);

private:
    QFormLayout* m_form;
    QLabel* m_feedback;
    QDialogButtonBox* m_buttons;
};

/// What was typed into a path field as a clean absolute path, with `~` for the home folder; empty if nothing was.
QString pathIn(const QLineEdit& field);

}  // namespace lacquer
