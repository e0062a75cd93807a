// `q3ref state`: compiles materials and describes what the renderer made of them.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <charconv>
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>
#include <span>

#include "engine.h"

using Json = nlohmann::ordered_json;

inline std::string dumped(const Json& value, int indent = -1) {
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

// Writes an abi::Material in the vocabulary of the script language.
class Describer {
public:
    explicit Describer(const Engine& engine) : m_engine(engine) {}

    Json material(const abi::Material& m) const {
        Json out = {
            {"sort", number(m.sort)},
            {"sortName", sortName(m.sort)},
            {"cull", word(m.cull, {"front", "back", "none"})},
            {"polygonOffset", bool(m.polygonOffset)},
            {"sky", nullptr},
            {"fog", nullptr},
            {"fogPass", word(m.fogPass, {nullptr, "equal", "lequal"})},
            {"portalRange", number(m.portalRange)},
            {"entityMergable", bool(m.entityMergable)},
            {"clampTime", number(m.clampTime)},
            {"noMipMaps", bool(m.noMipMaps)},
            {"noPicMip", bool(m.noPicMip)},
            {"surfaceParms", surfaceParms(m)},
            {"deforms", Json::array()},
            {"stages", Json::array()},
        };
        if (m.isSky)
            out["sky"] = {
                {"outerBox", box(m.outerBox)}, {"cloudHeight", number(m.cloudHeight)}, {"innerBox", box(m.innerBox)}};
        if (m.fogDepth || m.fogColor[0] || m.fogColor[1] || m.fogColor[2])
            out["fog"] = {{"color", numbers(m.fogColor)}, {"depthForOpaque", number(m.fogDepth)}};
        for (const abi::Deform& d : std::span(m.deforms, m.deformCount))
            out["deforms"].push_back(deform(d));
        for (const abi::Stage* s : m.stages)
            if (s)
                out["stages"].push_back(stage(*s));
        if (m.combineMode) {
            Json second = texture(m.stages[0]->textures[1]);
            second["combine"] = m.combineMode == GL_ADD ? "add" : "filter";
            out["stages"][0]["secondTexture"] = second;
        }
        return out;
    }

private:
    // The shortest decimal that reads back as the same value; "inf" and "nan" become strings.
    template <typename Real>
    static Json number(Real value) {
        char text[48] = {};
        std::to_chars(text, text + sizeof text - 1, value);
        return std::isfinite(value) ? Json(std::strtod(text, nullptr)) : Json(text);
    }

    static Json numbers(std::span<const float> values) {
        Json out = Json::array();
        for (float value : values)
            out.push_back(number(value));
        return out;
    }

    static Json word(unsigned index, std::initializer_list<const char*> words) {
        if (index >= words.size())
            throw std::runtime_error("unexpected memory layout: is this ioquake3 70d07d9?");
        const char* text = words.begin()[index];
        return text ? Json(text) : Json();
    }

    static Json sortName(float sort) {
        static const std::map<float, const char*> names = {
            {1, "portal"}, {2, "sky"},        {3, "opaque"},    {4, "decal"},    {5, "seethrough"},
            {6, "banner"}, {8, "underwater"}, {10, "additive"}, {16, "nearest"},
        };
        for (const auto& [value, name] : names)
            if (value == sort)
                return name;
        return nullptr;
    }

    static Json surfaceParms(const abi::Material& m) {
        static const std::map<int, const char*> contents = {
            {3, "lava"},        {4, "slime"},        {5, "water"},          {6, "fog"},         {15, "areaportal"},
            {16, "playerclip"}, {17, "monsterclip"}, {20, "clusterportal"}, {21, "donotenter"}, {24, "origin"},
            {27, "detail"},     {28, "structural"},  {29, "trans"},         {31, "nodrop"},
        };
        static const std::map<int, const char*> surface = {
            {0, "nodamage"},     {1, "slick"},       {2, "sky"},      {3, "ladder"},    {4, "noimpact"},
            {5, "nomarks"},      {6, "flesh"},       {7, "nodraw"},   {8, "hint"},      {10, "nolightmap"},
            {11, "pointlight"},  {12, "metalsteps"}, {13, "nosteps"}, {14, "nonsolid"}, {15, "lightfilter"},
            {16, "alphashadow"}, {17, "nodlight"},   {18, "dust"},
        };
        std::set<std::string> names;
        for (const auto& [bit, name] : contents)
            if (m.contentFlags >> bit & 1)
                names.insert(name);
        for (const auto& [bit, name] : surface)
            if (m.surfaceFlags >> bit & 1)
                names.insert(name);
        return names;
    }

    static Json wave(const abi::Wave& w) {
        return {
            {"func", word(w.function, {nullptr, "sin", "square", "triangle", "sawtooth", "inversesawtooth", "noise"})},
            {"base", number(w.base)},
            {"amplitude", number(w.amplitude)},
            {"phase", number(w.phase)},
            {"frequency", number(w.frequency)},
        };
    }

    static Json deform(const abi::Deform& d) {
        const Json type =
            word(d.kind, {nullptr, "wave", "normal", "bulge", "move", "projectionshadow", "autosprite", "autosprite2",
                          "text0", "text1", "text2", "text3", "text4", "text5", "text6", "text7"});
        if (type == "wave")
            return {{"type", type}, {"spread", number(d.spread)}, {"wave", wave(d.wave)}};
        if (type == "move")
            return {{"type", type}, {"vector", numbers(d.direction)}, {"wave", wave(d.wave)}};
        if (type == "normal")
            return {{"type", type}, {"amplitude", number(d.wave.amplitude)}, {"frequency", number(d.wave.frequency)}};
        if (type == "bulge")
            return {{"type", type},
                    {"width", number(d.bulgeWidth)},
                    {"height", number(d.bulgeHeight)},
                    {"speed", number(d.bulgeSpeed)}};
        return {{"type", type}};
    }

    static Json tcMod(const abi::TcMod& t) {
        const Json type =
            word(t.kind, {nullptr, "transform", "turb", "scroll", "scale", "stretch", "rotate", "entitytranslate"});
        if (type == "transform")
            return {{"type", type}, {"matrix", numbers(t.matrix)}, {"translate", numbers(t.translate)}};
        if (type == "turb" || type == "stretch")
            return {{"type", type}, {"wave", wave(t.wave)}};
        if (type == "scroll")
            return {{"type", type}, {"speed", numbers(t.scroll)}};
        if (type == "scale")
            return {{"type", type}, {"scale", numbers(t.scale)}};
        if (type == "rotate")
            return {{"type", type}, {"speed", number(t.degreesPerSecond)}};
        return {{"type", type}};
    }

    static Json builtIn(const std::string& name) {
        return {{"name", name}, {"file", nullptr}, {"clamp", false}, {"mipmaps", false}};
    }

    Json image(const abi::Image& i) const {
        const std::string name = i.name;
        if (name == "*white")
            return builtIn("$whiteimage");
        if (name == "*default")
            return builtIn("$default");
        if (name.starts_with("*lightmap"))
            return builtIn("$lightmap");
        Json file;
        for (const Engine::Block& block : m_engine.blocks)
            if (block.data == i.name)
                file = lowered(block.lastFile);
        return {{"name", name},
                {"file", file},
                {"clamp", bool(i.flags & abi::imageClamped)},
                {"mipmaps", bool(i.flags & abi::imageMipmapped)}};
    }

    Json box(const abi::Image* const (&sides)[6]) const {
        Json out;
        for (const abi::Image* side : sides)
            if (side)
                out.push_back(image(*side));
        return out;
    }

    Json texture(const abi::Texture& t) const {
        Json out = {
            {"images", Json::array()},
            {"animationRate", number(t.framesPerSecond)},
            {"lightmap", bool(t.isLightmap)},
            {"videoMap", t.isVideo ? Json(t.videoHandle < 0 ? "$lost" : m_engine.videos.at(t.videoHandle)) : Json()},
            {"tcGen", word(t.tcGen, {nullptr, "identity", "lightmap", "texture", "environment", "fog", "vector"})},
            {"tcGenVectors", nullptr},
            {"tcMods", Json::array()},
        };
        if (!t.isVideo)
            for (const abi::Image* frame : std::span(t.frames, std::max(t.frameCount, 1)))
                out["images"].push_back(image(*frame));
        if (out["tcGen"] == "vector")
            out["tcGenVectors"] = Json::array({numbers(t.tcGenVectors[0]), numbers(t.tcGenVectors[1])});
        for (const abi::TcMod& mod : std::span(t.tcMods, t.tcModCount))
            out["tcMods"].push_back(tcMod(mod));
        return out;
    }

    static Json blend(uint32_t bits) {
        if (!(bits & 0xff))
            return nullptr;
        return {
            {"src", word(bits & 15, {nullptr, "gl_zero", "gl_one", "gl_dst_color", "gl_one_minus_dst_color",
                                     "gl_src_alpha", "gl_one_minus_src_alpha", "gl_dst_alpha", "gl_one_minus_dst_alpha",
                                     "gl_src_alpha_saturate"})},
            {"dst", word(bits >> 4 & 15,
                         {nullptr, "gl_zero", "gl_one", "gl_src_color", "gl_one_minus_src_color", "gl_src_alpha",
                          "gl_one_minus_src_alpha", "gl_dst_alpha", "gl_one_minus_dst_alpha"})},
        };
    }

    Json stage(const abi::Stage& s) const {
        const Json rgbGen =
            word(s.rgbGen, {nullptr, "identitylighting", "identity", "entity", "oneminusentity", "exactvertex",
                            "vertex", "oneminusvertex", "wave", "lightingdiffuse", "fog", "const"});
        // Value 1 has no keyword: it keeps whatever alpha the colour generator wrote.
        const char* inherited = rgbGen == "exactvertex" ? "vertex" : "identity";
        const Json alphaGen = word(s.alphaGen, {"identity", inherited, "entity", "oneminusentity", "vertex",
                                                "oneminusvertex", "lightingspecular", "wave", "portal", "const"});
        Json out = texture(s.textures[0]);
        out.update(Json{
            {"blend", blend(s.stateBits)},
            {"depthWrite", bool(s.stateBits & 0x100)},
            {"depthTest", !(s.stateBits & 0x10000)},
            {"depthFunc", s.stateBits & 0x20000 ? "equal" : "lequal"},
            {"alphaFunc", word(s.stateBits >> 28, {nullptr, "gt0", "lt128", nullptr, "ge128"})},
            {"rgbGen", rgbGen},
            {"rgbWave", rgbGen == "wave" ? wave(s.rgbWave) : Json()},
            {"alphaGen", alphaGen},
            {"alphaWave", alphaGen == "wave" ? wave(s.alphaWave) : Json()},
            {"constantColor", s.constantColor},
            {"fogAdjust", word(s.fogAdjustment, {nullptr, "rgb", "rgba", "alpha"})},
            {"detail", bool(s.detail)},
        });
        return out;
    }

    const Engine& m_engine;
};

// Every name in the renderer's own index of the scripts, lower case and sorted. The index follows
// the script text in level memory and holds a pointer to the start of each definition.
inline std::vector<std::string> definedNames(const Engine& engine) {
    if (!engine.scriptBlock)
        return {};
    const Engine::Block& index = engine.blocks.at(engine.scriptBlock + 1);
    std::set<std::string> names;
    for (const char* at : std::span(reinterpret_cast<const char* const*>(index.data), index.size / sizeof(char*))) {
        if (!at)
            continue;
        const auto blank = [](signed char c) { return c <= ' '; };
        while (*at && blank(*at))
            ++at;
        const bool quoted = *at == '"';
        const char* end = at += quoted;
        while (*end && (quoted ? *end != '"' : !blank(*end)))
            ++end;
        names.insert(lowered({at, end}));
    }
    return {names.begin(), names.end()};
}

// Loads a map that holds two lightmaps and one empty face, which compiles the face's material.
inline void loadCarrierMap(Engine& engine, const std::string& material, int lightmapIndex) {
    enum Lump { Entities, Materials, Leaves = 4, Models = 7, Faces = 13, Lightmaps, LightGrid, Lumps = 17 };
    const auto setInt = [](std::string& bytes, size_t word, int value) { std::memcpy(&bytes[word * 4], &value, 4); };

    std::string lumps[Lumps];
    lumps[Entities].resize(4);
    lumps[Materials] = material;
    lumps[Materials].resize(72);
    lumps[Leaves].resize(48);
    lumps[Models].resize(40);
    lumps[Faces].resize(104);
    setInt(lumps[Faces], 1, -1);  // no fog
    setInt(lumps[Faces], 2, 1);   // planar
    setInt(lumps[Faces], 7, lightmapIndex);
    lumps[Lightmaps].resize(2 * 128 * 128 * 3);
    lumps[LightGrid].resize(8);

    std::string map = "IBSP";
    map.resize(8 + Lumps * 8);
    setInt(map, 1, 46);
    for (int i = 0; i < Lumps; ++i) {
        setInt(map, 2 + 2 * i, int(map.size()));
        setInt(map, 3 + 2 * i, int(lumps[i].size()));
        map += lumps[i];
    }
    engine.generatedFiles["*carrier.bsp"] = map;
    engine.call->loadWorld("*carrier.bsp");
}

inline Json rejection(const std::string& name) {
    return {{"name", name},     {"accepted", false},         {"scripted", false},
            {"error", nullptr}, {"warnings", Json::array()}, {"notes", Json::array()}};
}

inline void addMessages(Json& out, const Engine& engine, size_t first, size_t last) {
    for (const Engine::Message& message : std::span(engine.messages).subspan(first, last - first)) {
        if (message.text.starts_with("*SHADER*"))
            out["scripted"] = true;
        if (message.level == abi::PrintDeveloper)
            out["notes"].push_back(trimmed(message.text));
        if (message.level >= abi::PrintWarning)
            out["warnings"].push_back(trimmed(message.text));
    }
}

inline Json compile(Engine& engine, const std::string& name, int lightmapIndex) {
    Json out = rejection(name);
    const size_t startUpMessages = engine.messages.size();
    try {
        if (name.size() >= abi::pathSize)
            throw EngineError("name is longer than 63 characters");
        loadCarrierMap(engine, name, lightmapIndex);
    } catch (const EngineError& error) {
        addMessages(out, engine, startUpMessages, engine.messages.size());
        out["error"] = trimmed(error.what());
        return out;
    }

    // The renderer compiles a few materials at start-up and may reuse them, so search all of memory.
    const std::string wanted = lowered(name);
    const size_t suffix = wanted.find_last_of("./");
    const std::string stem = suffix != std::string::npos && wanted[suffix] == '.' ? wanted.substr(0, suffix) : wanted;
    const abi::Material* found = nullptr;
    size_t previous = 0, first = 0, last = 0;
    for (size_t i = 0; i < engine.blocks.size(); ++i) {
        const Engine::Block& block = engine.blocks[i];
        const bool isScriptText = engine.scriptBlock && i == engine.scriptBlock;
        if (!isScriptText && block.size != sizeof(abi::Material))
            continue;
        if (!isScriptText && lowered(block.data) == stem) {
            found = reinterpret_cast<const abi::Material*>(block.data);
            last = block.messageCount;
            first = previous;
        }
        previous = block.messageCount;
    }
    if (!found)
        throw std::runtime_error("the renderer left no material named " + name);
    addMessages(out, engine, first, last);
    if (found->fellBack)
        return out;
    out["accepted"] = true;
    out.update(Describer(engine).material(*found));
    return out;
}

// Each material is compiled in its own copy of the process. That keeps results independent of one
// another (images are shared by name, flags and all), stays below every limit, and survives crashes.
inline void printStates(Engine& engine, const std::vector<std::string>& names, int lightmapIndex) {
    for (const std::string& name : names) {
        const pid_t child = fork();
        if (child < 0)
            throw std::runtime_error("cannot fork");
        if (child == 0) {
            alarm(60);
            try {
                std::cout << dumped(compile(engine, name, lightmapIndex)) << '\n' << std::flush;
            } catch (const std::exception& error) {
                std::cerr << "q3ref: " << error.what() << '\n';
                _exit(1);
            }
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE)
            return;
        if (WIFSIGNALED(status)) {
            Json out = rejection(name);
            out["error"] = std::string("the renderer crashed: ") + strsignal(WTERMSIG(status));
            std::cout << dumped(out) << '\n' << std::flush;
        } else if (WEXITSTATUS(status)) {
            throw std::runtime_error("stopped at " + name);
        }
    }
}
