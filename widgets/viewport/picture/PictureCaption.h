#pragma once

#include <QLabel>

namespace lacquer {

/// A line of plain text that can be read over any picture.
class PictureCaption : public QLabel {
public:
    PictureCaption(const char* name, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace lacquer
