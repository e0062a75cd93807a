#include "core/jobs/differences/Differences.h"

#include "core/assets/images/ImageFate.h"
#include "core/game/LoadOrder.h"
#include "core/game/Parallel.h"
#include "core/game/UsageIndex.h"
#include "core/jobs/checks/FileChecks.h"
#include "core/jobs/explain/Explain.h"
#include "core/jobs/override/Override.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

/// A material of the user's, and where a problem of it is shown.
struct ComparedName {
    std::string request;
    std::optional<DefinitionRef> definition;
    const GameFile* level = nullptr;
};

std::string shortPlaceOf(const GameFile& file) {
    return pathBelow(fileNameOf(file.container), file.path);
}

bool liesInInput(const Game& game, const GameFile& file) {
    return std::ranges::any_of(game.setup().inputRoots,
                               [&](const std::string& root) { return file.location().starts_with(pathBelow(root)); });
}

std::vector<ComparedName> namesToCompare(const Game& own, const Game& other, const UsageIndex* uses) {
    std::map<std::string, ComparedName> names;
    for (const Game* game : {&own, &other}) {
        for (const RankedDefinition& leader : game->materials()) {
            for (const RankedDefinition& one : game->definitionsOf(leader.definition.name())) {
                // The dot keeps a name with a dot of its own whole.
                const std::string& name = one.definition.name();
                if (game->isOwn(one.definition))
                    names.try_emplace(asciiLower(name), name + (withoutExtension(name) != name ? "." : ""),
                                      one.definition);
            }
        }
    }
    const UsageIndex none;
    for (const auto& [name, users] : (uses != nullptr ? *uses : none).all()) {
        for (const MaterialUse& use : users) {
            const GameFile* level = use.kind == MaterialUse::Kind::Level ? own.files()->find(use.path) : nullptr;
            if (level != nullptr && liesInInput(own, *level))
                names.try_emplace(name, name, std::nullopt, level);
        }
    }
    std::vector<ComparedName> list;
    list.reserve(names.size());
    for (auto& [key, name] : names)
        list.push_back(std::move(name));
    return list;
}

class MaterialComparison {
public:
    MaterialComparison(const Game& own, const Game& other, const std::string& request)
        : m_own{own}, m_other{other}, m_ours{own.resolve(request, Usage::Any)},
          m_theirs{other.resolve(request, Usage::Any)}, m_name{withoutExtension(request)} {}

    std::optional<Diagnostic> firstDifference() const {
        for (const auto compare : {&MaterialComparison::ofDefinition, &MaterialComparison::ofVerdict,
                                   &MaterialComparison::ofImages, &MaterialComparison::ofValues}) {
            if (std::optional<Diagnostic> difference = (this->*compare)())
                return difference;
        }
        return std::nullopt;
    }

private:
    std::string_view ourTitle() const { return dialectTitle(m_own.dialect()); }
    std::string_view theirTitle() const { return dialectTitle(m_other.dialect()); }
    Diagnostic found(std::string_view id, Severity severity, Message message) const {
        return {id, severity, {}, std::move(message), {}, m_name};
    }

    Message whatItUses(const Game& game, const ResolvedMaterial& material) const {
        if (!material.definition)
            return {LACQUER_TR_NOOP("%1 finds no definition of '%2'."), dialectTitle(game.dialect()), m_name};
        return {LACQUER_TR_NOOP("%1 takes '%2' from line %3 of %4."), dialectTitle(game.dialect()), m_name,
                material.definition->line(), shortPlaceOf(material.definition->source->file())};
    }

    std::optional<Diagnostic> ofDefinition() const {
        const std::optional<DefinitionRef>& ours = m_ours.definition;
        const std::optional<DefinitionRef>& theirs = m_theirs.definition;
        const auto isOurs = [&](const DefinitionRef& one) {
            return ours && one.index == ours->index && one.source->file().location() == ours->source->file().location();
        };
        if (!ours && !theirs)
            return std::nullopt;
        if (ours && theirs &&
            (isOurs(*theirs) || haveSameWords(*ours, *theirs) || drawAlike(m_ours.compiled, m_own.compile(*theirs))))
            return std::nullopt;
        Message message = whatItUses(m_other, m_theirs).then(whatItUses(m_own, m_ours));
        for (const auto& [definition, standing] : m_other.definitionsOf(m_name)) {
            const bool isRead = standing == Standing::LaterInFile || standing == Standing::OtherFileWins;
            if (isOurs(definition) && (isRead || !theirs))
                message.then(theirs ? whyItWins(m_other, *theirs, definition) : explainStanding(m_other, definition));
        }
        return found(engineDefinitionId, theirs ? Severity::Warning : Severity::Error, std::move(message));
    }

    std::optional<Diagnostic> ofVerdict() const {
        const auto isUsable = [](Verdict one) { return one == Verdict::Accepted || one == Verdict::NothingToDraw; };
        const bool failsThere = !isUsable(m_theirs.compiled.verdict);
        if (failsThere != isUsable(m_ours.compiled.verdict))
            return std::nullopt;
        Message message{LACQUER_TR_NOOP("%1 cannot use '%2', though %3 can."), failsThere ? theirTitle() : ourTitle(),
                        m_name, failsThere ? ourTitle() : theirTitle()};
        const std::vector<Diagnostic>& faults = m_theirs.compiled.diagnostics;
        if (const auto fault = std::ranges::find_if(faults, &Diagnostic::isError); failsThere && fault != faults.end())
            message.then(fault->message);
        // The game's own check has said what is wrong here.
        return found(engineRejectsId, failsThere ? Severity::Error : Severity::Hint, std::move(message));
    }

    std::optional<Diagnostic> ofImage(const GameFile& ours, const GameFile& theirs) const {
        const auto differs = [&](Severity severity, Message message) {
            return found(engineImageId, severity, std::move(message));
        };
        if (ours.location() != theirs.location()) {
            const Result<std::string> ourBytes = m_own.files()->read(ours);
            const Result<std::string> theirBytes = m_other.files()->read(theirs);
            if (!ourBytes || !theirBytes || *ourBytes != *theirBytes)
                return differs(Severity::Warning,
                               {LACQUER_TR_NOOP("%1 draws '%2' with %3, and %4 with %5."), theirTitle(), m_name,
                                shortPlaceOf(theirs), ourTitle(), shortPlaceOf(ours)});
        }
        const ImageFate here = m_own.files()->fateOf(ours);
        const ImageFate there = m_other.files()->fateOf(theirs);
        if (here.isUpsideDown != there.isUpsideDown)
            return differs(Severity::Warning, {LACQUER_TR_NOOP("%1 shows %2 upside down, and %3 does not."),
                                               here.isUpsideDown ? ourTitle() : theirTitle(), ours.path,
                                               here.isUpsideDown ? theirTitle() : ourTitle()});
        if (here.usedWidth != there.usedWidth || here.usedHeight != there.usedHeight)
            return differs(Severity::Hint,
                           {LACQUER_TR_NOOP("%1 uses %2 at %3×%4 pixels, and %5 at %6×%7."), theirTitle(), ours.path,
                            there.usedWidth, there.usedHeight, ourTitle(), here.usedWidth, here.usedHeight});
        return std::nullopt;
    }

    std::optional<Diagnostic> ofImages() const {
        const std::vector<ImageLoad>& loads = m_theirs.compiled.imageLoads;
        for (const ImageLoad& load : m_ours.compiled.imageLoads) {
            const auto same = std::ranges::find(loads, load.spelling, &ImageLoad::spelling);
            const GameFile* ours = m_own.files()->find(load.path);
            const GameFile* theirs = same != loads.end() ? m_other.files()->find(same->path) : nullptr;
            if (std::optional<Diagnostic> difference =
                    ours != nullptr && theirs != nullptr ? ofImage(*ours, *theirs) : std::nullopt)
                return difference;
        }
        return std::nullopt;
    }

    std::optional<Diagnostic> ofValues() const {
        if (m_ours.compiled.verdict != Verdict::Accepted || m_theirs.compiled.verdict != Verdict::Accepted ||
            m_ours.compiled.material == m_theirs.compiled.material)
            return std::nullopt;
        const auto valuesOf = [](const Material& material) {
            std::vector<KeyValue> values = keyValuesOf(material);
            // Files have been compared by what they hold.
            std::erase_if(values, [](const KeyValue& one) {
                return one.key == "name" || one.key.starts_with("tools") || one.key.ends_with(".path") ||
                       one.key.ends_with(".paths") || one.key.ends_with(".box");
            });
            return values;
        };
        const std::vector<KeyValue> ours = valuesOf(m_ours.compiled.material);
        const std::vector<KeyValue> theirs = valuesOf(m_theirs.compiled.material);
        const auto [here, there] = std::ranges::mismatch(ours, theirs);
        if (here == ours.end() && there == theirs.end())
            return std::nullopt;
        const bool isOnlyThere = here == ours.end() || (there != theirs.end() && there->key != here->key &&
                                                        std::ranges::count(ours, there->key, &KeyValue::key) == 0);
        const std::string& key = isOnlyThere ? there->key : here->key;
        const auto valueIn = [&key](const std::vector<KeyValue>& values) {
            const auto one = std::ranges::find(values, key, &KeyValue::key);
            return one != values.end() ? one->value : "–";
        };
        return found(engineMaterialId, Severity::Warning,
                     {LACQUER_TR_NOOP("%1 compiles '%2' differently: %3 is %4 there, and %5 in %6."), theirTitle(),
                      m_name, key, valueIn(theirs), valueIn(ours), ourTitle()});
    }

    const Game& m_own;
    const Game& m_other;
    ResolvedMaterial m_ours;
    ResolvedMaterial m_theirs;
    std::string m_name;
};

}  // namespace

std::vector<Problem> differencesBetween(const Game& own, const Game& other, const CheckOptions& options,
                                        const Progress& progress) {
    const std::vector<ComparedName> names = namesToCompare(own, other, options.uses);
    std::vector<std::optional<Diagnostic>> differences(names.size());
    forEachInParallel(
        names.size(),
        [&](std::size_t i) { differences[i] = MaterialComparison{own, other, names[i].request}.firstDifference(); },
        progress);
    std::vector<Problem> problems;
    for (const SourcePointer& source : other.sources()) {
        std::optional<Diagnostic> deleted = deletedByEngine(*source, other.dialect());
        if (deleted && other.isInput(*source) && !isTurnedOff(own, options, *deleted))
            problems.push_back({source, std::move(*deleted)});
    }
    for (std::size_t i = 0; i < names.size() && problems.size() < limits::problems; ++i) {
        std::optional<Diagnostic>& difference = differences[i];
        if (!difference || isTurnedOff(own, options, *difference))
            continue;
        Problem& problem = problems.emplace_back(Problem{.diagnostic = std::move(*difference)});
        problem.inUse = options.uses != nullptr && options.uses->isUsedByLevel(names[i].request);
        if (const std::optional<DefinitionRef>& definition = names[i].definition) {
            problem.source = definition->source;
            problem.diagnostic.span = definition->outline().nameSpan;
        } else {
            problem.file = *names[i].level;
        }
    }
    return problems;
}

std::vector<Problem> errorsOnlyOf(Dialect other, std::vector<Problem> theirs, const std::vector<Problem>& ours) {
    const auto keyOf = [](const Problem& problem) {
        return std::pair{problem.diagnostic.id, (problem.file ? *problem.file : problem.source->file()).location()};
    };
    std::set<std::pair<std::string_view, std::string>> known;
    for (const Problem& problem : ours) {
        if (problem.diagnostic.isError())
            known.insert(keyOf(problem));
    }
    std::erase_if(theirs, [&](const Problem& one) { return !one.diagnostic.isError() || known.contains(keyOf(one)); });
    for (Problem& problem : theirs) {
        problem.diagnostic.message =
            Message{LACQUER_TR_NOOP("In %1:"), dialectTitle(other)}.then(std::move(problem.diagnostic.message));
        problem.repair.reset();
    }
    return theirs;
}

GamePointer withEditsOf(const Game& own, GamePointer other) {
    const GamePointer saved = other;
    for (const SourcePointer& source : own.sources()) {
        const SourcePointer twin = saved->sourceAt(source->file().location());
        const bool isNew = !twin && !source->file().packed && own.files()->find(source->file().path) == nullptr;
        if (isNew || (twin && twin->text() != source->text()))
            other = other->withText(source->file(), std::string{source->text()});
    }
    return other;
}

}  // namespace lacquer
