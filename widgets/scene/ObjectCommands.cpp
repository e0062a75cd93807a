#include "widgets/scene/ObjectCommands.h"

#include "core/host/DiskFile.h"
#include "renderer/scenes/SceneFields.h"
#include "renderer/scenes/SceneWorld.h"
#include "widgets/common/Actions.h"
#include "widgets/scene/SceneForm.h"
#include "widgets/scene/SceneKeys.h"
#include "widgets/scene/SceneList.h"
#include "widgets/viewport/ViewState.h"

#include <QMenu>

namespace lacquer {
namespace {

/// A wall's material would make a poor puff of smoke, and a sky or a fog shows nothing on a shape.
bool suitsKind(const Material& material, ObjectKind kind) {
    const PreviewShape shape = suitedShape(material);
    if (kind == ObjectKind::Sprite || kind == ObjectKind::Plume)
        return shape == PreviewShape::Sprite || shape == PreviewShape::Plume;
    return (isShape(kind) || kind == ObjectKind::Picture) && shape != PreviewShape::Sky && shape != PreviewShape::Fog;
}

void insertObject(SceneState& state, std::size_t index, SceneObject object) {
    object.name = unusedName(state.document, object.name);
    state.document.objects.insert(state.document.objects.begin() + static_cast<std::ptrdiff_t>(index),
                                  std::move(object));
    state.selection = index;
}

void duplicateSelected(SceneState& state) {
    SceneObject copy = state.selected();
    copy.comments.clear();
    if (copy.kind == ObjectKind::Picture)
        copy.corner = glm::min(copy.corner + 16.0F, limits::sceneReach);
    else
        copy.position = glm::max(copy.position - glm::vec3{32, 32, 0}, -limits::sceneReach);
    insertObject(state, state.selection.value_or(0) + 1, std::move(copy));
}

void deleteSelected(SceneState& state) {
    std::vector<SceneObject>& objects = state.document.objects;
    const std::size_t index = state.selection.value_or(0);
    objects.erase(objects.begin() + static_cast<std::ptrdiff_t>(index));
    state.selection = objects.empty() ? std::nullopt : std::optional{std::min(index, objects.size() - 1)};
}

void swapSelected(SceneState& state, bool withLater) {
    const std::size_t index = state.selection.value_or(0);
    const std::size_t other = withLater ? index + 1 : index - 1;
    std::swap(state.document.objects[index], state.document.objects[other]);
    state.selection = other;
}

}  // namespace

ObjectCommands::ObjectCommands(ViewState& view, SceneList& list)
    : QObject{&list}, m_view{view}, m_list{list}, m_addMenu{new QMenu{tr("Add"), &list}} {
    for (std::size_t number = 0; number < objectKindIds.size(); ++number) {
        const auto kind = static_cast<ObjectKind>(number);
        const std::string name = "add-" + std::string{objectKindIds[number]};
        if (kind == ObjectKind::Model || kind == ObjectKind::Picture)
            m_addMenu->addSeparator();
        QAction* action = makeAction(this, name.c_str(), titleOf(kind), nullptr, {}, [this, kind] {
            if (kind == ObjectKind::Model || kind == ObjectKind::Sound)
                pickFromGame(m_view, m_list, kind == ObjectKind::Model ? SceneTextKind::Model : SceneTextKind::Sound,
                             [this, kind](const std::string& file) { add(kind, file); });
            else
                add(kind);
        });
        action->setIcon(iconOfKind(kind));
        m_addMenu->addAction(action);
    }

    const auto command = [this](const char* name, const QString& text, const char* icon, const QKeySequence& key,
                                const std::function<void()>& run) {
        m_objectActions << withSceneKey(makeAction(this, name, text, icon, {}, run), key);
        return m_objectActions.back();
    };
    command("renameObject", tr("Rename"), "edit", Qt::Key_F2, [this] { m_list.editItem(m_list.currentItem()); });
    m_barActions << command("duplicateObject", tr("Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D,
                            [this] { changeSelected(tr("Duplicate %1"), duplicateSelected); })
                 << command("deleteObject", tr("Delete"), "delete", Qt::Key_Delete,
                            [this] { changeSelected(tr("Delete %1"), deleteSelected); });
    m_earlier = command("objectEarlier", tr("Move Earlier"), "up", Qt::ALT | Qt::Key_Up, [this] {
        changeSelected(tr("Reorder %1"), [](SceneState& state) { swapSelected(state, false); });
    });
    m_later = command("objectLater", tr("Move Later"), "down", Qt::ALT | Qt::Key_Down, [this] {
        changeSelected(tr("Reorder %1"), [](SceneState& state) { swapSelected(state, true); });
    });
    m_barActions << m_earlier << m_later;
    command("lookAtObject", tr("Look At"), "camera", Qt::Key_F, [this] { lookAtSelected(); });
    connect(&view.editor(), &SceneEditor::changed, this, &ObjectCommands::refresh);
    refresh();
}

QString ObjectCommands::titleOf(ObjectKind kind) {
    const std::array<QString, objectKindIds.size()> titles{
        tr("Plane"),  tr("Cube"),        tr("Sphere"), tr("Cylinder"),         tr("Cloth"), tr("Terrain"), tr("Model…"),
        tr("Sprite"), tr("Smoke Plume"), tr("Light"),  tr("Picture or Video"), tr("Sound…")};
    return titles[static_cast<std::size_t>(kind)];
}

void ObjectCommands::add(ObjectKind kind, const std::string& file) {
    m_view.showScene();
    SceneObject object = newObjectFor(m_view.editor().document(), kind);
    (kind == ObjectKind::Sound ? object.sound : object.model) = file;
    if (const auto& shown = m_view.shown().compiled; shown && suitsKind(shown->material, kind))
        object.material = shown->material.name;
    m_view.editor().change(tr("Add %1").arg(toQString(object.name)), [&object](SceneState& state) {
        // What was added must be seen.
        state.document.flat =
            state.document.flat && (object.kind == ObjectKind::Picture || object.kind == ObjectKind::Sound);
        insertObject(state, state.document.objects.size(), object);
    });
    m_list.setFocus();
}

void ObjectCommands::changeSelected(const QString& label, const std::function<void(SceneState&)>& edit) {
    if (const SceneObject* object = m_view.editor().selected())
        m_view.editor().change(label.arg(toQString(object->name)), edit);
}

void ObjectCommands::lookAtSelected() {
    const SceneWorld* world = m_view.sceneWorld();
    const SceneObject* object = m_view.editor().selected();
    if (world == nullptr || object == nullptr || object->kind == ObjectKind::Picture)
        return;
    const Box bounds = world->boundsOf(*object);
    Orbit orbit = m_view.orbit();
    orbit.target = glm::clamp(object->placement().toParent(bounds.center()), -limits::sceneReach, limits::sceneReach);
    orbit.distance = std::clamp(1.6F * glm::length(bounds.size()), 160.0F, orbit.maximumDistance);
    m_view.setCamera(orbit);
}

void ObjectCommands::refresh() {
    const std::optional<std::size_t> selection = m_view.editor().selection();
    for (QAction* action : std::as_const(m_objectActions))
        action->setEnabled(selection.has_value());
    m_earlier->setEnabled(selection && *selection > 0);
    m_later->setEnabled(selection && *selection + 1 < m_view.editor().document().objects.size());
}

}  // namespace lacquer
