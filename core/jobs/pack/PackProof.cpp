#include "core/jobs/pack/PackProof.h"

#include "core/jobs/override/Override.h"

#include <map>

namespace lacquer {
namespace {

/// A source of one game, lent to another.
class LentSource : public FileSource {
public:
    explicit LentSource(const FileSource& source) : m_source{source} {}

    const std::vector<std::string>& paths() const override { return m_source.paths(); }
    Result<std::string> read(std::size_t index, std::size_t limit) const override {
        return m_source.read(index, limit);
    }
    Result<> stream(std::size_t index, const ByteSink& sink) const override { return m_source.stream(index, sink); }
    std::uint64_t sizeOf(std::size_t index) const override { return m_source.sizeOf(index); }
    std::string stampOf(std::size_t index) const override { return m_source.stampOf(index); }

private:
    const FileSource& m_source;
};

/// The package before it is written. It gives its bytes in the way that the writer will get them.
class PlannedSource : public FileSource {
public:
    explicit PlannedSource(const std::vector<PlannedFile>& files) : m_files{files} {
        std::ranges::transform(files, std::back_inserter(m_paths), &PlannedFile::path);
    }

    const std::vector<std::string>& paths() const override { return m_paths; }
    Result<std::string> read(std::size_t index, std::size_t limit) const override {
        std::string bytes;
        const Result<> done =
            stream(index, [&](std::string_view piece) { return bytes.append(piece).size() <= limit; });
        return done ? Result<std::string>{std::move(bytes)} : done.failure();
    }
    Result<> stream(std::size_t index, const ByteSink& sink) const override {
        if (m_files[index].stream)
            return m_files[index].stream(sink);
        sink(m_files[index].bytes);
        return {};
    }
    std::uint64_t sizeOf(std::size_t index) const override { return m_files[index].size; }
    std::string stampOf(std::size_t) const override { return {}; }

private:
    const std::vector<PlannedFile>& m_files;
    std::vector<std::string> m_paths;
};

/// Players put the package beside those of the base game's strongest folder, or on top of one that has none.
std::shared_ptr<const FileSystem> filesOfPlayers(const Game& work, const BaseGame& base, const PackPlan& plan) {
    const FileSystem& files = *work.files();
    std::vector<GameRoot> roots;
    for (const std::string& path : files.roots()) {
        GameRoot root{.path = path};
        for (const std::string& container : base.containers()) {
            const bool isRoot = std::ranges::count(files.roots(), container) != 0;
            if ((isRoot ? container : folderOf(container)) != path)
                continue;
            auto source = std::make_unique<LentSource>(files.sourceAt(files.rankOf(container)));
            if (isRoot && (isPackageFolderName(container) || !readsPackage(fileNameOf(container), work.dialect())))
                root.looseFiles = std::move(source);
            else
                root.packages.push_back({container, !isPackageFolderName(container), std::move(source)});
        }
        if (root.looseFiles || !root.packages.empty())
            roots.push_back(std::move(root));
    }
    if (roots.empty() || roots.back().packages.empty() || !releaseRulesOf(work.dialect()).dependencyFile.empty())
        roots.push_back({.path = "release"});
    roots.back().packages.push_back(
        {pathBelow("release", plan.packageName), true, std::make_unique<PlannedSource>(plan.files)});
    return std::make_shared<const FileSystem>(std::move(roots), std::vector<Failure>{}, FileSystem::UnlistedReader{},
                                              work.dialect());
}

/// Which file each image is, is compared apart from the material.
CompiledMaterial withBareImageNames(CompiledMaterial compiled, const NewName* name) {
    const auto bare = [name](std::string& path) { path = asciiLower(imageStemOf(name ? name->of(path) : path)); };
    forEachStageImage(compiled.material, [&](Image& image) {
        if (auto* file = std::get_if<FileImage>(&image))
            bare(file->path);
        else if (auto* animation = std::get_if<AnimatedImage>(&image))
            std::ranges::for_each(animation->paths, bare);
    });
    if (auto* sky = findKind<Sky>(compiled.material.features))
        std::ranges::for_each(sky->box, bare);
    return compiled;
}

Result<std::vector<Need>> needsOfPlayers(const Game& players, const SetContents* set, const NeedOptions& options,
                                         const NewName& name, const Progress& progress) {
    if (set != nullptr)
        return needsOfSet(players, *set, {}, progress);
    const FileSystem& files = *players.files();
    const std::string path = "maps/" + name.to() + ".bsp";
    const Result<std::string> bytes = files.read(path);
    const Result<LevelOutline> outline = bytes ? outlineOfLevel(*bytes, path, players.drawRules()) : bytes.failure();
    if (!outline)
        return outline.failure();
    NeedOptions theirOptions;
    for (const GameFile* added : options.added) {
        if (const GameFile* file = files.find(name.of(added->path)))
            theirOptions.added.push_back(file);
    }
    return needsOfLevel(players, *files.find(path), *outline, theirOptions, progress);
}

class Proof {
public:
    Proof(const Game& work, const NewName& name, const PackPlan& plan) : m_work{work}, m_name{name}, m_plan{plan} {}

    /// What players get for the name, if it is not what the author gets. Empty for nothing at all.
    std::optional<std::string> difference(const Need& ours, const Need& theirs) const {
        if (ours.asset == Asset::Material)
            return areSameMaterial(ours, theirs) ? std::nullopt
                   : theirs.material             ? std::optional{placeOf(theirs.material->definition->source->file())}
                                                 : "";
        if (theirs.file == nullptr)
            return "";
        return areSameFile(*ours.file, *theirs.file) ? std::nullopt : std::optional{placeOf(*theirs.file)};
    }

private:
    static std::string placeOf(const GameFile& file) { return pathBelow(fileNameOf(file.container), file.path); }

    bool areSameMaterial(const Need& ours, const Need& theirs) const {
        return ours.material && theirs.material &&
               drawAlike(withBareImageNames(ours.material->compiled, &m_name),
                         withBareImageNames(theirs.material->compiled, nullptr));
    }

    bool areSameFile(const GameFile& ours, const GameFile& theirs) const {
        if (theirs.container != pathBelow("release", m_plan.packageName))
            return ours.location() == theirs.location() || haveSameBytes(*m_work.files(), ours, theirs);
        const auto planned = std::ranges::lower_bound(m_plan.files, theirs.path, {}, &PlannedFile::path);
        return planned->origin == ours;
    }

    const Game& m_work;
    const NewName& m_name;
    const PackPlan& m_plan;
};

}  // namespace

std::size_t provePack(const Game& work, const std::vector<Need>& needs, const SetContents* set,
                      const NeedOptions& options, const BaseGame& base, const NewName& name, const PackPlan& plan,
                      PackNotes& notes, const Progress& progress) {
    const auto fail = [&](const Namer& place, Message message) {
        notes.add(Severity::Error, "pack-differs", place, std::move(message));
    };
    const auto files = filesOfPlayers(work, base, plan);
    const Result<GamePointer> players = Game::load(files, {.dialect = work.dialect()}, progress);
    const Result<std::vector<Need>> theirs =
        players ? needsOfPlayers(**players, set, options, name, progress) : players.failure();
    if (!theirs) {
        fail({}, theirs.failure().message);
        return 0;
    }

    const auto keyOf = [](const Need& need, std::string_view called) {
        const bool isTheLevel = need.asset == Asset::Level && need.namer.file == nullptr;
        return std::tuple{need.asset, need.usage, isTheLevel ? std::string{} : searchKey(called)};
    };
    std::map<decltype(keyOf(needs.front(), "")), const Need*> byName;
    for (const Need& need : *theirs)
        byName.emplace(keyOf(need, need.name), &need);

    const Proof proof{work, name, plan};
    std::size_t same = 0;
    for (const Need& need : needs) {
        // An arena file may have been cut down or renamed.
        if (need.missing || need.list != nullptr || (need.file != nullptr && options.isExcluded(need.file->path)))
            continue;
        const auto found = byName.find(keyOf(need, name.of(need.name)));
        // The image of a material without a definition is compared by itself.
        if (need.asset == Asset::Material && !need.material && (found == byName.end() || !found->second->material))
            continue;
        // A definition that draws alike may spell its images otherwise.
        const Need unasked{.file = need.asset == Asset::Image ? files->findImage(name.of(need.name)) : nullptr};
        const std::optional<std::string> other =
            proof.difference(need, found != byName.end() ? *found->second : unasked);
        if (!other)
            ++same;
        else if (other->empty())
            fail(need.namer,
                 {LACQUER_TR_NOOP("With the base game and this package alone, %1 is not found."), need.name});
        else
            fail(need.namer,
                 {LACQUER_TR_NOOP("With the base game and this package alone, %1 is not yours, but that of %2."),
                  need.name, *other});
    }
    return same;
}

}  // namespace lacquer
