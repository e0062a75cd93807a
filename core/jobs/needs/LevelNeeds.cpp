#include "core/jobs/needs/LevelNeeds.h"

#include "core/assets/WordReader.h"
#include "core/game/LevelLoading.h"
#include "core/game/files/AssetLoading.h"
#include "core/game/files/ImageSearch.h"
#include "core/game/files/SoundSearch.h"
#include "core/jobs/needs/GameText.h"
#include "core/jobs/needs/Pattern.h"
#include "core/material/LookAlikes.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

namespace lacquer {
namespace {

constexpr const char* foundBesideReason = LACQUER_TR_NOOP("Found by the name of %1");
constexpr const char* lightmapReason = LACQUER_TR_NOOP("A lightmap of %1");

/// Of a folder of lightmaps, the engine takes the first of these that it holds.
constexpr std::array<std::string_view, 6> lightmapFormats{".png", ".tga", ".webp", ".crn", ".jpg", ".jpeg"};

std::string completedName(std::string_view written, const Lookup& lookup) {
    std::string name{written.substr(written.starts_with('/') ? 1 : 0)};
    if (lookup.asset == Asset::Entry)
        return name;
    if (!searchKey(name).starts_with(lookup.prefix))
        name.insert(0, lookup.prefix);
    const bool isComplete =
        lookup.asset == Asset::Sound ? withoutExtension(name) != name : endsWithIgnoringCase(name, lookup.suffix);
    return isComplete ? name : name.append(lookup.suffix);
}

/// Such as the box of a sky that has only clouds, of which the compiler gives no more than a hint.
bool isMeantToBeMissing(const CompiledMaterial& compiled, const ImageLoad& load) {
    return load.path.empty() && std::ranges::any_of(compiled.diagnostics, [&](const Diagnostic& problem) {
               return problem.span == load.span && problem.severity == Severity::Hint;
           });
}

bool isSkyFace(const CompiledMaterial& compiled, const ImageLoad& load) {
    return load.stage < 0 && findKind<Sky>(compiled.material.features) != nullptr;
}

/// Goes through the names breadth first, so that no chain of files can use up the stack.
class NeedFinder {
public:
    NeedFinder(const Game& game, const NeedOptions& options)
        : m_game{game}, m_files{*game.files()}, m_rules{releaseRulesOf(game.dialect())}, m_options{options} {}

    std::vector<Need> run(const GameFile& level, const LevelOutline& outline, const Progress& progress) {
        const std::string name = levelNameOf(level.path);
        m_asked.emplace(Asset::Level, searchKey(level.path), Usage::Any, false);
        m_opened.insert(&level);
        m_needs.push_back({Asset::Level, level.path, {}, {.reason = LACQUER_TR_NOOP("The level")}, &level});
        askForContents(level, outline);
        askByLevelName(level, name);
        for (const GameFile* file : m_options.added)
            ask({assetOfAddedFile(file->path)}, file->path, {.reason = LACQUER_TR_NOOP("Added by lacquer.toml")});
        return answerAll(progress);
    }

    std::vector<Need> run(const SetContents& set, const Progress& progress) {
        m_isForMappers = true;
        const Namer namer{.reason = LACQUER_TR_NOOP("Part of the set")};
        for (const std::string& material : set.materials)
            ask({Asset::Material}, material, namer, Usage::Lightmapped);
        for (const std::string& path : set.files)
            ask({isImagePath(path) ? Asset::Image : Asset::File}, path, namer).drawn = true;
        return answerAll(progress);
    }

private:
    struct Request {
        Need need;
        Lookup lookup;
        /// A model whose own materials a skin replaces.
        bool dressed = false;
        /// An image that is drawn on a surface, and so may have companions.
        bool drawn = false;
    };

    std::vector<Need> answerAll(const Progress& progress) {
        for (; !m_queue.empty(); m_queue.pop_front()) {
            progress.report(m_needs.size(), m_needs.size() + m_queue.size());
            answer(m_queue.front());
        }
        return std::move(m_needs);
    }

    static Asset assetOfAddedFile(std::string_view path) {
        if (endsWithIgnoringCase(path, ".skin"))
            return Asset::Skin;
        return isModelPath(path) ? Asset::Model : Asset::File;
    }

    /// The result lasts until the next request is answered. Requests that change nothing go to a spare one.
    Request& ask(const Lookup& lookup, std::string_view written, Namer namer, Usage usage = Usage::Any) {
        const std::string name = completedName(written, lookup);
        const std::string key = searchKey(lookup.asset == Asset::Entry ? name + std::string{lookup.prefix} : name);
        // A star stands for a brush model, a player's sound, or an image that the engine makes.
        if (written.empty() || written.starts_with('*') || written.starts_with('$') ||
            m_asked.contains({lookup.asset, key, usage, false}) ||
            !m_asked.emplace(lookup.asset, key, usage, lookup.optional).second)
            return m_spare;
        return m_queue.emplace_back(Request{{lookup.asset, name, usage, std::move(namer)}, lookup});
    }

    Request& askIfPresent(Asset asset, std::string_view name, Namer namer) {
        return ask({.asset = asset, .optional = true}, name, std::move(namer));
    }

    void askForContents(const GameFile& level, const LevelOutline& outline) {
        for (const auto& [name, usage, surfaces] : outline.materials)
            ask({.asset = Asset::Material, .optional = surfaces == 0 || equalsIgnoringCase(name, "noshader")}, name,
                {level.path, &level}, usage);
        askForEntities(level, outline.entities);
        askForLightmaps(level, outline);
    }

    void askForEntities(const GameFile& file, const std::vector<Entity>& entities) {
        for (const Entity& entity : entities) {
            // The map compiler has made these part of the level.
            if (entity.is("misc_model") || !entity.text("alphamap").empty() || !entity.text("_indexmap").empty())
                continue;
            for (const auto& [key, value] : entity.fields)
                askForField(file, entity, &entity == &entities.front(), key, value);
        }
    }

    void askForField(const GameFile& file, const Entity& entity, bool isWorld, const std::string& key,
                     const std::string& value) {
        if (value.find_first_not_of("0123456789.- ") == std::string::npos)
            return;
        const auto namer = [&] { return Namer{std::string{entity.text("classname")} + " (" + key + ')', &file}; };
        if ((key.starts_with("remapshader") || key.starts_with("vertexremapshader")) && isWorld) {
            const std::size_t separator = value.find(';');
            const std::string old = value.substr(0, separator);
            // Few players use vertex light, and the game ignores a remap of a material that it does not have.
            const bool isIdle = key.starts_with('v') || (!m_game.find(old) && m_files.findImage(old) == nullptr);
            if (separator != std::string::npos)
                ask({.asset = Asset::Material, .optional = isIdle, .isSwitch = true}, value.substr(separator + 1),
                    namer(), Usage::Lightmapped);

            return;
        }
        for (const EntityKey& rule : m_rules.entityKeys) {
            const bool isForCompiler = key.starts_with('_') && rule.key.starts_with('*');
            if (isForCompiler || !matchesPattern(rule.key, key) || !matchesPattern(rule.value, value) ||
                !matchesPattern(rule.className, entity.text("classname")))
                continue;
            WordReader words{value};
            for (auto name = rule.isList ? words.next() : value; name; name = rule.isList ? words.next() : std::nullopt)
                ask(rule.lookup, *name, namer()).dressed = !entity.text("skin").empty();
        }
    }

    void askForLightmaps(const GameFile& level, const LevelOutline& outline) {
        const ExternalLightmaps rule = m_game.drawRules().externalLightmaps;
        const auto askFor = [&](Asset asset, const std::string& image) {
            ask({asset}, image, {.name = level.path, .file = &level, .reason = lightmapReason}).need.isLightmap = true;
        };
        const std::set<int>& named = outline.namedLightmaps;
        if (rule != ExternalLightmaps::IfNoneStored) {
            const int end = pagesLookedFor(m_files, level.path, rule, outline.lightmaps);
            for (auto page = named.lower_bound(outline.lightmaps);
                 rule != ExternalLightmaps::Never && page != named.end(); ++page) {
                // Past the end, an image of another format does not help.
                askFor(*page < end ? Asset::Image : Asset::File, externalLightmapName(level.path, *page));
            }
            return;
        }
        if (outline.lightmaps > 0)
            return;
        int inSequence = 0;
        for (; m_files.findImage(externalLightmapName(level.path, inSequence)) != nullptr; ++inSequence) {
            if (!m_rules.takesLightmapFolder)
                askFor(Asset::Image, externalLightmapName(level.path, inSequence));
        }
        const std::vector<const GameFile*> folder =
            m_rules.takesLightmapFolder ? imagesOfFirstFormat(level) : std::vector<const GameFile*>{};
        for (const GameFile* image : folder)
            askFor(Asset::File, image->path);
        // Past a gap, a file that exists does not help; the gap itself is what is missing.
        if (named.lower_bound(m_rules.takesLightmapFolder ? static_cast<int>(folder.size()) : inSequence) !=
            named.end())
            askFor(Asset::Image, externalLightmapName(level.path, inSequence));
    }

    std::vector<const GameFile*> imagesOfFirstFormat(const GameFile& level) const {
        const std::vector<const GameFile*> all = lightmapFilesOf(m_game, levelNameOf(level.path));
        std::vector<const GameFile*> images;
        for (auto format = lightmapFormats.begin(); images.empty() && format != lightmapFormats.end(); ++format)
            std::ranges::copy_if(all, std::back_inserter(images),
                                 [&](const GameFile* image) { return endsWithIgnoringCase(image->path, *format); });
        return images;
    }

    void askByLevelName(const GameFile& level, const std::string& name) {
        LevelListTexts own;
        for (const LevelList& list : m_rules.levelLists) {
            for (const GameFile* file :
                 (m_options.lists != nullptr ? *m_options.lists : own).mentioning(m_files, list, name)) {
                const Result<std::string> text = m_files.read(*file, limits::scriptBytes);
                if (text && !listingOf(*text, list.key, name).blocks.empty())
                    ask({}, file->path, {.reason = menuEntryPurpose}).need.list = &list;
            }
        }
        m_level = name;
        for (const auto& [pattern, asset, purpose] : m_rules.namedAfterLevel) {
            for (const std::string& found : namesMatching(pattern, asset, name))
                ask({.asset = asset, .optional = true}, found, {.file = &level, .reason = purpose},
                    asset == Asset::Material ? Usage::PictureNoMip : Usage::Any);
        }
    }

    std::vector<std::string> namesMatching(std::string_view pattern, Asset asset, const std::string& level) const {
        if (pattern.find_first_of("*{") == std::string_view::npos)
            return {withName(pattern, level)};
        std::vector<std::string> names;
        for (const GameFile* file :
             filesMatching(m_files, std::string{pattern} + (asset == Asset::File ? "" : ".*"), level))
            names.emplace_back(asset == Asset::File ? file->path : imageStemOf(file->path));
        if (asset != Asset::Material)
            return names;
        const std::string start = fixedStartOf(pattern, level);
        for (const SourcePointer& source : m_game.sources()) {
            for (const DefinitionOutline& definition : source->definitions()) {
                if (startsWithIgnoringCase(definition.name, start) && matchesPattern(pattern, definition.name, level))
                    names.push_back(definition.name);
            }
        }
        return names;
    }

    void answer(Request& request) {
        Need& need = request.need;
        switch (need.asset) {
        case Asset::Material:
            return answerMaterial(request);
        case Asset::Image:
            return answerImage(request);
        case Asset::Box:
            return answerBox(request);
        case Asset::Player:
            return answerPlayer(request);
        case Asset::Entry:
            return answerEntry(request);
        case Asset::Model:
            return answerModel(request);
        case Asset::Sound:
            need.file = findSound(m_files, need.name);
            request.lookup.optional |= m_rules.hasNamedSounds && searchKey(need.name).find('/') == std::string::npos;
            break;
        case Asset::Video:
        case Asset::Level:
        case Asset::Skin:
        case Asset::File:
            need.file = m_files.find(need.name);
            break;
        }
        if (keep(request))
            open(request);
    }

    /// Lists the need, unless nobody misses it. True if what its file names is wanted too.
    bool keep(Request& request) {
        Need& need = request.need;
        need.missing = need.file == nullptr;
        if (!need.missing && m_options.preferredCopy)
            need.file = m_options.preferredCopy(*need.file);
        if (need.missing && request.lookup.optional)
            return false;
        m_needs.push_back(need);
        return !need.missing && !(m_options.isExcluded && m_options.isExcluded(need.file->path));
    }

    void open(const Request& request) {
        const GameFile& file = *request.need.file;
        const Asset asset = request.need.asset;
        std::vector<const TextKey*> keys;
        for (const TextKey& key : m_rules.textKeys) {
            if (asset == Asset::File && matchesPattern(key.file, file.path))
                keys.push_back(&key);
        }
        const bool holdsEntities = endsWithIgnoringCase(file.path, ".ent");
        if ((keys.empty() && !holdsEntities && asset != Asset::Skin && asset != Asset::Level) ||
            !m_opened.insert(&file).second)
            return;
        const Result<std::string> bytes =
            m_files.read(file, asset == Asset::Level ? limits::fileBytes : limits::scriptBytes);
        m_needs.back().holdsNames = bytes && bytes->find('\0') == std::string::npos;
        if (!bytes) {
            m_needs.back().fault = bytes.failure().message;
        } else if (fromUtf16(std::string_view{*bytes}.substr(0, 8))) {
            m_needs.back().fault = savedAsUtf16(file.path);
        } else if (asset == Asset::Level) {
            if (const Result<LevelOutline> outline = outlineOfLevel(*bytes, file.path, m_game.drawRules()))
                askForContents(file, *outline);
            else
                m_needs.back().fault = outline.failure().message;
        } else if (asset == Asset::Skin) {
            for (const SkinLine& line : linesOfSkin(*bytes))
                ask({.asset = Asset::Material,
                     .optional = line.hides() || (request.dressed && request.lookup.optional)},
                    line.material, {file.path, &file, {}, line.span}, Usage::Model);
        } else if (holdsEntities) {
            askForEntities(file, parseEntities(*bytes));
        } else {
            askForNamesInText(request.need, *bytes, keys);
        }
    }

    void askForNamesInText(const Need& need, std::string_view bytes, const std::vector<const TextKey*>& keys) {
        std::vector<TextWord> words = wordsOfGameText(bytes);
        if (need.list != nullptr) {
            const std::vector<Span> blocks = listingOf(bytes, need.list->key, m_level).blocks;
            std::erase_if(words, [&](const TextWord& word) {
                return std::ranges::none_of(blocks, [&](Span block) { return block.contains(word.span); });
            });
        }
        const bool isText = bytes.find('\0') == std::string_view::npos;
        for (const TextKey* key : keys) {
            for (const auto& [name, span] : namesUnderKey(words, *key))
                ask(key->lookup, name, {need.file->path, need.file, {}, isText ? span : Span{}});
        }
    }

    void answerMaterial(Request& request) {
        Need& need = request.need;
        auto resolved = std::make_shared<const ResolvedMaterial>(m_game.resolve(need.name, need.usage));
        if (!resolved->definition) {
            const std::string_view image = imageNameOfMaterial(m_files, need.name);
            need.isSwitch = request.lookup.isSwitch;
            need.missing = m_files.findImage(image) == nullptr;
            if (need.missing)
                need.fault = whyImageIsUnusable(m_files, image);
            else
                ask({Asset::Image}, image, need.namer).drawn = need.usage != Usage::PictureNoMip;
            if (!need.missing || !request.lookup.optional || (!need.fault.empty() && need.usage == Usage::PictureNoMip))
                m_needs.push_back(need);
            return;
        }
        need.material = resolved;
        m_needs.push_back(need);
        askForDefinition(*resolved->definition, resolved->compiled);
    }

    void askForDefinition(const DefinitionRef& definition, const CompiledMaterial& compiled) {
        const auto at = [&](Span span) {
            return Namer{definition.name(), &definition.source->file(), definition.source, span};
        };
        for (const ImageLoad& load : compiled.imageLoads) {
            const std::string_view stem = imageStemOf(load.spelling);
            if (isMeantToBeMissing(compiled, load))
                continue;
            if (!load.path.empty() || !m_rules.triesBoxForms || !isSkyFace(compiled, load))
                ask({Asset::Image}, load.spelling, at(load.span)).drawn = !isSkyFace(compiled, load);
            else
                ask({Asset::Box}, stem.substr(0, stem.rfind('_')), at(load.span));
        }
        const Namer namer = at(definition.outline().nameSpan);
        if (const auto* disc = findKind<SunDisc>(compiled.material.features))
            ask({Asset::Material}, disc->material, namer, Usage::Picture);
        for (const std::string& video : videosOf(compiled.material))
            ask({Asset::Video}, videoPath(video), namer);
        if (!definition.source->isScript())
            return;
        // Lines that are not drawn here, or only under other settings, name images too.
        const auto search = [&](const Block& block) {
            for (const Directive& line : block.directives) {
                if (line.keyword == nullptr || (line.keyword->audience != Audience::Game && !m_isForMappers))
                    continue;
                const bool isVideo = equalsIgnoringCase(line.word().text, "videoMap");
                for (const Token& word : line.arguments()) {
                    if (isVideo)
                        ask({Asset::Video}, videoPath(word.text), at(word.span));
                    if (isVideo || word.text.find_first_of("/\\") == std::string_view::npos)
                        continue;
                    askIfPresent(Asset::Image, word.text, at(word.span));
                    if (!line.keyword->previewed) {
                        askIfPresent(Asset::Box, word.text, at(word.span));
                        askIfPresent(Asset::Material, word.text, at(word.span));
                    }
                }
            }
        };
        search(scriptOf(definition).body);
        std::ranges::for_each(scriptOf(definition).stages, search);
    }

    const GameFile* compressedCopyOf(std::string_view image) const {
        return m_rules.compressedImage.empty() ? nullptr
                                               : m_files.find(withName(m_rules.compressedImage, imageStemOf(image)));
    }

    void answerImage(Request& request) {
        Need& need = request.need;
        need.file = !need.namer.source || isSoughtByStage(m_files, need.name) ? m_files.findImage(need.name) : nullptr;
        if (need.file == nullptr && !request.lookup.optional)
            need.fault = whyImageIsUnusable(m_files, need.name);
        if (!keep(request))
            return;
        const Namer beside{need.file->path, need.file, {}, {}, foundBesideReason};
        if (const GameFile* compressed = compressedCopyOf(need.name))
            ask({}, compressed->path, beside);
        const std::string stem{imageStemOf(need.name)};
        for (const auto& [suffixes, onlyFor] : m_rules.imageCompanions) {
            if (onlyFor.empty() ? !request.drawn : !endsWithIgnoringCase(need.file->path, onlyFor))
                continue;
            const auto exists = [&](std::string_view suffix) {
                return m_files.findImage(stem + std::string{suffix}) != nullptr;
            };
            if (const auto suffix = std::ranges::find_if(suffixes, exists); suffix != suffixes.end())
                ask({Asset::Image}, stem + std::string{*suffix}, beside).need.isCompanion = true;
        }
    }

    void answerBox(Request& request) {
        using Sides = std::array<std::string_view, 6>;
        constexpr std::array<Sides, 3> namings{{{"rt", "lf", "bk", "ft", "up", "dn"},
                                                {"px", "nx", "py", "ny", "pz", "nz"},
                                                {"posx", "negx", "posy", "negy", "posz", "negz"}}};
        for (const Sides& sides : namings) {
            for (const std::string_view form : {"%_", "%", "env/%", "gfx/env/%"}) {
                const std::string start = withName(form, request.need.name);
                const auto exists = [&](std::string_view side) {
                    return m_files.findImage(start + std::string{side}) != nullptr;
                };
                if (std::ranges::none_of(sides, exists))
                    continue;
                for (const std::string_view side : sides)
                    ask({Asset::Image, {}, {}, request.lookup.optional}, start + std::string{side}, request.need.namer);
                return;
            }
        }
        keep(request);
    }

    void answerModel(Request& request) {
        Need& need = request.need;
        const Result<Model> model = loadModel(m_files, need.name, ModelParts::WithoutSkeleton);
        const std::vector<const GameFile*> candidates = m_files.modelCandidates(need.name);
        need.file = candidates.empty() ? m_files.find(need.name) : candidates.front();
        if (model)
            need.file = m_files.find(model->name);
        // Lacquer does not read every format that a game does.
        else if (need.file != nullptr && isModelPath(need.file->path))
            need.fault = model.failure().message;
        if (!keep(request))
            return;
        const Namer beside{need.file->path, need.file, {}, {}, foundBesideReason};
        bool dressed = request.dressed;
        for (const std::string_view companion : m_rules.modelCompanions) {
            const bool ofStem = companion.starts_with('^');
            for (const GameFile* file : filesMatching(m_files, '%' + std::string{companion.substr(1)},
                                                      ofStem ? withoutExtension(need.file->path) : need.file->path)) {
                dressed = dressed || assetOfAddedFile(file->path) == Asset::Skin;
                ask({assetOfAddedFile(file->path)}, file->path, beside);
            }
        }
        if (!model)
            return;
        const auto askForMaterials = [&](const Model& detail) {
            for (const ModelSurface& surface : detail.surfaces) {
                for (const std::string& material : surface.materials)
                    ask({.asset = Asset::Material, .optional = dressed}, material,
                        {detail.name, m_files.find(detail.name)}, Usage::Model);
            }
        };
        askForMaterials(*model);
        if (!model->skeleton.empty()) {
            const Namer ofModel{need.file->path, need.file};
            ask({}, model->skeleton, ofModel);
            askIfPresent(Asset::File, pathBelow(folderOf(model->skeleton), "animation.cfg"), ofModel);
        }
        for (const Model& coarser : model->coarser) {
            ask({}, coarser.name, beside);
            askForMaterials(coarser);
        }
    }

    /// Any of its skins may be chosen, so it is taken whole.
    void answerPlayer(const Request& request) {
        const std::string name = request.need.name.substr(0, request.need.name.find('/'));
        for (const std::string_view pattern : {"models/players/%/*", "sound/player/%/*"}) {
            for (const GameFile* file : filesMatching(m_files, pattern, name)) {
                if (!isImagePath(file->path) || startsWithIgnoringCase(fileNameOf(file->path), "icon_"))
                    askIfPresent(assetOfAddedFile(file->path), file->path, request.need.namer).dressed = true;
            }
        }
    }

    void answerEntry(const Request& request) {
        const auto [known, isNew] = m_entries.try_emplace(request.lookup.prefix);
        for (const GameFile* file : isNew ? filesMatching(m_files, known->first) : std::vector<const GameFile*>{}) {
            const Result<std::string> text = m_files.read(*file, limits::scriptBytes);
            for (const std::string& name : text ? entryNamesIn(wordsOfGameText(*text)) : std::vector<std::string>{})
                known->second.emplace(name, file);
            known->second.emplace(asciiLower(withoutExtension(fileNameOf(file->path))), file);
        }
        const auto [first, last] = known->second.equal_range(asciiLower(request.need.name));
        for (auto entry = first; entry != last; ++entry)
            ask({}, entry->second->path, request.need.namer);
    }

    const Game& m_game;
    const FileSystem& m_files;
    const ReleaseRules& m_rules;
    const NeedOptions& m_options;
    std::string m_level;
    bool m_isForMappers = false;
    std::deque<Request> m_queue;
    Request m_spare;
    /// The last member says whether it was optional.
    std::set<std::tuple<Asset, std::string, Usage, bool>> m_asked;
    std::set<const GameFile*> m_opened;
    /// By the pattern of their files, and then by name.
    std::map<std::string_view, std::multimap<std::string, const GameFile*>> m_entries;
    std::vector<Need> m_needs;
};

}  // namespace

std::vector<Need> needsOfLevel(const Game& game, const GameFile& level, const LevelOutline& outline,
                               const NeedOptions& options, const Progress& progress) {
    return NeedFinder{game, options}.run(level, outline, progress);
}

std::vector<Need> needsOfSet(const Game& game, const SetContents& set, const NeedOptions& options,
                             const Progress& progress) {
    return NeedFinder{game, options}.run(set, progress);
}

std::string_view imageStemOf(std::string_view name) {
    return isImagePath(name) ? withoutExtension(name) : name;
}

bool haveSameBytes(const FileSystem& files, const GameFile& a, const GameFile& b) {
    if (files.sizeOf(a) != files.sizeOf(b))
        return false;
    const Result<std::string> first = files.read(a);
    const Result<std::string> second = files.read(b);
    return first && second && *first == *second;
}

std::vector<const GameFile*> lightmapFilesOf(const Game& game, std::string_view level) {
    const bool takesAny = releaseRulesOf(game.dialect()).takesLightmapFolder;
    std::vector<const GameFile*> files = filesMatching(*game.files(), takesAny ? "maps/%/*" : "maps/%/lm_{n}.*", level);
    std::erase_if(files, [](const GameFile* file) { return !isImagePath(file->path); });
    return files;
}

}  // namespace lacquer
