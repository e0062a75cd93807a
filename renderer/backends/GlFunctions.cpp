#include "renderer/backends/GlFunctions.h"

namespace lacquer {
namespace {

/// The number in "4.5 (Core Profile) Mesa" or "OpenGL ES 3.2 Mesa", as 45 or 32.
int versionIn(const std::string& text) {
    const std::size_t digit = text.find_first_of("0123456789");
    if (digit == std::string::npos || digit + 2 >= text.size())
        return 0;
    return (text[digit] - '0') * 10 + (text[digit + 2] - '0');
}

std::string glText(const char* text) {
    return text != nullptr ? text : "";
}

}  // namespace

bool GlInfo::has(std::string_view extension) const {
    return extensions.find(' ' + std::string{extension} + ' ') != std::string::npos;
}

GlInfo describeContext(const GlLoader& loader) {
    const GlTable table{loader};
    const GlEntry<const char*, gl::Enum> getString = table.load("glGetString");
    const GlEntry<void, gl::Enum, int*> getIntegerv = table.load("glGetIntegerv");
    if (getString == nullptr || getIntegerv == nullptr)
        return {};

    GlInfo info{.versionText = glText(getString(gl::version)), .renderer = glText(getString(gl::renderer))};
    info.es = info.versionText.starts_with("OpenGL ES");
    info.version = versionIn(info.versionText);
    if (!info.es && info.version >= 32) {
        int profile = 0;
        getIntegerv(gl::contextProfileMask, &profile);
        info.coreProfile = (static_cast<unsigned>(profile) & gl::contextCoreProfileBit) != 0;
    }
    if (!info.coreProfile) {
        info.extensions = ' ' + glText(getString(gl::extensions)) + ' ';
        return info;
    }

    const GlEntry<const char*, gl::Enum, unsigned> getStringi = table.load("glGetStringi");
    int count = 0;
    getIntegerv(gl::numExtensions, &count);
    info.extensions.push_back(' ');
    for (int index = 0; index < count; ++index)
        info.extensions += glText(getStringi(gl::extensions, static_cast<unsigned>(index))) + ' ';
    return info;
}

}  // namespace lacquer
