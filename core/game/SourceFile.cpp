#include "core/game/SourceFile.h"

#include "core/game/ExplicitCompiler.h"
#include "core/script/CaseBlindMap.h"
#include "core/script/DialectFiles.h"
#include "core/script/mapcompiler/MapScript.h"
#include "core/script/writer/ScriptComments.h"
#include "core/script/writer/ScriptWriter.h"

#include <algorithm>
#include <utility>

namespace lacquer {

namespace {

thread_local PassingTrees* passingTrees = nullptr;

bool reachesFurther(const SyntaxTree& tree) {
    const auto namesAnother = [](const Directive& line) {
        return equalsIgnoringCase(line.word().text, "q3map_baseShader") ||
               equalsIgnoringCase(line.word().text, "q3map_remapShader");
    };
    const auto isOdd = [&](const ScriptDefinition& definition) {
        return std::ranges::any_of(definition.name->text, [](char c) { return c == ';' || c == '#'; }) ||
               std::ranges::any_of(definition.body.directives, namesAnother);
    };
    return tree.rejected || !tree.diagnostics.empty() || tree.text.find("$include") != std::string::npos ||
           std::ranges::any_of(tree.definitions, isOdd);
}

}  // namespace

bool isExtendedScript(std::string_view path, Dialect dialect) {
    const std::string_view suffix = fileRulesOf(dialect).extendedScriptSuffix;
    return !suffix.empty() && endsWithIgnoringCase(path, suffix);
}

SourceFile::SourceFile(GameFile file, std::string bytes, Dialect dialect)
    : m_file{std::move(file)}, m_format{formatOf(m_file.path)}, m_text{std::move(bytes)}, m_lines{m_text},
      m_dialect{dialect} {
    if (isScript()) {
        m_tree = parseScript(m_text, dialect, isExtended());
        m_keptTree = m_tree.get();
        m_faults = m_tree->diagnostics;
        m_skipped = m_tree->rejected;
        m_derails = m_tree->derailsLaterFiles;
        m_readPart = m_tree->readPart;
        m_reachesFurther = reachesFurther(*m_tree);
        m_isStockCopy = std::ranges::any_of(m_tree->comments, [this](const ScriptComment& comment) {
            return comment.wordsIn(m_text).starts_with(stockCopyMark);
        });
        m_definitions.reserve(m_tree->definitions.size());
        for (const ScriptDefinition& definition : m_tree->definitions) {
            DefinitionOutline& outline = m_definitions.emplace_back(DefinitionOutline{
                std::string{definition.name->text}, Usage::Any, definition.name->span, definition.span()});
            outline.stages.reserve(definition.stages.size());
            for (const Block& stage : definition.stages)
                outline.stages.push_back(stage.span);
        }
    } else {
        m_explicit = readExplicit(m_text);
        m_skipped = std::ranges::any_of(m_explicit.diagnostics, &Diagnostic::losesFile);
        for (const ExplicitDefinition& definition : m_explicit.definitions) {
            const Material& material = definition.content.material;
            m_definitions.push_back(
                {material.name, material.usage, definition.nameSpan, definition.span, definition.stageSpans});
        }
    }
    for (DefinitionOutline& outline : m_definitions)
        outline.hash = static_cast<std::uint32_t>(CaseBlindHash{}(outline.name));
}

void SourceFile::dropTree() {
    m_keptTree = nullptr;
    m_tree = nullptr;
}

const SyntaxTree* SourceFile::script() const {
    // Pointers into a lent tree are compared with each other, so the loan holds even if another thread keeps one.
    const bool isLent = passingTrees != nullptr && passingTrees->m_trees.contains(this);
    if (const SyntaxTree* kept = m_keptTree; (kept != nullptr && !isLent) || !isScript())
        return kept;
    const auto parsedInto = [this](std::shared_ptr<const SyntaxTree>& tree) {
        if (!tree)
            tree = parseScript(m_text, m_dialect, isExtended());
        return tree.get();
    };
    if (passingTrees != nullptr)
        return parsedInto(passingTrees->m_trees[this]);
    const std::scoped_lock lock{m_treeMutex};
    return m_keptTree = parsedInto(m_tree);
}

PassingTrees::PassingTrees() : m_outer{std::exchange(passingTrees, this)} {}

PassingTrees::~PassingTrees() {
    passingTrees = m_outer;
}

bool SourceFile::hasBrokenBraces() const {
    return isScript() && (m_skipped || m_derails || m_readPart.end != UINT32_MAX);
}

bool SourceFile::takesDefinitions() const {
    // An explicit file without materials says `material = []`, after which TOML allows no more.
    return isScript() ? !hasBrokenBraces() : diagnostics().empty() && !m_definitions.empty();
}

Comments SourceFile::commentsBefore(std::size_t definition) const {
    if (isScript())
        return lacquer::commentsBefore(*script(), definition);
    return definition == m_definitions.size() ? m_explicit.closingComments : Comments{};
}

const MapScript& SourceFile::mapScript(std::size_t explicitDefinition) const {
    const std::scoped_lock lock{m_mapScriptsMutex};
    m_mapScripts.resize(isScript() ? 1 : m_definitions.size());
    std::shared_ptr<const MapScript>& reading = m_mapScripts.at(explicitDefinition);
    if (!reading) {
        reading = readMapScript(
            isScript() ? m_text : writeScript(m_explicit.definitions[explicitDefinition].content, m_dialect).text);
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
