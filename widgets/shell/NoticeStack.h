#pragma once

#include <QWidget>

namespace lacquer {

class Banner;
enum class Severity;

/// Banners that float over the bottom right of the window until the user answers them.
class NoticeStack : public QWidget {
    Q_OBJECT

public:
    explicit NoticeStack(QWidget* window);

    /// Takes the banner, and deletes it when it is dismissed.
    void add(Banner* banner);
    /// A plain notice. It replaces an equal one, and the oldest if there are too many.
    void add(Severity severity, const QString& text);
    /// Removes the plain notices.
    void dismissNotices();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();
};

}  // namespace lacquer
