#pragma once

#include "widgets/forms/FieldEditor.h"

#include <QWidget>

class QGridLayout;
class QHBoxLayout;
class QToolButton;

namespace lacquer {

class FlowLayout;

/// One row of a form: its keyword, an editor for each field, its notes, and buttons to move and remove it.
class FormRowWidget : public QWidget {
    Q_OBJECT

public:
    FormRowWidget(const FormLink& link, const FormRow& row, QWidget* parent);

    const FormRow& row() const { return m_row; }
    /// Keeps every editor whose field has the shape that it had.
    void setRow(const FormRow& row);
    int wantedLabelWidth() const;
    /// 0 puts the label above the fields.
    void setLabelWidth(int width);
    void focusMoveButton(bool up);

signals:
    /// The row's content is now that of the row with this id.
    void moved(const std::string& id, bool up);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

private:
    QToolButton* addButton(const char* icon, const QString& name, const std::function<void()>& run);
    void moveBy(bool up);
    void updateEditors();
    void updateNotes();
    void addNote(const RowNote& note, std::size_t index);
    QRect labelRect() const;

    RowLink m_link;
    FormRow m_row;
    QGridLayout* m_grid;
    FlowLayout* m_flow;
    QHBoxLayout* m_buttons;
    QToolButton* m_up;
    QToolButton* m_down;
    QToolButton* m_remove;
    std::vector<FieldEditor*> m_editors;
    QList<QWidget*> m_notes;
    QStringList m_noteTexts;
    int m_labelWidth = -1;
};

/// Hides a widget and deletes it later, since its own signal may be what led here.
void retire(QWidget* widget);

}  // namespace lacquer
