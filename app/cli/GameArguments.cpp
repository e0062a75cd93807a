#include "app/cli/GameArguments.h"

#include "app/cli/Output.h"
#include "core/game/GameInputs.h"
#include "core/game/checks/Check.h"
#include "core/game/levels/Level.h"

#include <algorithm>

namespace lacquer {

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
    Option option{.names = "--dialect", .target = &m_dialect, .help = "The engine to imitate.", .valueName = "ENGINE"};
    for (const Dialect dialect : allDialects)
        option.choices.emplace_back(dialectId(dialect));
    return option;
}

Option GameArguments::assumeImagesOption() {
    return {.names = "--assume-images",
            .target = &m_assumeImages,
            .help = "Take every image to exist, for scripts that come without them."};
}

GameOptions GameArguments::gameOptions() const {
    const GameOptions options{.inputs = m_input.isEmpty() ? m_inputs : QStringList{m_input},
                              .baseGames = m_baseGames,
                              .dialect = dialectWithId(m_dialect.toStdString()).value_or(Dialect::Q3),
                              .assumeImages = m_assumeImages};
    return m_input.isEmpty() ? options : resolveInputs(options);
}

GamePointer openGameAndReport(const GameOptions& options) {
    const Result<GamePointer> game = Game::open(options);
    if (!game) {
        printProblem(Severity::Error, game.failure().message);
        return nullptr;
    }
    for (const Failure& problem : (*game)->problems())
        printProblem(Severity::Error, problem.message);
    return *game;
}

void remarkOnInputs(const Game& game, bool hadErrors) {
    const GameOptions& options = game.options();
    const bool isEmpty =
        game.problems().empty() &&
        std::ranges::none_of(game.sources(), [&](const SourcePointer& source) { return game.isInput(*source); });
    if (isEmpty)
        printProblem(Severity::Warning, {"%1 has no script in a folder '%2', and no explicit file.",
                                         options.inputs.join(u", ").toStdString(), scriptFolder(options.dialect)});
    const Dialect likely =
        options.dialect == Dialect::Q3 && (isEmpty || hadErrors) ? suggestDialect(game) : Dialect::Q3;
    if (likely != Dialect::Q3)
        printRemark(Message{"These scripts look like %1's. If they are, add --dialect %2.", dialectTitle(likely),
                            dialectId(likely)}
                        .english());
}

ExitStatus reportLevelFailure(const Game& game, std::string_view level, const Failure& failure) {
    printProblem(Severity::Error, failure.message);
    return game.files()->find(levelPath(*game.files(), level)) ? ExitStatus::ErrorsInInput : ExitStatus::WrongCall;
}

}  // namespace lacquer
