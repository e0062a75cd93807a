#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace lacquer {

std::string roqChunk(int id, int argument, std::string_view payload);
/// The signature and the size of the picture.
std::string roqHeader(int width, int height);

/// A video whose frames are each of one grey: luma 0 gives black, and 255 white.
std::string buildGreyRoq(const std::vector<int>& lumas, int side = 16);

}  // namespace lacquer
