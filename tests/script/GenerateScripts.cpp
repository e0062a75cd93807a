// generate-scripts FOLDER FIRST-SEED COUNT writes one script for each seed, for tests/engine/differential.

#include "tests/script/ScriptGenerator.h"

#include <filesystem>
#include <fstream>
#include <iostream>

int main(int count, char** arguments) try {
    if (count != 4) {
        std::cerr << "usage: generate-scripts FOLDER FIRST-SEED COUNT\n";
        return 2;
    }
    const unsigned long first = std::stoul(arguments[2]);
    for (unsigned long seed = first; seed < first + std::stoul(arguments[3]); ++seed) {
        const std::string stem = "s" + std::to_string(seed);
        std::ofstream{std::filesystem::path{arguments[1]} / (stem + ".shader"), std::ios::binary}
            << lacquer::generateScript("gen/" + stem, static_cast<std::uint32_t>(seed));
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "generate-scripts: " << error.what() << '\n';
    return 2;
}
