#include "widgets/scene/SceneHandles.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace lacquer {
namespace {

constexpr float arrowPixels = 64;
constexpr double grabPixels = 7;
/// These lie on the picture, so they are the same in either theme.
constexpr QColor selectionColor{255, 200, 64};
constexpr QColor outlineColor{0, 0, 0, 130};
constexpr std::array axisColors{QColor{240, 84, 84}, QColor{110, 210, 80}, QColor{84, 150, 255}};

glm::vec2 pixelAt(QPointF point) {
    return {point.x(), point.y()};
}

QPointF pointAt(glm::vec2 pixel) {
    return {pixel.x, pixel.y};
}

/// To whole units, or with Ctrl to the usual grid. What has not moved stays as it is.
template <typename Vector>
Vector snapped(const Vector& start, const Vector& offset, Qt::KeyboardModifiers keys) {
    const float grid = keys.testFlag(Qt::ControlModifier) ? 8 : 1;
    // Adding 0 turns -0 into 0.
    const Vector onGrid =
        glm::clamp(glm::round((start + offset) / grid) * grid + 0.0F, -limits::sceneReach, limits::sceneReach);
    return glm::mix(onGrid, start, glm::equal(offset, Vector{0}));
}

void strokeWithOutline(QPainter& painter, const QList<QLineF>& lines, const QColor& color, double width) {
    for (const auto& [ink, more] : {std::pair{outlineColor, 2.0}, std::pair{color, 0.0}}) {
        painter.setPen({ink, width + more, Qt::SolidLine, Qt::RoundCap});
        painter.drawLines(lines);
    }
}

}  // namespace

SceneHandles::SceneHandles(ViewState& view, ViewSurface& surface)
    : QWidget{&surface}, m_view{view}, m_surface{surface} {
    setObjectName(QStringLiteral("sceneHandles"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    // Over the picture, but under its banners.
    stackUnder(surface.findChild<QWidget*>(QStringLiteral("viewEmpty")));
    surface.installEventFilter(this);
    connect(&view, &ViewState::changed, this, &SceneHandles::follow);
    connect(&view.editor(), &SceneEditor::changed, this, &SceneHandles::follow);
}

void SceneHandles::follow() {
    const SceneObject* selected = m_view.editor().selected();
    if (m_drag && (selected == nullptr || selected->name != m_drag->before.name || !m_view.inScene()))
        m_drag.reset();
    setGeometry(m_surface.rect());
    setVisible(m_view.inScene());
    m_surface.setMouseTracking(m_view.inScene());
    // The picture gets the pointer first, and passes on only what it tracks.
    if (auto* picture = m_surface.findChild<QWidget*>(QStringLiteral("viewport"), Qt::FindDirectChildrenOnly))
        picture->setMouseTracking(m_view.inScene());
    update();
}

SceneLens SceneHandles::lens() const {
    return {m_view.orbit(), glm::vec2(m_surface.width(), m_surface.height())};
}

std::vector<ObjectHit> SceneHandles::hitsAt(glm::vec2 pixel) {
    const SceneWorld* world = m_view.sceneWorld();
    return world != nullptr ? objectsAt(*world, lens(), pixel) : std::vector<ObjectHit>{};
}

const SceneObject* SceneHandles::shownSelection() const {
    const SceneObject* object = m_view.editor().selected();
    const bool shown = object != nullptr && !object->hidden &&
                       (object->kind == ObjectKind::Picture || !m_view.editor().document().flat);
    return shown ? object : nullptr;
}

std::optional<QLineF> SceneHandles::arrowOf(const SceneObject& object, int axis) const {
    const SceneLens view = lens();
    const glm::vec3 way = glm::mat3{arrowPixels * view.unitsPerPixelAt(object.position)}[axis];
    const std::optional<glm::vec2> start = view.pixelOf(object.position);
    const std::optional<glm::vec2> tip = view.pixelOf(object.position + way);
    // One that points at the eye could not be dragged.
    if (!start || !tip || glm::distance(*start, *tip) < arrowPixels / 5)
        return std::nullopt;
    return QLineF{pointAt(*start), pointAt(*tip)};
}

QRectF SceneHandles::rectangleOf(const SceneObject& picture) const {
    const ScreenFit fit = fitScreen(lens().size());
    return {pointAt(fit.corner + fit.scale * picture.corner),
            pointAt(fit.corner + fit.scale * (picture.corner + picture.sides))};
}

std::optional<int> SceneHandles::handleAt(QPointF position) const {
    const SceneObject* object = shownSelection();
    if (object == nullptr)
        return std::nullopt;
    if (object->kind == ObjectKind::Picture)
        return QLineF{position, rectangleOf(*object).bottomRight()}.length() <= grabPixels ? std::optional{0}
                                                                                           : std::nullopt;
    std::optional<int> nearest;
    double least = grabPixels;
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<QLineF> arrow = arrowOf(*object, axis);
        if (!arrow)
            continue;
        // Where the arrows meet, the object itself is meant.
        const double along = QPointF::dotProduct(position - arrow->p1(), arrow->p2() - arrow->p1());
        const QPointF foot = arrow->pointAt(std::clamp(along / arrow->length() / arrow->length(), 0.35, 1.1));
        if (const double distance = QLineF{position, foot}.length(); distance < least) {
            least = distance;
            nearest = axis;
        }
    }
    return nearest;
}

void SceneHandles::selectAt(QPointF position) {
    const std::vector<ObjectHit> hits = hitsAt(pixelAt(position));
    const auto current =
        std::ranges::find_if(hits, [this](const ObjectHit& hit) { return hit.index == m_view.editor().selection(); });
    const auto next = current == hits.end() || current + 1 == hits.end() ? hits.begin() : current + 1;
    m_view.editor().select(hits.empty() ? std::nullopt : std::optional{next->index});
}

bool SceneHandles::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!m_view.inScene())
        return false;
    switch (event->type()) {
    case QEvent::Resize:
        follow();
        return false;
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick:
        return static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton &&
               openMaterialAt(static_cast<QMouseEvent*>(event)->position());
    case QEvent::MouseMove:
        return movePointer(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease:
        return release(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
            return false;
        if (m_drag)
            put(*m_drag, m_drag->before);
        m_view.editor().select(m_drag ? m_view.editor().selection() : std::nullopt);
        m_ignoresButton = std::exchange(m_drag, std::nullopt).has_value();
        return true;
    default:
        return false;
    }
}

bool SceneHandles::openMaterialAt(QPointF position) {
    // The first of the two clicks has selected it, or gone on to what lies behind.
    const std::vector<ObjectHit> hits = hitsAt(pixelAt(position));
    if (hits.empty())
        return false;
    m_ignoresButton = true;
    m_view.editor().select(hits.front().index);
    const SceneObject& object = m_view.editor().document().objects[hits.front().index];
    const std::string seen = object.kind == ObjectKind::Model ? m_surface.materialAt(position) : std::string{};
    m_view.workspace().revealMaterial(seen.empty() ? object.material : seen);
    return true;
}

bool SceneHandles::press(const QMouseEvent& event) {
    m_ignoresButton = false;
    if (m_drag || event.buttons() != Qt::LeftButton || event.modifiers().testFlag(Qt::ShiftModifier))
        return m_drag.has_value();
    // A field that is being typed in stores its value first.
    m_surface.setFocus(Qt::MouseFocusReason);
    SceneEditor& editor = m_view.editor();
    Drag drag{
        .pressed = pixelAt(event.position()), .handle = handleAt(event.position()), .gesture = editor.newGesture()};
    const std::vector<ObjectHit> hits = hitsAt(drag.pressed);
    auto hit =
        std::ranges::find_if(hits, [&editor](const ObjectHit& each) { return each.index == editor.selection(); });
    drag.wasSelected = drag.handle || hit != hits.end();
    if (!drag.wasSelected) {
        // Anything else fills so much of the view that a drag on it must still turn the camera.
        const auto kind = hits.empty() ? ObjectKind::Cube : editor.document().objects[hits.front().index].kind;
        if (kind != ObjectKind::Picture && !isPoint(kind))
            return false;
        hit = hits.begin();
        editor.select(hit->index);
    }
    drag.before = *editor.selected();
    const SceneLens view = lens();
    const float distance = drag.handle ? 0 : hit->distance;
    drag.grabbed = drag.handle ? drag.before.position : view.eye().origin + distance * view.rayThrough(drag.pressed);
    m_drag = std::move(drag);
    return true;
}

bool SceneHandles::movePointer(const QMouseEvent& event) {
    if (!m_drag) {
        const std::optional<int> hovered = event.buttons() == Qt::NoButton ? handleAt(event.position()) : std::nullopt;
        if (std::exchange(m_hovered, hovered) != hovered)
            update();
        return m_ignoresButton;
    }
    const glm::vec2 pixel = pixelAt(event.position());
    if (2 * glm::distance(pixel, m_drag->pressed) > static_cast<float>(QApplication::startDragDistance()))
        m_drag->moving = true;
    if (const std::optional<SceneObject> object =
            m_drag->moving ? dragged(*m_drag, pixel, event.modifiers()) : std::nullopt)
        put(*m_drag, *object);
    return true;
}

bool SceneHandles::release(const QMouseEvent& event) {
    if (!m_drag || event.button() != Qt::LeftButton)
        return std::exchange(m_ignoresButton, false) || m_drag;
    const bool wasClick = !m_drag->moving && m_drag->wasSelected && !m_drag->handle;
    m_drag.reset();
    if (wasClick)
        selectAt(event.position());
    return true;
}

std::optional<SceneObject> SceneHandles::dragged(const Drag& drag, glm::vec2 pixel, Qt::KeyboardModifiers keys) const {
    SceneObject object = drag.before;
    const SceneLens view = lens();
    if (object.kind == ObjectKind::Picture) {
        const glm::vec2 offset = (pixel - drag.pressed) / fitScreen(view.size()).scale;
        if (drag.handle)
            object.sides = glm::max(snapped(object.sides, offset, keys), 1.0F);
        else
            object.corner = snapped(object.corner, offset, keys);
        return object;
    }
    const std::optional<int> axis = !drag.handle && keys.testFlag(Qt::AltModifier) ? 2 : drag.handle;
    const std::optional<glm::vec3> from = dragOffset(view, drag.grabbed, drag.pressed, axis);
    const std::optional<glm::vec3> to = dragOffset(view, drag.grabbed, pixel, axis);
    if (!from || !to)
        return std::nullopt;
    object.position = snapped(object.position, *to - *from, keys);
    return object;
}

void SceneHandles::put(const Drag& drag, const SceneObject& object) {
    const bool resizes = object.kind == ObjectKind::Picture && drag.handle;
    m_view.editor().change((resizes ? tr("Resize %1") : tr("Move %1")).arg(toQString(object.name)),
                           [&object](SceneState& state) { state.selected() = object; }, drag.gesture);
}

void SceneHandles::paintEvent(QPaintEvent* /*event*/) {
    const SceneWorld* world = m_view.sceneWorld();
    if (world == nullptr)
        return;
    QPainter painter{this};
    painter.setRenderHint(QPainter::Antialiasing);
    if (world->document().flat) {
        painter.setPen({QColor{255, 255, 255, 70}, 1, Qt::DashLine});
        painter.drawRect(rectangleOf({.sides = virtualScreen}));
    } else {
        paintPoints(painter);
    }
    const SceneObject* object = shownSelection();
    if (object != nullptr && object->kind == ObjectKind::Picture) {
        const QRectF box = rectangleOf(*object);
        strokeWithOutline(painter,
                          {{box.topLeft(), box.topRight()},
                           {box.topRight(), box.bottomRight()},
                           {box.bottomRight(), box.bottomLeft()},
                           {box.bottomLeft(), box.topLeft()}},
                          selectionColor, 1);
        painter.setPen(outlineColor);
        painter.setBrush(m_hovered ? QColor{Qt::white} : selectionColor);
        painter.drawRect(QRectF{box.bottomRight() - QPointF{4, 4}, QSizeF{8, 8}});
    } else if (object != nullptr) {
        paintBox(painter, *object, world->boundsOf(*object));
        paintArrows(painter, *object);
    }
}

void SceneHandles::paintPoints(QPainter& painter) const {
    const SceneLens view = lens();
    for (const SceneObject& object : m_view.editor().document().objects) {
        const auto middle = isPoint(object.kind) && !object.hidden ? view.pixelOf(object.position) : std::nullopt;
        if (!middle)
            continue;
        if (object.kind == ObjectKind::Sound) {
            const QRectF mark{pointAt(*middle - lightMarkPixels), pointAt(*middle + lightMarkPixels)};
            painter.setPen({&object == shownSelection() ? selectionColor : outlineColor, 1.5});
            painter.setBrush(palette().window());
            painter.drawEllipse(mark);
            themeIcon("sound").paint(&painter, mark.toRect().adjusted(3, 3, -3, -3));
            continue;
        }
        QList<QLineF> rays;
        for (int degrees = 0; degrees < 360; degrees += 45) {
            const QLineF ray = QLineF::fromPolar(lightMarkPixels - 1, degrees).translated(pointAt(*middle));
            rays << QLineF{ray.pointAt(0.7), ray.p2()};
        }
        const QColor color{object.color.r, object.color.g, object.color.b};
        strokeWithOutline(painter, rays, &object == shownSelection() ? selectionColor : QColor{Qt::white}, 1.2);
        painter.setPen({outlineColor, 1.5});
        painter.setBrush(color);
        painter.drawEllipse(pointAt(*middle), 4.5, 4.5);
    }
}

void SceneHandles::paintBox(QPainter& painter, const SceneObject& object, const Box& bounds) const {
    const SceneLens view = lens();
    const Placement placement = object.placement();
    const auto lineBetween = [&view](const glm::vec3& from, const glm::vec3& to) {
        const auto ends = from != to ? view.pixelsOf(from, to) : std::nullopt;
        return ends ? QList{QLineF{pointAt(ends->front()), pointAt(ends->back())}} : QList<QLineF>{};
    };
    const auto corner = [&](unsigned bits) {
        return placement.toParent(glm::mix(bounds.min, bounds.max, glm::bvec3{bits & 1U, bits & 2U, bits & 4U}));
    };
    QList<QLineF> edges;
    for (unsigned bits = 0; bits < 8; ++bits) {
        for (const unsigned axis : {1U, 2U, 4U})
            edges << lineBetween(corner(bits), corner(bits | axis));
    }
    strokeWithOutline(painter, edges, selectionColor, 1);
    // A plumb line says where over the floor it is.
    painter.setPen({QColor{255, 255, 255, 170}, 1, Qt::DotLine});
    painter.drawLines(lineBetween(object.position, object.position * glm::vec3{1, 1, 0}));
}

void SceneHandles::paintArrows(QPainter& painter, const SceneObject& object) const {
    for (int axis = 0; axis < 3; ++axis) {
        const std::optional<QLineF> arrow = arrowOf(object, axis);
        if (!arrow)
            continue;
        const bool held = (m_drag ? m_drag->handle : m_hovered) == axis;
        const QColor color = held ? QColor{Qt::white} : axisColors[static_cast<std::size_t>(axis)];
        strokeWithOutline(painter, {{arrow->pointAt(0.2), arrow->p2()}}, color, 2);
        const QPointF along = (arrow->p2() - arrow->p1()) / arrow->length();
        const QPointF across{4.5 * along.y(), -4.5 * along.x()};
        painter.setPen(outlineColor);
        painter.setBrush(color);
        painter.drawPolygon(
            QPolygonF{{arrow->p2() + 10 * along, arrow->p2() - 2 * along + across, arrow->p2() - 2 * along - across}});
    }
}

}  // namespace lacquer
