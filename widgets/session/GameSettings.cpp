#include "widgets/session/GameSettings.h"

#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"
#include "core/jobs/checks/Check.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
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
      m_button{new QToolButton{&shell}}, m_reason{m_dialects->addAction(QString{})} {
    m_reason->setEnabled(false);
    m_dialects->addSeparator();
    auto* others = new QMenu{tr("&Also Check For"), m_dialects};
    auto* group = new QActionGroup{this};
    for (const Dialect dialect : allDialects) {
        const std::string name = "dialect-" + std::string{dialectId(dialect)};
        m_dialects->addAction(group->addAction(makeToggle(this, name.c_str(), toQString(dialectTitle(dialect)), nullptr,
                                                          {}, [this, dialect](bool) { chooseDialect(dialect); })));
        others->addAction(makeToggle(this, ("also-" + name).c_str(), toQString(dialectTitle(dialect)), nullptr, {},
                                     [this, dialect](bool checked) { setAlsoChecked(dialect, checked); }));
    }
    m_dialects->addSeparator();
    m_dialects->addMenu(others);
    shell.addMenuActions(Menu::Game, {m_dialects->menuAction(), makeAction(this, "baseGame", tr("&Base Game…"), nullptr,
                                                                           {}, [this] { chooseBaseGame(); })});
    m_button->setAutoRaise(true);
    m_button->setFocusPolicy(Qt::NoFocus);
    connect(m_button, &QToolButton::clicked, this,
            [this] { m_dialects->popup(m_button->mapToGlobal(QPoint{0, -m_dialects->sizeHint().height()})); });
    shell.statusBar()->addPermanentWidget(m_button);
    // A change of dialect is a task, which may be cancelled.
    connect(&m_workspace.tasks(), &Tasks::changed, this, &GameSettings::showDialect);
    connect(&m_workspace, &Workspace::gameOpened, this, &GameSettings::suggestDialect);
    connect(&m_workspace, &Workspace::gameOpened, this, &GameSettings::announceDialect);
    showDialect();
}

void GameSettings::showDialect() {
    const GameSetup& setup = m_workspace.game()->setup();
    const ProjectFile& project = m_workspace.options().project;
    findChild<QAction*>(u"dialect-"_s + dialectKey(setup.dialect))->setChecked(true);
    QStringList others;
    for (const Dialect dialect : allDialects) {
        auto* action = findChild<QAction*>(u"also-dialect-"_s + dialectKey(dialect));
        action->setVisible(dialect != setup.dialect);
        action->setChecked(std::ranges::count(setup.alsoCheck, dialect) != 0);
        action->setEnabled(std::ranges::count(project.alsoCheck, dialect) == 0);
        if (action->isChecked() && dialect != setup.dialect)
            others << action->text();
    }
    const QString title = toQString(dialectTitle(setup.dialect));
    m_button->setText(others.isEmpty() ? title : title + u" +"_s + QString::number(others.size()));

    const QString reason = project.dialect == setup.dialect ? tr("lacquer.toml names this engine.")
                           : setup.recognition.empty()      ? QString{}
                                                            : translated(setup.recognition);
    m_reason->setText(withoutMnemonics(reason));
    m_reason->setVisible(!reason.isEmpty());
    QStringList lines{tr("The engine whose reading of scripts is imitated"), reason};
    if (!others.isEmpty())
        lines << tr("Also checked for: %1").arg(others.join(u", "));
    lines.removeAll({});
    m_button->setAccessibleDescription(lines.join(u'\n'));
    m_button->setToolTip(u"<p style='white-space:pre'>"_s + lines.join(u'\n').toHtmlEscaped());
}

void GameSettings::announceDialect() {
    constexpr int milliseconds = 12'000;
    const GameSetup& setup = m_workspace.game()->setup();
    if (setup.dialect != plainDialect && !setup.recognition.empty())
        m_shell.statusBar()->showMessage(
            tr("Reading as %1. %2").arg(toQString(dialectTitle(setup.dialect)), translated(setup.recognition)),
            milliseconds);
}

void GameSettings::setAlsoChecked(Dialect dialect, bool checked) {
    GameOptions options = m_workspace.options();
    std::erase(options.alsoCheck, dialect);
    if (checked)
        options.alsoCheck.push_back(dialect);
    GamePreferences preferences = loadGamePreferences(m_shell.settings(), options);
    preferences.alsoCheck = options.alsoCheck;
    storeGamePreferences(m_shell.settings(), options, preferences);
    m_workspace.reload(options);
}

void GameSettings::chooseDialect(Dialect dialect) {
    GameOptions options = m_workspace.options();
    const auto keep = [this] {
        GamePreferences preferences = loadGamePreferences(m_shell.settings(), m_workspace.options());
        preferences.dialect = m_workspace.options().dialect;
        storeGamePreferences(m_shell.settings(), m_workspace.options(), preferences);
        closeUnreadScripts(m_workspace);
    };
    if (options.dialect != dialect)
        options.recognition = {};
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
