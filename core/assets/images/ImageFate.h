#pragma once

#include "core/material/ImageRules.h"
#include "core/material/Message.h"

namespace lacquer {

/// What an engine does with an image file, as far as its header tells.
struct ImageFate {
    /// `None` if it loads.
    ImageRefusal refusal = ImageRefusal::None;
    /// Why it is refused: a whole sentence that names neither the file nor the consequence.
    Message cause;
    /// It is refused for not being a sound file of its format, and not for its kind.
    bool isDamaged = false;
    /// The file is flagged top-down, and the engine does not heed that.
    bool isUpsideDown = false;
    /// The header reaches past the bytes that were given, as a JPEG's may. Ask again with more.
    bool needsMoreBytes = false;
    /// False for CRN and KTX, which an engine loads and Lacquer cannot.
    bool isDecodable = true;
    /// As stored, and as the engine uses it before picmip. All are 0 where the header does not tell.
    int width = 0;
    int height = 0;
    int usedWidth = 0;
    int usedHeight = 0;

    bool isResampled() const { return usedWidth != width || usedHeight != height; }
};

/// Enough of a file for `imageFate`, unless that says `needsMoreBytes`.
inline constexpr std::size_t imageHeaderBytes = 2048;

/// `start` is the file's first bytes, or all of them. The extension of `path` alone says which format it is.
ImageFate imageFate(std::string_view start, std::string_view path, const ImageRules& rules);

/// What the engine does if the pixels after a sound header turn out to be damaged.
ImageRefusal refusalOfDamagedImage(std::string_view path, const ImageRules& rules);

/// Whether the engine goes on without some sound files of this format, so that only a header tells if it is used.
bool mayPassOverImage(std::string_view path, const ImageRules& rules);

/// A whole sentence, or empty for `None`.
Message consequenceOf(ImageRefusal refusal);

}  // namespace lacquer
