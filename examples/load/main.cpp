// Lists the materials of .material.toml and .shader files, as an engine would load them.

#include <lacquer/Explicit.h>
#include <lacquer/Script.h>

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
    bool failed = false;
    for (const std::string_view path : std::span{argv + 1, argv + argc}) {
        const std::ifstream file{std::string{path}, std::ios::binary};
        if (!file) {
            std::cerr << path << ": cannot be read\n";
            return 2;
        }
        const std::string text = (std::ostringstream{} << file.rdbuf()).str();

        // Either way the result is the same plain values, with nothing left implicit.
        const lacquer::LoadedMaterials loaded =
            path.ends_with(".toml") ? lacquer::loadExplicit(text) : lacquer::loadScript(text);

        for (const lacquer::LoadProblem& problem : loaded.problems) {
            std::cerr << path << ':' << problem.line << ':' << problem.column << ": " << problem.message << '\n';
            failed = failed || problem.isError;
        }
        for (const lacquer::Material& material : loaded.materials)
            std::cout << material.name << ": sort " << material.sort << ", stages " << material.stages.size() << '\n';
    }
    return failed ? 1 : 0;
}
