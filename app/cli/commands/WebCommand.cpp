#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/ShotList.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "app/web/SceneBytes.h"
#include "core/host/WebFolders.h"

#include <QDir>
#include <QLocale>

namespace lacquer {
namespace {

ExitStatus reportWebFailure(ExitStatus status, const Failure& failure) {
    printProblem(Severity::Error, failure.message);
    return status;
}

WebRequest webRequestFor(const ShotList& list) {
    WebRequest request{.shotSize = {list.size.x, list.size.y}, .settings = list.settings};
    for (const Shot& shot : list.shots) {
        StageProps props{.hasLights = !shot.scene.lights.empty()};
        for (const SceneEntity& entity : shot.scene.entities)
            props.entities.push_back({entity.model, entity.skin, entity.material});
        request.shots.push_back({shot.map, std::move(props), bytesOfScene(shot.scene)});
    }
    return request;
}

class WebCommand final : public Command {
public:
    std::string name() const override { return "web"; }
    std::string summary() const override { return "Write a web page that draws materials, or a level to fly through."; }

    std::vector<Option> options() override {
        Option input = m_game.inputOption();
        input.required = false;
        return {
            input,
            {"NAME", &m_names, "Materials, images, or folders of them. The default is all of the input's own."},
            {.names = "-o,--output", .target = &m_output, .help = "The folder.", .valueName = "DIR", .required = true},
            {"--map", &m_map, "The level to fly through.", "NAME"},
            {"--title", &m_title, "The page's heading.", "TEXT"},
            {"--shots", &m_shots, "Makes a page that draws the shots of this file, in place of INPUT.", "SHOTS.json"},
            m_game.baseGameOption(),
            m_game.dialectOption(),
            m_writing.dryRunOption(),
            m_writing.forceOption(),
        };
    }

    ExitStatus run() override {
        GameRequest opened = m_game.request();
        if (opened.inputs.join(QString{}).isEmpty() == m_shots.isEmpty() || (!m_shots.isEmpty() && !m_map.isEmpty()))
            return reportWebFailure(ExitStatus::WrongCall, {{LACQUER_TR_NOOP("Give either INPUT, or only --shots.")}});
        const Result<WebViewer> viewer = loadWebViewer();
        if (!viewer)
            return reportWebFailure(ExitStatus::WrongCall, viewer.failure());

        WebRequest request{.level = m_map.toStdString()};
        if (!m_shots.isEmpty()) {
            const Result<ShotList> list = readShotList(m_shots);
            if (!list)
                return reportWebFailure(ExitStatus::WrongCall, list.failure());
            request = webRequestFor(*list);
            opened.inputs = list->gameFolders;
            opened.dialect = opened.dialect ? opened.dialect : list->dialect;
        }
        request.title = m_title.toStdString();
        for (const QString& name : m_names)
            request.names.push_back(name.toStdString());
        const GamePointer game = openGameAndReport(opened);
        if (!game)
            return ExitStatus::WrongCall;

        const Result<WebPlan> plan = planWebPage(game, request, ProgressLine{"Gathering"}.progress());
        if (!plan && !request.level.empty())
            return reportLevelFailure(*game, request.level, plan.failure());
        return plan ? write(*plan, *viewer) : reportWebFailure(ExitStatus::ErrorsInInput, plan.failure());
    }

private:
    ExitStatus write(const WebPlan& plan, const WebViewer& viewer) const {
        for (const Message& warning : plan.warnings)
            printProblem(Severity::Warning, warning);
        for (const GameFile* file : plan.fromBaseGame)
            printLine("from the base game: " + file->path);
        if (!plan.fromBaseGame.empty())
            printProblem(Severity::Warning,
                         {"The page holds %1 of the base game. Publish it only if their licence allows that.",
                          counted(plan.fromBaseGame.size(), "file")});
        const Result<ChangeSet> changes = webPageIn(m_output, plan, viewer, ProgressLine{"Packing"}.progress());
        if (!changes)
            return reportWebFailure(ExitStatus::ErrorsInInput, changes.failure());
        if (!m_writing.write(*changes))
            return ExitStatus::WrongCall;
        printRemark(Message{"%1 %2, a page of %3 with %4.", m_writing.verb(),
                            displayPath(QDir{m_output}.filePath(QStringLiteral("index.html")).toStdString()),
                            QLocale::c().formattedDataSize(sizeOf(*changes), 1).toStdString(), contentsOf(plan)}
                        .english());
        return plan.game->problems().empty() ? ExitStatus::Fine : ExitStatus::ErrorsInInput;
    }

    static qint64 sizeOf(const ChangeSet& changes) {
        qint64 size = 0;
        for (const FileChange& change : changes.files) {
            if (const auto* bytes = std::get_if<std::string>(&change.content))
                size += std::ssize(*bytes);
        }
        return size;
    }

    static std::string contentsOf(const WebPlan& plan) {
        if (!plan.stages.empty())
            return counted(plan.request.shots.size(), "shot");
        const std::string materials = counted(plan.materials.size(), "material");
        return !plan.level              ? materials
               : plan.materials.empty() ? plan.level->name
                                        : plan.level->name + " and " + materials;
    }

    GameArguments m_game;
    Writing m_writing;
    QStringList m_names;
    QString m_output;
    QString m_map;
    QString m_title;
    QString m_shots;
};

}  // namespace

std::unique_ptr<Command> makeWebCommand() {
    return std::make_unique<WebCommand>();
}

}  // namespace lacquer
