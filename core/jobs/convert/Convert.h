#pragma once

#include "core/game/Game.h"
#include "core/jobs/ChangeSet.h"
#include "core/script/writer/ScriptWriter.h"

namespace lacquer {

struct ConvertOptions {
    Format to = Format::Explicit;
    /// Only this file, whether or not its definitions win in the game. Otherwise all of the game's inputs.
    SourcePointer file;
    /// Only this definition.
    std::optional<DefinitionRef> definition;
    /// Levels, such as "oa_dm1". Each gives a file of the materials that the game makes of its unscripted images.
    std::vector<std::string> maps;
};

struct ConvertedFile {
    /// A plain file name with its suffix, safe on any system whatever the source is called.
    std::string name;
    std::string bytes;
    int materials = 0;
    /// The source, if there is one.
    GameFile origin;
    /// The materials that could not be written.
    std::vector<std::string> leftOut;
};

/// One line of the report.
struct ConvertNote {
    enum class Kind {
        /// Another definition or file wins.
        Hidden,
        /// A material, or a part of one, is not in the result.
        LeftOut,
        /// An image or a video does not exist.
        Missing,
        Remark,
    };

    Kind kind = Kind::Remark;
    /// Null if the note concerns no script.
    SourcePointer source;
    Diagnostic diagnostic;
};

struct Conversion {
    std::vector<ConvertedFile> files;
    std::vector<ConvertNote> notes;

    /// Takes over another's files and notes. A file whose name is taken gets a number, and a note says so.
    void add(Conversion other);
    int materials() const;
    bool hasErrors() const { return std::ranges::any_of(notes, &Diagnostic::isError, &ConvertNote::diagnostic); }
};

/// Converts in memory. Fails only if a level cannot be read, or if the result is past the limits.
Result<Conversion> convert(const Game& game, const ConvertOptions& options, const Progress& progress = {});

/// The files in that folder, each with a seal. They replace only what has an unbroken one, and no file that holds a
/// material which is left out this time.
ChangeSet conversionChanges(const Conversion& conversion, const std::string& folder);

/// A definition's material under the default settings, with its comments; as the author meant it if it is broken.
CommentedMaterial commentedMaterial(const Game& game, const DefinitionRef& definition);

/// The definition for any usage of the same file, if the script for that one gives this one too. Else this one.
DefinitionRef definitionToWriteFor(const Game& game, const DefinitionRef& definition);

/// The script for a definition's content, and as far as it can for the same file's definitions for single usages.
WrittenScript scriptOf(const Game& game, const DefinitionRef& definition, const CommentedMaterial& content);

/// The name of the result for a source's path: one that every system takes, and that stays inside its folder.
std::string outputName(std::string_view path, Format format);

}  // namespace lacquer
