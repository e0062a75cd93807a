#include "app/cli/GameArguments.h"

#include "app/cli/Output.h"
#include "core/assets/levels/Level.h"
#include "core/game/files/AssetLoading.h"
#include "core/host/GameInputs.h"
#include "core/host/OpenGame.h"
#include "core/jobs/checks/Check.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace lacquer {
namespace {

std::string dialectIds() {
    std::string ids;
    for (const Dialect dialect : allDialects)
        ids.append(ids.empty() ? "" : ", ").append(dialectId(dialect));
    return ids;
}

}  // namespace

Option GameArguments::inputOption() {
    return {.names = "INPUT",
            .target = &m_input,
            .help = "A game folder, a pk3, a .shader file or a .material.toml file.",
            .required = true};
}

Option GameArguments::inputsOption() {
    return {.names = "INPUT",
            .target = &m_inputs,
            .help = "Game folders, pk3s, .shader files or .material.toml files.",
            .required = true};
}

Option GameArguments::baseGameOption() {
    return {.names = "--game",
            .target = &m_baseGames,
            .help = "A game underneath, in place of the one that is found. Repeat it for several, weakest first.",
            .valueName = "DIR"};
}

Option GameArguments::dialectOption() {
    Option option{.names = "--dialect",
                  .target = &m_dialect,
                  .help = "The engine to imitate: the one that the mod's lacquer.toml names, or else the game's own.",
                  .valueName = "ENGINE"};
    for (const Dialect dialect : allDialects)
        option.choices.emplace_back(dialectId(dialect));
    return option;
}

Option GameArguments::dialectsOption() {
    Option option = dialectOption();
    option.choices.clear();
    option.help +=
        " With several, as q3,quake3e, also say where the others would differ from the first.\nEach is one of: " +
        dialectIds() + '.';
    return option;
}

Option GameArguments::assumeImagesOption() {
    return {.names = "--assume-images",
            .target = &m_assumeImages,
            .help = "Take every image to exist, for scripts that come without them."};
}

Option GameArguments::encodingOption() {
    Option option{.names = "--encoding",
                  .target = &m_encoding,
                  .help = "The encoding of scripts that are not UTF-8.",
                  .valueName = "NAME"};
    for (const CodePage& page : codePages())
        option.choices.push_back(asciiLower(page.name));
    return option;
}

bool GameArguments::checkDialectsAndReport() const {
    for (const QString& id : m_dialect.isEmpty() ? QStringList{} : m_dialect.split(u',')) {
        if (!dialectWithId(id.trimmed().toStdString())) {
            printProblem(Severity::Error, {"--dialect: '%1' is none of %2.", id.toStdString(), dialectIds()});
            return false;
        }
    }
    return true;
}

GameRequest GameArguments::request() const {
    GameRequest request{m_input.isEmpty() ? m_inputs : QStringList{m_input}, m_baseGames, {}, m_assumeImages};
    request.encoding = encodingNamed(m_encoding.toStdString());
    for (const QString& id : m_dialect.split(u',')) {
        const std::optional<Dialect> dialect = dialectWithId(id.trimmed().toStdString());
        if (dialect && request.dialect)
            request.alsoCheck.push_back(*dialect);
        else if (dialect)
            request.dialect = dialect;
    }
    return request;
}

void remarkOnRecognition(const Game& game) {
    if (game.dialect() != plainDialect && !game.setup().recognition.empty())
        printRemark(Message{"Reading as %1 (--dialect %2).", dialectTitle(game.dialect()), dialectId(game.dialect())}
                        .then(game.setup().recognition)
                        .english());
}

GamePointer openGameAndReport(const GameRequest& request) {
    const Result<GamePointer> game = resolveAndOpen(request);
    if (!game) {
        printProblem(Severity::Error, game.failure().message);
        return nullptr;
    }
    remarkOnRecognition(**game);
    for (const Failure& problem : (*game)->problems())
        printProblem(Severity::Error, problem.message);
    return *game;
}

void remarkOnInputs(const Game& game, const GameRequest& request, bool hadErrors, bool checksOtherFiles) {
    const bool isEmpty =
        game.problems().empty() &&
        std::ranges::none_of(game.sources(), [&](const SourcePointer& source) { return game.isInput(*source); });
    const auto holdsOtherFiles = [&](const GameFile* file) {
        const auto holdsIt = [&](const std::string& root) { return file->location().starts_with(pathBelow(root)); };
        return (isImagePath(file->path) || isModelPath(file->path) || endsWithIgnoringCase(file->path, ".bsp")) &&
               std::ranges::any_of(game.setup().inputRoots, holdsIt);
    };
    if (isEmpty && !(checksOtherFiles && std::ranges::any_of(game.files()->list(), holdsOtherFiles)))
        printProblem(Severity::Warning,
                     {"%1 has no script in a folder '%2', and no explicit file.",
                      request.inputs.join(u", ").toStdString(), traitsOf(game.dialect()).scriptFolder});
    const Dialect likely =
        game.dialect() == plainDialect && (isEmpty || hadErrors) ? suggestDialect(game) : plainDialect;
    if (likely != plainDialect)
        printRemark(Message{"These scripts look like %1's. If they are, add --dialect %2.", dialectTitle(likely),
                            dialectId(likely)}
                        .english());
}

ExitStatus reportLevelFailure(const Game& game, std::string_view level, const Failure& failure) {
    printProblem(Severity::Error, failure.message);
    return game.files()->find(levelPath(*game.files(), level)) ? ExitStatus::ErrorsInInput : ExitStatus::WrongCall;
}

}  // namespace lacquer
