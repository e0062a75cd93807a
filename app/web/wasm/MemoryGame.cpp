#include "app/web/wasm/MemoryGame.h"

#include "core/game/files/FileSource.h"

namespace lacquer {
namespace {

/// Every engine reads a folder of such a name.
constexpr const char* memoryRoot = "/page.pk3dir";

class MemorySource final : public FileSource {
public:
    explicit MemorySource(MemoryFiles files) {
        for (auto& [path, bytes] : files) {
            m_paths.push_back(path);
            m_stamps.push_back(std::to_string(std::hash<std::string>{}(bytes)) + ' ' + std::to_string(bytes.size()));
            m_bytes.push_back(std::move(bytes));
        }
    }

    const std::vector<std::string>& paths() const override { return m_paths; }
    Result<std::string> read(std::size_t index, std::size_t limit) const override {
        if (m_bytes[index].size() > limit)
            return Failure{{"%1 is too large.", m_paths[index]}};
        return m_bytes[index];
    }
    Result<> stream(std::size_t index, const ByteSink& sink) const override {
        constexpr std::size_t pieceBytes = 4096;
        const std::string_view bytes = m_bytes[index];
        for (std::size_t at = 0; at < bytes.size() && sink(bytes.substr(at, pieceBytes));)
            at += pieceBytes;
        return {};
    }
    std::uint64_t sizeOf(std::size_t index) const override { return m_bytes[index].size(); }
    std::string stampOf(std::size_t index) const override { return m_stamps[index]; }

private:
    std::vector<std::string> m_paths;
    std::vector<std::string> m_stamps;
    std::vector<std::string> m_bytes;
};

}  // namespace

GameFile memoryFile(std::string path) {
    return {.path = std::move(path), .container = memoryRoot};
}

GamePointer memoryGame(Dialect dialect, MemoryFiles files, const MemoryFiles& texts) {
    std::vector<GameRoot> roots;
    roots.push_back({memoryRoot, std::make_unique<MemorySource>(std::move(files))});
    const auto readNothing = [](std::string_view path, std::size_t /*limit*/) -> Result<std::string> {
        return Failure{{"The game has no file %1.", path}};
    };
    std::vector<SourcePointer> sources;
    for (const auto& [path, text] : texts)
        sources.push_back(std::make_shared<const SourceFile>(memoryFile(path), text, dialect));
    return std::make_shared<const Game>(
        GameSetup{.dialect = dialect},
        std::make_shared<const FileSystem>(std::move(roots), std::vector<Failure>{}, readNothing, dialect),
        std::vector<Failure>{}, DefinitionIndex{std::move(sources), dialect});
}

}  // namespace lacquer
