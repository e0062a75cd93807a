#pragma once

#include <QWidget>

namespace lacquer {

class TextEditor;

/// Line numbers, a mark for each line with a problem, and a bar along the selected material and stage.
class Gutter : public QWidget {
public:
    explicit Gutter(TextEditor& editor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    TextEditor& m_editor;
};

}  // namespace lacquer
