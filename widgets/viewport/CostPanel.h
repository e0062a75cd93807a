#pragma once

#include "renderer/Cost.h"
#include "widgets/model/Tasks.h"
#include "widgets/viewport/ReportPanel.h"

class QComboBox;
class QSettings;
class QTreeWidgetItem;

namespace lacquer {

class ViewScene;

/// What the selected material, and the open level, would cost on a kind of machine.
class CostPanel : public ReportPanel {
    Q_OBJECT

public:
    CostPanel(ViewScene& scene, QSettings& settings);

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

    ViewScene& m_scene;
    QComboBox* m_target;
    Task m_task;
};

}  // namespace lacquer
