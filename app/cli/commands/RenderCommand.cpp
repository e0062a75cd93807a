#include "app/cli/BackendOption.h"
#include "app/cli/GameArguments.h"
#include "app/cli/PngFile.h"
#include "app/cli/SceneArguments.h"
#include "app/cli/ShotList.h"
#include "app/cli/Writing.h"
#include "app/cli/commands/Commands.h"
#include "core/game/UsageIndex.h"
#include "renderer/planner/Capabilities.h"
#include "renderer/preview/RoomLight.h"
#include "renderer/preview/Suitability.h"
#include "renderer/scenes/SceneWorld.h"
#include "renderer/viewer/Viewer.h"

#include <QDir>
#include <QFileInfo>

#include <cmath>

namespace lacquer {
namespace {

ExitStatus reportRenderProblem(ExitStatus status, const Message& message) {
    printProblem(Severity::Error, message);
    return status;
}

/// "640x480", or one number for a square.
std::optional<glm::ivec2> parsePictureSize(const QString& text) {
    const QStringList sides = text.split(u'x', Qt::KeepEmptyParts, Qt::CaseInsensitive);
    const glm::ivec2 size{sides.front().toInt(), sides.back().toInt()};
    if (sides.size() > 2 || std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestPictureSide)
        return std::nullopt;
    return size;
}

/// `a.png` becomes `a-0007.png`.
QString framePath(const QString& path, int frame) {
    const QString suffix = QFileInfo{path}.suffix();
    const qsizetype stem = suffix.isEmpty() ? path.size() : path.size() - suffix.size() - 1;
    return path.first(stem) + QStringLiteral("-%1").arg(frame, 4, 10, QLatin1Char('0')) + path.sliced(stem);
}

void warnOfMissingBloom(const OffscreenRenderer& renderer, const BloomSetting& bloom) {
    if (bloom.enabled && !renderer->capabilities().bloom)
        printProblem(Severity::Warning, {LACQUER_TR_NOOP("%1 cannot draw bloom, so the picture has none."),
                                         backendTitle(renderer->backend())});
}

/// An error where a model is lost or the game draws its grid; a sky that only lacks its box is no error.
Severity severityInScene(const Notice& notice, const World& world) {
    const bool isDrawn = !notice.material.empty() &&
                         world.game()->resolve(notice.material, Usage::Any).compiled.verdict == Verdict::Accepted;
    return isDrawn ? Severity::Warning : Severity::Error;
}

class RenderCommand final : public Command {
public:
    std::string name() const override { return "render"; }
    bool draws() const override { return true; }
    std::string summary() const override { return "Draw a material, a scene or a list of shots into PNG files."; }

    std::vector<Option> options() override {
        Option input = m_game.inputOption();
        input.required = false;
        Option shape{"--shape", &m_shape, "What to draw it on. The default suits the material.", "SHAPE"};
        for (const PreviewShape choice : allPreviewShapes)
            shape.choices.emplace_back(previewShapeId(choice));
        std::vector<Option> all{
            input,
            {"NAME", &m_material, "The material, or an image that has no script."},
            {.names = "-o,--output",
             .target = &m_output,
             .help = "The PNG file; with --shots, the folder.",
             .valueName = "PATH",
             .required = true},
            shape,
            {"--seed", &m_seed, "Picks the hills of --shape terrain.", "N"},
            {"--model", &m_model, "Draws this model, which uses the material.", "PATH"},
            {"--skin", &m_skin, "The model's skin.", "PATH"},
            {"--map", &m_map, "Draws the largest place where this level uses the material.", "NAME"},
            {"--time", &m_seconds, "The moment, in seconds.", "SECONDS"},
            {"--frames", &m_frames, "Writes a sequence: a.png becomes a-0000.png and so on.", "N"},
            {"--fps", &m_framesPerSecond, "The sequence's frames per second.", "RATE"},
            {"--size", &m_size, "The picture's size in pixels.", "WxH"},
            {"--overbright", &m_settings.overbrightBits, "1 as in full screen, 0 as in a window.", "BITS", {"0", "1"}},
            {"--picmip", &m_settings.picmip, "How many times images are halved.", "N", {"0", "1", "2", "3", "4"}},
            {"--vertex-lighting", &m_settings.vertexLighting, "Draws as the game does with vertex lighting."},
            {"--no-detail", &m_noDetail, "Leaves out detail stages."},
            {"--shots", &m_shots, "Draws the shots of this file, in place of INPUT and NAME.", "SHOTS.json"},
            m_backend.option(),
            m_game.baseGameOption(),
            m_game.dialectOption(),
            m_writing.dryRunOption(),
        };
        std::ranges::move(m_around.options(), std::back_inserter(all));
        return all;
    }

    ExitStatus run() override {
        if (const Result<> sound = checkCall(); !sound)
            return reportRenderProblem(ExitStatus::WrongCall, sound.failure().message);
        return m_shots.isEmpty() ? drawMaterialOrScene() : drawShots();
    }

private:
    Result<> checkCall() const {
        const bool hasInput = !m_game.request().inputs.join(QString{}).isEmpty();
        const std::array subjects{!m_material.isEmpty(), m_around.hasScene(), !m_shots.isEmpty()};
        if (std::ranges::count(subjects, true) != 1 || hasInput != m_shots.isEmpty())
            return Failure{{LACQUER_TR_NOOP("Give either INPUT and NAME, or INPUT and --scene, or --shots.")}};
        if (m_around.hasScene() && !(m_shape + m_model + m_skin + m_map).isEmpty())
            return Failure{
                {LACQUER_TR_NOOP("A scene has its own objects, so it takes no --shape, --model, --skin or --map.")}};
        if (!m_around.sky().empty() && !(m_map + m_shots).isEmpty())
            return Failure{{LACQUER_TR_NOOP("A level has its own sky, so --map and --shots take no --sky.")}};
        return m_around.check();
    }

    bool writePicture(const OffscreenRenderer& renderer, const World& world, glm::ivec2 size,
                      const QString& path) const {
        const Result<> memory = renderer->checkMemory(world);
        const Result<ChangeSet> picture =
            memory ? pngFile(path, size, renderer->readPixels(size))
                   : Failure{Message{LACQUER_TR_NOOP("%1 was not drawn."), path.toStdString()}.then(
                         memory.failure().message)};
        if (!picture)
            printProblem(Severity::Error, picture.failure().message);
        return picture && m_writing.write(*picture);
    }

    ExitStatus drawShots() const {
        const Result<ShotList> list = readShotList(m_shots);
        if (!list)
            return reportRenderProblem(ExitStatus::WrongCall, list.failure().message);
        GameRequest options = m_game.request();
        options.inputs = list->gameFolders;
        options.dialect = options.dialect ? options.dialect : list->dialect;
        const GamePointer game = openGameAndReport(options);
        const auto renderer = game ? m_backend.openAndReport(list->size) : std::nullopt;
        if (!renderer)
            return ExitStatus::WrongCall;

        warnOfMissingBloom(*renderer, m_around.bloom());
        ExitStatus status = ExitStatus::Fine;
        ShotWorlds worlds{game, list->settings, makeAssetCache()};
        std::set<std::string> warned;
        for (const Shot& shot : list->shots) {
            const QString path = QDir{m_output}.filePath(QString::fromStdString(shot.out));
            const auto world = worlds.worldFor(shot);
            if (!world) {
                status = reportRenderProblem(
                    ExitStatus::ErrorsInInput,
                    Message{LACQUER_TR_NOOP("%1 was not drawn."), shot.out}.then(world.failure().message));
                continue;
            }
            (*renderer)->draw(**world, shot.scene, {.size = list->size, .bloom = m_around.bloom().forFrame()});
            if (!writePicture(*renderer, **world, list->size, path))
                return ExitStatus::WrongCall;
            for (const Notice& notice : (*world)->notices()) {
                if (warned.insert(notice.message.english()).second)
                    printProblem(Severity::Warning, notice.message);
            }
        }
        return status;
    }

    ExitStatus drawMaterialOrScene() {
        constexpr int mostFrames = 9999;
        const std::optional<glm::ivec2> size = parsePictureSize(m_size);
        if (!size)
            return reportRenderProblem(
                ExitStatus::WrongCall,
                {LACQUER_TR_NOOP("--size takes sides from 1 to %1, such as 640x480."), largestPictureSide});
        if (m_frames < 1 || m_frames > mostFrames || m_framesPerSecond <= 0 ||
            !std::isfinite(m_seconds + 1 / m_framesPerSecond))
            return reportRenderProblem(
                ExitStatus::WrongCall,
                {LACQUER_TR_NOOP("--frames takes 1 to %1, --fps a rate above 0, and --time a number."), mostFrames});
        m_settings.detailStages = !m_noDetail;
        const GamePointer game = openGameAndReport(m_game.request());
        if (!game)
            return ExitStatus::WrongCall;
        if (const Result<> sky = checkSky(*game, m_around.sky()); !sky)
            return reportRenderProblem(ExitStatus::ErrorsInInput, sky.failure().message);
        return m_around.hasScene() ? drawScene(game, *size) : drawMaterial(game, *size);
    }

    ExitStatus drawScene(const GamePointer& game, glm::ivec2 size) const {
        const auto read = m_around.readAndReport(*game->files());
        if (const auto* status = std::get_if<ExitStatus>(&read))
            return *status;
        const auto& document = std::get<SceneDocument>(read);
        const Viewer viewer = *Viewer::load({.game = game, .settings = m_settings}, SceneSubject{document});
        const Message& skyProblem = viewer.scene()->skyProblem();
        if (!skyProblem.empty())
            printProblem(Severity::Error, skyProblem);
        const ExitStatus status = drawFrames(viewer, {}, document.bloom, size);
        const auto isError = [&](const Notice& notice) {
            return severityInScene(notice, viewer.world()) == Severity::Error;
        };
        const bool sound =
            game->problems().empty() && skyProblem.empty() && std::ranges::none_of(viewer.world().notices(), isError);
        return status == ExitStatus::Fine && !sound ? ExitStatus::ErrorsInInput : status;
    }

    ExitStatus drawMaterial(const GamePointer& game, glm::ivec2 size) const {
        const ResolvedMaterial resolved = chooseDefinition(*game);
        const Verdict verdict = resolved.compiled.verdict;
        if (!resolved.definition && verdict != Verdict::Accepted)
            return reportRenderProblem(
                ExitStatus::ErrorsInInput,
                {LACQUER_TR_NOOP("There is neither a material nor an image named %1."), m_material.toStdString()});
        for (const Diagnostic& diagnostic : resolved.compiled.diagnostics) {
            if (resolved.definition && diagnostic.severity == Severity::Error)
                printDiagnostic(*resolved.definition->source, diagnostic);
        }
        const Material& material = resolved.compiled.material;
        Result<Viewer> viewer = Viewer::load({.game = game, .settings = m_settings}, subjectFor(*game, material));
        if (const Result<> ready = viewer ? aimAtMaterial(*viewer) : viewer.failure(); !ready)
            return reportRenderProblem(ExitStatus::ErrorsInInput, ready.failure().message);
        if (resolved.definition && verdict == Verdict::Accepted &&
            game->standingOf(*resolved.definition) != Standing::Used)
            viewer->world().setOverride(material);

        const ViewLook look{.lights = m_around.lights(m_map.isEmpty() && wantsLights(material))};
        const ExitStatus status = drawFrames(*viewer, look, m_around.bloom(), size);
        const bool sound =
            game->problems().empty() && (verdict == Verdict::Accepted || verdict == Verdict::NothingToDraw);
        return status == ExitStatus::Fine && !sound ? ExitStatus::ErrorsInInput : status;
    }

    /// The input's own definition, even where a base game's would win.
    ResolvedMaterial chooseDefinition(const Game& game) const {
        for (const RankedDefinition& ranked : game.definitionsOf(m_material.toStdString())) {
            if (game.isOwn(ranked.definition))
                return {ranked.definition, game.compile(ranked.definition, Usage::Any, m_settings)};
        }
        return game.resolve(m_material.toStdString(), Usage::Lightmapped, m_settings);
    }

    Subject subjectFor(const Game& game, const Material& material) const {
        if (!m_map.isEmpty())
            return LevelSubject{m_map.toStdString()};
        PreviewSpec spec = previewSpecFor(material, previewShapeWithId(m_shape.toStdString()), m_model.toStdString(),
                                          m_skin.toStdString());
        spec.material = m_material.toStdString();
        spec.sky = m_around.sky();
        spec.seed = m_seed;
        addMapLight(spec, game);
        return subjectOf(spec);
    }

    /// In a level, turns the camera to the largest place that shows the material.
    Result<> aimAtMaterial(Viewer& viewer) const {
        if (m_map.isEmpty())
            return {};
        const std::vector<MaterialSight> sights = sightsOf(*viewer.world().level(), m_material.toStdString(), 1);
        if (sights.empty())
            return Failure{
                {LACQUER_TR_NOOP("The level %1 does not use %2."), m_map.toStdString(), m_material.toStdString()}};
        viewer.camera() = sights.front().view;
        return {};
    }

    ExitStatus drawFrames(const Viewer& viewer, const ViewLook& look, const BloomSetting& bloom,
                          glm::ivec2 size) const {
        const auto renderer = m_backend.openAndReport(size);
        if (!renderer)
            return ExitStatus::WrongCall;
        for (int frame = 0; frame < m_frames; ++frame) {
            (*renderer)->draw(viewer.world(), viewer.sceneAt(m_seconds + frame / m_framesPerSecond, size, look),
                              {.size = size, .bloom = bloom.forFrame()});
            const QString path = m_frames > 1 ? framePath(m_output, frame) : m_output;
            if (!writePicture(*renderer, viewer.world(), size, path))
                return ExitStatus::WrongCall;
        }
        for (const Notice& notice : viewer.world().notices())
            printProblem(m_around.hasScene() ? severityInScene(notice, viewer.world()) : Severity::Warning,
                         notice.message);
        for (const Notice& notice : (*renderer)->fallbacks(viewer.world()))
            printProblem(Severity::Warning, notice.message);
        warnOfMissingBloom(*renderer, bloom);
        return ExitStatus::Fine;
    }

    GameArguments m_game;
    Writing m_writing;
    SceneArguments m_around;
    BackendOption m_backend;
    QString m_material;
    QString m_output;
    QString m_shots;
    QString m_shape;
    QString m_model;
    QString m_skin;
    QString m_map;
    QString m_size = QStringLiteral("512x512");
    double m_seconds = 0;
    int m_frames = 1;
    double m_framesPerSecond = 25;
    PlayerSettings m_settings;
    bool m_noDetail = false;
    int m_seed = PreviewSpec{}.seed;
};

}  // namespace

std::unique_ptr<Command> makeRenderCommand() {
    return std::make_unique<RenderCommand>();
}

}  // namespace lacquer
