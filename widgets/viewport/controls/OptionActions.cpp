#include "widgets/viewport/controls/OptionActions.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/ViewText.h"
#include "widgets/viewport/controls/LookActions.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QMenu>
#include <QToolBar>

namespace lacquer {

OptionActions::OptionActions(Shell& shell, ViewState& state, ViewSurface& surface, QToolBar& bar, QMenu& sideBySide)
    : QObject{&bar}, m_state{state}, m_surface{surface} {
    QMenu* modes = makeModeMenu(&bar);
    modes->addSeparator();
    modes->addMenu(&sideBySide);
    const QList<QAction*> groups{makePlayerMenu(&bar)->menuAction(), makeContentsMenu(&bar)->menuAction()};
    auto* all = new QMenu{tr("View Options"), &bar};
    all->addActions(groups[0]->menu()->actions());
    all->addSeparator();
    all->addActions(groups[1]->menu()->actions());
    all->addSeparator();
    const QList<QAction*> look = makeLookActions(state, *bar.parentWidget());
    all->addActions(look);

    for (const auto& [action, icon] : {std::pair{m_overbright, "overbright"}, std::pair{m_lights, "light"}}) {
        action->setIcon(themeIcon(icon));
        bar.addAction(action);
    }
    bar.addAction(look.front());
    addMenuButton(bar, modes, "wireframe");
    addMenuButton(bar, all, "settings");
    shell.addMenuActions(Menu::View, QList<QAction*>{modes->menuAction()} + groups + look);
    shell.addMenuActions(Menu::Settings, {makeBackendMenu(&bar)->menuAction()});

    connect(&state, &ViewState::stateChanged, this, &OptionActions::refresh);
    connect(&surface, &ViewSurface::viewChanged, this, &OptionActions::refresh);
    refresh();
}

QAction* OptionActions::addToggle(QMenu& menu, const std::string& name, const QString& text, std::function<bool()> isOn,
                                  const std::function<void(bool)>& set) {
    QAction* action = makeToggle(this, name.c_str(), text, nullptr, {}, [this, set](bool on) {
        set(on);
        refresh();
    });
    menu.addAction(action);
    m_toggles.emplace_back(action, std::move(isOn));
    return action;
}

QAction* OptionActions::addOption(QMenu& menu, const char* name, const QString& text, bool ViewOptions::* option) {
    return addToggle(
        menu, name, text, [this, option] { return m_state.options().*option; },
        [this, option](bool on) { m_state.setOption(option, on); });
}

template <typename Value>
QAction* OptionActions::addSetting(QMenu& menu, const std::string& name, const QString& text,
                                   Value PlayerSettings::* setting, Value on, Value off) {
    Workspace& workspace = m_state.workspace();
    return addToggle(
        menu, name, text, [&workspace, setting, on] { return workspace.settings().*setting == on; },
        [&workspace, setting, on, off](bool checked) {
            PlayerSettings settings = workspace.settings();
            settings.*setting = checked ? on : off;
            workspace.setSettings(settings);
        });
}

QMenu* OptionActions::makeModeMenu(QWidget* parent) {
    auto* menu = new QMenu{tr("View Mode"), parent};
    const std::tuple<ViewMode, const char*, QString> modes[] = {
        {ViewMode::Normal, "viewNormal", tr("Normal")},
        {ViewMode::Wireframe, "viewWireframe", tr("Wireframe")},
        {ViewMode::LightmapOnly, "viewLightmap", tr("Lightmap Only")},
        {ViewMode::Overdraw, "viewOverdraw", tr("Overdraw")}};
    for (const auto& [mode, name, text] : modes) {
        addToggle(
            *menu, name, text, [this, wanted = mode] { return m_state.options().mode == wanted; },
            [this, wanted = mode](bool on) { m_state.setOption(&ViewOptions::mode, on ? wanted : ViewMode::Normal); });
    }
    return menu;
}

QMenu* OptionActions::makePlayerMenu(QWidget* parent) {
    auto* menu = new QMenu{tr("Player's Settings"), parent};
    m_overbright = addSetting(*menu, "overbright", tr("Overbright"), &PlayerSettings::overbrightBits, 1, 0);
    m_overbright->setToolTip(tr("Overbright: on as in full screen, off as in a window"));
    addSetting(*menu, "vertexLighting", tr("Vertex Lighting"), &PlayerSettings::vertexLighting, true, false);
    addSetting(*menu, "detailStages", tr("Detail Stages"), &PlayerSettings::detailStages, true, false);
    QMenu* picmip = menu->addMenu(tr("Texture Size"));
    const QString sizes[] = {tr("Full (picmip 0)"), tr("Half (picmip 1)"), tr("Quarter (picmip 2)"),
                             tr("Eighth (picmip 3)")};
    for (int level = 0; level < std::ssize(sizes); ++level)
        addSetting(*picmip, "picmip" + std::to_string(level), sizes[level], &PlayerSettings::picmip, level, level);
    return menu;
}

QMenu* OptionActions::makeContentsMenu(QWidget* parent) {
    auto* menu = new QMenu{tr("Lights and Entities"), parent};
    m_lights = addToggle(
        *menu, "dynamicLights", tr("Dynamic Lights"), [this] { return m_state.options().*m_state.lightsOption(); },
        [this](bool on) { m_state.setOption(m_state.lightsOption(), on); });
    addLightStyles(*menu->addMenu(tr("Light Style")));
    menu->addAction(makeAction(this, "lightColor", tr("Light Colour…"), nullptr, {}, [this] { askForLightColor(); }));
    menu->addAction(
        makeAction(this, "entityColor", tr("Entity Colour…"), nullptr, {}, [this] { askForEntityColor(); }));
    m_notInScenes = menu->actions();
    menu->addSeparator();
    addOption(*menu, "brushModels", tr("Doors and Platforms"), &ViewOptions::brushModels);
    addOption(*menu, "portalViews", tr("Mirrors and Portals"), &ViewOptions::portalViews);
    addOption(*menu, "videos", tr("Videos"), &ViewOptions::videos);
    return menu;
}

void OptionActions::addLightStyles(QMenu& menu) {
    for (const std::string_view id : lightStyleIds) {
        const LightStyle style = lightStyleWithId(id).value_or(LightStyle::Surfaces);
        addToggle(
            menu, "lightStyle-" + std::string{id}, lightStyleTitle(style),
            [this, style] { return m_state.options().lightLook.style == style; },
            [this, style](bool) {
                ViewOptions options = m_state.options();
                options.*m_state.lightsOption() = true;
                options.lightLook.style = style;
                m_state.setOptions(options);
            });
    }
}

QMenu* OptionActions::makeBackendMenu(QWidget* parent) {
    auto* menu = new QMenu{tr("Back End"), parent};
    const auto add = [&](std::string_view id, const QString& text, std::optional<BackendKind> kind) {
        addToggle(
            *menu, "backend-" + std::string{id}, text, [this, kind] { return m_surface.wantedBackend() == kind; },
            [this, kind](bool) { m_surface.setWantedBackend(kind); });
    };
    add("automatic", tr("Automatic"), std::nullopt);
    for (const BackendKind kind : backendsByPreference)
        add(backendId(kind), toQString(backendTitle(kind)), kind);
    QAction* inUse = menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, inUse] {
        while (menu->actions().constLast() != inUse)
            delete menu->actions().constLast();
        if (const PictureView* view = m_surface.view()) {
            const QString text = tr("In use: %1 on %2").arg(toQString(backendTitle(view->backend())), view->driver());
            menu->addAction(withoutMnemonics(text))->setEnabled(false);
        }
    });
    return menu;
}

void OptionActions::askForEntityColor() {
    const Color8 before = m_state.options().entityColor;
    const auto set = [this](const QColor& color) {
        m_state.setOption(&ViewOptions::entityColor, Color8{color.red(), color.green(), color.blue(), color.alpha()});
    };
    if (!tryColors(&m_surface, tr("Entity Colour"), {before.r, before.g, before.b, before.a}, true, set))
        m_state.setOption(&ViewOptions::entityColor, before);
}

void OptionActions::askForLightColor() {
    const ViewOptions before = m_state.options();
    const glm::vec3 now = before.lightLook.color.value_or(glm::vec3{1});
    const auto set = [&](const QColor& color) {
        m_state.setOption(m_state.lightsOption(), true);
        m_state.setOption(&ViewOptions::lightLook,
                          {before.lightLook.style, glm::vec3{color.redF(), color.greenF(), color.blueF()}});
    };
    if (!tryColors(&m_surface, tr("Light Colour"), QColor::fromRgbF(now.r, now.g, now.b), false, set))
        m_state.setOptions(before);
}

void OptionActions::refresh() {
    for (const auto& [action, isOn] : m_toggles)
        action->setChecked(isOn());
    for (QAction* action : std::as_const(m_notInScenes))
        action->setEnabled(!m_state.inScene());
    const Workspace& workspace = m_state.workspace();
    m_overbright->setEnabled(!workspace.game()->drawRules().overbrightBits);
    m_overbright->setChecked(workspace.game()->inEffect(workspace.settings()).overbrightBits > 0);
}

}  // namespace lacquer
