#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace lacquer {

/// A number to drag sideways, to step with the arrow keys, or to click and type.
class ScrubBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit ScrubBox(QWidget* parent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// The changes from here on belong together.
    void gestureBegan();

protected:
    QString textFromValue(double value) const override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Scrub {
        double startX = 0;
        double startValue = 0;
        bool moving = false;
    };

    void setTyping(bool typing);

    std::optional<Scrub> m_scrub;
    bool m_typing = false;
};

}  // namespace lacquer
