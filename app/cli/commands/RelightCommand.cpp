#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/assets/images/TgaWriter.h"
#include "core/game/LevelLoading.h"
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
        const Result<std::string> bytes = *relit ? *(*relit)->file : compiled->files()->read(place.path);
        if (!bytes)
            return reportLevelFailure(*compiled, place.path, bytes.failure());
        if (!m_writing.write(changesFor(*bytes, *relit)))
            return ExitStatus::WrongCall;
        if (*relit && !(*relighter)->flags().isRecorded)
            printRemark("The level does not say how it was lit, so -fast is assumed.");
        printRemark(Message{*relit ? "%1 %2." : "%1 %2 unchanged: the edit changes no light in this level.",
                            m_writing.verb(), m_output.toStdString()}
                        .english());
        return ExitStatus::Fine;
    }

private:
    ChangeSet changesFor(const std::string& bytes, const std::optional<RelitLevel>& relit) const {
        const std::string output = m_output.toStdString();
        ChangeSet changes{.files = {{output, bytes}}, .sources = {m_level.toStdString()}};
        for (std::size_t page = relit ? relit->firstBeside : 0; relit && page < relit->pages.size(); ++page) {
            if (const Bitmap& image = *relit->pages[page]; image.width > 0)
                changes.files.push_back(
                    {externalLightmapName(output, static_cast<int>(page)), encodeTga(image, false)});
        }
        return changes;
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
