#pragma once

#include "core/game/UsageIndex.h"
#include "widgets/common/ReportPanel.h"
#include "widgets/model/Tasks.h"

namespace lacquer {

class ViewState;

/// The levels, models and skins that use the selected material. Picking one shows the material there.
class UsedInPanel : public ReportPanel {
    Q_OBJECT

public:
    explicit UsedInPanel(ViewState& state);

    /// They fly from place to place, and on from level to level.
    const QList<QAction*>& menuActions() const { return m_menuActions; }
    /// To the selection's largest place in the open level, once that is loaded.
    void flyToSelection();

protected:
    void refresh() override;

private:
    /// The places of one material in one level.
    struct Tour {
        std::string material;
        QString level;
        /// Not set until they have been found.
        std::optional<std::vector<MaterialSight>> sights;
        /// Negative for the last.
        int place = 0;
    };

    std::vector<MaterialUse> uses() const;
    void openRow(int row);
    void step(int direction);
    void startTour(const QString& level, int place);
    void findSights();
    void flyTo(int place);
    bool isTouring() const;
    void showPlace();

    ViewState& m_state;
    QLabel* m_summary;
    QList<QAction*> m_menuActions;
    std::vector<MaterialUse> m_listed;
    Tour m_tour;
    Task m_search;
};

}  // namespace lacquer
