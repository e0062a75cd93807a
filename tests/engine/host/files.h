// The game's virtual file system: pk3 archives and loose files in the engine's search order.
#pragma once

#include <zlib.h>

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace fs = std::filesystem;

inline std::string lowered(std::string text) {
    for (char& c : text)
        if (c >= 'A' && c <= 'Z')
            c += 'a' - 'A';
    return text;
}

class GameFiles {
public:
    // Later folders override earlier ones.
    explicit GameFiles(const std::vector<fs::path>& folders) {
        for (const fs::path& folder : folders) {
            if (!fs::is_directory(folder))
                throw std::runtime_error("no such game folder: " + folder.string());
            for (const fs::path& child : children(folder)) {
                const std::string extension = lowered(child.extension());
                if (extension == ".pk3" && fs::is_regular_file(child))
                    addArchive(child);
                if (extension == ".pk3dir" && fs::is_directory(child))
                    addFolder(child);
            }
            addFolder(folder);
        }
        std::reverse(m_sources.begin(), m_sources.end());
    }

    bool exists(const std::string& name) const { return find(name).first != nullptr; }

    std::optional<std::string> read(const std::string& name) const {
        const auto [source, entry] = find(name);
        if (!source)
            return std::nullopt;
        if (source->isArchive)
            return unpack(*source, *entry);
        const fs::path path = source->path / entry->name;
        return readBytes(path, 0, fs::file_size(path));
    }

    // Strongest source first, each name once. An archive lists in its own directory order and
    // looks one subfolder deep; a folder lists alphabetically and does not descend.
    std::vector<std::string> list(const std::string& folder, const std::string& extension) const {
        const std::string prefix = keyOf(folder) + "/";
        std::vector<std::string> names;
        std::set<std::string> seen;
        for (const Source& source : m_sources) {
            for (const Entry& entry : source.entries) {
                const std::string key = keyOf(entry.name);
                if (!key.starts_with(prefix) || !key.ends_with(lowered(extension)))
                    continue;
                const auto depth = std::count(key.begin() + prefix.size(), key.end(), '/');
                if (depth > (source.isArchive ? 1 : 0) || !seen.insert(key).second)
                    continue;
                names.push_back(entry.name.substr(prefix.size()));
            }
        }
        return names;
    }

private:
    struct Entry {
        std::string name;
        uint32_t method = 0, packedSize = 0, size = 0, offset = 0;
    };

    struct Source {
        fs::path path;
        bool isArchive;
        std::vector<Entry> entries = {};
        std::unordered_map<std::string, size_t> byKey = {};

        void add(Entry entry) {
            byKey[keyOf(entry.name)] = entries.size();
            entries.push_back(std::move(entry));
        }
    };

    static std::string keyOf(const std::string& name) {
        std::string key = lowered(name);
        std::replace(key.begin(), key.end(), '\\', '/');
        return key;
    }

    // Ordered as if every name were upper case, which puts '_' after the letters.
    static std::vector<fs::path> children(const fs::path& folder) {
        std::vector<fs::path> paths(fs::directory_iterator(folder), {});
        const auto rank = [](const fs::path& path) {
            std::string name = path.filename();
            for (char& c : name)
                if (c >= 'a' && c <= 'z')
                    c -= 'a' - 'A';
            return std::pair(name, path);
        };
        std::sort(paths.begin(), paths.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
        return paths;
    }

    static std::string readBytes(const fs::path& path, size_t offset, size_t count) {
        std::ifstream stream(path, std::ios::binary);
        std::string bytes(count, '\0');
        if (!stream.seekg(offset).read(bytes.data(), count))
            throw std::runtime_error("cannot read " + path.string());
        return bytes;
    }

    static uint32_t field(const std::string& bytes, size_t offset, int width) {
        uint32_t value = 0;
        for (int i = 0; i < width; ++i)
            value |= uint32_t(uint8_t(bytes.at(offset + i))) << (8 * i);
        return value;
    }

    static std::string unpack(const Source& source, const Entry& entry) {
        const std::string header = readBytes(source.path, entry.offset, 30);
        const size_t start = entry.offset + 30 + field(header, 26, 2) + field(header, 28, 2);
        std::string packed = readBytes(source.path, start, entry.packedSize);
        if (entry.method == 0 || entry.size == 0)
            return packed.substr(0, entry.size);

        std::string bytes(entry.size, '\0');
        z_stream stream = {};
        stream.next_in = reinterpret_cast<Bytef*>(packed.data());
        stream.avail_in = packed.size();
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = bytes.size();
        inflateInit2(&stream, -MAX_WBITS);
        inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        if (stream.avail_out)
            throw std::runtime_error("cannot unpack " + entry.name + " in " + source.path.string());
        return bytes;
    }

    // Like the engine, passes over a file that is not a zip archive.
    void addArchive(const fs::path& path) {
        const size_t size = fs::file_size(path);
        const size_t tailSize = std::min<size_t>(size, 66000);
        const std::string tail = readBytes(path, size - tailSize, tailSize);
        const size_t end = tail.rfind("PK\5\6");
        if (end == std::string::npos)
            return;

        const std::string table = readBytes(path, field(tail, end + 16, 4), field(tail, end + 12, 4));
        Source source{path, true};
        for (size_t at = 0; at + 46 <= table.size();) {
            const size_t nameSize = field(table, at + 28, 2);
            source.add({lowered(table.substr(at + 46, nameSize)), field(table, at + 10, 2), field(table, at + 20, 4),
                        field(table, at + 24, 4), field(table, at + 42, 4)});
            at += 46 + nameSize + field(table, at + 30, 2) + field(table, at + 32, 2);
        }
        m_sources.push_back(std::move(source));
    }

    void addFolder(const fs::path& path) {
        Source source{path, false};
        walk(source, path, "");
        m_sources.push_back(std::move(source));
    }

    static void walk(Source& source, const fs::path& folder, const std::string& prefix) {
        if (prefix.size() > 255)
            return;
        for (const fs::path& child : children(folder)) {
            const std::string name = prefix + child.filename().string();
            std::error_code unreadable;
            if (fs::is_directory(child, unreadable))
                walk(source, child, name + "/");
            if (fs::is_regular_file(child, unreadable))
                source.add({name});
        }
    }

    std::pair<const Source*, const Entry*> find(const std::string& name) const {
        std::string key = keyOf(name);
        if (key.starts_with('/'))
            key.erase(0, 1);
        if (key.find("..") != std::string::npos || key.find("::") != std::string::npos)
            return {};
        for (const Source& source : m_sources)
            if (const auto hit = source.byKey.find(key); hit != source.byKey.end())
                return {&source, &source.entries[hit->second]};
        return {};
    }

    std::vector<Source> m_sources;
};
