#pragma once

#include "core/assets/images/Bitmap.h"
#include "core/script/DialectTraits.h"

#include <array>
#include <functional>
#include <memory>
#include <string>

namespace lacquer {

using ByteReader = std::function<Result<std::string>()>;

/// An image file that a material may be made of. Its functions are called on any thread.
struct FoundImage {
    /// Below the folder that is looked at, with its extension.
    std::string name;
    /// Empty if it lies outside the game.
    std::string gamePath;
    ByteReader read;
    /// For the kinds of file that no engine reads. It may be null.
    std::function<Result<Bitmap>(std::string_view bytes)> decodeForeign;
};

enum class AlphaUse {
    None,
    CutOut,
    /// A gradient that is clear along the image's edges.
    Stain,
    Gradient
};

struct SetImage {
    static constexpr int sketchSide = 16;

    FoundImage file;
    /// Why the engine needs a converted copy. Empty if it can use the file.
    Message whyConverted;
    int width = 0;
    int height = 0;
    AlphaUse alpha = AlphaUse::None;
    /// What its brightness would be as another image's alpha.
    AlphaUse asMask = AlphaUse::None;
    /// Mostly black, as what is added to the picture is.
    bool isDark = false;
    /// Of the file's bytes.
    std::size_t digest = 0;
    /// Its brightness, to compare frames by.
    std::array<float, std::size_t{sketchSide} * sketchSide> sketch{};
};

using SetImagePointer = std::shared_ptr<const SetImage>;

Result<SetImagePointer> examineImage(const FoundImage& file, Dialect dialect);
/// A TGA that the engine reads as the artist saw the image. `mask` may be null, or gives the alpha.
Result<std::string> convertedImage(const SetImage& image, const SetImage* mask, Dialect dialect);

}  // namespace lacquer
