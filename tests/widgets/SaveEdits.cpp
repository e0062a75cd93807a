// Usage: SaveEdits GAME OUT COUNT SEED
//
// Edits COUNT of the game's definitions, one at a time, and saves each through the window: as an override into
// OUT/N/folder, and as a patch into OUT/N/patch. Prints N, the kind of duplicate and the name for each.

#include "core/host/OpenGame.h"
#include "core/jobs/override/Override.h"
#include "core/script/syntax/Lines.h"
#include "tests/support/window/WindowFixture.h"

#include <QAbstractButton>
#include <QLineEdit>

#include <iostream>
#include <map>
#include <random>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

std::string kindOf(const Game& game, const RankedDefinition& one, const std::vector<RankedDefinition>& all) {
    if (all.size() == 1)
        return "alone";
    const DefinitionRef& other = all[one.definition == all[0].definition ? 1 : 0].definition;
    const GameFile& mine = one.definition.source->file();
    const GameFile& theirs = other.source->file();
    std::string kind = one.standing == Standing::Used ? "winner" : "loser";
    if (mine == theirs)
        kind += "-in-one-file";
    else if (equalsIgnoringCase(mine.path, theirs.path))
        kind += "-of-one-file-name";
    else
        kind += mine.container == theirs.container ? "-in-one-pk3" : "-in-two-pk3s";
    return kind + (areSameToEngine(game, one.definition, other) ? "-equal" : "-different");
}

/// Takes from each kind in turn.
std::vector<std::pair<std::string, DefinitionRef>> pickDefinitions(const Game& game, std::size_t count, unsigned seed) {
    std::map<std::string, std::vector<DefinitionRef>> byKind;
    for (const RankedDefinition& leader : game.materials()) {
        const std::vector<RankedDefinition> all = game.definitionsOf(leader.definition.name());
        // The engine cannot be asked about a name that it cannot spell, or does not have.
        if (leader.standing != Standing::Used || !game.find(leader.definition.name()))
            continue;
        for (const RankedDefinition& one : all)
            byKind[kindOf(game, one, all)].push_back(one.definition);
    }
    std::mt19937 random{seed};
    std::vector<std::pair<std::string, DefinitionRef>> picked;
    for (auto kind = std::next(byKind.begin(), seed % byKind.size()); picked.size() < count && !byKind.empty();) {
        std::vector<DefinitionRef>& left = kind->second;
        std::swap(left[random() % left.size()], left.back());
        picked.emplace_back(kind->first, left.back());
        left.pop_back();
        kind = left.empty() ? byKind.erase(kind) : std::next(kind);
        kind = kind == byKind.end() ? byKind.begin() : kind;
    }
    return picked;
}

/// Adds a line that the engine's state shows. A definition that the engine has no use for is mended first.
TextEdit markingEdit(const Game& game, const DefinitionRef& definition) {
    const Block& body = scriptOf(definition).body;
    if (game.compile(definition).verdict == Verdict::Accepted)
        return {insertLineBefore(definition.source->text(), body.close->span.begin, "\t", "clampTime 4242")};
    return {{body.span, "{\nclampTime 4242\n{\nmap $whiteimage\n}\n}"}};
}

void saveEdit(WindowFixture& fixture, const DefinitionRef& definition, const QString& folder, bool asPatch) {
    fixture.workspace().reveal(definition);
    fixture.document().apply(markingEdit(*fixture.workspace().game(), *fixture.workspace().selection().definition), {});
    fixture.onDialog([&](QDialog& dialog) {
        dialog.findChild<QAbstractButton*>(u"saveOverride"_s)->setChecked(true);
        dialog.findChild<QAbstractButton*>(u"asPatch"_s)->setChecked(asPatch);
        dialog.findChild<QLineEdit*>(u"modFolder"_s)->setText(folder);
        dialog.accept();
        // A refusal leaves the dialog open.
        if (!eventually([&] { return !dialog.isVisible(); }))
            qFatal("%s was not saved", definition.name().c_str());
    });
    fixture.trigger("save");
}

}  // namespace
}  // namespace lacquer

int main(int argc, char** argv) {
    using namespace lacquer;
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    const QApplication application{argc, argv};
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 5)
        qFatal("Usage: SaveEdits GAME OUT COUNT SEED");
    const GameOptions options{.inputs = {arguments[1]}};
    const GamePointer game = *openGame(options);
    WindowFixture fixture;
    int number = 0;
    for (const auto& [kind, definition] : pickDefinitions(*game, arguments[3].toUInt(), arguments[4].toUInt())) {
        for (const bool asPatch : {false, true}) {
            bool opened = false;
            fixture.workspace().open(options, [&opened](bool) { opened = true; });
            eventually([&opened] { return opened; });
            saveEdit(fixture, definition,
                     u"%1/%2/%3"_s.arg(arguments[2]).arg(number).arg(asPatch ? u"patch" : u"folder"), asPatch);
        }
        std::cout << number++ << ' ' << kind << ' ' << definition.name() << '\n' << std::flush;
    }
}
