#include "widgets/common/InView.h"

#include <QDockWidget>
#include <QEvent>

#include <utility>

namespace lacquer {
namespace {

class InViewFollower : public QObject {
public:
    InViewFollower(QWidget& panel, std::function<void(bool)> changed)
        : QObject{&panel}, m_panel{panel}, m_changed{std::move(changed)} {
        panel.installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Show && event->type() != QEvent::Hide)
            return false;
        for (QWidget* above = &m_panel; above != nullptr && m_dock == nullptr; above = above->parentWidget()) {
            m_dock = qobject_cast<QDockWidget*>(above);
            if (m_dock != nullptr)
                connect(m_dock, &QDockWidget::visibilityChanged, this, [this](bool inView) {
                    m_behindTab = !inView;
                    tell();
                });
        }
        tell();
        return false;
    }

private:
    void tell() {
        const bool inView = m_panel.isVisible() && !m_behindTab;
        if (std::exchange(m_inView, inView) != inView)
            m_changed(inView);
    }

    QWidget& m_panel;
    std::function<void(bool)> m_changed;
    QDockWidget* m_dock = nullptr;
    bool m_behindTab = false;
    bool m_inView = false;
};

}  // namespace

void followInView(QWidget& panel, std::function<void(bool)> changed) {
    new InViewFollower{panel, std::move(changed)};
}

}  // namespace lacquer
