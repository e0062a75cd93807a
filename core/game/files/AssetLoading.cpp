#include "core/game/files/AssetLoading.h"

#include "core/assets/images/ImageFate.h"
#include "core/game/files/ImageSearch.h"
#include "core/material/Text.h"
#include "core/script/DialectDrawing.h"
#include "core/script/DialectFiles.h"

namespace lacquer {

Result<Model> readModelFile(const FileSystem& files, const GameFile& file, ModelParts parts) {
    const Result<std::string> bytes = files.read(file);
    Result<Model> model = bytes ? parseModel(*bytes, file.path, drawingOf(files.dialect()).frame) : bytes.failure();
    if (!model || model->skeleton.empty() || parts == ModelParts::WithoutSkeleton)
        return model;
    const std::string path = model->skeleton;
    const Result<std::string> skeleton = files.read(path);
    if (!skeleton)
        return Failure{Message{LACQUER_TR_NOOP("Cannot read %1."), file.path}.then(skeleton.failure().message)};
    model = withSkeleton(std::move(*model), *skeleton, path);
    const auto list = files.read(path.substr(0, path.rfind('/') + 1) + "animation.cfg", limits::scriptBytes);
    if (model && list)
        model->animations = parseGhoul2Animations(*list, model->frameCount());
    return model;
}

/// `DIR/|head|torso|legs` joins three skins of that folder.
Result<Skin> loadJoinedSkin(const FileSystem& files, std::string_view name) {
    const std::size_t folderEnd = name.find('|');
    Skin whole;
    for (std::size_t at = folderEnd; at != std::string_view::npos; at = name.find('|', at + 1)) {
        const std::string_view stem = name.substr(at + 1, name.find('|', at + 1) - at - 1);
        const Result<Skin> part = loadSkin(files, std::string{name.substr(0, folderEnd)}.append(stem).append(".skin"));
        if (!part)
            return part.failure();
        whole.entries.insert(whole.entries.end(), part->entries.begin(), part->entries.end());
    }
    return whole;
}

namespace {

void addLevelsOfDetail(const FileSystem& files, Model& model) {
    for (const char* ending : {"_1.md3", "_2.md3"}) {
        const GameFile* file = files.find(std::string{withoutExtension(model.name)} + ending);
        if (!file)
            return;
        Result<Model> coarser = readModelFile(files, *file);
        if (!coarser || coarser->frameCount() < model.frameCount())
            return;
        model.coarser.push_back(std::move(*coarser));
    }
}

void addAlphaJpeg(const FileSystem& files, std::string_view path, Bitmap& image) {
    const GameFile* file = alphaJpegOf(files, path);
    const Result<std::string> bytes = file != nullptr ? files.read(*file) : Failure{};
    const ImageRules& rules = files.rules().images;
    if (!bytes)
        return;
    if (const ImageFate fate = imageFate(*bytes, file->path, rules);
        fate.width != image.width || fate.height != image.height)
        return;
    const Result<Bitmap> grey = decodeImage(*bytes, file->path, rules, {});
    for (std::size_t at = 0; grey && at < std::min(image.rgba.size(), grey->rgba.size()); at += 4)
        image.rgba[at + 3] = grey->rgba[at];
}

}  // namespace

Result<LoadedImage> loadImage(const FileSystem& files, std::string_view name, const PixelGate& gate) {
    const ImageRules& rules = files.rules().images;
    std::vector<Failure> failures;
    for (const GameFile* file : files.imageCandidates(name)) {
        const Result<std::string> bytes = files.read(*file);
        Result<Bitmap> image = bytes ? decodeImage(*bytes, file->path, rules, gate) : bytes.failure();
        const ImageFate fate = bytes ? imageFate(*bytes, file->path, rules) : ImageFate{};
        if (image) {
            addAlphaJpeg(files, file->path, *image);
            return LoadedImage{std::move(*image), file, std::move(failures), fate.usedWidth, fate.usedHeight};
        }
        if ((fate.refusal != ImageRefusal::None ? fate.refusal : refusalOfDamagedImage(file->path, rules)) !=
            ImageRefusal::AsIfAbsent)
            return image.failure();
        failures.push_back(image.failure());
    }
    if (failures.empty())
        return Failure{{LACQUER_TR_NOOP("The game has no image %1."), name}};
    return failures.front();
}

std::string levelPath(const FileSystem& files, std::string_view name) {
    const std::string file = std::string{name} + (endsWithIgnoringCase(name, ".bsp") ? "" : ".bsp");
    const GameFile* found = files.find("maps/" + file);
    if (!found)
        found = files.find(file);
    if (found)
        return found->path;
    return startsWithIgnoringCase(file, "maps/") ? file : "maps/" + file;
}

std::string levelNameOf(std::string_view path) {
    constexpr std::string_view folder = "maps/";
    if (startsWithIgnoringCase(path, folder))
        path.remove_prefix(folder.size());
    return std::string{endsWithIgnoringCase(path, ".bsp") ? withoutExtension(path) : path};
}

Result<Model> loadModel(const FileSystem& files, std::string_view name, ModelParts parts) {
    std::optional<Failure> firstFailure;
    for (const GameFile* file : files.modelCandidates(name)) {
        Result<Model> model = readModelFile(files, *file, parts);
        if (model && model->format == ModelFormat::Md3)
            addLevelsOfDetail(files, *model);
        if (model)
            return model;
        if (!firstFailure)
            firstFailure = model.failure();
    }
    return firstFailure.value_or(Failure{{LACQUER_TR_NOOP("The game has no model %1."), name}});
}

Result<Skin> loadSkin(const FileSystem& files, std::string_view name) {
    if (name.find('|') != std::string_view::npos)
        return loadJoinedSkin(files, name);
    if (!name.ends_with(".skin"))
        return Skin{{{.material = std::string{name}}}};
    const Result<std::string> text = files.read(name, limits::scriptBytes);
    if (!text)
        return text.failure();
    Skin skin = parseSkin(*text);
    if (skin.entries.empty())
        return Failure{{LACQUER_TR_NOOP("The skin %1 names no surface."), name}};
    return skin;
}

Result<Player> loadPlayer(const FileSystem& files, std::string_view folder, std::string_view skin) {
    const std::string prefix = std::string{folder} + (folder.ends_with('/') ? "" : "/");
    constexpr std::array<const char*, 3> partNames{"lower", "upper", "head"};
    Player player;
    for (std::size_t i = 0; i < partNames.size(); ++i) {
        Result<Model> model = loadModel(files, prefix + partNames[i] + ".md3");
        if (!model)
            return model.failure();
        player.parts[i].model = std::move(*model);
        const std::string skinName = (prefix + partNames[i]).append("_").append(skin).append(".skin");
        if (Result<Skin> loaded = loadSkin(files, skinName)) {
            player.parts[i].skinName = skinName;
            player.parts[i].skin = std::move(*loaded);
        }
    }
    if (const Result<std::string> text = files.read(prefix + "animation.cfg", limits::scriptBytes))
        readPlayerAnimations(*text, player);
    return player;
}

Result<Video> loadVideo(const FileSystem& files, std::string_view name) {
    const std::string path = videoPath(name);
    Result<std::string> bytes = files.read(path);
    return bytes ? Video::parse(std::move(*bytes), path) : bytes.failure();
}

}  // namespace lacquer
