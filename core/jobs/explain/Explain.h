#pragma once

#include "core/game/Game.h"
#include "core/game/registry/LoadOrderNote.h"

// Puts the compiler's records into words, for the inspector, hover and `inspect` alike.

namespace lacquer {

struct ExplainedValue {
    /// The explicit format's path and spelling: "stage.0.depth.write", "false".
    std::string key;
    std::string value;
    Rule rule = Rule::Written;
    /// Where it is written, or what set the rule off. Empty for an image without a script.
    Span span;
    /// Of that span, from 1; 0 for an image without a script.
    int line = 0;
    /// Why an implied value is what it is, and anything that follows from a value which its author may not expect.
    Message explanation;

    bool written() const { return rule == Rule::Written; }
};

/// Every value in the explicit format's order. What a script simply does not have, such as an empty list of deforms,
/// is left out.
std::vector<ExplainedValue> explainValues(const ResolvedMaterial& material);

/// The text of a span on one line and of a length that suits a sentence.
std::string quoteOf(const SourceFile& source, Span span);

/// The text behind the value at a key, in either format; the definition's name if there is none.
Span spanBehind(const DefinitionRef& definition, const CompiledMaterial& compiled, std::string key);

/// The compiled material's stage that draws a written one, alone or merged with another.
std::optional<std::size_t> stageThatDraws(const CompiledMaterial& compiled, int written);

/// Says what a rule does to the text at the note's span.
Message explainNote(const SourceFile& source, const Note& note);

/// Says how another material of a level has changed this one's picture. Empty for a note that changes none.
Message explainLoadOrder(const LoadOrderNote& note);

/// What the game does with a definition of that verdict.
Message explainVerdict(Verdict verdict);

/// Whether the game uses this definition of its name, and why.
Message explainStanding(const Game& game, const DefinitionRef& definition);

/// The edit that writes one implied value, or all of them if the key is empty, into a script. It changes nothing in
/// the result under any usage or setting. Empty if no keyword can say the value.
TextEdit writeOut(const Game& game, const DefinitionRef& definition, std::string_view key = {});

}  // namespace lacquer
