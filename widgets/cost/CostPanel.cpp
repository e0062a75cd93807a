#include "widgets/cost/CostPanel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QSettings>
#include <QTreeWidget>

namespace lacquer {
namespace {

constexpr QLatin1String costTargetKey{"view/costTarget"};
constexpr int costMaterialRole = Qt::UserRole;

QString memoryInWords(std::size_t bytes) {
    const double kilobytes = static_cast<double>(bytes) / 1024;
    return kilobytes < 1024 ? CostPanel::tr("%1 KB").arg(std::ceil(kilobytes))
                            : CostPanel::tr("%1 MB").arg(kilobytes / 1024, 0, 'f', 1);
}

}  // namespace

CostPanel::CostPanel(ViewState& state, QSettings& settings)
    : ReportPanel{"costs", "gauge", {QString{}, QString{}}}, m_state{state}, m_target{new QComboBox{this}} {
    table().setHeaderHidden(true);
    table().setItemsExpandable(false);
    table().setIndentation(14);
    table().setTextElideMode(Qt::ElideRight);
    table().header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    table().header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_target->setObjectName(QStringLiteral("costTarget"));
    for (const Target target : allTargets)
        m_target->addItem(toQString(targetTitle(target)), toQString(targetId(target)));
    m_target->setCurrentIndex(std::max(0, m_target->findData(settings.value(costTargetKey).toString())));
    auto* label = new QLabel{tr("Cost on a target:"), this};
    label->setBuddy(m_target);
    m_target->setAccessibleName(tr("Target"));
    controls().addWidget(label);
    controls().addWidget(m_target);
    controls().addStretch();

    connect(m_target, &QComboBox::currentIndexChanged, this, [this, &settings] {
        settings.setValue(costTargetKey, m_target->currentData());
        refresh();
    });
    connect(&state, &ViewState::stateChanged, this, &CostPanel::scheduleRefresh);
    connect(&table(), &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        // A long reason may not fit its row.
        const bool cut = item != nullptr && fontMetrics().horizontalAdvance(item->text(1)) > table().columnWidth(1) - 8;
        setNote(cut ? item->text(1) : QString{});
    });
    connect(&table(), &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (const QByteArray name = item->data(0, costMaterialRole).toByteArray(); !name.isEmpty())
            m_state.workspace().revealMaterial(name.toStdString());
    });
}

Target CostPanel::target() const {
    return allTargets.at(static_cast<std::size_t>(m_target->currentIndex()));
}

void CostPanel::refresh() {
    m_task.cancel();
    const Workspace& workspace = m_state.workspace();
    auto compiled = workspace.material();
    if (!compiled) {
        fill({});
        return;
    }
    const bool onModel = m_state.onModel();
    // What the game makes of an image without a script depends on what wears it.
    if (const std::string& image = workspace.selection().image; onModel && !image.empty()) {
        compiled = std::make_shared<CompiledMaterial>(
            workspace.game()->resolve(image, Usage::Model, workspace.settings()).compiled);
    }
    m_task = m_state.workspace().tasks().run(
        {}, this,
        [source = m_state.source(), compiled, wanted = target(), onModel](const Progress&) {
            return costOfMaterial(source, compiled->material, wanted, onModel);
        },
        [this](const MaterialCost& cost) { fill(cost); });
}

void CostPanel::fill(const std::optional<MaterialCost>& material) {
    if (!material && !m_state.inLevel()) {
        showEmpty(tr("No material is selected"), tr("Its passes, memory and work for the CPU are listed here."));
        return;
    }
    hideEmpty();
    const int scrolled = table().verticalScrollBar()->value();
    table().clear();
    if (material)
        addMaterial(*material);
    if (m_state.inLevel())
        addLevel(costOfLevel(*m_state.world(), target()));
    table().doItemsLayout();
    table().verticalScrollBar()->setValue(scrolled);
}

QTreeWidgetItem& CostPanel::addGroup(const QString& title) {
    auto* group = new QTreeWidgetItem{&table(), {title}};
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    return *group;
}

QTreeWidgetItem& CostPanel::addRow(QTreeWidgetItem& group, const QString& name, const QString& value) {
    auto* item = new QTreeWidgetItem{&group, {name, value}};
    item->setForeground(0, themeColor(Tone::Quiet));
    item->setToolTip(1, plainToolTip(value));
    return *item;
}

void CostPanel::addLimits(QTreeWidgetItem& group, const std::vector<Message>& limits) {
    for (const Message& limit : limits)
        addRow(group, tr("Cannot do"), translated(limit)).setIcon(0, severityIcon(Severity::Warning));
}

QString CostPanel::nameOf(const CpuWork& work) const {
    int stage = work.stage;
    if (const auto& compiled = m_state.workspace().material();
        compiled && stage >= 0 && stage < std::ssize(compiled->stageSources))
        stage = compiled->stageSources[static_cast<std::size_t>(stage)].written;
    switch (work.attribute) {
    case VertexAttribute::Position:
        return tr("CPU: positions");
    case VertexAttribute::Normal:
        return tr("CPU: normals");
    case VertexAttribute::Color:
        if (stage < 0)
            return tr("CPU: colour of the fog pass");
        return (work.onlyInFog ? tr("CPU, in fog: colour of stage %1") : tr("CPU: colour of stage %1")).arg(stage + 1);
    case VertexAttribute::Coordinates:
        return stage < 0 ? tr("CPU: coordinates of the fog pass") : tr("CPU: coordinates of stage %1").arg(stage + 1);
    }
    return {};
}

void CostPanel::addMaterial(const MaterialCost& cost) {
    QTreeWidgetItem& group = addGroup(toQString(cost.name));
    addRow(group, tr("Passes"), tr("%1, or %2 in fog").arg(cost.passes).arg(cost.passesInFog));
    addRow(group, tr("Texture memory"), memoryInWords(cost.textureBytes));
    if (cost.cpuWork.empty())
        addRow(group, tr("CPU"), tr("Nothing: the GPU makes every attribute."));
    for (const CpuWork& work : cost.cpuWork)
        addRow(group, nameOf(work), translated(work.reason));
    addLimits(group, cost.limits);
}

void CostPanel::addLevel(const LevelCost& cost) {
    QTreeWidgetItem& group = addGroup(tr("Level %1").arg(m_state.level()));
    addRow(group, tr("Triangles"), tr("%1, or %2 over all passes").arg(cost.triangles).arg(cost.trianglesDrawn));
    addRow(group, tr("Vertices"), tr("%1, of which %2 need the CPU").arg(cost.vertices).arg(cost.cpuVertices));
    const QString total = memoryInWords(cost.totalBytes());
    addRow(group, tr("Memory"),
           tr("%1: images %2, lightmaps %3, geometry %4")
               .arg(cost.budgetBytes == 0 ? total : tr("%1 of %2").arg(total, memoryInWords(cost.budgetBytes)),
                    memoryInWords(cost.textureBytes), memoryInWords(cost.lightmapBytes),
                    memoryInWords(cost.geometryBytes)));
    addLimits(group, cost.limits);

    QTreeWidgetItem& materials = addGroup(tr("Its materials, by triangles × passes"));
    for (const MaterialCost& material : cost.materials) {
        const QString figures = (material.needsCpu() ? tr("%1 × %2, %3, CPU") : QStringLiteral("%1 × %2, %3"))
                                    .arg(material.triangles)
                                    .arg(material.passes)
                                    .arg(memoryInWords(material.textureBytes));
        addRow(materials, figures, toQString(material.name))
            .setData(0, costMaterialRole, QByteArray::fromStdString(material.name));
    }
}

}  // namespace lacquer
