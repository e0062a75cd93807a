#include "widgets/shell/WindowCommands.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/shell/Shell.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

class WindowCommands {
    Q_DECLARE_TR_FUNCTIONS(lacquer::WindowCommands)

public:
    static void collect(const QList<QAction*>& actions, const QString& path, std::vector<QuickPick::Entry>& entries) {
        for (QAction* action : actions) {
            if (action->isSeparator() || !action->isVisible() || !action->isEnabled())
                continue;
            const QString text = path + action->iconText();
            if (QMenu* menu = action->menu()) {
                // Some menus fill themselves only then.
                emit menu->aboutToShow();
                collect(menu->actions(), text + u": "_s, entries);
                continue;
            }
            const auto trigger = [action = QPointer{action}] {
                if (action)
                    action->trigger();
            };
            QIcon icon = action->isChecked() ? themeIcon("check", Tone::Accent) : action->icon();
            entries.push_back(
                {text, action->shortcut().toString(QKeySequence::NativeText), trigger, [icon] { return icon; }});
        }
    }

    static QAction* palette(Shell& shell) {
        return makeAction(&shell, "findCommand", tr("Find &Command…"), "command", Qt::CTRL | Qt::SHIFT | Qt::Key_P,
                          [&shell] {
                              std::vector<QuickPick::Entry> entries;
                              collect(shell.menuBar()->actions(), {}, entries);
                              new QuickPick{&shell, tr("Type a command's name"), entries};
                          });
    }

    static QAction* theme(Shell& shell) {
        QAction* action = makeToggle(&shell, "lightTheme", tr("&Light Theme"), "theme", {}, [&shell](bool light) {
            shell.settings().setValue("theme", light ? QStringLiteral("light") : QStringLiteral("dark"));
            applyStoredTheme(shell.settings());
        });
        action->setChecked(currentTheme() == ThemeMode::Light);
        return action;
    }

    static QAction* language(Shell& shell) {
        auto* menu = new QMenu{tr("Lang&uage"), &shell};
        auto* group = new QActionGroup{menu};
        const std::pair<QString, QString> languages[] = {{{}, tr("Same as the System")},
                                                         {QStringLiteral("en"), QStringLiteral("English")},
                                                         {QStringLiteral("de"), QStringLiteral("Deutsch")},
                                                         {QStringLiteral("ru"), QStringLiteral("Русский")}};
        for (const auto& [code, title] : languages) {
            const std::string name = "language-" + code.toStdString();
            QAction* action = makeToggle(menu, name.c_str(), title, nullptr, {}, [&shell, code = code](bool) {
                shell.settings().setValue("language", code);
                shell.announce(Severity::Hint, tr("The language changes the next time you start Lacquer."));
            });
            action->setChecked(shell.settings().value("language").toString() == code);
            menu->addAction(group->addAction(action));
        }
        return menu->menuAction();
    }

    static QAction* about(Shell& shell) {
        QAction* action = makeAction(&shell, "about", tr("&About Lacquer"), "hint", {}, [&shell] {
            QMessageBox::about(&shell, tr("About Lacquer"),
                               QStringLiteral("<h3>Lacquer %1</h3><p>%2</p><p>%3</p>")
                                   .arg(QApplication::applicationVersion(),
                                        tr("An editor for Quake 3 materials. It draws what the game draws while you "
                                           "type, and says why each value is what it is."),
                                        tr("The German and Russian translations are model-made.")));
        });
        action->setMenuRole(QAction::AboutRole);
        return action;
    }

    static QAction* layout(Shell& shell) {
        return makeAction(&shell, "resetLayout", tr("&Reset Layout"), nullptr, {}, [&shell] { shell.resetLayout(); });
    }
};

}  // namespace

void applyLanguage(const QSettings& settings) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString code = settings.value("language").toString();
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale{code};
    const std::pair<QString, QString> catalogues[] = {
        {QStringLiteral("qtbase"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)},
        {QStringLiteral("lacquer"), QStringLiteral(":/i18n")}};
    for (const auto& [name, folder] : catalogues) {
        auto* translator = new QTranslator{qApp};
        if (translator->load(locale, name, QStringLiteral("_"), folder))
            QCoreApplication::installTranslator(translator);
    }
    // Numbers in fields are written as in scripts, whatever the language.
    QLocale numbers = QLocale::c();
    numbers.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    QLocale::setDefault(numbers);
}

void applyStoredTheme(const QSettings& settings) {
    applyTheme(settings.value("theme").toString() == u"light" ? ThemeMode::Light : ThemeMode::Dark);
}

void installWindowCommands(Shell& shell) {
    QAction* palette = WindowCommands::palette(shell);
    shell.addMenuActions(Menu::Window, {shell.foldAction(), WindowCommands::layout(shell)});
    shell.addMenuActions(Menu::Settings, {WindowCommands::theme(shell), WindowCommands::language(shell)});
    shell.addMenuActions(Menu::Help, {palette, WindowCommands::about(shell)});
    shell.addQuickActions({palette});
}

}  // namespace lacquer
