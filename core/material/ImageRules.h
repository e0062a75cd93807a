#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <string_view>

// How an engine finds and reads images.

namespace lacquer {

/// A few words that a row of a table holds itself, such as extensions in the order in which they are tried.
class ShortWordList {
public:
    constexpr ShortWordList() = default;
    constexpr ShortWordList(std::initializer_list<std::string_view> words) {
        for (const std::string_view word : words)
            m_words.at(m_count++) = word;
    }

    constexpr const std::string_view* begin() const { return m_words.data(); }
    constexpr const std::string_view* end() const { return m_words.data() + m_count; }
    constexpr bool empty() const { return m_count == 0; }

private:
    std::array<std::string_view, 8> m_words{};
    std::size_t m_count = 0;
};

/// What the extension in an image's name counts for.
enum class WrittenExtension {
    TriedFirst,
    Ignored,
    /// Only `.tga` falls back, to `.jpg`, and a stage's image without an extension is not found.
    Required,
};

/// When two names give one image, which is then the one that was loaded first.
enum class ImageIdentity { WholeName, UpToFirstDot, BareNameAnswersAll };

/// What an engine does with an image file that it cannot use.
enum class ImageRefusal { None, AsIfAbsent, NoImage, EndsLevel, Crashes };

constexpr bool goesOnWithoutImage(ImageRefusal refusal) {
    return refusal == ImageRefusal::AsIfAbsent || refusal == ImageRefusal::NoImage;
}

/// What becomes of an image whose sides are not powers of two.
enum class OddSizes { RoundedDown, RoundedUp, Kept, Refused };

struct ImageRules {
    ShortWordList extensions{".tga", ".jpg", ".jpeg", ".png", ".pcx", ".bmp"};
    WrittenExtension writtenExtension = WrittenExtension::TriedFirst;
    /// The extension of a format that it does not read is dropped too, and not taken for a part of the name.
    bool dropsForeignExtension = false;
    /// A material without a script drops the extension of its name.
    bool unscriptedIgnoresExtension = false;
    /// The strongest source that has the name in any format decides, and only then the order of `extensions`.
    bool sourceBeforeFormat = false;
    /// Outside `textures/` and `gfx/`, a name is first tried under `override/` and `textures/`.
    bool triesOverrideFolders = false;
    /// `dds/<name>.dds` is tried after all else.
    bool triesDdsFolder = false;
    /// `x_alpha.jpg` of the same size gives `x.jpg` its alpha.
    bool readsAlphaJpegs = false;
    ImageIdentity identity = ImageIdentity::WholeName;

    bool honoursTopDownTga = false;
    ImageRefusal runLengthTopDownTga = ImageRefusal::None;
    ImageRefusal paletteTga = ImageRefusal::EndsLevel;
    ImageRefusal sixteenBitTga = ImageRefusal::EndsLevel;
    ImageRefusal runLengthGreyTga = ImageRefusal::EndsLevel;
    /// Also a BMP that it cannot read.
    ImageRefusal damagedTga = ImageRefusal::EndsLevel;
    /// CMYK, or damaged.
    ImageRefusal undecodableJpeg = ImageRefusal::AsIfAbsent;
    ImageRefusal progressiveJpeg = ImageRefusal::None;
    ImageRefusal paletteOrGreyPng = ImageRefusal::None;
    ImageRefusal damagedPng = ImageRefusal::AsIfAbsent;
    ImageRefusal pcx = ImageRefusal::None;

    OddSizes oddSizes = OddSizes::RoundedDown;
    OddSizes oddCompressedSizes = OddSizes::Kept;
    /// An image `maps/…/lm_…` keeps its size, whatever `oddSizes` says.
    bool keepsLightmapSizes = false;
    /// A larger image is resampled once to fit, and not halved step by step. 0 for no such side.
    int resamplesAbove = 0;
};

}  // namespace lacquer
