#pragma once

#include <cstddef>

/// The largest input that Lacquer takes; anything larger is refused before memory is spent on it. Each is far above
/// real use. docs/reference/limits.md lists them for users.
namespace lacquer::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// One `.shader` or `.material.toml` file.
inline constexpr std::size_t scriptBytes = 16 * mebibyte;
/// The words, braces and quotes of one script.
inline constexpr std::size_t scriptWords = 3'000'000;
/// The problems that one check or conversion lists.
inline constexpr std::size_t problems = 100'000;
/// What all scripts and explicit files of a game take once they are parsed.
inline constexpr std::size_t gameScriptMemory = 320 * mebibyte;
/// All that one conversion writes, and all that goes into a patch pk3.
inline constexpr std::size_t convertedBytes = 128 * mebibyte;
inline constexpr std::size_t packedBytes = 384 * mebibyte;
/// The files of a release. A larger one would need zip64, which most engines cannot read.
inline constexpr std::size_t releaseBytes = 4000 * mebibyte;
inline constexpr std::size_t releaseFiles = 65'000;

/// Any one file of a game, loose or unpacked from a pk3.
inline constexpr std::size_t fileBytes = 256 * mebibyte;
/// The files of one pk3, and of a whole game.
inline constexpr std::size_t archiveEntries = 500'000;
inline constexpr std::size_t gameFiles = 1'000'000;
/// The files and folders that are listed in one game folder, and how deep.
inline constexpr std::size_t folderEntries = 100'000;
inline constexpr int folderDepth = 16;

/// The width or height of an image.
inline constexpr int imageSide = 8192;
/// The pixels of all images of one material, and of all that a level or a preview shows.
inline constexpr std::size_t materialPixels = 80'000'000;
inline constexpr std::size_t scenePixels = 2'000'000'000;
/// The width or height of a video.
inline constexpr int videoSide = 2048;

/// A level's vertices and indices, with its patches subdivided.
inline constexpr std::size_t levelVertices = 4'000'000;
inline constexpr std::size_t levelIndices = 24'000'000;
/// The numbers of lightmap pages beside a level, and their pixels together.
inline constexpr int lightmapPages = 10'000;
inline constexpr std::size_t lightmapPixels = 400'000'000;
inline constexpr std::size_t levelEntities = 65'536;
inline constexpr int levelTreeDepth = 2048;
/// Vertices times frames, over all surfaces of a model.
inline constexpr std::size_t modelVertices = 8'000'000;
inline constexpr std::size_t modelSurfaces = 1024;
/// Joints or tags times frames.
inline constexpr std::size_t modelPoses = 2'000'000;

}  // namespace lacquer::limits
