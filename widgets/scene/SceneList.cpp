#include "widgets/scene/SceneList.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/model/SceneEditor.h"
#include "widgets/model/Translate.h"

#include <QScopedValueRollback>

namespace lacquer {

QIcon iconOfKind(ObjectKind kind) {
    constexpr std::array<const char*, objectKindIds.size()> icons{"plane", "shape",   "sphere", "cylinder",
                                                                  "cloth", "terrain", "model",  "sprite",
                                                                  "plume", "light",   "image",  "sound"};
    return themeIcon(icons[static_cast<std::size_t>(kind)]);
}

SceneList::SceneList(SceneEditor& editor, QWidget* parent) : QListWidget{parent}, m_editor{editor} {
    setObjectName(QStringLiteral("sceneObjects"));
    setAccessibleName(tr("The scene's objects"));
    setFrameShape(NoFrame);
    setIconSize({16, 16});
    setMinimumSize(110, 50);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(DoubleClicked);
    new QListWidgetItem{themeIcon("scene"), {}, this};
    connect(&editor, &SceneEditor::changed, this, &SceneList::refresh);
    connect(this, &QListWidget::itemChanged, this, &SceneList::takeEdit);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (!m_refreshing)
            m_editor.select(row > 0 ? std::optional<std::size_t>{row - 1} : std::nullopt);
    });
}

void SceneList::setTitle(const QString& title) {
    item(0)->setText(title);
}

void SceneList::refresh() {
    const QScopedValueRollback guard{m_refreshing, true};
    const std::vector<SceneObject>& objects = m_editor.document().objects;
    // Rows are reused, so that the list keeps its place during a drag.
    while (count() - 1 > std::ssize(objects))
        delete takeItem(count() - 1);
    int row = 1;
    for (const SceneObject& object : objects) {
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem{this};
        ++row;
        entry->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable | Qt::ItemIsUserCheckable);
        entry->setText(toQString(object.name));
        entry->setToolTip(plainToolTip(toQString(object.name + '\n' + object.model + ' ' + object.material).trimmed()));
        entry->setCheckState(object.hidden ? Qt::Unchecked : Qt::Checked);
        if (const int kind = static_cast<int>(object.kind); entry->data(Qt::UserRole) != kind) {
            entry->setData(Qt::UserRole, kind);
            entry->setIcon(iconOfKind(object.kind));
        }
    }
    const std::optional<std::size_t> selection = m_editor.selection();
    setCurrentRow(selection ? static_cast<int>(*selection) + 1 : 0);
}

void SceneList::takeEdit(const QListWidgetItem* edited) {
    if (m_refreshing || row(edited) < 1)
        return;
    const auto index = static_cast<std::size_t>(row(edited) - 1);
    const bool hidden = edited->checkState() == Qt::Unchecked;
    const QString before = toQString(m_editor.document().objects[index].name);
    const std::string name = edited->text().trimmed().toStdString();
    if (hidden != m_editor.document().objects[index].hidden) {
        m_editor.change((hidden ? tr("Hide %1") : tr("Show %1")).arg(before), [&](SceneState& state) {
            state.selection = lacquer::setHidden(state.document, index, hidden);
        });
    } else if (!name.empty() && name.size() <= limits::sceneTextBytes) {
        m_editor.change(tr("Rename %1").arg(before),
                        [&](SceneState& state) { state.document.objects[index].name = name; });
    }
    refresh();
}

}  // namespace lacquer
