// Loads a renderer library and plays the rest of the engine for it.
#pragma once

#include <dlfcn.h>
#include <sys/mman.h>

#include <chrono>
#include <cstdarg>
#include <map>
#include <utility>

#include "abi.h"
#include "display.h"
#include "files.h"
#include "images.h"

using Settings = std::map<std::string, std::string>;

// An error with which the renderer would have ended the level or the game.
struct EngineError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline double nowMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The renderer fills its noise table from rand() at start-up; the game seeds that from the clock.
// This is the state of our own rand(), which is reset on each start.
inline uint32_t randomState = 1;

class Engine {
public:
    struct Message {
        int level;
        std::string text;
    };

    // One piece of level memory, with what had happened when the renderer asked for it.
    struct Block {
        const char* data;
        size_t size;
        size_t messageCount;
        std::string lastFile;
        double timeMs;
    };

    struct VideoFrame {
        int width = 4, height = 4;
        std::string rgba = std::string(4 * 4 * 4, 0);
    };

    Engine(const std::vector<fs::path>& game, const std::string& renderer, const Settings& settings) : files(game) {
        self = this;
        for (const auto& [name, value] : settings)
            setCvar(name, value);
        m_hunk = static_cast<char*>(
            mmap(nullptr, hunkBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
        if (m_hunk == MAP_FAILED)
            throw std::runtime_error("cannot reserve level memory");

        const std::string path = "/usr/lib/ioquake3/renderer_" + renderer + "_x86_64.so";
        void* library = dlopen(path.c_str(), RTLD_NOW);
        if (!library)
            throw std::runtime_error(dlerror());
        using EntryPoint = const abi::Exports* (*)(int, const abi::Imports*);
        const auto entry = reinterpret_cast<EntryPoint>(dlsym(library, "GetRefAPI"));
        const abi::Imports table = imports();
        call = entry ? entry(abi::interfaceVersion, &table) : nullptr;
        if (!call)
            throw std::runtime_error(path + " does not offer renderer interface 8");
    }

    // Forgets every material, image, model and map, and scans the scripts again.
    void restart() {
        if (std::exchange(m_started, true))
            call->shutdown(0);
        madvise(m_hunk, m_hunkUsed, MADV_DONTNEED);
        m_hunkUsed = 0;
        blocks.clear();
        messages.clear();
        scriptBlock = 0;
        stubsServed = 0;
        randomState = 1;
        alignas(8) char displayInfo[abi::displayInfoSize];
        call->beginRegistration(displayInfo);
        display::resetAlphaTest();
    }

    GameFiles files;
    const abi::Exports* call = nullptr;
    std::map<std::string, std::string> generatedFiles;
    std::map<std::string, VideoFrame> videoFrames;  // by path; any other video is black
    bool stubImages = false;

    // Observations since the last restart.
    std::vector<Message> messages;
    std::vector<Block> blocks;
    size_t scriptBlock = 0;  // index of the block with all script text; 0 if there are no scripts
    double scriptScanStartMs = 0;
    int stubsServed = 0;
    std::vector<std::string> videos;  // by handle

private:
    static constexpr size_t hunkBytes = size_t(1) << 30;
    static constexpr size_t videoSlots = 16;
    static inline Engine* self = nullptr;

    struct Variable {
        std::string name, text;
        abi::Cvar shared = {};
    };

    abi::Cvar* setCvar(const std::string& name, const std::string& value) {
        Variable& variable = m_cvars[lowered(name)];
        variable.name = name;
        variable.text = value;
        variable.shared.name = variable.name.c_str();
        variable.shared.text = variable.text.c_str();
        variable.shared.number = float(std::atof(value.c_str()));
        variable.shared.integer = std::atoi(value.c_str());
        variable.shared.modified = 1;
        return &variable.shared;
    }

    abi::Cvar* findCvar(const std::string& name) {
        const auto hit = m_cvars.find(lowered(name));
        return hit == m_cvars.end() ? nullptr : &hit->second.shared;
    }

    static std::string formatted(const char* format, va_list arguments) {
        char text[8192];
        std::vsnprintf(text, sizeof text, format, arguments);
        return text;
    }

    // A message may arrive in pieces; it ends with a newline.
    static void print(int level, const char* format, ...) {
        va_list arguments;
        va_start(arguments, format);
        const std::string text = formatted(format, arguments);
        va_end(arguments);
        static const bool verbose = std::getenv("Q3REF_VERBOSE");
        if (verbose)
            std::fputs(text.c_str(), stderr);

        auto& log = self->messages;
        if (log.empty() || log.back().level != level || log.back().text.ends_with('\n'))
            log.push_back({level, ""});
        log.back().text += text;
    }

    static void fail(int, const char* format, ...) {
        va_list arguments;
        va_start(arguments, format);
        const std::string text = formatted(format, arguments);
        va_end(arguments);
        throw EngineError(text);
    }

    static void* hunkAllocate(int size, int) {
        const size_t rounded = (size_t(size) + 31) & ~size_t(31);
        if (size < 0 || rounded > hunkBytes - self->m_hunkUsed)
            throw EngineError("out of level memory");
        char* data = self->m_hunk + self->m_hunkUsed;
        self->m_hunkUsed += rounded;
        self->blocks.push_back(
            {data, size_t(size), self->messages.size(), std::exchange(self->m_lastFile, ""), nowMs()});
        return data;
    }

    static long fileRead(const char* name, void** contents) {
        std::optional<std::string> bytes;
        if (const auto hit = self->generatedFiles.find(name); hit != self->generatedFiles.end()) {
            bytes = hit->second;
        } else if (const std::string* stub = self->stubImages ? stubImage(name) : nullptr) {
            bytes = *stub;
            ++self->stubsServed;
        } else {
            bytes = self->files.read(name);
        }
        if (contents)
            *contents = nullptr;
        if (!bytes)
            return -1;
        if (contents) {
            // The renderer reads a second lightmap even from a map that has only one.
            const size_t slack = lowered(name).ends_with(".bsp") ? 128 * 128 * 3 : 1;
            *contents = std::memcpy(std::calloc(bytes->size() + slack, 1), bytes->data(), bytes->size());
            self->m_lastFile = name;
        }
        return long(bytes->size());
    }

    static char** fileList(const char* folder, const char* extension, int* count) {
        self->scriptScanStartMs = nowMs();
        const std::vector<std::string> names = self->files.list(folder, extension);
        *count = int(names.size());
        if (names.empty())
            return nullptr;
        self->scriptBlock = self->blocks.size();
        auto** list = static_cast<char**>(std::calloc(names.size() + 1, sizeof(char*)));
        for (size_t i = 0; i < names.size(); ++i)
            list[i] = strdup(names[i].c_str());
        return list;
    }

    static void fileListFree(char** list) {
        for (char** name = list; name && *name; ++name)
            std::free(*name);
        std::free(list);
    }

    static int videoOpen(const char* name, int, int, int, int, int) {
        const std::string path = std::strpbrk(name, "/\\") ? name : std::string("video/") + name;
        if (!self->stubImages && !self->files.exists(path))
            return -1;
        auto& videos = self->videos;
        const size_t handle = std::find(videos.begin(), videos.end(), path) - videos.begin();
        if (handle == videoSlots)
            return 0;
        if (handle == videos.size())
            videos.push_back(path);
        return int(handle);
    }

    static void videoUpload(int handle) {
        const auto& [width, height, rgba] = self->videoFrames[handle < 0 ? "" : lowered(self->videos.at(handle))];
        self->call->uploadVideo(width, height, width, height, reinterpret_cast<const uint8_t*>(rgba.data()), handle, 1);
    }

    static abi::Imports imports() {
        const auto zeroed = [](int size) { return std::calloc(std::max(size, 1), 1); };
        return {
            .print = print,
            .fail = fail,
            .milliseconds = [] { return 0; },
            .hunkAllocate = hunkAllocate,
            .tempAllocate = zeroed,
            .tempFree = std::free,
            .allocate = zeroed,
            .free = std::free,
            .cvarGet =
                [](const char* name, const char* fallback, int) {
                    abi::Cvar* known = self->findCvar(name);
                    return known ? known : self->setCvar(name, fallback);
                },
            .cvarSet = [](const char* name, const char* value) { self->setCvar(name, value); },
            .cvarSetNumber = [](const char* name, float value) { self->setCvar(name, std::to_string(value)); },
            .cvarLimit = [](abi::Cvar*, float, float, int) {},
            .cvarDescribe = [](abi::Cvar*, const char*) {},
            .cvarInteger =
                [](const char* name) {
                    const abi::Cvar* known = self->findCvar(name);
                    return known ? known->integer : 0;
                },
            .commandAdd = [](const char*, void (*)()) {},
            .commandRemove = [](const char*) {},
            .argumentCount = [] { return 0; },
            .argument = [](int) { return ""; },
            .commandRun = [](int, const char*) {},
            // Only asked for by a query that is never made here: drawing uses the map's own PVS.
            .clusterVisibility = [](int) -> uint8_t* { throw EngineError("no collision map"); },
            .drawCollision = [](void*) {},
            .fileInArchive = [](const char* name, int*) { return self->files.exists(name) ? 1 : -1; },
            .fileRead = fileRead,
            .fileFree = std::free,
            .fileList = fileList,
            .fileListFree = fileListFree,
            .fileWrite = [](const char*, const void*, int) {},
            .fileExists = [](const char* name) { return int(self->files.exists(name)); },
            .videoUpload = videoUpload,
            .videoOpen = videoOpen,
            .videoAdvance = [](int) { return 1; },
            .captureWrite = [](const uint8_t*, int) {},
            .inputStart = [](void*) {},
            .inputStop = [] {},
            .inputRestart = [] {},
            .truncate = [](float value) { return long(value); },
            .setEnvironment = [](const char*, const char*) {},
            .prepareSafeGl = [] { throw std::runtime_error(std::string("no OpenGL window: ") + SDL_GetError()); },
            .prepareGl = [] {},
            .lowOnMemory = [] { return 1; },  // spares a warm-up pass that draws every image
        };
    }

    std::map<std::string, Variable> m_cvars;
    char* m_hunk = nullptr;
    size_t m_hunkUsed = 0;
    std::string m_lastFile;
    bool m_started = false;
};

// The reference settings; every other variable keeps the renderer's default.
inline Settings referenceSettings(int width, int height, int overbright, const Settings& overrides) {
    Settings settings = {
        {"r_mode", "-1"},
        {"r_customwidth", std::to_string(width)},
        {"r_customheight", std::to_string(height)},
        {"r_fullscreen", "1"},
        {"r_overbrightbits", std::to_string(overbright)},
        {"r_mapoverbrightbits", "2"},
        {"r_gamma", "1"},
        {"r_intensity", "1"},
        {"r_picmip", "0"},
        {"r_texturebits", "32"},
        {"r_texturemode", "GL_LINEAR_MIPMAP_LINEAR"},
        {"r_ext_compressed_textures", "0"},
        {"r_ext_texture_filter_anisotropic", "0"},
        {"r_ext_multisample", "0"},
        {"r_flares", "0"},
        {"r_lodbias", "-2"},
        {"r_subdivisions", "1"},
        {"r_lodcurveerror", "1000000000"},
        {"cg_shadows", "0"},
        // These switch off what opengl2 adds to the classic look.
        {"r_ext_framebuffer_object", "0"},
        {"r_hdr", "0"},
        {"r_postprocess", "0"},
        {"r_tonemap", "0"},
        {"r_autoexposure", "0"},
        {"r_normalmapping", "0"},
        {"r_specularmapping", "0"},
        {"r_deluxemapping", "0"},
        {"r_sunshadows", "0"},
        {"r_sunlightmode", "0"},
        {"r_depthprepass", "0"},
    };
    for (const auto& [name, value] : overrides)
        settings[lowered(name)] = value;
    return settings;
}

inline std::string trimmed(std::string text) {
    text.erase(text.find_last_not_of(" \n") + 1);
    return text;
}
