#include "app/cli/GameArguments.h"
#include "app/cli/Output.h"
#include "app/cli/ProblemDigest.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/host/GameInputs.h"
#include "core/jobs/convert/Convert.h"

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr std::array convertKinds{
    CheckInfo{"cannot-convert", Severity::Error, "A material has a value that the other format cannot say."},
    CheckInfo{"output-renamed", Severity::Warning, "Two sources have one name, so the second result gets a number."},
    CheckInfo{"encoding-unnamed", Severity::Warning, "A script is not UTF-8, and nothing names its encoding."},
    CheckInfo{"duplicate-definition", Severity::Hint, "The game uses another definition of the name."},
    CheckInfo{"depends-on-settings", Severity::Hint, "A material depends on the player's settings or on the level."},
    CheckInfo{"needs-no-script", Severity::Hint, "The game makes the same material of the image alone."}};

class ConvertCommand : public Command {
public:
    std::string name() const override { return "convert"; }
    std::string summary() const override { return "Convert scripts to the explicit format, or back."; }

    std::vector<Option> options() override {
        return {m_game.inputsOption(),
                {.names = "-o,--output",
                 .target = &m_folder,
                 .help = "The folder for the results.",
                 .valueName = "DIR",
                 .required = true},
                {.names = "--to",
                 .target = &m_format,
                 .help = "The format to write.",
                 .valueName = "FORMAT",
                 .choices = {"explicit", "shader"}},
                {.names = "--map",
                 .target = &m_maps,
                 .help = "Also write the materials of this level's images that have no script.",
                 .valueName = "NAME"},
                m_game.baseGameOption(),
                m_game.dialectOption(),
                m_game.assumeImagesOption(),
                m_game.encodingOption(),
                m_digest.verboseOption(),
                m_writing.dryRunOption(),
                m_writing.forceOption()};
    }

    ExitStatus run() override {
        ConvertOptions options{.to = m_format == u"shader"_s ? Format::Script : Format::Explicit};
        if (options.to == Format::Script && !m_maps.isEmpty()) {
            printProblem(Severity::Error, {"--map goes with --to explicit: an image without a script needs none."});
            return ExitStatus::WrongCall;
        }
        for (const QString& map : m_maps)
            options.maps.push_back(map.toStdString());

        Conversion all;
        bool unreadable = false;
        for (const GameRequest& request : splitIntoGames(m_game.request())) {
            const GamePointer game = openGameAndReport(request);
            if (!game)
                return ExitStatus::WrongCall;
            unreadable = unreadable || !game->problems().empty();
            Result<Conversion> conversion = convert(*game, options, ProgressLine{"Converting"}.progress());
            if (!conversion) {
                printProblem(Severity::Error, conversion.failure().message);
                return ExitStatus::WrongCall;
            }
            const bool hadErrors = conversion->hasErrors();
            const std::size_t printed = all.notes.size();
            all.add(std::move(*conversion));
            for (const ConvertNote& note : std::span{all.notes}.subspan(printed))
                m_digest.add(note.diagnostic, noteLine(note.source.get(), note.diagnostic));
            m_digest.print(convertKinds);
            if (m_maps.isEmpty())
                remarkOnInputs(*game, request, hadErrors);
        }

        if (!m_writing.write(conversionChanges(all, m_folder.toStdString())))
            return ExitStatus::WrongCall;
        printRemark(Message{"%1 %2 in %3 to %4.", m_writing.verb(), counted(all.materials(), "material"),
                            counted(all.files.size(), "file"), m_folder.toStdString()}
                        .english());
        return all.hasErrors() || unreadable ? ExitStatus::ErrorsInInput : ExitStatus::Fine;
    }

private:
    GameArguments m_game;
    Writing m_writing;
    ProblemDigest m_digest;
    QString m_folder;
    QString m_format = u"explicit"_s;
    QStringList m_maps;
};

}  // namespace

std::unique_ptr<Command> makeConvertCommand() {
    return std::make_unique<ConvertCommand>();
}

}  // namespace lacquer
