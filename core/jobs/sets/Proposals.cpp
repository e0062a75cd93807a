#include "core/jobs/sets/Proposals.h"

#include "core/game/Parallel.h"
#include "core/game/files/Paths.h"
#include "core/script/DialectFiles.h"
#include "core/script/DialectRelease.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace lacquer {
namespace {

std::string stemOfFound(const FoundImage& file) {
    return asciiLower(withoutExtension(file.name));
}

/// The name that a level would ask for, if a script can have it.
std::string nameOfPicture(const Picture& picture) {
    const FoundImage& file = picture.image->file;
    const std::string stem = stemOfFound(file);
    std::string name =
        soundStem(file.gamePath.empty() && !picture.isLettered ? withoutColorEnding(stem) : std::string_view{stem});
    std::ranges::replace(name, '.', '_');
    return name;
}

bool isFoundByEngine(const Picture& picture, const Companion& companion, Dialect dialect) {
    const std::string stem = stemOfFound(companion.image->file);
    const std::string own = picture.image->file.gamePath.empty() && !picture.isLettered
                                ? std::string{withoutColorEnding(stemOfFound(picture.image->file))}
                                : stemOfFound(picture.image->file);
    return std::ranges::any_of(releaseRulesOf(dialect).imageCompanions, [&](const ImageCompanion& known) {
        return std::ranges::any_of(known.suffixes, [&](auto suffix) { return own + std::string{suffix} == stem; });
    });
}

bool isNamedAs(const Proposal& proposal, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return fileNameOf(proposal.name).find(word) != std::string_view::npos; });
}

/// Players walk through a decal, so the name overrules the alpha where it tells a decal from a pane or a fence.
const Recipe* recipeForAlpha(const Proposal& proposal, AlphaUse alpha) {
    if (isNamedAs(proposal, {"decal"}))
        return recipeNamed("decal");
    if (alpha == AlphaUse::CutOut)
        return recipeNamed("cut-out");
    return recipeNamed(alpha == AlphaUse::Stain && !isNamedAs(proposal, {"glass", "window"}) ? "decal" : "glass");
}

const Recipe* fittingRecipe(const Proposal& proposal, Dialect dialect) {
    const Picture& first = proposal.pictures.front();
    const auto needsScriptFor = [&](CompanionRole role) {
        return std::ranges::any_of(first.companions, [&](const Companion& one) {
            return one.role == role && !isFoundByEngine(first, one, dialect);
        });
    };
    const bool isAnimated = proposal.pictures.size() > 1;
    if (proposal.isSkyBox)
        return recipeNamed("sky");
    if (isAnimated && first.image->isDark && first.alpha() != AlphaUse::CutOut)
        return recipeNamed("flame");
    if (const std::string_view name = proposal.name;
        !isAnimated && name.substr(0, name.find_last_not_of("0123456789_") + 1).ends_with("water"))
        return recipeNamed("water");
    if (first.alpha() != AlphaUse::None)
        return recipeForAlpha(proposal, first.alpha());
    const Recipe* lit = recipeNamed("lit");
    if (!isAnimated && formatOf(*lit, dialect) == Format::Script &&
        std::ranges::any_of(std::array{CompanionRole::NormalAndHeight, CompanionRole::Normal, CompanionRole::Specular},
                            needsScriptFor))
        return lit;
    if (needsScriptFor(CompanionRole::Glow))
        return recipeNamed("glow");
    return isAnimated ? recipeNamed("lightmapped") : nullptr;
}

Proposal proposalOf(std::string name, std::vector<Picture> pictures, bool isSkyBox, Dialect dialect) {
    Proposal proposal{std::move(name), nullptr, std::move(pictures), isSkyBox};
    proposal.recipe = fittingRecipe(proposal, dialect);
    return proposal;
}

/// Of several formats with one stem, it is the one that the engine would take.
std::map<std::string, SetImagePointer> oneForEachStem(const std::vector<SetImagePointer>& images, Dialect dialect) {
    const auto& extensions = fileRulesOf(dialect).images.extensions;
    const auto rankOf = [&](const SetImage& image) {
        const auto endsIt = [&](auto ending) { return endsWithIgnoringCase(image.file.name, ending); };
        return std::pair{!image.whyConverted.empty(), std::ranges::find_if(extensions, endsIt) - extensions.begin()};
    };
    std::map<std::string, SetImagePointer> byStem;
    for (const SetImagePointer& image : images) {
        SetImagePointer& known = byStem[stemOfFound(image->file)];
        if (!known || rankOf(*image) < rankOf(*known))
            known = image;
    }
    return byStem;
}

std::map<std::string, Picture> picturesOf(const std::vector<SetImagePointer>& images, Dialect dialect) {
    const std::map<std::string, SetImagePointer> byStem = oneForEachStem(images, dialect);
    std::map<std::string, Picture> pictures;
    std::map<std::string_view, std::string> owners;
    const auto isLettered = [&](std::string stem) {
        if (stem.size() < 3 || std::string_view{"_.-"}.find(stem[stem.size() - 2]) == std::string_view::npos)
            return false;
        const auto hasLetter = [&](int letter) {
            stem.back() = static_cast<char>(letter);
            return byStem.contains(stem);
        };
        const char own = stem.back();
        return hasLetter(own - 1) && hasLetter(own - 2);
    };
    for (const auto& [stem, image] : byStem) {
        if (isLettered(stem))
            pictures[stem] = {.image = image, .isLettered = true};
        else if (!asCompanion(stem))
            owners.emplace(withoutColorEnding(stem), stem);
    }
    // An owner's stem is shorter than its companions', or else it is among `owners`.
    for (const auto& [stem, image] : byStem) {
        const std::optional<CompanionName> name = isLettered(stem) ? std::nullopt : asCompanion(stem);
        if (name && pictures.contains(std::string{name->owner}))
            pictures[std::string{name->owner}].companions.push_back({image, name->role});
        else if (name && owners.contains(name->owner))
            pictures[owners[name->owner]].companions.push_back({image, name->role});
        else
            pictures[stem].image = image;
    }
    return pictures;
}

std::string_view withoutFrameNumber(std::string_view stem) {
    return stem.substr(0, stem.find_last_not_of("0123456789") + 1);
}

/// A change of brightness alone counts for nothing, as between shades of one paint.
float sketchDistance(const Picture& a, const Picture& b) {
    const auto meanOf = [](const auto& sketch) {
        return std::accumulate(sketch.begin(), sketch.end(), 0.0F) / static_cast<float>(sketch.size());
    };
    const float shift = meanOf(a.image->sketch) - meanOf(b.image->sketch);
    float sum = 0;
    for (std::size_t i = 0; i < a.image->sketch.size(); ++i)
        sum += std::abs(a.image->sketch[i] - b.image->sketch[i] - shift);
    return sum / static_cast<float>(a.image->sketch.size());
}

/// Numbered walls are commoner than numbered frames. In an animation, neighbours are more alike than other frames.
bool looksAnimated(std::string_view series, const std::vector<Picture>& frames) {
    const SetImage& first = *frames.front().image;
    const auto fits = [&](const Picture& one) {
        return one.image->width == first.width && one.image->height == first.height;
    };
    const auto isInName = [name = fileNameOf(series)](const char* word) {
        return name.find(word) != std::string_view::npos;
    };
    if (frames.size() < 3 || !std::ranges::all_of(frames, fits))
        return false;
    if (std::ranges::any_of(std::array{"anim", "flame", "fire", "smoke", "spark", "explo", "blink"}, isInName))
        return true;
    if (frames.size() == 3)
        return false;
    if (std::ranges::all_of(frames, [](const Picture& one) { return one.image->isDark && one.companions.empty(); }))
        return true;
    const std::size_t opposite = frames.size() / 2;
    std::size_t ordered = 0;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::size_t next = i + 1 < frames.size() ? i + 1 : i - 1;
        const float toNext = sketchDistance(frames[i], frames[next]);
        ordered += toNext + 1 < 0.85F * sketchDistance(frames[i], frames[(i + opposite) % frames.size()]) ? 1U : 0U;
    }
    return ordered * 4 >= frames.size() * 3;
}

void takeSkyBoxes(std::map<std::string, Picture>& pictures, std::vector<Proposal>& proposals, Dialect dialect) {
    std::set<std::string> boxes;
    for (const auto& [stem, picture] : pictures)
        boxes.emplace(skyBoxOf(stem));
    for (const std::string& box : boxes) {
        const auto isThere = [&](std::string_view ending) { return pictures.contains(box + std::string{ending}); };
        if (box.empty() || !std::ranges::all_of(skyFaceEndings, isThere))
            continue;
        std::vector<Picture> faces;
        for (const std::string_view ending : skyFaceEndings) {
            faces.push_back(std::move(pictures.extract(box + std::string{ending}).mapped()));
            faces.back().ending = ending;
        }
        proposals.push_back(proposalOf(soundStem(box), std::move(faces), true, dialect));
    }
}

void takeAnimations(std::map<std::string, Picture>& pictures, std::vector<Proposal>& proposals, Dialect dialect) {
    constexpr std::size_t mostDigits = 6;
    std::map<std::string, std::map<int, std::string>> series;
    for (const auto& [stem, picture] : pictures) {
        const std::string_view start = withoutFrameNumber(stem);
        if (start.size() < stem.size() && stem.size() - start.size() <= mostDigits)
            series[std::string{start}].emplace(std::stoi(stem.substr(start.size())), stem);
    }
    for (const auto& [start, stems] : series) {
        std::vector<Picture> frames;
        std::vector<Proposal> singles;
        for (const auto& [number, stem] : stems) {
            frames.push_back(pictures.at(stem));
            singles.push_back({nameOfPicture(frames.back()), nullptr, {frames.back()}});
        }
        const int first = stems.begin()->first;
        if (stems.rbegin()->first - first + 1 != std::ssize(stems) || !looksAnimated(start, frames))
            continue;
        proposals.push_back(joinedAsFrames(singles, dialect));
        for (const auto& [number, stem] : stems)
            pictures.erase(stem);
    }
}

/// Single images come first, and keep their names.
void makeNamesDiffer(std::vector<Proposal>& proposals) {
    std::ranges::stable_partition(proposals, [](const Proposal& one) { return one.pictures.size() == 1; });
    std::set<std::string> taken;
    for (Proposal& proposal : proposals) {
        const std::string wanted = proposal.name;
        const char* kind = proposal.isSkyBox ? "_sky" : proposal.pictures.size() > 1 ? "_anim" : "_2";
        for (int attempt = 1; !taken.insert(proposal.name).second; ++attempt)
            proposal.name = wanted + (attempt == 1 ? kind : '_' + std::to_string(attempt));
    }
    std::ranges::sort(proposals, {}, &Proposal::name);
}

}  // namespace

SetImagePointer Picture::companion(CompanionRole role) const {
    const auto found = std::ranges::find(companions, role, &Companion::role);
    return found != companions.end() ? found->image : nullptr;
}

AlphaUse Picture::alpha() const {
    const SetImagePointer mask = companion(CompanionRole::Alpha);
    return image->alpha == AlphaUse::None && mask ? mask->asMask : image->alpha;
}

Result<ProposedSet> proposeSet(const std::vector<FoundImage>& images, Dialect dialect, const Progress& progress) {
    if (images.size() > mostSetImages)
        return Failure{{LACQUER_TR_NOOP("A set has at most %1 images. Choose a folder with fewer."), mostSetImages}};
    std::vector<Result<SetImagePointer>> examined(images.size());
    forEachInParallel(images.size(), [&](std::size_t i) { examined[i] = examineImage(images[i], dialect); }, progress);
    ProposedSet set;
    std::vector<SetImagePointer> sound;
    for (const Result<SetImagePointer>& image : examined) {
        if (image)
            sound.push_back(*image);
        else
            set.problems.push_back(image.failure());
    }
    const std::map<std::string, SetImagePointer> taken = oneForEachStem(sound, dialect);
    for (const SetImagePointer& image : sound) {
        if (const SetImagePointer& twin = taken.at(stemOfFound(image->file));
            twin != image && image->file.gamePath.empty())
            set.problems.push_back(
                {{LACQUER_TR_NOOP("To the game, %1 has the same name as %2."), image->file.name, twin->file.name}});
    }
    std::map<std::string, Picture> pictures = picturesOf(sound, dialect);
    takeSkyBoxes(pictures, set.proposals, dialect);
    takeAnimations(pictures, set.proposals, dialect);
    for (const auto& [stem, picture] : pictures)
        set.proposals.push_back(proposalOf(nameOfPicture(picture), {picture}, false, dialect));
    makeNamesDiffer(set.proposals);
    return set;
}

Result<Proposal> proposeFor(const FoundImage& image, const std::vector<FoundImage>& beside, Dialect dialect) {
    const Result<SetImagePointer> own = examineImage(image, dialect);
    if (!own)
        return own.failure();
    const std::string stem = stemOfFound(image);
    const std::string_view box = skyBoxOf(stem);
    std::vector<SetImagePointer> images{*own};
    for (const FoundImage& other : beside) {
        const std::string name = stemOfFound(other);
        if (name == stem || (!roleBeside(stem, name) && (box.empty() || skyBoxOf(name) != box)))
            continue;
        if (const Result<SetImagePointer> examined = examineImage(other, dialect))
            images.push_back(*examined);
    }
    std::map<std::string, Picture> pictures = picturesOf(images, dialect);
    std::vector<Proposal> boxes;
    takeSkyBoxes(pictures, boxes, dialect);
    if (!boxes.empty())
        return boxes.front();
    return proposalOf(nameOfPicture(pictures.at(stem)), {pictures.at(stem)}, false, dialect);
}

Proposal joinedAsFrames(const std::vector<Proposal>& proposals, Dialect dialect) {
    std::vector<Picture> frames;
    for (const Proposal& proposal : proposals)
        frames.insert(frames.end(), proposal.pictures.begin(), proposal.pictures.end());
    const std::string first = nameOfPicture(frames.front());
    std::string name{withoutFrameNumber(first)};
    name.erase(name.find_last_not_of("_-") + 1);
    if (name.empty() || name.ends_with('/'))
        name += "anim";
    std::set<std::string> endings;
    for (Picture& frame : frames) {
        const std::string own = nameOfPicture(frame);
        frame.ending = own.starts_with(name) && own != name ? own.substr(name.size()) : "";
        for (std::size_t number = endings.size() + 1; frame.ending.empty() || endings.contains(frame.ending); ++number)
            frame.ending = '_' + std::to_string(number);
        endings.insert(frame.ending);
    }
    return proposalOf(std::move(name), std::move(frames), false, dialect);
}

std::vector<Proposal> separated(const Proposal& proposal, Dialect dialect) {
    std::vector<Proposal> singles;
    for (Picture picture : proposal.pictures) {
        picture.ending.clear();
        singles.push_back(proposalOf(nameOfPicture(picture), {picture}, false, dialect));
    }
    return singles;
}

}  // namespace lacquer
