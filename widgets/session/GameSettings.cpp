#include "widgets/session/GameSettings.h"

#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"
#include "core/jobs/checks/Check.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QActionGroup>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QStatusBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// An open script stays in the game, so one that this engine does not read would rival the one that it does.
void closeUnreadScripts(Workspace& workspace) {
    const std::string selected = workspace.selection().name();
    for (Document* document : std::vector<Document*>{workspace.documents()}) {
        if (!document->isModified() && !workspace.savedGame()->sourceAt(document->location()))
            workspace.close(*document);
    }
    if (!selected.empty() && workspace.selection().name() != selected)
        workspace.revealMaterial(selected);
}

}  // namespace

GameSettings::GameSettings(Shell& shell)
    : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()}, m_dialects{new QMenu{tr("&Dialect"), &shell}},
      m_button{new QToolButton{&shell}} {
    auto* group = new QActionGroup{this};
    for (const Dialect dialect : allDialects) {
        const std::string name = "dialect-" + std::string{dialectId(dialect)};
        m_dialects->addAction(group->addAction(makeToggle(this, name.c_str(), toQString(dialectTitle(dialect)), nullptr,
                                                          {}, [this, dialect](bool) { chooseDialect(dialect); })));
    }
    shell.addMenuActions(Menu::Game, {m_dialects->menuAction(), makeAction(this, "baseGame", tr("&Base Game…"), nullptr,
                                                                           {}, [this] { chooseBaseGame(); })});
    m_button->setAutoRaise(true);
    m_button->setFocusPolicy(Qt::NoFocus);
    m_button->setToolTip(tr("The engine whose reading of scripts is imitated"));
    m_button->setAccessibleDescription(m_button->toolTip());
    connect(m_button, &QToolButton::clicked, this,
            [this] { m_dialects->popup(m_button->mapToGlobal(QPoint{0, -m_dialects->sizeHint().height()})); });
    shell.statusBar()->addPermanentWidget(m_button);
    // A change of dialect is a task, which may be cancelled.
    connect(&m_workspace.tasks(), &Tasks::changed, this, &GameSettings::showDialect);
    connect(&m_workspace, &Workspace::gameOpened, this, &GameSettings::suggestDialect);
    showDialect();
}

void GameSettings::showDialect() {
    const Dialect dialect = m_workspace.game()->dialect();
    m_button->setText(toQString(dialectTitle(dialect)));
    findChild<QAction*>(u"dialect-"_s + dialectKey(dialect))->setChecked(true);
}

void GameSettings::chooseDialect(Dialect dialect) {
    GameOptions options = m_workspace.options();
    const auto keep = [this] {
        GamePreferences preferences = loadGamePreferences(m_shell.settings(), m_workspace.options());
        preferences.dialect = m_workspace.options().dialect;
        storeGamePreferences(m_shell.settings(), m_workspace.options(), preferences);
        closeUnreadScripts(m_workspace);
    };
    if (std::exchange(options.dialect, dialect) != dialect)
        m_workspace.reload(options, keep);
    else
        keep();
}

void GameSettings::suggestDialect() {
    const GameOptions& options = m_workspace.options();
    if (options.dialect != plainDialect || loadGamePreferences(m_shell.settings(), options).dialect)
        return;
    m_workspace.tasks().run(
        {}, this, [game = m_workspace.game()](const Progress&) { return lacquer::suggestDialect(*game); },
        [this, inputs = options.inputs](Dialect dialect) {
            if (inputs == m_workspace.options().inputs && dialect != m_workspace.options().dialect)
                offerDialect(dialect);
        });
}

void GameSettings::offerDialect(Dialect dialect) {
    auto* banner = new Banner;
    banner->setObjectName("dialectSuggestion");
    const auto addChoice = [&](const char* name, const QString& text, Dialect choice) {
        banner->addButton(makeAction(banner, name, text, nullptr, {}, [this, banner, choice] {
            chooseDialect(choice);
            banner->deleteLater();
        }));
    };
    addChoice("acceptDialect", tr("Switch"), dialect);
    addChoice("declineDialect", tr("Keep Quake 3"), plainDialect);
    banner->showMessage(
        Severity::Hint,
        tr("These scripts use keywords of %1. Read them as that engine does?").arg(toQString(dialectTitle(dialect))));
    connect(&m_workspace, &Workspace::gameOpened, banner, &QObject::deleteLater);
    m_shell.addBanner(banner);
}

void GameSettings::chooseBaseGame() {
    GameOptions options = m_workspace.options();
    FormDialog dialog{tr("Base Game"),
                      tr("Images, scripts and levels that this game lacks are taken from the games under it. Each "
                         "folder here lies over the one before it."),
                      tr("Apply"), &m_shell};
    QList<QLineEdit*> fields;
    const auto folders = [&fields] {
        QStringList paths;
        for (const QLineEdit* field : std::as_const(fields))
            paths << pathIn(*field);
        paths.removeAll({});
        return paths;
    };
    std::function<void(const QString&)> addRow;
    const auto check = [&] {
        const bool sound = std::ranges::all_of(folders(), [](const QString& path) { return QFileInfo::exists(path); });
        dialog.setFeedback(sound ? tr("An empty field is left out.") : tr("There is no such folder."), sound);
        if (!pathIn(*fields.last()).isEmpty())
            addRow({});
    };
    addRow = [&](const QString& path) {
        fields << dialog.addFolderRow(fields.isEmpty() ? tr("&Base game:") : tr("Over that:"), "baseFolder", path);
        connect(fields.last(), &QLineEdit::textChanged, &dialog, check);
    };
    const auto installed = findInstalledGames();
    const QString guess =
        installed.empty() || options.inputs.contains(installed.front().folder) ? QString{} : installed.front().folder;
    std::ranges::for_each(options.baseGames.isEmpty() ? QStringList{guess} : options.baseGames, addRow);
    check();
    if (dialog.exec() != QDialog::Accepted)
        return;
    options.baseGames = folders();
    m_workspace.reload(options, [this] {
        GamePreferences preferences = loadGamePreferences(m_shell.settings(), m_workspace.options());
        preferences.baseGames = m_workspace.options().baseGames;
        storeGamePreferences(m_shell.settings(), m_workspace.options(), preferences);
    });
}

}  // namespace lacquer
