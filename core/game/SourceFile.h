#pragma once

#include "core/game/files/FileSystem.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/compiler/Compiler.h"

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

/// Where a definition and its stages are, in either format.
struct DefinitionOutline {
    std::string name;
    Usage usage = Usage::Any;
    Span nameSpan;
    Span span;
    std::vector<Span> stages;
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
    std::string_view text() const { return m_script ? m_script->text : m_explicitText; }
    const LineIndex& lines() const { return m_lines; }

    Format format() const { return m_script ? Format::Script : Format::Explicit; }
    bool isScript() const { return format() == Format::Script; }
    /// What reading it found. Those of the file as a whole name no material.
    const std::vector<Diagnostic>& diagnostics() const {
        return m_script ? m_script->diagnostics : m_explicit.diagnostics;
    }
    /// Whether the game skips the whole file for a fault in its text.
    bool isSkipped() const { return m_skipped; }
    /// Whether the engine accepts it, loses its place in it, and so misreads the scripts that follow.
    bool derailsLaterFiles() const { return m_script && m_script->derailsLaterFiles; }
    /// Whether it is a script of which the engine loses all, or all that follows some fault.
    bool hasBrokenBraces() const;
    /// Whether a definition that is added at its end would be read.
    bool takesDefinitions() const;
    /// Those above a definition that may not be about it, such as headings; past the last, those that end the file.
    Comments commentsBefore(std::size_t definition) const;

    /// Exactly one of the two is not null. Their definitions match `definitions()` by index.
    const SyntaxTree* script() const { return m_script.get(); }
    const ExplicitFile* explicitFile() const { return m_script ? nullptr : &m_explicit; }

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
    std::shared_ptr<const SyntaxTree> m_script;
    std::string m_explicitText;
    ExplicitFile m_explicit;
    bool m_skipped = false;
    LineIndex m_lines;
    std::vector<DefinitionOutline> m_definitions;
    Dialect m_dialect;
    mutable std::mutex m_mapScriptsMutex;
    mutable std::vector<std::shared_ptr<const MapScript>> m_mapScripts;
};

using SourcePointer = std::shared_ptr<const SourceFile>;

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
