#pragma once

#include "core/material/Text.h"

#include <array>
#include <utility>

namespace lacquer {

enum class ImageFormat { None, Tga, Jpeg, Png, Pcx, Bmp, WebP, Dds, Ftx, Crn, Ktx };

inline constexpr std::array<std::pair<std::string_view, ImageFormat>, 11> imageExtensions{{
    {".tga", ImageFormat::Tga},
    {".jpg", ImageFormat::Jpeg},
    {".jpeg", ImageFormat::Jpeg},
    {".png", ImageFormat::Png},
    {".pcx", ImageFormat::Pcx},
    {".bmp", ImageFormat::Bmp},
    {".webp", ImageFormat::WebP},
    {".dds", ImageFormat::Dds},
    {".ftx", ImageFormat::Ftx},
    {".crn", ImageFormat::Crn},
    {".ktx", ImageFormat::Ktx},
}};

/// Engines go by the extension alone.
constexpr ImageFormat imageFormatOf(std::string_view path) {
    for (const auto& [extension, format] : imageExtensions) {
        if (endsWithIgnoringCase(path, extension))
            return format;
    }
    return ImageFormat::None;
}

}  // namespace lacquer
