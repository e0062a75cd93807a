#pragma once

#include <cstdio>
#include <string>

// The renderer logs one kind of error. Here that goes to the browser's console, which spares the viewer the library.
namespace spdlog {

inline void error(std::string pattern, const std::string& value) {
    std::fputs(pattern.replace(pattern.find("{}"), 2, value).append("\n").c_str(), stderr);
}

}  // namespace spdlog
