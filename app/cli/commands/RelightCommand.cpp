#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/game/mapcompiler/MapMaterials.h"
#include "core/host/InputKinds.h"
#include "core/light/LevelRelighter.h"

#include <QDir>
#include <QFileInfo>

namespace lacquer {
namespace {

class RelightCommand : public Command {
public:
    std::string name() const override { return "relight"; }
    std::string summary() const override {
        return "Light a level as the map compiler would after an edit of its materials.";
    }

    std::vector<Option> options() override {
        return {{.names = "LEVEL",
                 .target = &m_level,
                 .help = "A .bsp file, in the game that it was compiled with.",
                 .required = true},
                {.names = "--edited",
                 .target = &m_edited,
                 .help = "A folder with the edited scripts and images, which is laid over that game.",
                 .valueName = "DIR",
                 .required = true},
                {.names = "-o,--output",
                 .target = &m_output,
                 .help = "The level to write.",
                 .valueName = "FILE",
                 .required = true},
                m_game.baseGameOption(),
                m_game.dialectOption(),
                m_writing.dryRunOption()};
    }

    ExitStatus run() override {
        if (!QFileInfo{m_level}.isFile()) {
            printProblem(Severity::Error, {"There is no file %1.", m_level.toStdString()});
            return ExitStatus::WrongCall;
        }
        const LevelPlace place = placeOfLevelFile(m_level);
        GameRequest request = m_game.request();
        request.inputs = QStringList{place.root};
        const GamePointer compiled = openGameAndReport(request);
        if (!compiled)
            return ExitStatus::WrongCall;
        GameRequest overlaid{.inputs = {place.root, m_edited}, .dialect = compiled->dialect()};
        for (const std::string& base : compiled->setup().baseGames)
            overlaid.baseGames << QString::fromStdString(base);
        const GamePointer edited = openGameAndReport(overlaid);
        if (!edited)
            return ExitStatus::WrongCall;

        const auto relighter = LevelRelighter::open(compiled, place.path);
        const Result<std::optional<RelitLevel>> relit =
            relighter ? (*relighter)->relight(edited, LightEffort::Whole) : relighter.failure();
        if (!relit)
            return reportLevelFailure(*compiled, place.path, relit.failure());
        const Result<ChangeSet> changes = changesFor(*compiled->files(), place.path, *relit);
        if (!changes)
            return reportLevelFailure(*compiled, place.path, changes.failure());
        if (!m_writing.write(*changes))
            return ExitStatus::WrongCall;
        remarkOnUnlisted(*compiled, *edited);
        if (*relit && !(*relighter)->flags().isRecorded)
            printRemark("The level does not say how it was lit, so -fast is assumed.");
        printRemark(Message{*relit ? "%1 %2." : "%1 %2 unchanged: the edit changes no light in this level.",
                            m_writing.verb(), m_output.toStdString()}
                        .english());
        return ExitStatus::Fine;
    }

private:
    /// The lightmaps beside the level go beside its copy.
    Result<ChangeSet> changesFor(const FileSystem& files, const std::string& level,
                                 const std::optional<RelitLevel>& relit) const {
        const std::string output = m_output.toStdString();
        const std::size_t stemLength = withoutExtension(level).size();
        std::vector<const GameFile*> originals = files.list(level.substr(0, stemLength) + '/');
        std::erase_if(originals,
                      [](const GameFile* file) { return !startsWithIgnoringCase(fileNameOf(file->path), "lm_"); });
        ChangeSet changes{.sources = {m_level.toStdString()}};
        std::map<std::string, std::string> written = relit ? relit->filesAt(output) : decltype(written){};
        const auto copy = [&](const std::string& from, const std::string& to) -> Result<> {
            Result<std::string> bytes = files.read(from);
            if (!bytes)
                return bytes.failure();
            written.try_emplace(to, std::move(*bytes));
            return {};
        };
        if (const Result<> copied = copy(level, output); !copied)
            return copied.failure();
        for (const GameFile* file : originals) {
            changes.sources.push_back(file->location());
            const std::string path = std::string{withoutExtension(output)} + file->path.substr(stemLength);
            if (written.contains(std::string{withoutExtension(path)} + ".tga"))
                continue;
            if (const Result<> copied = copy(file->path, path); !copied)
                return copied.failure();
        }
        for (auto& [path, bytes] : written)
            changes.files.push_back({path, std::move(bytes)});
        return changes;
    }

    static void remarkOnUnlisted(const Game& compiled, const Game& edited) {
        const MapMaterials scripts{edited};
        for (const SourcePointer& source : edited.sources()) {
            if (source->isScript() && !compiled.sourceAt(source->file().location()) && !scripts.readingOf(*source))
                printProblem(Severity::Warning, {"%1 is not in shaderlist.txt, so the map compiler does not read it.",
                                                 source->file().location()});
        }
    }

    GameArguments m_game;
    Writing m_writing;
    QString m_level;
    QString m_edited;
    QString m_output;
};

}  // namespace

std::unique_ptr<Command> makeRelightCommand() {
    return std::make_unique<RelightCommand>();
}

}  // namespace lacquer
