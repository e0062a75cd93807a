#pragma once

#include <QObject>

#include <string>
#include <vector>

class QAction;

namespace lacquer {

class Shell;
class Workspace;

/// Back and Forward through the materials that were looked at.
class History : public QObject {
    Q_OBJECT

public:
    explicit History(Shell& shell);

private:
    struct Visit {
        /// Empty for an image.
        std::string location;
        std::string name;
        bool operator==(const Visit&) const = default;
    };

    void record();
    void travel(std::vector<Visit>& from, std::vector<Visit>& to);

    Workspace& m_workspace;
    Visit m_current;
    std::vector<Visit> m_earlier;
    std::vector<Visit> m_later;
    bool m_travelling = false;
    QAction* m_back;
    QAction* m_forward;
};

}  // namespace lacquer
