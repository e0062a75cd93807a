#pragma once

#include "widgets/forms/RowLink.h"

#include <QWidget>

class QMenu;

namespace lacquer {

/// A button for each usual line that the form lacks, and a menu of every other.
class AdditionBar : public QWidget {
    Q_OBJECT

public:
    explicit AdditionBar(QWidget* parent);

    void setAdditions(std::vector<Addition> additions);
    /// Fills a menu with every addition; the map compiler's and the level editor's lie in menus of their own.
    void fillMenu(QMenu& menu);

signals:
    void chosen(const lacquer::Addition& addition, const std::string& kind);

private:
    void addKinds(QMenu& menu, const Addition& addition);

    std::vector<Addition> m_additions;
};

}  // namespace lacquer
