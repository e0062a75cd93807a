#pragma once

#include "core/game/files/FileSystem.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/compiler/Compiler.h"

#include <atomic>
#include <map>
#include <mutex>

namespace lacquer {

struct MapScript;

enum class Format { Explicit, Script };

constexpr Format formatOf(std::string_view path) {
    return endsWithIgnoringCase(path, ".toml") ? Format::Explicit : Format::Script;
}
constexpr std::string_view suffixOf(Format format) {
    return format == Format::Script ? ".shader" : explicitFileSuffix;
}
constexpr std::string_view commentMarkOf(Format format) {
    return format == Format::Script ? "//" : "#";
}

/// Whether the engine allows more in a script of this name, as Quake3e does in a `.shaderx`.
bool isExtendedScript(std::string_view path, Dialect dialect);

/// The comment that ends a script which Lacquer copied in order to override it.
inline constexpr std::string_view stockCopyMark =
    " Lacquer copied this script from the game. Only what differs is yours.";

/// Where a definition and its stages are, in either format.
struct DefinitionOutline {
    std::string name;
    Usage usage = Usage::Any;
    Span nameSpan;
    Span span;
    std::vector<Span> stages;
    /// Of the name, whatever its case.
    std::uint32_t hash = 0;
};

/// One parsed `.shader` or `.material.toml` file. Immutable: an edit makes a new one. It answers for both formats, so
/// that only what concerns one of them alone needs `script()` or `explicitFile()`.
class SourceFile {
public:
    /// The path's ending decides the format.
    SourceFile(GameFile file, std::string bytes, Dialect dialect);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    const GameFile& file() const { return m_file; }
    std::string_view text() const { return m_text; }
    const LineIndex& lines() const { return m_lines; }

    Format format() const { return m_format; }
    bool isScript() const { return format() == Format::Script; }
    /// What reading it found. Those of the file as a whole name no material.
    const std::vector<Diagnostic>& diagnostics() const { return isScript() ? m_faults : m_explicit.diagnostics; }
    /// Whether the game skips the whole file for a fault in its text.
    bool isSkipped() const { return m_skipped; }
    /// Whether the engine accepts it, loses its place in it, and so misreads the scripts that follow.
    bool derailsLaterFiles() const { return m_derails; }
    /// Whether the engine gets as far as this name in a file that it accepts.
    bool isRead(Span name) const { return m_readPart.contains(name); }
    /// Whether it has the `stockCopyMark`.
    bool isStockCopy() const { return m_isStockCopy; }
    bool isExtended() const { return isScript() && isExtendedScript(m_file.path, m_dialect); }
    /// Whether the map compiler may learn more from it than the definitions which the game sees there.
    bool reachesFurtherForCompiler() const { return m_reachesFurther; }
    /// Whether it is a script of which the engine loses all, or all that follows some fault.
    bool hasBrokenBraces() const;
    /// Whether a definition that is added at its end would be read.
    bool takesDefinitions() const;
    /// Those above a definition that may not be about it, such as headings; past the last, those that end the file.
    Comments commentsBefore(std::size_t definition) const;

    /// Exactly one of the two is not null. Their definitions match `definitions()` by index.
    const SyntaxTree* script() const;
    const ExplicitFile* explicitFile() const { return isScript() ? nullptr : &m_explicit; }
    /// Saves most of a script's memory, until `script()` parses it again.
    void dropTree();

    /// The map compiler's reading, which is made when it is first asked for. An explicit file has one for each
    /// definition: that of the script which `convert` would write.
    const MapScript& mapScript(std::size_t explicitDefinition = 0) const;

    const std::vector<DefinitionOutline>& definitions() const { return m_definitions; }
    /// The definition around the offset, else the next one, else the last; -1 if there is none.
    int definitionNear(std::uint32_t offset) const;
    /// The stage of that definition around the offset, or -1.
    int stageAt(int definition, std::uint32_t offset) const;

private:
    GameFile m_file;
    Format m_format;
    std::string m_text;
    std::vector<Diagnostic> m_faults;
    Span m_readPart{0, UINT32_MAX};
    bool m_derails = false;
    bool m_isStockCopy = false;
    bool m_reachesFurther = false;
    ExplicitFile m_explicit;
    bool m_skipped = false;
    LineIndex m_lines;
    std::vector<DefinitionOutline> m_definitions;
    Dialect m_dialect;
    mutable std::mutex m_treeMutex;
    mutable std::shared_ptr<const SyntaxTree> m_tree;
    /// Set once `m_tree` is there for good.
    mutable std::atomic<const SyntaxTree*> m_keptTree = nullptr;
    mutable std::mutex m_mapScriptsMutex;
    mutable std::vector<std::shared_ptr<const MapScript>> m_mapScripts;
};

using SourcePointer = std::shared_ptr<const SourceFile>;

/// For work that goes through all of a large game. While one lives, the dropped trees that its thread asks for are lent
/// and not kept, and nothing that points into them may outlive it. Nor may the sources die before it.
class PassingTrees {
public:
    PassingTrees();
    PassingTrees(const PassingTrees&) = delete;
    PassingTrees& operator=(const PassingTrees&) = delete;
    ~PassingTrees();

private:
    friend class SourceFile;

    PassingTrees* m_outer;
    std::map<const SourceFile*, std::shared_ptr<const SyntaxTree>> m_trees;
};

/// One definition in one revision of a file.
struct DefinitionRef {
    SourcePointer source;
    int index = 0;

    const DefinitionOutline& outline() const { return source->definitions()[static_cast<std::size_t>(index)]; }
    const std::string& name() const { return outline().name; }
    int line() const { return source->lines().lineOf(outline().nameSpan.begin); }
    /// A problem of this material, at its name unless a span is given.
    Diagnostic problem(std::string_view id, Severity severity, Message message, std::optional<Span> span = {}) const {
        return {id, severity, span.value_or(outline().nameSpan), std::move(message), {}, name()};
    }
    CompiledMaterial compile(const CompileOptions& options) const;
    /// Its material with its comments. `compiled` is this definition's.
    CommentedMaterial commented(const CompiledMaterial& compiled) const;
    bool operator==(const DefinitionRef&) const = default;
};

std::vector<DefinitionRef> definitionsIn(const SourcePointer& source);

/// The definition as it is written. The source must be of that format.
inline const ScriptDefinition& scriptOf(const DefinitionRef& definition) {
    return definition.source->script()->definitions[static_cast<std::size_t>(definition.index)];
}
inline const ExplicitDefinition& explicitOf(const DefinitionRef& definition) {
    return definition.source->explicitFile()->definitions[static_cast<std::size_t>(definition.index)];
}

}  // namespace lacquer
