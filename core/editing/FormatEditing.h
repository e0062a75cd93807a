#pragma once

#include "core/editing/forms/FormFormats.h"
#include "core/editing/text/Completion.h"
#include "core/editing/text/HelpTopic.h"
#include "core/editing/text/Highlight.h"
#include "core/editing/text/Hover.h"
#include "core/editing/text/Navigation.h"
#include "core/editing/text/NumberDrag.h"

namespace lacquer {

/// The part of each public function of core/editing that differs between the formats. The contract is that function's,
/// which also does what they share; the two halves are defined in its folder.
class FormatEditing {
public:
    virtual ~FormatEditing() = default;

    // Text
    virtual std::vector<Highlight> highlights(const SourceFile& source, Span range) const = 0;
    virtual std::vector<Swatch> swatches(const SourceFile& source, Span range) const = 0;
    virtual Completions completions(const Game& game, const SourceFile& source, std::uint32_t offset) const = 0;
    virtual std::optional<Hover> hover(const Game& game, const SourcePointer& source, std::uint32_t offset) const = 0;
    virtual std::vector<HelpTopic> helpTopics(const SourceFile& source, std::uint32_t offset) const = 0;
    virtual std::optional<DraggableNumber> number(const SourceFile& source, std::uint32_t offset) const = 0;
    virtual Symbol stageSymbol(const SourceFile& source, std::size_t definition, std::size_t stage) const = 0;
    /// At least the comments around the span and next to it.
    virtual std::vector<Span> commentsNear(const SourceFile& source, Span span) const = 0;

    // Stages
    virtual bool canEditStages(const DefinitionRef& definition) const = 0;
    /// Each stage with its comments.
    virtual std::vector<Span> stagePieces(const DefinitionRef& definition) const = 0;
    /// `from` may be of either format.
    virtual Result<TextEdit> insertStages(const Game& game, const DefinitionRef& definition, std::size_t position,
                                          const DefinitionRef& from) const = 0;
    virtual TextEdit duplicateStage(const DefinitionRef& definition, std::size_t stage) const = 0;
    virtual TextEdit removeStage(const DefinitionRef& definition, std::size_t stage) const = 0;

    // Forms
    virtual Form form(const FormTarget& target, const WaveCeilings& ceilings) const = 0;
    virtual TextEdit changeFields(const FormTarget& target, std::string_view row,
                                  const std::vector<FieldChange>& changes) const = 0;
    virtual TextEdit addToForm(const FormTarget& target, std::string_view addition, std::string_view kind) const = 0;
    virtual TextEdit removeRow(const FormTarget& target, std::string_view row) const = 0;
    virtual TextEdit moveRow(const FormTarget& target, std::string_view row, bool up) const = 0;
};

class ScriptEditing final : public FormatEditing {
    std::vector<Highlight> highlights(const SourceFile& source, Span range) const override;
    std::vector<Swatch> swatches(const SourceFile& source, Span range) const override;
    Completions completions(const Game& game, const SourceFile& source, std::uint32_t offset) const override;
    std::optional<Hover> hover(const Game& game, const SourcePointer& source, std::uint32_t offset) const override;
    std::vector<HelpTopic> helpTopics(const SourceFile& source, std::uint32_t offset) const override;
    std::optional<DraggableNumber> number(const SourceFile& source, std::uint32_t offset) const override;
    Symbol stageSymbol(const SourceFile& source, std::size_t definition, std::size_t stage) const override;
    std::vector<Span> commentsNear(const SourceFile& source, Span span) const override;
    bool canEditStages(const DefinitionRef& definition) const override;
    std::vector<Span> stagePieces(const DefinitionRef& definition) const override;
    Result<TextEdit> insertStages(const Game& game, const DefinitionRef& definition, std::size_t position,
                                  const DefinitionRef& from) const override;
    TextEdit duplicateStage(const DefinitionRef& definition, std::size_t stage) const override;
    TextEdit removeStage(const DefinitionRef& definition, std::size_t stage) const override;
    Form form(const FormTarget& target, const WaveCeilings& ceilings) const override;
    TextEdit changeFields(const FormTarget& target, std::string_view row,
                          const std::vector<FieldChange>& changes) const override;
    TextEdit addToForm(const FormTarget& target, std::string_view addition, std::string_view kind) const override;
    TextEdit removeRow(const FormTarget& target, std::string_view row) const override;
    TextEdit moveRow(const FormTarget& target, std::string_view row, bool up) const override;
};

class ExplicitEditing final : public FormatEditing {
    std::vector<Highlight> highlights(const SourceFile& source, Span range) const override;
    std::vector<Swatch> swatches(const SourceFile& source, Span range) const override;
    Completions completions(const Game& game, const SourceFile& source, std::uint32_t offset) const override;
    std::optional<Hover> hover(const Game& game, const SourcePointer& source, std::uint32_t offset) const override;
    std::vector<HelpTopic> helpTopics(const SourceFile& source, std::uint32_t offset) const override;
    std::optional<DraggableNumber> number(const SourceFile& source, std::uint32_t offset) const override;
    Symbol stageSymbol(const SourceFile& source, std::size_t definition, std::size_t stage) const override;
    std::vector<Span> commentsNear(const SourceFile& source, Span span) const override;
    bool canEditStages(const DefinitionRef& definition) const override;
    std::vector<Span> stagePieces(const DefinitionRef& definition) const override;
    Result<TextEdit> insertStages(const Game& game, const DefinitionRef& definition, std::size_t position,
                                  const DefinitionRef& from) const override;
    TextEdit duplicateStage(const DefinitionRef& definition, std::size_t stage) const override;
    TextEdit removeStage(const DefinitionRef& definition, std::size_t stage) const override;
    Form form(const FormTarget& target, const WaveCeilings& ceilings) const override;
    TextEdit changeFields(const FormTarget& target, std::string_view row,
                          const std::vector<FieldChange>& changes) const override;
    TextEdit addToForm(const FormTarget& target, std::string_view addition, std::string_view kind) const override;
    TextEdit removeRow(const FormTarget& target, std::string_view row) const override;
    TextEdit moveRow(const FormTarget& target, std::string_view row, bool up) const override;
};

inline const FormatEditing& editingOf(const SourceFile& source) {
    static const ScriptEditing script;
    static const ExplicitEditing explicitFile;
    return source.isScript() ? static_cast<const FormatEditing&>(script) : explicitFile;
}

}  // namespace lacquer
