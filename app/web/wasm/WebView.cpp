#include "app/web/wasm/WebView.h"

#include "core/assets/levels/LevelEntities.h"
#include "core/game/VisibleStages.h"
#include "renderer/preview/Suitability.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace lacquer {
namespace {

/// The game's choice, or else one that it cannot reach, such as one with an open brace.
ResolvedMaterial asMeant(const Game& game, const std::string& name, const PlayerSettings& settings) {
    const std::vector<RankedDefinition> all = game.definitionsOf(name);
    if (all.empty() || game.find(name, Usage::Lightmapped))
        return game.resolve(name, Usage::Lightmapped, settings);
    return {all.front().definition, game.compile(all.front().definition, Usage::Any, settings)};
}

}  // namespace

void WebView::setGame(GamePointer game, const PlayerSettings& settings) {
    if (settings != m_source.settings)
        m_viewer.reset();
    m_source.game = std::move(game);
    m_source.settings = settings;
}

Result<> WebView::showMaterial(const std::string& name, std::optional<PreviewShape> shape, std::uint32_t hiddenStages) {
    const auto [definition, compiled] = asMeant(*game(), name, settings());
    const Preview* before = m_viewer ? m_viewer->preview() : nullptr;
    const bool isMeaningless = !isSound(compiled.verdict) && !(definition && hasSomethingToDraw(compiled.material));
    if (isMeaningless && before != nullptr && before->spec.material == name)
        return {};

    PreviewSpec spec = previewSpecFor(compiled.material, shape);
    spec.material = name;
    if (before != nullptr && before->spec == spec) {
        m_viewer->world().setGame(game());
    } else {
        Result<Viewer> loaded = Viewer::load(m_source, spec);
        if (!loaded)
            return loaded.failure();
        if (before != nullptr && before->spec.shape == spec.shape && spec.shape != PreviewShape::Fog)
            loaded->camera() = m_viewer->camera();
        m_viewer = std::move(*loaded);
    }
    m_look = {.lights = wantsLights(compiled.material) ? std::optional{CirclingLights{}} : std::nullopt};

    std::optional<Material> shown;
    if (definition && hiddenStages != 0) {
        const auto shows = [hiddenStages](int stage) { return stage >= 32 || (hiddenStages >> stage & 1U) == 0; };
        const bool solo = std::ssize(definition->outline().stages) - std::popcount(hiddenStages) == 1;
        shown = compileVisibleStages(*game(), *definition, compiled, {shows, solo, Usage::Any, settings()}).material;
    } else if (definition && (!isSound(compiled.verdict) || game()->find(name, Usage::Any) != definition)) {
        shown = compiled.material;
    }
    m_viewer->world().setOverride(std::move(shown));
    return {};
}

Result<> WebView::showLevel(const std::string& name) {
    const bool isShown = m_viewer && m_viewer->level() == name;
    if (isShown && m_viewer->world().game()->files() == game()->files()) {
        m_viewer->world().setGame(game());
        return {};
    }
    Result<Viewer> loaded = Viewer::load(m_source, LevelSubject{name});
    if (!loaded)
        return loaded.failure();
    if (isShown)
        loaded->camera() = m_viewer->camera();
    m_viewer = std::move(*loaded);
    m_look = {.widens = true};
    return {};
}

Result<> WebView::showStage(const std::string& level) {
    WorldSource source = m_source;
    source.map = level;
    const auto loaded = World::load(std::move(source));
    m_stage = loaded ? *loaded : nullptr;
    return loaded ? Result<>{} : loaded.failure();
}

bool WebView::draw(Renderer& renderer, double seconds, glm::ivec2 size) {
    if (!m_viewer)
        return false;
    renderer.draw(m_viewer->world(), m_viewer->sceneAt(seconds, size, m_look), {.size = size});
    return m_viewer->isAnimated(m_look);
}

Result<> WebView::drawScene(Renderer& renderer, const Scene& scene, glm::ivec2 size) {
    m_stage->forgetEntities();
    Result<> prepared = m_stage->prepare(scene);
    if (prepared)
        renderer.draw(*m_stage, scene, {.size = size});
    return prepared;
}

void WebView::turn(glm::vec2 degrees) {
    if (m_viewer)
        m_viewer->camera() = turned(m_viewer->camera(), degrees);
}

void WebView::advance(float steps) {
    if (m_viewer)
        m_viewer->camera() = advanced(m_viewer->camera(), steps);
}

void WebView::move(const glm::vec3& step) {
    if (auto* view = m_viewer ? std::get_if<Viewpoint>(&m_viewer->camera()) : nullptr)
        *view = moved(*view, step);
}

void WebView::resetCamera(std::size_t start) {
    if (!m_viewer)
        return;
    if (const Preview* preview = m_viewer->preview()) {
        m_viewer->camera() = preview->orbit;
    } else {
        const std::vector<SpawnPoint> starts = spawnPoints(*m_viewer->world().level());
        m_viewer->camera() = starts[start % starts.size()].view;
    }
}

std::string WebView::shape() const {
    const Preview* preview = m_viewer ? m_viewer->preview() : nullptr;
    return std::string{preview != nullptr ? previewShapeId(preview->spec.shape) : ""};
}

std::string WebView::notices(const Renderer* renderer) const {
    if (!m_viewer)
        return {};
    std::vector<Notice> all = m_viewer->world().notices();
    if (renderer != nullptr)
        std::ranges::move(renderer->fallbacks(m_viewer->world()), std::back_inserter(all));
    std::string lines;
    for (const Notice& notice : all)
        lines.append(notice.message.english()).append("\n");
    return lines;
}

}  // namespace lacquer
