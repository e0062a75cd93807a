#include "core/jobs/web/Excerpt.h"

#include "core/assets/images/Video.h"
#include "core/assets/levels/LevelEntities.h"
#include "core/game/LevelLoading.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/ImageSearch.h"
#include "core/game/registry/Atmosphere.h"
#include "core/game/registry/MaterialRegistry.h"
#include "core/jobs/needs/LevelNeeds.h"
#include "core/jobs/needs/LevelOutline.h"
#include "core/script/ToolLines.h"
#include "core/script/mapcompiler/MapDirectives.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

class ExcerptMaker {
public:
    explicit ExcerptMaker(const Game& game) : m_game{game}, m_files{*game.files()} {}

    Excerpt take() { return std::move(m_excerpt); }
    bool has(const GameFile* file) const { return m_known.contains(file); }

    void addFile(const GameFile* file) {
        if (file != nullptr && m_known.insert(file).second)
            m_excerpt.files.push_back(file);
    }

    void addImage(std::string_view name) {
        const GameFile* file = m_files.findImage(name);
        if (file == nullptr || has(file))
            return;
        addFile(file);
        addFile(alphaJpegOf(m_files, file->path));
        // The engine may go on from a damaged file to another format.
        if (m_files.imageCandidates(name).size() > 1) {
            if (const Result<LoadedImage> loaded = loadImage(m_files, name))
                addFile(loaded->file);
        }
    }

    void addFilesOf(const CompiledMaterial& compiled) {
        for (const ImageLoad& load : compiled.imageLoads) {
            if (!load.path.empty())
                addImage(load.path);
        }
        for (const std::string& video : videosOf(compiled.material))
            addFile(m_files.find(videoPath(video)));
    }

    /// False if it is there already.
    bool addDefinition(const DefinitionRef& definition) {
        if (std::ranges::find(m_excerpt.definitions, definition) != m_excerpt.definitions.end())
            return false;
        m_excerpt.definitions.push_back(definition);
        return true;
    }

    /// All that a definition's preview shows. The definition itself must have been added.
    void addPreviewOf(const DefinitionRef& definition) {
        const CompiledMaterial compiled = m_game.compile(definition, Usage::Lightmapped);
        addFilesOf(compiled);
        if (compiled.dependsOnUsage)
            addFilesOf(m_game.compile(definition, Usage::Model));
        const Material& material = compiled.material;
        if (compiled.verdict != Verdict::Accepted)
            addMeantImages(material);
        if (anyStageHas<Lit>(material))
            addLightSpot();
        if (const auto* disc = findKind<SunDisc>(material.features))
            m_named.push_back(disc->material);
        for (const std::string& line : material.tools)
            addShapingMaterial(wordsOfToolLine(line));
    }

    /// The materials that those before them name, and so on.
    void addNamed() {
        std::set<std::string> seen;
        for (const DefinitionRef& definition : m_excerpt.definitions)
            seen.insert(asciiLower(definition.name()));
        while (!m_named.empty()) {
            const std::string name = std::move(m_named.back());
            m_named.pop_back();
            if (!seen.insert(asciiLower(withoutExtension(name))).second)
                continue;
            const std::optional<DefinitionRef> definition = m_game.find(name, Usage::Lightmapped);
            if (!definition)
                addFilesOf(m_game.resolve(name, Usage::Lightmapped).compiled);
            else if (addDefinition(*definition))
                addPreviewOf(*definition);
        }
    }

    void addLightSpot() {
        if (const std::string_view image = m_game.drawRules().lightSpotImage; !image.empty())
            addImage(image);
    }

    void addFailure(const std::string& material) {
        if (std::ranges::find(m_excerpt.failedMaterials, material) == m_excerpt.failedMaterials.end())
            m_excerpt.failedMaterials.push_back(material);
    }

private:
    /// The game asks for no image past a fault, but the preview shows what the author meant.
    void addMeantImages(const Material& material) {
        std::vector<std::string> names;
        forEachStageImage(material, [&](const Image& image) {
            if (const auto* file = std::get_if<FileImage>(&image))
                names.push_back(file->path);
            else if (const auto* animation = std::get_if<AnimatedImage>(&image))
                names.insert(names.end(), animation->paths.begin(), animation->paths.end());
        });
        for (const Stage& stage : material.stages) {
            for (const StageFeature& feature : stage.features) {
                if (const FileImage* map = mapFileOf(feature))
                    names.push_back(map->path);
            }
        }
        if (const auto* sky = findKind<Sky>(material.features))
            names.insert(names.end(), sky->box.begin(), sky->box.end());
        for (const std::string& name : names)
            addImage(name);
    }

    void addShapingMaterial(const std::vector<std::string>& words) {
        const MapDirective* directive = words.size() > 1 ? findMapDirective(words[0]) : nullptr;
        using enum MapEffect;
        if (directive != nullptr &&
            (directive->effect == Base || directive->effect == Back || directive->effect == Clone))
            m_named.push_back(words[1]);
    }

    const Game& m_game;
    const FileSystem& m_files;
    Excerpt m_excerpt;
    std::set<const GameFile*> m_known;
    std::vector<std::string> m_named;
};

/// Makes the requests that the renderer will make, and keeps what answers them.
class StageExcerptMaker {
public:
    explicit StageExcerptMaker(const GamePointer& game) : m_game{*game}, m_compiler{game, {}} {}

    Result<> addLevel(std::string_view name) {
        const Result<Level> level = loadLevel(m_game, name, levelOptionsOf(m_game, {}));
        if (!level)
            return level.failure();
        const std::string path = levelPath(m_files, name);
        m_maker.addFile(m_files.find(path));
        if (m_game.drawRules().externalLightmaps != ExternalLightmaps::Never) {
            for (const GameFile* page : lightmapFilesOf(m_game, levelNameOf(path)))
                m_maker.addFile(page);
        }
        const LevelMaterials materials = m_registry.registerLevel(*level);
        for (std::size_t index = 0; index < level->surfaces.size(); ++index) {
            const RegisteredMaterial& entry = want(materials.surfaces[index]);
            if (entry.failed && level->surfaces[index].indices.count > 0)
                m_maker.addFailure(entry.name);
        }
        for (const Mover& mover : movers(*level)) {
            if (!mover.attachedModel.empty())
                addEntity({.model = mover.attachedModel});
        }
        return {};
    }

    void addEntity(const StageProps::Entity& entity) {
        if (!entity.model.empty() && !entity.model.starts_with('*'))
            addModel(entity.model);
        if (!entity.skin.empty())
            addSkin(entity.skin);
        want(m_registry.request(entity.material, Usage::Picture));
    }

    Excerpt finish(bool hasLights) {
        if (const std::optional<SunDisc> disc = atmosphereOf(m_registry).sunDisc)
            want(m_registry.request(disc->material, Usage::Model));
        if (hasLights)
            m_maker.addLightSpot();
        // What the engine loads as it starts counts only if it is drawn, or fixes the sampling of another's image.
        const auto isShared = [&](const ImageLoad& load) { return m_maker.has(m_files.find(load.path)); };
        for (std::size_t number = m_registry.materials().size(); number-- > 0;) {
            const RegisteredMaterial& entry = m_registry.materials()[number];
            if (!entry.resolved || (number < m_startUpCount && !m_wanted.contains(&entry) &&
                                    std::ranges::none_of(entry.resolved->compiled.imageLoads, isShared)))
                continue;
            if (entry.resolved->definition)
                m_maker.addDefinition(*entry.resolved->definition);
            m_maker.addFilesOf(entry.resolved->compiled);
        }
        return m_maker.take();
    }

private:
    const RegisteredMaterial& want(MaterialHandle handle) {
        return **m_wanted.insert(&m_registry.materials()[static_cast<std::size_t>(handle.requested)]).first;
    }

    void addModel(const std::string& name) {
        const Result<Model> model = loadModel(m_files, name, ModelParts::WithoutSkeleton);
        if (!model)
            return;
        m_maker.addFile(m_files.find(model->name));
        for (const Model& coarser : model->coarser)
            m_maker.addFile(m_files.find(coarser.name));
        m_maker.addFile(m_files.find(model->skeleton));
        for (const ModelSurface& surface : model->surfaces) {
            for (const std::string& material : surface.materials)
                want(m_registry.request(material, Usage::Model));
        }
    }

    void addSkin(std::string_view name) {
        const Result<Skin> skin = loadSkin(m_files, name);
        if (!skin)
            return;
        if (const std::size_t join = name.find('|'); join != std::string_view::npos) {
            for (const GameFile* part : m_files.list(name.substr(0, join), ".skin"))
                m_maker.addFile(part);
        }
        m_maker.addFile(m_files.find(name));
        for (const Skin::Entry& entry : skin->entries) {
            if (!entry.hidesSurface())
                want(m_registry.requestForSkin(entry.material));
        }
    }

    const Game& m_game;
    const FileSystem& m_files = *m_game.files();
    CompileCache m_compiler;
    MaterialRegistry m_registry{m_compiler};
    std::size_t m_startUpCount = m_registry.materials().size();
    std::set<const RegisteredMaterial*> m_wanted;
    ExcerptMaker m_maker{m_game};
};

/// An open brace would swallow the texts that follow. The word makes the game reject it, as the next name does there.
std::string endingOfUnclosed(const ScriptDefinition& definition) {
    const auto isOpen = [](const Block& block) { return block.open != nullptr && block.close == nullptr; };
    std::string braces;
    for (auto count = std::ranges::count_if(definition.stages, isOpen) + (isOpen(definition.body) ? 1 : 0); count > 0;
         --count)
        braces += "}\n";
    return braces.empty() ? braces : "unclosed\n" + braces;
}

}  // namespace

Excerpt excerptOfDefinitions(const Game& game, const std::vector<DefinitionRef>& definitions) {
    ExcerptMaker maker{game};
    for (const DefinitionRef& definition : definitions) {
        maker.addDefinition(definition);
        maker.addPreviewOf(definition);
    }
    maker.addNamed();
    return maker.take();
}

Excerpt excerptOfImage(const Game& game, std::string_view name) {
    ExcerptMaker maker{game};
    maker.addFilesOf(game.resolve(name, Usage::Lightmapped).compiled);
    return maker.take();
}

Result<Excerpt> excerptOfLevel(const GamePointer& game, std::string_view level, const StageProps& props) {
    StageExcerptMaker maker{game};
    if (const Result<> added = level.empty() ? Result<>{} : maker.addLevel(level); !added)
        return added.failure();
    for (const StageProps::Entity& entity : props.entities)
        maker.addEntity(entity);
    return maker.finish(props.hasLights);
}

ViewerFile viewerTextOf(const DefinitionRef& definition, std::size_t number) {
    const SourceFile& source = *definition.source;
    std::string text = std::string{definition.outline().span.in(source.text())} + '\n';
    if (source.isScript())
        text += endingOfUnclosed(scriptOf(definition));
    // A script keeps its extension, which may allow it more keywords.
    const std::string_view path = source.file().path;
    const std::string_view suffix = source.isScript() ? path.substr(withoutExtension(path).size()) : explicitFileSuffix;
    return {std::to_string(number).append(suffix), source.isScript() ? text : writeExplicitAround(text, {})};
}

Result<ViewerSubject> viewerSubjectOf(const Game& game, const DefinitionRef& definition) {
    const Excerpt excerpt = excerptOfDefinitions(game, {definition});
    ViewerSubject subject{game.dialect(), definition.name()};
    for (const DefinitionRef& one : excerpt.definitions)
        subject.texts.push_back(viewerTextOf(one, subject.texts.size()));
    for (const GameFile* file : excerpt.files) {
        Result<std::string> bytes = game.files()->read(*file);
        if (!bytes)
            return bytes.failure();
        subject.files.push_back({file->path, std::move(*bytes)});
    }
    return subject;
}

}  // namespace lacquer
