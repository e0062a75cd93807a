// Command line of the reference host. The headers next to this file form one translation unit.

#include "shots.h"

// The renderer calls these in place of the C library's and SDL's own.
extern "C" {

// The sample generator of the C standard, widened to RAND_MAX.
int rand() noexcept {
    randomState = randomState * 1103515245u + 12345u;
    return int(randomState >> 1);
}

SDL_Window* SDL_CreateWindow(const char* title, int x, int y, int w, int h, Uint32) {
    const auto create = reinterpret_cast<decltype(&SDL_CreateWindow)>(dlsym(RTLD_NEXT, "SDL_CreateWindow"));
    return create(title, x, y, w, h, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN);
}

int SDL_SetWindowDisplayMode(SDL_Window*, const SDL_DisplayMode*) {
    return 0;
}

int SDL_SetWindowFullscreen(SDL_Window*, Uint32) {
    return 0;
}

int SDL_SetWindowBrightness(SDL_Window*, float) {
    return 0;
}

int SDL_SetWindowGammaRamp(SDL_Window*, const Uint16* red, const Uint16*, const Uint16*) {
    for (int level = 0; level < 256; ++level)
        display::ramp[level] = red[level] >> 8;
    return 0;
}

// Without a swap the finished frame stays in the back buffer, where capture() reads it.
void SDL_GL_SwapWindow(SDL_Window*) {}
}

namespace {

const char* const usageText = R"(usage:
  q3ref state --game DIR [--game DIR ...] [--usage lightmapped|vertex-lit|model|2d]
              [--stub-images] [--names FILE | NAME ...]
  q3ref names --game DIR [--game DIR ...]
  q3ref render SHOTS.json -o DIR [--renderer opengl1|opengl2]
  q3ref bench SHOTS.json [--renderer opengl1|opengl2] [--frames N]
Each command also takes --set CVAR=VALUE, any number of times.
)";

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Options {
    std::string command;
    std::vector<std::string> operands;
    std::vector<fs::path> game;
    std::string usage = "lightmapped";
    std::string renderer = "opengl1";
    std::string namesFile, output;
    bool stubImages = false;
    int frames = 21;
    Settings overrides;
};

Options parseOptions(const std::vector<std::string>& words) {
    if (words.empty())
        throw UsageError("no command");
    Options options;
    options.command = words[0];
    for (size_t i = 1; i < words.size(); ++i) {
        const std::string& word = words[i];
        const auto value = [&] {
            if (++i == words.size())
                throw UsageError(word + " needs a value");
            return words[i];
        };
        if (word == "--game")
            options.game.push_back(value());
        else if (word == "--usage")
            options.usage = value();
        else if (word == "--renderer")
            options.renderer = value();
        else if (word == "--names")
            options.namesFile = value();
        else if (word == "--frames")
            options.frames = std::max(1, std::atoi(value().c_str()));
        else if (word == "--stub-images")
            options.stubImages = true;
        else if (word == "-o")
            options.output = value();
        else if (word == "--set") {
            const std::string pair = value();
            const size_t equals = pair.find('=');
            if (equals == std::string::npos)
                throw UsageError("--set needs CVAR=VALUE");
            options.overrides[lowered(pair.substr(0, equals))] = pair.substr(equals + 1);
        } else if (word.starts_with('-'))
            throw UsageError("unknown option " + word);
        else
            options.operands.push_back(word);
    }
    if (options.renderer != "opengl1" && options.renderer != "opengl2")
        throw UsageError("unknown renderer");
    return options;
}

std::vector<std::string> requestedNames(const Options& options) {
    std::vector<std::string> names = options.operands;
    if (options.namesFile.empty())
        return names;
    std::ifstream stream(options.namesFile);
    if (!stream)
        throw std::runtime_error("cannot read " + options.namesFile);
    for (std::string line; std::getline(stream, line);) {
        if (line.ends_with('\r'))
            line.pop_back();
        if (!line.empty())
            names.push_back(line);
    }
    return names;
}

int inspect(Options options) {
    static const std::map<std::string, int> usages = {
        {"lightmapped", abi::LightmapFirst},
        {"vertex-lit", abi::LightmapVertex},
        {"model", abi::LightmapModel},
        {"2d", abi::Lightmap2d},
    };
    if (options.game.empty())
        throw UsageError("no --game folder");
    if (!usages.contains(options.usage))
        throw UsageError("unknown usage " + options.usage);
    if (options.renderer != "opengl1")
        throw UsageError(options.command + " works with opengl1 only");
    std::vector<std::string> names = requestedNames(options);

    // Forking needs a driver without threads of its own.
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "0", 1);
    setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
    options.overrides.insert({{"r_ext_multitexture", "0"}, {"r_printshaders", "1"}});
    Engine engine(options.game, "opengl1", referenceSettings(64, 64, 0, options.overrides));
    engine.stubImages = options.stubImages;
    engine.restart();

    // What the renderer said about whole script files belongs to no material.
    const size_t scanned = engine.scriptBlock ? engine.blocks[engine.scriptBlock].messageCount : engine.messages.size();
    for (const Engine::Message& message : std::span(engine.messages).first(scanned))
        if (message.level >= abi::PrintWarning)
            std::cerr << trimmed(message.text) << '\n';

    if (names.empty() && options.namesFile.empty())
        names = definedNames(engine);
    if (options.command == "state")
        printStates(engine, names, usages.at(options.usage));
    else
        for (const std::string& name : names)
            std::cout << name << '\n';
    return 0;
}

int run(const Options& options) {
    if (options.command == "--help" || options.command == "-h")
        return !(std::cout << usageText);
    if (options.command == "state" || options.command == "names")
        return inspect(options);
    if (options.command != "render" && options.command != "bench")
        throw UsageError("unknown command");
    if (options.operands.size() != 1)
        throw UsageError("give one SHOTS.json");

    ShotList list(options.operands[0]);
    if (options.command == "bench") {
        std::cout << dumped(bench(list, options.renderer, options.overrides, options.frames), 2) << '\n';
        return 0;
    }
    if (options.output.empty())
        throw UsageError("no -o folder");
    return renderShots(list, options.renderer, options.overrides, options.output);
}

}  // namespace

int main(int count, char** arguments) {
    // SDL would otherwise turn Ctrl-C into an event that nobody reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    int status = 2;
    try {
        status = run(parseOptions({arguments + 1, arguments + count}));
    } catch (const UsageError& error) {
        std::cerr << "q3ref: " << error.what() << '\n' << usageText;
    } catch (const std::exception& error) {
        std::cerr << "q3ref: " << error.what() << '\n';
    }
    // The renderer is never shut down, so the driver's exit handlers are skipped too.
    std::cout.flush();
    _exit(status);
}
