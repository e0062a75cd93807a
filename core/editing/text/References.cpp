#include "core/editing/text/References.h"

#include "core/editing/NameSieve.h"
#include "core/game/Sweep.h"
#include "core/game/files/Paths.h"
#include "core/jobs/rename/NamesInText.h"

#include <algorithm>
#include <functional>

namespace lacquer {
namespace {

// Names are found by asking what a renaming would replace. No name that a game can find holds this.
constexpr char foundMark = '\x7F';

std::vector<Span> markedSpansOf(const TextEdit& edit) {
    std::vector<Span> spans;
    for (const Replacement& part : edit) {
        if (!part.span.empty() && part.text.find(foundMark) != std::string::npos)
            spans.push_back(part.span);
    }
    std::ranges::sort(spans);
    return spans;
}

std::string referenceKeyOf(std::string_view name) {
    const std::string key = searchKey(withoutExtension(name));
    return key.substr(std::min(key.find_first_not_of('/'), key.size()));
}

/// Spares most files from being parsed.
bool mayName(std::string_view text, std::string_view key) {
    const std::string_view last = fileNameOf(key);
    const auto hash = [](char c) { return static_cast<std::size_t>(static_cast<unsigned char>(asciiLower(c))); };
    const auto equal = [](char a, char b) { return asciiLower(a) == asciiLower(b); };
    const std::boyer_moore_horspool_searcher searcher{last.begin(), last.end(), hash, equal};
    return std::search(text.begin(), text.end(), searcher) != text.end();
}

}  // namespace

std::optional<WrittenName> nameAt(const Game& game, const SourceFile& source, std::uint32_t offset) {
    const auto mark = [](std::string_view name, NameRole role) {
        return std::string{name} + (role == NameRole::Image ? "i" : "m") + foundMark;
    };
    for (const auto& [span, marked] : renamesInSource(source, game.dialect(), mark)) {
        const std::string_view written = span.in(source.text());
        if (!span.touches(offset) || written.empty() || !marked.starts_with(written) ||
            marked.size() != written.size() + 2)
            continue;
        const bool isImage = marked[written.size()] == 'i';
        if (isImage && (written.starts_with('$') || written.starts_with('*') || written == "-"))
            return std::nullopt;
        const GameFile* image = isImage ? game.files()->findImage(written) : nullptr;
        if (image != nullptr)
            return WrittenName{span, image->path, true};
        return WrittenName{span, std::string{isImage ? written : withoutExtension(written)}, isImage};
    }
    return std::nullopt;
}

std::vector<References> referencesTo(const Game& game, std::string_view name, bool withDefinitions,
                                     std::size_t mostFiles) {
    const std::string key = referenceKeyOf(name);
    const Renamer mark = [&](std::string_view one, NameRole role) {
        const bool isDefinition = role == NameRole::Definition || role == NameRole::OwnImage;
        const bool counts = (withDefinitions || !isDefinition) && referenceKeyOf(one) == key;
        return counts ? std::string{one} + foundMark : std::string{one};
    };
    std::vector<References> found;
    for (const SourcePointer& source : game.sources())
        found.push_back({source->file(), source});
    for (const GameFile* file : game.files()->list()) {
        if (!file->packed && renamesForKindOf(*file))
            found.push_back({*file});
    }
    sweep(found.size(), [&](std::size_t i) {
        References& one = found[i];
        if (one.source) {
            if (mayName(one.source->text(), key))
                one.spans = markedSpansOf(renamesInSource(*one.source, game.dialect(), mark));
        } else if (Result<std::string> text = game.files()->read(one.file); text && mayName(*text, key)) {
            one.spans = markedSpansOf(renamesForKindOf(one.file)(*text, mark));
            one.text = one.spans.empty() ? "" : std::move(*text);
        }
    });
    std::erase_if(found, [](const References& one) { return one.spans.empty(); });
    std::ranges::stable_partition(found, [](const References& one) { return !one.file.packed; });
    found.resize(std::min(found.size(), mostFiles));
    return found;
}

std::vector<DefinitionRef> definitionsMatching(const Game& game, std::string_view typed, std::size_t most) {
    std::vector<DefinitionRef> found;
    for (const bool packed : {false, true}) {
        NameSieve sieve{typed, NameSieve::Match::Letters, most};
        for (const SourcePointer& source : game.sources()) {
            if (source->file().packed != packed)
                continue;
            for (const DefinitionOutline& definition : source->definitions())
                sieve.add(definition.name);
        }
        for (const std::string_view name : sieve.take()) {
            const std::vector<RankedDefinition> all = game.definitionsOf(name);
            const auto strongest = std::ranges::find(
                all, packed, [](const RankedDefinition& one) { return one.definition.source->file().packed; });
            if (strongest != all.end())
                found.push_back(strongest->definition);
        }
    }
    return found;
}

}  // namespace lacquer
