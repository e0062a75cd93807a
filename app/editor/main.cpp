#include "app/editor/MainWindow.h"
#include "app/logging/Console.h"
#include "app/logging/Logging.h"
#include "widgets/common/Memory.h"
#include "widgets/files/Opener.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/WindowCommands.h"
#include "widgets/viewport/picture/GlView.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr int wrongCall = 2;

[[noreturn]] void refuseCall(const QString& reason) {
    showStartFailure(reason);
    std::exit(wrongCall);
}

/// Ends the program after `--help` or a wrong call, neither of which needs a display.
OpenRequest readCommandLine(int argc, char** argv) {
    const QCoreApplication application{argc, argv};
    QStringList dialects;
    for (const Dialect dialect : allDialects)
        dialects << dialectKey(dialect);
    const auto option = [](const char* name, const QString& help, const char* value) {
        return QCommandLineOption{QLatin1String{name}, help, QLatin1String{value}};
    };
    const auto game =
        option("game", QStringLiteral("A game underneath, as a mod sits on its base; repeat it for several."), "DIR");
    const auto dialect = option("dialect", u"The engine to imitate: "_s + dialects.join(u", ") + u'.', "ID");
    const auto material = option("material", QStringLiteral("The material to show."), "NAME");
    const auto map = option("map", QStringLiteral("The level to show."), "NAME");
    QCommandLineParser parser;
    parser.setApplicationDescription(QStringLiteral("An editor for Quake 3 materials."));
    parser.addPositionalArgument(
        QStringLiteral("INPUT"),
        QStringLiteral("A game folder, a pk3, a script, an explicit file, a scene, a level, or sample."),
        QStringLiteral("[INPUT]"));
    parser.addOptions({game, dialect, material, map});
    const QCommandLineOption help = parser.addHelpOption();
    const QCommandLineOption version = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        refuseCall(parser.errorText());
    if (parser.isSet(help) || parser.isSet(QStringLiteral("help-all")))
        parser.showHelp();
    if (parser.isSet(version))
        parser.showVersion();
    if (parser.isSet(dialect) && !dialects.contains(parser.value(dialect)))
        refuseCall(
            QStringLiteral("'%1' is no dialect. Choose from %2.").arg(parser.value(dialect), dialects.join(u", ")));
    return {parser.positionalArguments(), parser.values(game), dialectWithKey(parser.value(dialect)),
            parser.value(material), parser.value(map)};
}

void requireDisplay() {
#ifdef Q_OS_LINUX
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        refuseCall(QStringLiteral("There is no display to open the window on. lacquer-cli works without one."));
#endif
}

}  // namespace
}  // namespace lacquer

int main(int argc, char** argv) {
    using namespace lacquer;
    shareOneHeap();
    prepareConsole();
    startLogging();
    QCoreApplication::setOrganizationName(QStringLiteral("Lacquer"));
    QCoreApplication::setApplicationName(QStringLiteral("lacquer"));
    QCoreApplication::setApplicationVersion(QStringLiteral(LACQUER_VERSION));
    const OpenRequest request = readCommandLine(argc, argv);
    requireDisplay();

    // Without it, floating a dock destroys the viewport's context.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
#ifdef Q_OS_MACOS
    // There, only contexts of one profile can share, and the application makes the first with this format.
    QSurfaceFormat::setDefaultFormat(surfaceFormatFor(BackendKind::Core));
#endif
    const QApplication application{argc, argv};
    QApplication::setWindowIcon(QIcon{QStringLiteral(":/icons/lacquer.png")});
    QSettings settings{QSettings::IniFormat, QSettings::UserScope, QCoreApplication::organizationName(),
                       QCoreApplication::applicationName()};
    applyLanguage(settings);
    applyStoredTheme(settings);

    MainWindow window{settings};
    QObject::connect(&window.workspace(), &Workspace::notice, [](Severity severity, const QString& text) {
        if (severity != Severity::Hint)
            qWarning("%s", qUtf8Printable(text));
    });
    // The game is read while the window comes up, so that its first painting can show a material already.
    window.start(request);
    window.show();
    window.activateWindow();
    return QApplication::exec();
}
