#include "core/jobs/pack/Pack.h"

#include "core/assets/images/Video.h"
#include "core/assets/models/Model.h"
#include "core/game/UsageIndex.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/convert/Convert.h"
#include "core/jobs/override/Override.h"
#include "core/jobs/pack/BaseGame.h"
#include "core/jobs/pack/LevelNeeds.h"
#include "core/script/writer/ScriptWriter.h"

#include <algorithm>
#include <map>
#include <set>

namespace lacquer {
namespace {

/// Where a note points. Without a source it concerns the level.
struct PackPlace {
    SourcePointer source;
    Span span;
};

PackPlace placeOfName(const DefinitionRef& definition) {
    return {definition.source, definition.outline().nameSpan};
}

/// The arguments of lines that a dialect's engine acts on and Lacquer does not draw. Some are images, such as normal
/// maps.
std::vector<Token> unpreviewedArguments(const DefinitionRef& definition) {
    const SyntaxTree* tree = definition.source->script();
    if (!tree)
        return {};
    std::vector<Token> words;
    const auto search = [&](const Block& block) {
        for (const Directive& line : block.directives) {
            if (!line.keyword || line.keyword->previewed || line.keyword->audience != Audience::Game)
                continue;
            words.insert(words.end(), line.arguments().begin(), line.arguments().end());
        }
    };
    const ScriptDefinition& written = scriptOf(definition);
    search(written.body);
    std::ranges::for_each(written.stages, search);
    return words;
}

/// Such as the box of a sky that has only clouds, of which the compiler gives no more than a hint.
bool isMeantToBeMissing(const CompiledMaterial& compiled, const ImageLoad& load) {
    return load.path.empty() && std::ranges::any_of(compiled.diagnostics, [&](const Diagnostic& problem) {
               return problem.span == load.span && problem.severity == Severity::Hint;
           });
}

class Packer {
public:
    Packer(const GamePointer& game, const GameFile& level)
        : m_files{*game->files()}, m_base{m_files, level},
          // The script of an earlier pack would win over the author's own, and is out of date.
          m_game{game->without([this](const SourceFile& source) { return m_base.isInEarlierPack(source.file()); })},
          m_stock{game->without([this](const SourceFile& source) { return !m_base.has(source.file()); })} {
        m_plan.baseGame = m_base.places();
        m_plan.sourceArchives = m_base.containers();
        m_plan.sourceArchives.push_back(level.container);
    }

    Result<PackPlan> run(const GameFile& file, const Progress& progress) {
        Result<std::string> bytes = m_files.read(file);
        const Result<Level> level = bytes ? parseLevel(*bytes, file.path) : bytes.failure();
        if (!level)
            return level.failure();
        const std::string path = startsWithIgnoringCase(file.path, "maps/") ? file.path : "maps/" + file.path;
        if (m_base.find(path))
            warn(
                "pack-clash", {},
                {LACQUER_TR_NOOP("The base game has a level %1 too, and players will get only one of the two."), path});
        keep({path, std::move(*bytes)});

        const LevelNeeds needs = needsOf(*level);
        for (std::size_t i = 0; i < needs.materials.size(); ++i) {
            progress.report(i, needs.materials.size());
            addMaterial(needs.materials[i]);
        }
        for (const std::string& model : needs.models)
            addModel(model);
        for (const std::string& sound : needs.sounds)
            addSound(sound);
        for (const GameFile* companion : companionsOf(*level, m_files))
            addFile(*companion, m_base.find(companion->path), {});
        if (isTooLarge())
            return Failure{{LACQUER_TR_NOOP("%1 and its files together are too large to pack: the limit is %2 MiB."),
                            path, limits::packedBytes / limits::mebibyte}};
        addScript(withoutExtension(path).substr(path.rfind('/') + 1));
        addOverrides();
        std::ranges::sort(m_plan.files, {}, &PackedFile::path);
        return std::move(m_plan);
    }

private:
    void warn(std::string_view id, const PackPlace& place, Message message, Severity severity = Severity::Warning) {
        if (m_said.insert(message.english()).second)
            m_plan.notes.push_back(
                {place.source, {.id = id, .severity = severity, .span = place.span, .message = std::move(message)}});
    }

    bool isTooLarge() const { return m_bytes > limits::packedBytes; }

    void keep(PackedFile file) {
        m_bytes += file.bytes.size();
        if (!isTooLarge())
            m_plan.files.push_back(std::move(file));
    }

    /// Packs the file unless players have it. `rival` is what the base game alone would load in its place.
    void addFile(const GameFile& file, const GameFile* rival, const PackPlace& place) {
        if (isTooLarge() || m_base.has(file) || !m_seenFiles.insert(&file).second)
            return;
        Result<std::string> bytes = m_files.read(file);
        if (!bytes) {
            warn("pack-damaged", place, bytes.failure().message);
            return;
        }
        if (rival) {
            if (const Result<std::string> theirs = m_files.read(*rival); theirs && *theirs == *bytes)
                return;
            warn("pack-clash", place,
                 {LACQUER_TR_NOOP("%1 clashes with the base game's %2: either other levels will get yours, or this "
                                  "level will get theirs. Give yours a name of its own."),
                  file.path, rival->path});
        }
        keep({file.path, std::move(*bytes)});
    }

    void addImage(std::string_view name, std::string_view material, const PackPlace& place) {
        if (name.starts_with('*') || name.starts_with('$'))
            return;
        const GameFile* file = m_files.findImage(name);
        if (!file) {
            warn("pack-missing", place,
                 {LACQUER_TR_NOOP("The image %1 of the material %2 is missing."), name, material});
            return;
        }
        if (isTooLarge() || m_base.has(*file) || m_seenFiles.contains(file))
            return;
        if (const Result<LoadedImage> loaded = loadImage(m_files, name))
            file = loaded->file;
        else
            warn("pack-damaged", place, loaded.failure().message);
        addFile(*file, m_base.findImage(name), place);
    }

    void addVideo(const std::string& video, std::string_view material, const PackPlace& place) {
        const GameFile* file = m_files.find(videoPath(video));
        if (!file) {
            warn("pack-missing", place,
                 {LACQUER_TR_NOOP("The video %1 of the material %2 is missing."), video, material});
            return;
        }
        if (m_base.has(*file))
            return;
        if (const Result<Video> loaded = loadVideo(m_files, video); !loaded)
            warn("pack-damaged", place, loaded.failure().message);
        addFile(*file, m_base.find(file->path), place);
    }

    void addMaterial(const LevelNeeds::MaterialRequest& request) {
        const ResolvedMaterial resolved = m_game->resolve(request.name, request.usage);
        const std::vector<RankedDefinition> rivals = m_game->definitionsOf(withoutExtension(request.name));
        if (!resolved.definition) {
            if (m_files.findImage(request.name))
                addImage(request.name, request.name, {});
            else if (request.visible && !equalsIgnoringCase(request.name, "noshader"))
                warn("pack-missing", {},
                     {LACQUER_TR_NOOP(
                          "The material %1 has neither a script nor an image, so players will see the dark grid."),
                      request.name});
            if (!rivals.empty() && !m_base.has(rivals.front().definition.source->file()))
                warn(
                    "pack-broken", placeOfName(rivals.front().definition),
                    {LACQUER_TR_NOOP("The game cannot use this definition of %1, so it is not packed. Check its file."),
                     request.name});
            return;
        }

        const DefinitionRef& definition = *resolved.definition;
        addDefinition(definition, resolved.compiled, rivals);
        for (const ImageLoad& load : resolved.compiled.imageLoads) {
            if (!isMeantToBeMissing(resolved.compiled, load))
                addImage(load.spelling, definition.name(), {definition.source, load.span});
        }
        if (const auto* disc = findKind<SunDisc>(resolved.compiled.material.features);
            disc != nullptr && m_sunMaterials.insert(asciiLower(disc->material)).second)
            addMaterial({disc->material, Usage::Picture, true});
        for (const Token& word : unpreviewedArguments(definition)) {
            if (m_files.findImage(word.text))
                addImage(word.text, definition.name(), {definition.source, word.span});
        }
        for (const std::string& video : videosOf(resolved.compiled.material))
            addVideo(video, definition.name(), placeOfName(definition));
    }

    bool areAlike(const DefinitionRef& a, const DefinitionRef& b) const {
        return drawAlike(m_game->compile(a), m_game->compile(b));
    }

    bool isStockText(const DefinitionRef& definition) const {
        return std::ranges::any_of(m_stock->definitionsOf(definition.name()), [&](const RankedDefinition& stock) {
            return haveSameWords(stock.definition, definition);
        });
    }

    void addDefinition(const DefinitionRef& used, const CompiledMaterial& compiled,
                       const std::vector<RankedDefinition>& all) {
        if (m_base.has(used.source->file())) {
            const auto loser = std::ranges::find_if(all, [&](const RankedDefinition& other) {
                return other.standing != Standing::FileSkipped && !m_base.has(other.definition.source->file()) &&
                       !isStockText(other.definition) && !areAlike(used, other.definition);
            });
            if (loser != all.end())
                warn("pack-clash", placeOfName(loser->definition),
                     {LACQUER_TR_NOOP("The base game defines %1 too, in %2, and the game uses that one. Yours is not "
                                      "packed; give it a name of its own."),
                      used.name(), used.source->file().path});
            return;
        }
        const std::optional<DefinitionRef> stock = usedDefinition(*m_stock, used.outline());
        if (stock && areAlike(used, *stock))
            return;
        if (stock)
            warn("pack-clash", placeOfName(used),
                 {LACQUER_TR_NOOP("This overrides the base game's %1, in every level of whoever has the pk3. To change "
                                  "it in this level only, give it a name of its own."),
                  used.name()});
        else if (m_base.findImage(used.name()))
            warn("pack-clash", placeOfName(used),
                 {LACQUER_TR_NOOP("The base game has an image named %1, so this definition changes every level that "
                                  "uses the image. Give it a name of its own."),
                  used.name()});
        if (!acceptsText(compiled.verdict))
            warn("pack-broken", placeOfName(used),
                 {LACQUER_TR_NOOP("The game cannot draw %1 as it is written. Check its file."), used.name()});
        addText(used, compiled, stock.has_value());
    }

    void addText(const DefinitionRef& definition, const CompiledMaterial& compiled, bool overrides) {
        const auto [known, isNew] = m_definitions.emplace(usageKey(definition.name()), definition);
        if (!isNew) {
            if (known->second != definition && !areAlike(known->second, definition))
                warn("pack-usage", placeOfName(definition),
                     {LACQUER_TR_NOOP("The level uses %1 in two ways with different definitions. A script holds only "
                                      "one, so this one is left out."),
                      definition.name()});
            return;
        }
        const std::string text = scriptTextOf(definition, compiled);
        if (!overrides) {
            m_script.append("\n").append(text);
            return;
        }
        const auto source = std::make_shared<const SourceFile>(GameFile{}, text, m_game->dialect());
        if (!source->definitions().empty())
            m_overrides.push_back({source, 0});
    }

    std::string scriptTextOf(const DefinitionRef& definition, const CompiledMaterial& compiled) {
        if (definition.source->isScript())
            return std::string{definition.outline().span.in(definition.source->text())} + '\n';
        const Dialect dialect = m_game->dialect();
        const WrittenScript written = writeScript(commentedMaterial(*m_game, definition), dialect);
        if (compiled.verdict == Verdict::Rejected)
            warn("pack-unwritable", placeOfName(definition),
                 {LACQUER_TR_NOOP("%1 has errors, so it cannot be written as a script."), definition.name()},
                 Severity::Error);
        else if (written.impossibleKey)
            warn("pack-unwritable", placeOfName(definition),
                 Message{LACQUER_TR_NOOP("%1 cannot be packed: a script for %2 cannot say its value of '%3'."),
                         definition.name(), dialectTitle(dialect), *written.impossibleKey}
                     .then(adviceForImpossibleKey(compiled.material, *written.impossibleKey, dialect)),
                 Severity::Error);
        return written.text;
    }

    void addModel(const std::string& name) {
        const Result<Model> model = loadModel(m_files, name);
        if (!model) {
            warn(m_files.modelCandidates(name).empty() ? "pack-missing" : "pack-damaged", {}, model.failure().message);
            return;
        }
        const auto add = [this](const Model& detail) {
            addFile(*m_files.find(detail.name), m_base.find(detail.name), {});
            for (const ModelSurface& surface : detail.surfaces) {
                for (const std::string& material : surface.materials)
                    addMaterial({material, Usage::Model, !material.empty()});
            }
        };
        add(*model);
        std::ranges::for_each(model->coarser, add);
    }

    void addSound(const std::string& name) {
        const std::string stem{withoutExtension(name)};
        for (const std::string& path : {name, stem + ".wav", stem + ".ogg", stem + ".opus", stem + ".mp3"}) {
            if (const GameFile* file = m_files.find(path)) {
                addFile(*file, m_base.find(path), {});
                return;
            }
        }
        warn("pack-missing", {}, {LACQUER_TR_NOOP("The sound %1 is missing."), name});
    }

    void addScript(std::string_view level) {
        m_plan.materials = static_cast<int>(m_definitions.size());
        if (m_script.empty())
            return;
        // The game stops at a script whose path has more than 63 bytes. One that is named like another hides it.
        const std::string stem =
            std::string{traitsOf(m_game->dialect()).scriptFolder}.append("/").append(level.substr(0, 44));
        std::string path = stem + ".shader";
        for (int number = 2; m_base.find(path); ++number)
            path = stem + '_' + std::to_string(number) + ".shader";
        m_plan.files.push_back({path, "// The materials that this level adds to the game.\n" + m_script});
    }

    /// The level's own script would lose to the base game's, so these go into copies of those.
    void addOverrides() {
        const Destination pack{"pk3", true};
        const Result<std::vector<ScriptText>> scripts = planOverride(m_stock, {.winners = m_overrides}, pack);
        if (!scripts) {
            warn("pack-unwritable", {}, scripts.failure().message, Severity::Error);
            return;
        }
        for (const auto& [file, bytes] : *scripts) {
            m_plan.files.push_back({file.path, bytes});
            const GameFile* hidden = m_base.find(file.path);
            const std::string name =
                hidden != nullptr && hidden->packed ? std::string{fileNameOf(hidden->container)} : "";
            if (isStrongerPackage(name, m_plan.mustOutrank))
                m_plan.mustOutrank = name;
        }
    }

    const FileSystem& m_files;
    BaseGame m_base;
    GamePointer m_game;
    /// With the scripts that players have, and no others.
    GamePointer m_stock;
    std::vector<DefinitionRef> m_overrides;
    std::set<std::string> m_sunMaterials;
    PackPlan m_plan;
    std::size_t m_bytes = 0;
    std::string m_script;
    std::map<std::string, DefinitionRef> m_definitions;
    std::set<const GameFile*> m_seenFiles;
    std::set<std::string> m_said;
};

}  // namespace

Result<PackPlan> planPack(const GamePointer& game, std::string_view level, const Progress& progress) {
    const std::string path = levelPath(*game->files(), level);
    const GameFile* file = game->files()->find(path);
    if (!file)
        return Failure{{LACQUER_TR_NOOP("The game has no file %1."), path}};
    return Packer{game, *file}.run(*file, progress);
}

}  // namespace lacquer
