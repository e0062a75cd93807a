#include "core/jobs/convert/Convert.h"

#include "core/assets/levels/Level.h"
#include "core/assets/levels/SurfaceUsage.h"
#include "core/game/LevelLoading.h"
#include "core/game/files/AssetLoading.h"
#include "core/jobs/checks/Check.h"
#include "core/jobs/checks/ImageConflicts.h"
#include "core/jobs/convert/KeptVideos.h"
#include "core/jobs/convert/Seal.h"
#include "core/jobs/explain/Explain.h"
#include "core/script/writer/ScriptVerification.h"

#include <algorithm>
#include <set>

namespace lacquer {
namespace {

using Kind = ConvertNote::Kind;

Kind kindOf(const Diagnostic& problem) {
    constexpr std::array<std::string_view, 6> leftOut{"empty-stage",      "broken-tcmod",  "too-many-deforms",
                                                      "animmap-too-long", "not-previewed", "short-sun"};
    if (problem.id == "image-not-found" || problem.id == "sky-face-not-found")
        return Kind::Missing;
    return problem.isError() || std::ranges::find(leftOut, problem.id) != leftOut.end() ? Kind::LeftOut : Kind::Remark;
}

Comments decodedComments(Comments comments, Encoding encoding) {
    for (std::string& line : comments)
        line = toUtf8(line, encoding);
    return comments;
}

CommentedMaterial withDecodedComments(CommentedMaterial content, Encoding encoding) {
    content.comments = decodedComments(std::move(content.comments), encoding);
    for (Comments& comments : content.stageComments)
        comments = decodedComments(std::move(comments), encoding);
    return content;
}

/// What the files of one conversion share.
struct ConversionState {
    ImageConflicts conflicts;
    std::size_t bytes = 0;
    std::size_t notes = 0;

    bool isPastLimits() const { return bytes > limits::convertedBytes || notes > limits::problems; }
};

/// Converts one source file.
class FileConverter {
public:
    FileConverter(const Game& game, SourcePointer source, Format to, ConversionState& state)
        : m_game{game}, m_source{std::move(source)}, m_encoding{game.encodingOf(*m_source)}, m_to{to}, m_state{state} {}

    /// A file that was asked for by name is written even where other files' definitions win.
    Conversion convertFile(bool askedFor) {
        m_isWholeFile = true;
        if (!askedFor && m_game.isShadowed(*m_source)) {
            note(Kind::Hidden,
                 {"script-file-shadowed",
                  Severity::Hint,
                  {},
                  {LACQUER_TR_NOOP(
                      "A stronger source has a file of the same name, so the game never reads this one.")}});
            return std::move(m_result);
        }
        for (const Diagnostic& problem : m_source->diagnostics()) {
            if (problem.material.empty())
                note(kindOf(problem), problem);
        }
        if (m_source->isSkipped())
            return std::move(m_result);

        for (int i = 0; i < std::ssize(m_source->definitions()) && !m_state.isPastLimits(); ++i) {
            const DefinitionRef definition{m_source, i};
            if (m_game.isInput(*m_source) && !m_game.isOwn(definition))
                continue;
            // Headings and licences stand above a definition without being about it, so they outlive it.
            if (!(isWanted(definition, askedFor) && addDefinition(definition)))
                keepCommentsBefore(static_cast<std::size_t>(i));
        }
        keepCommentsBefore(m_source->definitions().size());
        return finish(m_source->file().path);
    }

    Conversion convertOne(const DefinitionRef& definition) {
        return addDefinition(definition) ? finish(definition.name() + ".") : std::move(m_result);
    }

private:
    void keepCommentsBefore(std::size_t definition) {
        std::ranges::move(decodedComments(m_source->commentsBefore(definition), m_encoding),
                          std::back_inserter(m_waitingComments));
    }

    void note(Kind kind, Diagnostic problem) {
        m_result.notes.push_back({kind, m_source, std::move(problem)});
        ++m_state.notes;
    }

    void note(Kind kind, const DefinitionRef& definition, std::string_view id, Severity severity, Message message) {
        note(kind, definition.problem(id, severity, std::move(message)));
    }

    bool isWanted(const DefinitionRef& definition, bool askedFor) {
        const Standing standing = m_game.standingOf(definition);
        const bool isFirst = m_names.emplace(asciiLower(definition.name()), definition.outline().usage).second;
        if (standing == Standing::Used)
            return true;
        const bool onlyOfItsName = standing == Standing::Unreachable &&
                                   m_game.definitionsOf(definition.name()).front().definition == definition;
        const bool written = isFirst && (askedFor || (onlyOfItsName && definition.name().size() > longestMaterialName));
        Message message =
            written ? Message{LACQUER_TR_NOOP("'%1' is written, but the game does not use it."), definition.name()}
                    : Message{LACQUER_TR_NOOP("'%1' is hidden, and not written."), definition.name()};
        note(written ? Kind::Remark : Kind::Hidden, definition,
             standing == Standing::Unreachable ? "name-unreachable" : "duplicate-definition",
             written ? Severity::Warning : Severity::Hint, message.then(explainStanding(m_game, definition)));
        return written;
    }

    bool addDefinition(const DefinitionRef& definition) {
        const CompiledMaterial compiled = compileKeepingVideos(m_game, definition);
        const Verdict verdict = compiled.verdict;
        const bool usable = acceptsText(verdict);
        for (Diagnostic problem : compiled.diagnostics) {
            if (problem.severity == Severity::Hint && problem.id != "not-previewed")
                continue;
            problem.severity = usable ? Severity::Warning : problem.severity;
            note(kindOf(problem), problem);
        }
        if (verdict == Verdict::FileSkipped)
            note(Kind::LeftOut, definition, "unbalanced-braces", Severity::Error, explainVerdict(verdict));
        if (!usable)
            m_leftOut.push_back(definition.name());
        if (!usable || !addMaterial(definition, withDecodedComments(definition.commented(compiled), m_encoding)))
            return false;
        if (m_source->isScript()) {
            addOtherUsages(definition, compiled);
            remarkOnDependence(definition, compiled);
        }
        return true;
    }

    /// Some dialects make other stages for a model than for a wall. Each that differs is a definition of its own.
    void addOtherUsages(const DefinitionRef& definition, const CompiledMaterial& general) {
        if (!general.dependsOnUsage || m_to != Format::Explicit)
            return;
        for (const Usage usage :
             {Usage::Lightmapped, Usage::VertexLit, Usage::Model, Usage::Picture, Usage::PictureNoMip, Usage::White}) {
            Material material = compileKeepingVideos(m_game, definition, usage).material;
            if (material == general.material)
                continue;
            material.usage = usage;
            addMaterial(definition, {std::move(material)});
        }
    }

    void remarkOnDependence(const DefinitionRef& definition, const CompiledMaterial& compiled) {
        const Material& material = compiled.material;
        const Material withoutDetail =
            compileKeepingVideos(m_game, definition, Usage::Any, {.detailStages = false}).material;
        const bool sortMoves = withoutDetail.sort != material.sort && !withoutDetail.stages.empty();
        if (sortMoves ||
            compileKeepingVideos(m_game, definition, Usage::Any, {.overbrightBits = 0}).material != material) {
            note(Kind::Remark, definition, "depends-on-settings", Severity::Hint,
                 {LACQUER_TR_NOOP("The game compiles '%1' differently without overbright or detail textures. The "
                                  "result for the default settings is written."),
                  definition.name()});
        }
        if (findKind<Sky>(material.features) != nullptr && !material.stages.empty()) {
            note(Kind::Remark, definition, "depends-on-settings", Severity::Hint,
                 {LACQUER_TR_NOOP("The game gives all skies of a level the cloud height of the last one. The sky's own "
                                  "height is written.")});
        }
        for (Diagnostic& conflict : m_state.conflicts.add(definition, compiled)) {
            conflict.severity = Severity::Hint;
            conflict.message.then({LACQUER_TR_NOOP("Each material's own settings are written.")});
            note(Kind::Remark, std::move(conflict));
        }
    }

    void refuse(const DefinitionRef& definition, const std::string& key, Message message) {
        const Span span = spanBehind(definition, compileKeepingVideos(m_game, definition), key);
        m_leftOut.push_back(definition.name());
        note(Kind::LeftOut, definition.problem("cannot-convert", Severity::Error, std::move(message), span));
    }

    /// Whether the game makes exactly this of the image when there is no script at all.
    static bool needsNoScript(const Material& material) {
        return std::ranges::any_of(material.stages, [&](const Stage& stage) {
            const auto* file = std::get_if<FileImage>(&stage.image);
            const CompileOptions options{.findImage = [&](std::string_view) { return file->path; },
                                         .usage = material.usage};
            return file != nullptr && compileUnscripted(material.name + ".tga", options).material == material;
        });
    }

    bool addMaterial(const DefinitionRef& definition, CommentedMaterial content) {
        const Material& material = content.material;
        if (const std::optional<std::string> key = firstUnwritableKey(material)) {
            refuse(definition, *key,
                   {LACQUER_TR_NOOP("'%1' is not written: the explicit format cannot hold the value of '%2'."),
                    material.name, *key});
            return false;
        }
        content.comments.insert(content.comments.begin(), m_waitingComments.begin(), m_waitingComments.end());
        dropSeals(content.comments);
        std::ranges::for_each(content.stageComments, dropSeals);
        if (m_to == Format::Script && m_isWholeFile && definitionToWriteFor(m_game, definition) != definition)
            return false;
        if (m_to == Format::Script && material.usage != Usage::Any && needsNoScript(material)) {
            note(Kind::Remark, definition, "needs-no-script", Severity::Hint,
                 {LACQUER_TR_NOOP("'%1' needs no script: the game makes exactly this of its image."), material.name});
            return false;
        }
        if (m_to == Format::Script) {
            const WrittenScript script = scriptOf(m_game, definition, content);
            if (const std::optional<std::string> key = material.usage != Usage::Any ? "usage" : script.impossibleKey) {
                refuse(definition, *key,
                       Message{LACQUER_TR_NOOP("'%1' is not written: a script for %2 cannot say this value of '%3'."),
                               material.name, dialectTitle(m_game.dialect()), *key}
                           .then(adviceForImpossibleKey(material, *key, m_game.dialect())));
                return false;
            }
            append(script.text);
        } else {
            append(writeExplicitMaterial(content));
        }
        m_waitingComments.clear();
        ++m_materials;
        return true;
    }

    /// Each material is written at once, which takes far less memory than keeping them all.
    void append(std::string_view paragraph) {
        m_text.append(m_text.empty() || paragraph.empty() ? "" : "\n").append(paragraph);
        m_state.bytes += paragraph.size();
    }

    Conversion finish(std::string_view path) {
        if (m_encoding != Encoding::Utf8 && !m_game.setup().encoding) {
            note(Kind::Remark,
                 {"encoding-unnamed",
                  Severity::Warning,
                  {},
                  {LACQUER_TR_NOOP("This script is not UTF-8, so its comments are read as Latin-1. If that is wrong, "
                                   "name its encoding in lacquer.toml, as in: encoding = \"Windows-1251\"")}});
        }
        dropSeals(m_waitingComments);
        if (m_to == Format::Script)
            append(writeScriptComments(m_waitingComments));
        else
            m_text = writeExplicitAround(m_text, m_waitingComments);
        m_result.files.push_back(
            {outputName(path, m_to), std::move(m_text), m_materials, m_source->file(), std::move(m_leftOut)});
        return std::move(m_result);
    }

    const Game& m_game;
    SourcePointer m_source;
    Encoding m_encoding;
    Format m_to;
    bool m_isWholeFile = false;
    ConversionState& m_state;
    Conversion m_result;
    /// Those that go above the next material, or else at the end.
    Comments m_waitingComments;
    std::string m_text;
    int m_materials = 0;
    std::vector<std::string> m_leftOut;
    std::set<std::pair<std::string, Usage>> m_names;
};

/// The materials that the game makes of a level's images that have no script.
Result<Conversion> convertUnscripted(const Game& game, const std::string& map) {
    const Result<Level> level = loadLevel(game, map, levelOptionsOf(game, {}));
    if (!level)
        return level.failure();
    Conversion result;
    MaterialFile file;
    std::set<std::pair<std::string, Usage>> seen;
    for (const LevelSurface& surface : level->surfaces) {
        const std::string& name = level->materials[static_cast<std::size_t>(surface.material)].name;
        const Usage usage = usageOfLightmap(surface.lightmap);
        if (surface.kind == SurfaceKind::Flare || !seen.emplace(asciiLower(withoutExtension(name)), usage).second ||
            game.find(name, usage))
            continue;
        CompiledMaterial compiled = compileUnscripted(name, game.compileOptions(usage));
        if (compiled.verdict == Verdict::Accepted) {
            file.materials.push_back({std::move(compiled.material)});
        } else {
            result.notes.push_back(
                {Kind::Missing,
                 nullptr,
                 {"image-not-found",
                  Severity::Warning,
                  {},
                  {LACQUER_TR_NOOP("%1 uses '%2', which has neither a script nor an image."), level->name, name},
                  {},
                  name}});
        }
    }
    result.files.push_back({outputName(std::string{withoutExtension(level->name)} + "-images.", Format::Explicit),
                            writeExplicit(file), static_cast<int>(file.materials.size())});
    return result;
}

}  // namespace

Result<Conversion> convert(const Game& game, const ConvertOptions& options, const Progress& progress) {
    ConversionState state;
    if (options.definition)
        return FileConverter{game, options.definition->source, options.to, state}.convertOne(*options.definition);

    std::vector<SourcePointer> sources = options.file ? std::vector{options.file} : game.sources();
    std::erase_if(sources, [&](const SourcePointer& source) { return source != options.file && !game.isOwn(*source); });
    std::ranges::stable_sort(sources, {}, [](const SourcePointer& source) { return asciiLower(source->file().path); });
    Conversion result;
    std::size_t done = 0;
    for (const SourcePointer& source : sources) {
        progress.report(done++, sources.size());
        const PassingTrees trees;
        result.add(
            FileConverter{game, source, options.to, state}.convertFile(options.file || game.isNamedInput(*source)));
        if (state.notes > limits::problems)
            return Failure{tooManyProblems({}).message};
        if (state.isPastLimits())
            return Failure{
                {LACQUER_TR_NOOP("The result is too large: the limit is %1 MiB. Convert fewer files at once."),
                 limits::convertedBytes / limits::mebibyte}};
    }
    for (const std::string& map : options.to == Format::Explicit ? options.maps : std::vector<std::string>{}) {
        Result<Conversion> unscripted = convertUnscripted(game, map);
        if (!unscripted)
            return unscripted.failure();
        result.add(std::move(*unscripted));
    }
    return result;
}

DefinitionRef definitionToWriteFor(const Game& game, const DefinitionRef& definition) {
    if (definition.outline().usage == Usage::Any)
        return definition;
    for (const auto& [general, standing] : game.definitionsOf(definition.name())) {
        if (general.source == definition.source && general.outline().usage == Usage::Any &&
            saysForItsUsage(scriptOf(game, general, commentedMaterial(game, general)).text,
                            commentedMaterial(game, definition).material, game.dialect()))
            return general;
    }
    return definition;
}

WrittenScript scriptOf(const Game& game, const DefinitionRef& definition, const CommentedMaterial& content) {
    std::vector<Material> others;
    for (const auto& [other, standing] : game.definitionsOf(definition.name())) {
        if (content.material.usage == Usage::Any && other.source == definition.source &&
            other.outline().usage != Usage::Any)
            others.push_back(commentedMaterial(game, other).material);
    }
    return writeScriptForUsages(content, others, game.dialect());
}

CommentedMaterial commentedMaterial(const Game& game, const DefinitionRef& definition) {
    return withDecodedComments(definition.commented(compileKeepingVideos(game, definition)),
                               game.encodingOf(*definition.source));
}

}  // namespace lacquer
