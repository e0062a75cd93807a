// The program of FakeEngine. It is started in Games/padman below the home folder.

#include <chrono>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <thread>

namespace {

void writeDown(const std::string& line) {
    std::ofstream{"../../log", std::ios::app | std::ios::binary} << line << '\n';
}

void load(const std::string& settings, const std::string& cause) {
    std::ifstream steps{"../../load"};
    for (std::string step; std::getline(steps, step);) {
        if (step.starts_with("echo ")) {
            std::cout << step.substr(5) << '\n' << std::flush;
        } else if (step.starts_with("crash ")) {
            std::cout << step.substr(6) << std::flush;
            std::_Exit(3);
        } else if (step == "quit" || step == "quit on " + cause) {
            std::_Exit(0);
        } else if (step == "freeze") {
            std::this_thread::sleep_for(std::chrono::minutes{1});
        } else if (step == "change settings") {
            std::string first;
            std::getline(std::ifstream{settings}, first);
            writeDown(first);
            std::ofstream{settings} << "changed";
        }
    }
}

}  // namespace

int main(int argc, char** argv) {
    std::string start = "start";
    std::string settings;
    for (int i = 1; i < argc; ++i) {
        if (start.ends_with(" fs_homepath"))
            settings = argv[i] + std::string{"/lacquer/q3config.cfg"};
        start.append(" ").append(argv[i]);
    }
    writeDown(start);
    load(settings, "start");
    std::cout << "lacquer-arrived\n" << std::flush;
    for (std::string line; line != "quit" && std::getline(std::cin, line); std::cout.flush()) {
        if (line.starts_with("echo ")) {
            std::cout << line.substr(5) << '\n';
            continue;
        }
        writeDown(line);
        const bool changesLevel = line.find("devmap") != std::string::npos;
        if (changesLevel || line == "vid_restart")
            load(settings, line);
        if (changesLevel)
            std::cout << "lacquer-arrived\n";
    }
}
