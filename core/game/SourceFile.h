#pragma once

#include "core/game/files/FileSystem.h"
#include "core/material/explicit/ExplicitFormat.h"
#include "core/script/syntax/SyntaxTree.h"

namespace lacquer {

enum class Format { Explicit, Script };

/// Where a definition and its stages are, in either format.
struct DefinitionOutline {
    std::string name;
    Usage usage = Usage::Any;
    Span nameSpan;
    Span span;
    std::vector<Span> stages;
};

/// One parsed `.shader` or `.material.toml` file. Immutable: an edit makes a new one.
class SourceFile {
public:
    /// The path's ending decides the format.
    SourceFile(GameFile file, std::string bytes, Dialect dialect);
    SourceFile(const SourceFile&) = delete;
    SourceFile& operator=(const SourceFile&) = delete;

    const GameFile& file() const { return m_file; }
    std::string_view text() const { return m_script ? m_script->text : m_explicitText; }
    const LineIndex& lines() const { return m_lines; }

    /// Exactly one of the two is not null. Their definitions match `definitions()` by index.
    const SyntaxTree* script() const { return m_script.get(); }
    const ExplicitFile* explicitFile() const { return m_script ? nullptr : &m_explicit; }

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
    LineIndex m_lines;
    std::vector<DefinitionOutline> m_definitions;
};

using SourcePointer = std::shared_ptr<const SourceFile>;

/// One definition in one revision of a file.
struct DefinitionRef {
    SourcePointer source;
    int index = 0;

    const DefinitionOutline& outline() const { return source->definitions()[static_cast<std::size_t>(index)]; }
    const std::string& name() const { return outline().name; }
    int line() const { return source->lines().lineOf(outline().nameSpan.begin); }
    bool operator==(const DefinitionRef&) const = default;
};

/// The definition as it is written. The source must be of that format.
inline const ScriptDefinition& scriptOf(const DefinitionRef& definition) {
    return definition.source->script()->definitions[static_cast<std::size_t>(definition.index)];
}
inline const ExplicitDefinition& explicitOf(const DefinitionRef& definition) {
    return definition.source->explicitFile()->definitions[static_cast<std::size_t>(definition.index)];
}

}  // namespace lacquer
