#pragma once

#include "renderer/Cost.h"
#include "widgets/common/ReportPanel.h"
#include "widgets/model/Tasks.h"

class QComboBox;
class QSettings;
class QTreeWidgetItem;

namespace lacquer {

class ViewState;

/// What the selected material, and the open level, would cost on a kind of machine.
class CostPanel : public ReportPanel {
    Q_OBJECT

public:
    CostPanel(ViewState& state, QSettings& settings);

protected:
    void refresh() override;

private:
    Target target() const;
    void fill(const std::optional<MaterialCost>& material);
    void addMaterial(const MaterialCost& cost);
    void addLevel(const LevelCost& cost);
    QTreeWidgetItem& addGroup(const QString& title);
    static QTreeWidgetItem& addRow(QTreeWidgetItem& group, const QString& name, const QString& value);
    static void addLimits(QTreeWidgetItem& group, const std::vector<Message>& limits);
    QString nameOf(const CpuWork& work) const;

    ViewState& m_state;
    QComboBox* m_target;
    Task m_task;
};

}  // namespace lacquer
