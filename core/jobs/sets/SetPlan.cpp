#include "core/jobs/sets/SetPlan.h"

#include "core/assets/Limits.h"
#include "core/game/Parallel.h"
#include "core/jobs/override/DefinitionEdits.h"
#include "core/jobs/override/OwnScript.h"
#include "core/jobs/override/ShaderList.h"
#include "core/jobs/rename/NamesInBinaries.h"

#include <algorithm>
#include <atomic>
#include <map>

namespace lacquer {
namespace {

/// All of a change set is in memory.
constexpr std::size_t mostSetBytes = 2048 * limits::mebibyte;

bool staysAsItIs(const SetImage& image) {
    const std::string& path = image.file.gamePath;
    return !path.empty() && image.whyConverted.empty() &&
           std::ranges::all_of(path, [](unsigned char c) { return c > ' ' && c < 0x80 && c != '"'; });
}

class ImagePlacer {
public:
    ImagePlacer(PlacedMaterial& material, const Game& game) : m_material{material}, m_game{game} {}

    void placePicture(const Picture& picture) {
        Ingredients& ingredients = m_material.ingredients;
        const std::string stem = m_material.name + picture.ending;
        const bool isMasked =
            m_material.recipe != nullptr && m_material.recipe->usesAlpha && picture.image->alpha != picture.alpha();
        const SetImagePointer mask = isMasked ? picture.companion(CompanionRole::Alpha) : nullptr;
        ingredients.frames.push_back(add(picture.image, mask, stem));
        std::map<CompanionRole, std::string> paths;
        for (const auto& [image, role] : picture.companions) {
            const std::string_view own = withoutExtension(image->file.name);
            const std::string ending =
                asciiLower(own.substr(asCompanion(own).value_or(CompanionName{own}).owner.size()));
            if (image != mask)
                paths.emplace(role, add(image, nullptr, stem + ending));
        }
        if (paths.contains(CompanionRole::Glow))
            ingredients.glows.push_back(paths[CompanionRole::Glow]);
        if (ingredients.frames.size() > 1)
            return;
        const std::string both = paths[CompanionRole::NormalAndHeight];
        ingredients.normal = both.empty() ? paths[CompanionRole::Normal] : both;
        ingredients.height = both.empty() ? paths[CompanionRole::Height] : both;
        ingredients.specular = paths[CompanionRole::Specular];
        ingredients.hasGradient = picture.alpha() == AlphaUse::Gradient || picture.alpha() == AlphaUse::Stain;
    }

    /// The engine finds the faces by one name, so they are copied all or none.
    void placeSkyBox(const std::vector<Picture>& faces) {
        const bool stay = std::ranges::all_of(faces, [](const Picture& face) { return staysAsItIs(*face.image); });
        const std::string box = m_material.name + (faces.front().image->file.gamePath.empty() ? "" : "_copy");
        for (const Picture& face : faces)
            stay ? keep(face.image) : copy(face.image, nullptr, box + face.ending);
        m_material.ingredients.frames = {m_material.images.front().path};
        m_material.ingredients.skyBox = skyBoxOf(withoutExtension(m_material.images.front().path));
    }

private:
    std::string add(const SetImagePointer& image, const SetImagePointer& mask, const std::string& stem) {
        const std::string& path = image->file.gamePath;
        if (staysAsItIs(*image) && !mask) {
            keep(image);
        } else if (path.empty()) {
            copy(image, mask, stem);
        } else {
            const std::string beside = soundStem(withoutExtension(path));
            copy(image, mask, m_game.files()->find(beside + ".tga") == nullptr ? beside : beside + "_copy");
        }
        return m_material.images.back().path;
    }

    static std::string stampOf(const SetImagePointer& image) {
        return image ? std::to_string(image->digest) : std::string{};
    }

    void keep(const SetImagePointer& image) {
        m_material.images.push_back({image->file.gamePath, image->file.read, stampOf(image)});
    }

    void copy(const SetImagePointer& image, const SetImagePointer& mask, const std::string& stem) {
        const std::string& name = image->file.name;
        PlacedImage placed{stem + asciiLower(name.substr(withoutExtension(name).size())), image->file.read,
                           stampOf(image) + '+' + stampOf(mask), true, image->file.gamePath};
        if (mask || !image->whyConverted.empty()) {
            placed.path = stem + ".tga";
            placed.bytes = [image, mask, dialect = m_game.dialect()] {
                return convertedImage(*image, mask.get(), dialect);
            };
            placed.conversion =
                mask ? Message{LACQUER_TR_NOOP("%1 and %2 are joined in a TGA."), name, mask->file.name}
                     : Message{LACQUER_TR_NOOP("%1 is converted to a TGA."), name}.then(image->whyConverted);
        }
        m_material.images.push_back(std::move(placed));
    }

    PlacedMaterial& m_material;
    const Game& m_game;
};

class PlacedImageSource : public FileSource {
public:
    explicit PlacedImageSource(std::vector<PlacedImage> images) : m_images{std::move(images)} {
        std::ranges::transform(m_images, std::back_inserter(m_paths), &PlacedImage::path);
    }

    const std::vector<std::string>& paths() const override { return m_paths; }
    Result<std::string> read(std::size_t index, std::size_t /*limit*/) const override {
        return m_images[index].bytes();
    }
    Result<> stream(std::size_t index, const ByteSink& sink) const override {
        const Result<std::string> bytes = m_images[index].bytes();
        if (!bytes)
            return bytes.failure();
        sink(*bytes);
        return {};
    }
    std::uint64_t sizeOf(std::size_t index) const override {
        const Result<std::string> bytes = m_images[index].bytes();
        return bytes ? bytes->size() : 0;
    }
    std::string stampOf(std::size_t index) const override { return m_images[index].stamp; }

private:
    std::vector<PlacedImage> m_images;
    std::vector<std::string> m_paths;
};

Message problemWithSpelling(std::string_view name) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz0123456789_+@#~!&-/";
    const std::string framed = '/' + asciiLower(name) + '/';
    if (framed.find_first_not_of(letters) != std::string::npos || framed.find("//") != std::string::npos)
        return {LACQUER_TR_NOOP("A name is a path like textures/castle/wall, without spaces or an extension.")};
    if (name.size() > longestMaterialName)
        return {LACQUER_TR_NOOP("The game takes names of at most %1 characters."), longestMaterialName};
    return {};
}

void addScripts(const std::vector<PlacedMaterial>& materials, const Game& game, const std::string& container,
                ChangeSet& changes) {
    std::map<std::string, std::pair<GameFile, std::string>> texts;
    for (const PlacedMaterial& material : materials) {
        if (material.recipe == nullptr)
            continue;
        const GameFile file =
            fittingFileFor(game, material.name, formatOf(*material.recipe, game.dialect()), {container});
        const SourcePointer source = game.sourceAt(file.location());
        std::string& text = texts.try_emplace(file.path, file, source ? source->text() : "").first->second.second;
        text += appendDefinitions(text, formatOf(file.path),
                                  recipeText(*material.recipe, material.name, material.ingredients, game.dialect()))
                    .text;
    }
    std::vector<GameFile> newScripts;
    for (auto& [path, entry] : texts) {
        const SourcePointer source = game.sourceAt(entry.first.location());
        changes.files.push_back({entry.first.location(), std::move(entry.second),
                                 unchangedSince(source ? std::optional{std::string{source->text()}} : std::nullopt)});
        if (formatOf(path) == Format::Script)
            newScripts.push_back(entry.first);
    }
    // A set has one folder, and so one script.
    if (std::optional<FileChange> list = newScripts.empty() ? std::nullopt : listScript(game, newScripts.front()))
        changes.files.push_back(std::move(*list));
}

}  // namespace

PlacedMaterial place(const Proposal& proposal, std::string name, const Game& game) {
    PlacedMaterial material{std::move(name), proposal.recipe};
    ImagePlacer placer{material, game};
    if (proposal.isSkyBox) {
        placer.placeSkyBox(proposal.pictures);
    } else {
        for (const Picture& picture : proposal.pictures)
            placer.placePicture(picture);
    }
    const std::vector<std::string>& frames = material.ingredients.frames;
    const bool isItsImage = frames.size() == 1 && equalsIgnoringCase(withoutExtension(frames.front()), material.name);
    if (material.recipe == nullptr && !isItsImage && game.definitionsOf(material.name).empty())
        material.recipe = recipeNamed(proposal.isSkyBox ? "sky" : "lightmapped");
    return material;
}

Message problemWithNewName(const Game& game, std::string_view name) {
    if (Message problem = problemWithSpelling(name); !problem.empty())
        return problem;
    if (const auto others = game.definitionsOf(name); !others.empty())
        return {LACQUER_TR_NOOP("%1 defines this name already."), others.front().definition.source->file().path};
    return {};
}

Message problemWithImages(const PlacedMaterial& material, const Game& game, std::string_view container) {
    for (const PlacedImage& image : material.images) {
        if (!image.isNew)
            continue;
        if (image.path.size() > longestMaterialName)
            return nameTooLong(image.path).message;
        // Writing over a file of the user's own is asked about.
        for (const GameFile* other : game.files()->imageCandidates(image.path)) {
            if (other->location() != pathBelow(container, image.path) && other->path != image.original)
                return {LACQUER_TR_NOOP("The name %1 is taken by %2."), withoutExtension(image.path),
                        other->location()};
        }
    }
    return {};
}

std::vector<Message> problemsOfSet(const std::vector<PlacedMaterial>& materials, const Game& game,
                                   std::string_view container) {
    std::map<std::string, const PlacedMaterial*> users;
    std::vector<Message> problems;
    for (const PlacedMaterial& material : materials) {
        Message problem =
            material.recipe != nullptr ? problemWithNewName(game, material.name) : problemWithSpelling(material.name);
        const auto claim = [&](std::string_view name) {
            if (users.emplace(searchKey(name), &material).first->second != &material && problem.empty())
                problem = {LACQUER_TR_NOOP("The name %1 is given twice."), name};
        };
        claim(material.name);
        for (const PlacedImage& image : material.images) {
            if (image.isNew)
                claim(withoutExtension(image.path));
        }
        problems.push_back(problem.empty() ? problemWithImages(material, game, container) : problem);
    }
    return problems;
}

GamePointer previewGameOf(const PlacedMaterial& material, Dialect dialect) {
    const std::string container = "/preview";
    std::vector<GameRoot> roots;
    roots.push_back({container, std::make_unique<PlacedImageSource>(material.images)});
    const auto readNothing = [](std::string_view path, std::size_t) -> Result<std::string> {
        return Failure{{LACQUER_TR_NOOP("The game has no file %1."), path}};
    };
    const auto files =
        std::make_shared<const FileSystem>(std::move(roots), std::vector<Failure>{}, readNothing, dialect);
    GamePointer game = std::make_shared<const Game>(GameSetup{.dialect = dialect, .top = container}, files,
                                                    std::vector<Failure>{}, DefinitionIndex{{}, dialect});
    if (material.recipe == nullptr)
        return game;
    return game->withText(fittingFileFor(*game, material.name, formatOf(*material.recipe, dialect)),
                          recipeText(*material.recipe, material.name, material.ingredients, dialect));
}

Result<ChangeSet> planSet(const std::vector<PlacedMaterial>& materials, const Game& game, const std::string& container,
                          const Progress& progress) {
    const std::vector<Message> problems = problemsOfSet(materials, game, container);
    std::vector<const PlacedImage*> images;
    for (std::size_t i = 0; i < materials.size(); ++i) {
        if (!problems[i].empty())
            return Failure{Message{"%1:", materials[i].name}.then(problems[i])};
        for (const PlacedImage& image : materials[i].images) {
            if (image.isNew)
                images.push_back(&image);
        }
    }
    std::vector<Result<std::string>> bytes(images.size());
    std::atomic<std::size_t> total = 0;
    const auto read = [&](std::size_t i) {
        if (total > mostSetBytes)
            return;
        bytes[i] = images[i]->bytes();
        total += bytes[i] ? bytes[i]->size() : 0;
    };
    forEachInParallel(images.size(), read, progress);
    if (total > mostSetBytes)
        return Failure{{LACQUER_TR_NOOP("The images hold more than %1 MiB. Bring them in a part at a time."),
                        mostSetBytes / limits::mebibyte}};
    ChangeSet changes;
    for (std::size_t i = 0; i < images.size(); ++i) {
        if (!bytes[i])
            return bytes[i].failure();
        changes.files.push_back({pathBelow(container, images[i]->path), std::move(*bytes[i]), unchangedSince({})});
    }
    addScripts(materials, game, container, changes);
    return changes;
}

}  // namespace lacquer
