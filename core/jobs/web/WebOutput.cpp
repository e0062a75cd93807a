// A page that is opened from the disk may load scripts, and fetch nothing. So all its data is in scripts.

#include "core/game/Parallel.h"
#include "core/game/files/Paths.h"
#include "core/jobs/convert/Seal.h"
#include "core/jobs/web/WebPage.h"
#include "core/script/writer/ScriptWriter.h"

#include <nlohmann/json.hpp>
#include <zlib.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <set>
#include <utility>

namespace lacquer {
namespace {

using PageJson = nlohmann::json;

constexpr std::size_t dataIdDigits = 16;

std::string base64Of(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - at);
        unsigned group = 0;
        for (std::size_t index = 0; index < count; ++index)
            group |= unsigned{static_cast<unsigned char>(bytes[at + index])} << (16 - 8 * index);
        for (std::size_t index = 0; index <= count; ++index)
            text[at / 3 * 4 + index] = digits[group >> (18 - 6 * index) & 63U];
    }
    return text;
}

/// It changes with the bytes, so that no browser's cache mixes two versions of a page.
std::string contentIdOf(std::string_view bytes) {
    const auto* start = reinterpret_cast<const Bytef*>(bytes.data());
    std::array<char, dataIdDigits + 1> id{};
    std::snprintf(id.data(), id.size(), "%08x%08x", static_cast<unsigned>(crc32_z(0, start, bytes.size())),
                  static_cast<unsigned>(adler32_z(1, start, bytes.size())));
    return id.data();
}

struct DataScript {
    std::string id;
    std::string text;

    PageJson entry() const { return {{"id", id}, {"size", text.size()}}; }
};

DataScript dataScriptOf(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             static_cast<uLong>(bytes.size()));
    packed.resize(size);
    const std::string id = contentIdOf(bytes);
    return {id, std::string{webDataCall} + '"' + id + R"(",")" + base64Of(packed) + "\");\n"};
}

/// Names and scripts must reach the viewer byte for byte, and JSON's strings hold only Unicode.
PageJson exactJson(const std::string& bytes) {
    return isUtf8(bytes) ? PageJson(bytes) : PageJson(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

std::string htmlTextOf(std::string_view bytes) {
    std::string text;
    for (const char letter : toUtf8(bytes))
        text += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : letter == '\r' ? " " : std::string(1, letter);
    return text;
}

std::string withPlaceFilled(std::string text, std::string_view place, const std::string& value) {
    const std::size_t at = text.find(place);
    return at == std::string::npos ? text : text.replace(at, place.size(), value);
}

/// What page.d.ts calls `Contents`.
class PageContents {
public:
    PageContents(const WebPlan& plan, const std::vector<DataScript>& data) : m_plan{plan} {
        const WebRequest& request = plan.request;
        m_json = {{"title", toUtf8(request.title)},
                  {"dialect", dialectId(plan.game->dialect())},
                  {"overbright", request.settings.overbrightBits},
                  {"shotSize", request.shotSize},
                  {"wasm", data.back().entry()}};
        for (const char* list : {"files", "texts", "materials", "stages"})
            m_json[list] = PageJson::array();
        for (std::size_t index = 0; index < plan.files.size(); ++index) {
            m_fileNumbers[plan.files[index]] = index;
            m_json["files"].push_back(data[index].entry());
            m_json["files"].back()["path"] = exactJson(plan.files[index]->path);
        }
        for (const Exhibit& material : plan.materials)
            m_json["materials"].push_back(exhibitJson(material));
        for (const Exhibit& stage : plan.stages)
            m_json["stages"].push_back(exhibitJson(stage));
        if (plan.level)
            m_json["level"] = exhibitJson(*plan.level);
    }

    std::string script() const { return "var lacquerContents = " + m_json.dump(-1, ' ', true) + ";\n"; }

private:
    std::size_t textNumberOf(const DefinitionRef& definition) {
        const auto [known, isNew] =
            m_textNumbers.try_emplace({definition.source.get(), definition.index}, m_textNumbers.size());
        if (isNew) {
            const ViewerFile text = viewerTextOf(definition, known->second);
            m_json["texts"].push_back({{"path", exactJson(text.path)}, {"bytes", exactJson(text.bytes)}});
        }
        return known->second;
    }

    PageJson exhibitJson(const Exhibit& exhibit) {
        PageJson json{{"name", exactJson(exhibit.name)}, {"files", PageJson::array()}, {"texts", PageJson::array()}};
        json["label"] = toUtf8(exhibit.name, encodingOf(exhibit.name, m_plan.game->setup().encoding));
        for (const GameFile* file : exhibit.excerpt.files)
            json["files"].push_back(m_fileNumbers.at(file));
        for (const DefinitionRef& definition : exhibit.excerpt.definitions)
            json["texts"].push_back(textNumberOf(definition));
        for (const std::string& scene : exhibit.scenes)
            json["scenes"].push_back(base64Of(scene));
        if (exhibit.isDefined)
            describe(exhibit.excerpt.definitions.front(), json);
        return json;
    }

    /// Cuts the text at its stages, and gives an explicit material as a script too.
    void describe(const DefinitionRef& definition, PageJson& json) const {
        const std::string_view text = definition.source->text();
        const Encoding encoding = m_plan.game->encodingOf(*definition.source);
        std::uint32_t done = definition.outline().span.begin;
        const auto cutAt = [&](std::uint32_t end) {
            end = std::max(end, done);
            json["pieces"].push_back(toUtf8(Span{std::exchange(done, end), end}.in(text), encoding));
        };
        for (const Span& stage : definition.outline().stages) {
            cutAt(static_cast<std::uint32_t>(text.substr(0, stage.begin).find_last_not_of(" \t") + 1));
            cutAt(stage.end);
        }
        cutAt(definition.outline().span.end);
        if (definition.source->isScript())
            return;
        json["isExplicit"] = true;
        if (const WrittenScript script = writeScript(explicitOf(definition).content, m_plan.game->dialect());
            !script.impossibleKey)
            json["script"] = toUtf8(script.text);
    }

    const WebPlan& m_plan;
    PageJson m_json;
    std::map<const GameFile*, std::size_t> m_fileNumbers;
    std::map<std::pair<const SourceFile*, int>, std::size_t> m_textNumbers;
};

Message notWrittenByLacquer() {
    return {LACQUER_TR_NOOP("It is not part of a page that Lacquer wrote, or has been changed since.")};
}

FileChange sealedPageFile(std::string path, std::string text, SealMarks marks) {
    // A seal is checked without carriage returns.
    std::erase(text, '\r');
    return {std::move(path), sealed(text, marks), [marks](std::string_view existing) {
                return hasUnbrokenSeal(existing, marks) ? Message{} : notWrittenByLacquer();
            }};
}

bool isDataScriptName(std::string_view name) {
    return name.find_first_not_of("0123456789abcdef") == dataIdDigits && name.substr(dataIdDigits) == ".js";
}

}  // namespace

Result<ChangeSet> webPageChanges(const WebPlan& plan, const WebViewer& viewer, const std::string& folder,
                                 const std::vector<std::string>& earlierData, const Progress& progress) {
    std::vector<DataScript> data(plan.files.size() + 1);
    std::vector<Result<>> outcomes(data.size());
    forEachInParallel(
        data.size(),
        [&](std::size_t index) {
            const Result<std::string> bytes =
                index < plan.files.size() ? plan.game->files()->read(*plan.files[index]) : viewer.wasm;
            if (bytes)
                data[index] = dataScriptOf(*bytes);
            else
                outcomes[index] = bytes.failure();
        },
        progress);
    for (const Result<>& outcome : outcomes) {
        if (!outcome)
            return outcome.failure();
    }

    ChangeSet changes{.followsLinks = false};
    std::string html = viewer.html;
    const std::string contents = PageContents{plan, data}.script();
    for (const auto& [name, text] : {std::pair<std::string, const std::string&>{"contents.js", contents},
                                     {"viewer.js", viewer.viewerScript},
                                     {"page.js", viewer.pageScript}}) {
        html = withPlaceFilled(std::move(html), '"' + name + '"', '"' + name + '?' + contentIdOf(text) + '"');
        changes.files.push_back(sealedPageFile(pathBelow(folder, name), text, {"//"}));
    }
    html = withPlaceFilled(std::move(html), "<title>", "<title>" + htmlTextOf(plan.request.title));
    changes.files.push_back(sealedPageFile(pathBelow(folder, "index.html"), std::move(html), {"<!--", " -->"}));
    changes.files.push_back(sealedPageFile(pathBelow(folder, "licenses.txt"), viewer.licenses, {"#"}));

    const std::string dataFolder = pathBelow(folder, webDataFolder);
    const LossGuard guard = [](std::string_view existing) {
        return existing.starts_with(webDataCall) ? Message{} : notWrittenByLacquer();
    };
    std::set<std::string> names;
    for (DataScript& script : data) {
        if (const auto [name, isNew] = names.insert(script.id + ".js"); isNew)
            changes.files.push_back({pathBelow(dataFolder, *name), std::move(script.text), guard});
    }
    for (const std::string& name : earlierData) {
        if (isDataScriptName(name) && !names.contains(name))
            changes.files.push_back({pathBelow(dataFolder, name), Removal{}, guard});
    }
    return changes;
}

}  // namespace lacquer
