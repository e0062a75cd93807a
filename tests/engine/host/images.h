// PNG output, and the tiny images that stand in for textures.
#pragma once

#include <zlib.h>

#include <cstdlib>
#include <map>

#include "files.h"

inline unsigned char* deflateForPng(unsigned char* data, int size, int* packedSize, int) {
    uLongf capacity = compressBound(size);
    auto* packed = static_cast<unsigned char*>(std::malloc(capacity));
    compress2(packed, &capacity, data, size, 3);
    *packedSize = int(capacity);
    return packed;
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBIW_ZLIB_COMPRESS deflateForPng
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#include <stb/stb_image_write.h>
#pragma GCC diagnostic pop

// The rows are RGB, bottom first, as OpenGL returns them.
inline void writePng(const fs::path& path, int width, int height, const std::vector<uint8_t>& rows) {
    if (path.has_parent_path())
        fs::create_directories(path.parent_path());
    stbi_flip_vertically_on_write(1);
    stbi_write_force_png_filter = 1;
    if (!stbi_write_png(path.c_str(), width, height, 3, rows.data(), width * 3))
        throw std::runtime_error("cannot write " + path.string());
}

// A white 2x2 image in the format that the name's extension asks for, or null if it names no image.
inline const std::string* stubImage(const std::string& name) {
    static const std::map<std::string, std::string> stubs = [] {
        const std::vector<uint8_t> white(2 * 2 * 3, 255);
        const auto append = [](void* file, void* data, int size) {
            static_cast<std::string*>(file)->append(static_cast<char*>(data), size);
        };
        std::map<std::string, std::string> files;
        stbi_write_tga_to_func(append, &files[".tga"], 2, 2, 3, white.data());
        stbi_write_png_to_func(append, &files[".png"], 2, 2, 3, white.data(), 0);
        stbi_write_bmp_to_func(append, &files[".bmp"], 2, 2, 3, white.data());
        stbi_write_jpg_to_func(append, &files[".jpg"], 2, 2, 3, white.data(), 90);
        files[".jpeg"] = files[".jpg"];

        std::string pcx("\x0a\5\1\x08\0\0\0\0\1\0\1\0", 12);
        pcx.resize(128 + 4);
        pcx[65] = 1;  // colour planes
        pcx[66] = 2;  // bytes per row
        files[".pcx"] = pcx + '\x0c' + std::string(768, '\xff');
        return files;
    }();
    const size_t dot = name.rfind('.');
    const auto hit = dot == std::string::npos ? stubs.end() : stubs.find(lowered(name.substr(dot)));
    return hit == stubs.end() ? nullptr : &hit->second;
}
