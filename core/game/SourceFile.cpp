#include "core/game/SourceFile.h"

#include "core/game/ExplicitCompiler.h"
#include "core/script/DialectFiles.h"
#include "core/script/mapcompiler/MapScript.h"
#include "core/script/writer/ScriptComments.h"
#include "core/script/writer/ScriptWriter.h"

#include <algorithm>
#include <utility>

namespace lacquer {

bool isExtendedScript(std::string_view path, Dialect dialect) {
    const std::string_view suffix = fileRulesOf(dialect).extendedScriptSuffix;
    return !suffix.empty() && endsWithIgnoringCase(path, suffix);
}

SourceFile::SourceFile(GameFile file, std::string bytes, Dialect dialect)
    : m_file{std::move(file)},
      m_script{formatOf(m_file.path) == Format::Explicit
                   ? nullptr
                   : parseScript(std::exchange(bytes, {}), dialect, isExtendedScript(m_file.path, dialect))},
      m_explicitText{std::move(bytes)}, m_lines{text()}, m_dialect{dialect} {
    if (m_script) {
        m_skipped = m_script->rejected;
        m_definitions.reserve(m_script->definitions.size());
        for (const ScriptDefinition& definition : m_script->definitions) {
            DefinitionOutline& outline = m_definitions.emplace_back(DefinitionOutline{
                std::string{definition.name->text}, Usage::Any, definition.name->span, definition.span()});
            outline.stages.reserve(definition.stages.size());
            for (const Block& stage : definition.stages)
                outline.stages.push_back(stage.span);
        }
        return;
    }
    m_explicit = readExplicit(m_explicitText);
    m_skipped = std::ranges::any_of(m_explicit.diagnostics, &Diagnostic::losesFile);
    for (const ExplicitDefinition& definition : m_explicit.definitions) {
        const Material& material = definition.content.material;
        m_definitions.push_back(
            {material.name, material.usage, definition.nameSpan, definition.span, definition.stageSpans});
    }
}

bool SourceFile::hasBrokenBraces() const {
    return m_script && (m_skipped || derailsLaterFiles() || m_script->readPart.end != UINT32_MAX);
}

bool SourceFile::takesDefinitions() const {
    // An explicit file without materials says `material = []`, after which TOML allows no more.
    return m_script ? !hasBrokenBraces() : diagnostics().empty() && !m_definitions.empty();
}

Comments SourceFile::commentsBefore(std::size_t definition) const {
    if (m_script)
        return lacquer::commentsBefore(*m_script, definition);
    return definition == m_definitions.size() ? m_explicit.closingComments : Comments{};
}

const MapScript& SourceFile::mapScript(std::size_t explicitDefinition) const {
    const std::scoped_lock lock{m_mapScriptsMutex};
    m_mapScripts.resize(m_script ? 1 : m_definitions.size());
    std::shared_ptr<const MapScript>& reading = m_mapScripts.at(explicitDefinition);
    if (!reading) {
        reading =
            readMapScript(m_script ? m_script->text
                                   : writeScript(m_explicit.definitions[explicitDefinition].content, m_dialect).text);
    }
    return *reading;
}

int SourceFile::definitionNear(std::uint32_t offset) const {
    const auto next =
        std::ranges::lower_bound(m_definitions, offset, {}, [](const DefinitionOutline& d) { return d.span.end; });
    return static_cast<int>(next - m_definitions.begin()) - (next == m_definitions.end() ? 1 : 0);
}

int SourceFile::stageAt(int definition, std::uint32_t offset) const {
    if (definition < 0 || static_cast<std::size_t>(definition) >= m_definitions.size())
        return -1;
    const std::vector<Span>& stages = m_definitions[static_cast<std::size_t>(definition)].stages;
    const auto found = std::ranges::find_if(stages, [&](Span stage) { return stage.touches(offset); });
    return found != stages.end() ? static_cast<int>(found - stages.begin()) : -1;
}

CompiledMaterial DefinitionRef::compile(const CompileOptions& options) const {
    return source->isScript() ? lacquer::compile(*source->script(), scriptOf(*this), options)
                              : compileExplicit(*source->explicitFile(), explicitOf(*this), options);
}

CommentedMaterial DefinitionRef::commented(const CompiledMaterial& compiled) const {
    return source->isScript() ? withComments(*source->script(), static_cast<std::size_t>(index), compiled)
                              : explicitOf(*this).content;
}

std::vector<DefinitionRef> definitionsIn(const SourcePointer& source) {
    std::vector<DefinitionRef> all;
    all.reserve(source->definitions().size());
    for (int index = 0; index < std::ssize(source->definitions()); ++index)
        all.push_back({source, index});
    return all;
}

}  // namespace lacquer
