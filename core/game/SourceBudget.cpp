#include "core/game/SourceBudget.h"

#include <algorithm>

namespace lacquer {
namespace {

/// Compiling a material takes up to a hundred times its size.
constexpr std::size_t longestMaterialBytes = limits::mebibyte;

/// The scripts of a usual game fit. Those beyond are parsed again when they are needed.
constexpr std::size_t keptTreeMemory = 16 * limits::mebibyte;

/// No fewer than the lexer finds, without its memory.
std::size_t mostWordsIn(std::string_view text) {
    std::size_t words = 0;
    bool inWord = false;
    for (const char c : text) {
        const bool isMark = c == '{' || c == '}' || c == '"';
        const bool isLetter = !isMark && static_cast<signed char>(c) > ' ';
        words += isMark || (isLetter && !inWord) ? 1 : 0;
        inWord = isLetter;
    }
    return words;
}

/// A close estimate, with the file's part of the game's index. The sizes are fixed so that every system agrees.
std::size_t memoryOf(const SourceFile& source) {
    constexpr std::size_t perLine = 8;
    constexpr std::size_t perDefinition = 400;
    constexpr std::size_t perKey = 150;
    constexpr std::size_t perProblem = 600;
    std::size_t bytes = source.text().size() + perLine * static_cast<std::size_t>(source.lines().lineCount()) +
                        perDefinition * source.definitions().size() + perProblem * source.diagnostics().size();
    if (source.isScript())
        return bytes;
    for (const ExplicitDefinition& definition : source.explicitFile()->definitions)
        bytes += perDefinition * (1 + definition.stageSpans.size()) + perKey * definition.sources.size();
    return bytes;
}

std::size_t memoryOf(const SyntaxTree& tree) {
    constexpr std::size_t perToken = 64;
    constexpr std::size_t perComment = 16;
    return tree.text.size() + perToken * tree.tokens.size() + perComment * tree.comments.size();
}

}  // namespace

Result<SourcePointer> SourceBudget::parse(const GameFile& file, std::string bytes, Dialect dialect) {
    const auto tooMany = [&](const char* sentence, std::size_t limit) {
        return Failure{Message{LACQUER_TR_NOOP("Cannot read %1."), file.location()}.then({sentence, limit})};
    };
    const bool isScript = formatOf(file.path) == Format::Script;
    if (isScript && bytes.size() > limits::scriptWords && mostWordsIn(bytes) > limits::scriptWords)
        return tooMany(LACQUER_TR_NOOP("It has too many words: the limit is %1."), limits::scriptWords);

    const auto turn = bytes.size() > limits::mebibyte ? std::unique_lock{m_turn} : std::unique_lock<std::mutex>{};
    if (isSpent())
        return Failure{};
    const auto source = std::make_shared<SourceFile>(file, std::move(bytes), dialect);
    if (source->definitions().size() >= mostDefinitions)
        return tooMany(LACQUER_TR_NOOP("It has too many materials: the limit is %1."), mostDefinitions);

    const auto isHuge = [](const DefinitionOutline& material) { return material.span.size() > longestMaterialBytes; };
    if (isScript && std::ranges::any_of(source->definitions(), isHuge))
        return tooMany(LACQUER_TR_NOOP("One of its materials is too long: the limit is %1 bytes."),
                       longestMaterialBytes);

    const std::size_t ofTree = isScript ? memoryOf(*source->script()) : 0;
    // A few of the dropped trees will be needed again.
    m_memory += ofTree / 16;
    const std::size_t ofAllTrees = m_treeMemory += ofTree;
    if (isScript && ofAllTrees > keptTreeMemory)
        source->dropTree();
    return count(source);
}

SourcePointer SourceBudget::count(SourcePointer source) {
    const std::size_t memory = memoryOf(*source);
    m_memory += memory;
    const std::scoped_lock lock{m_recording};
    if (memory > m_largest.first)
        m_largest = {memory, source->file().location()};
    return source;
}

Failure SourceBudget::refusal() const {
    return {{LACQUER_TR_NOOP("The game's scripts together are too large: the limit is %1 MiB of memory. The largest "
                             "of those read is %2."),
             limits::gameScriptMemory / limits::mebibyte, m_largest.second}};
}

}  // namespace lacquer
