// What viewer.js calls, as runtime.d.ts declares it. Bytes cross as a `std::string*`, which the receiver deletes; a
// call that can fail gives its reason in that way, or null.

#include "app/web/SceneBytes.h"
#include "app/web/wasm/MemoryGame.h"
#include "app/web/wasm/WebView.h"
#include "core/script/Dialect.h"

#include <memory>
#include <utility>

// NOLINTNEXTLINE(readability-identifier-naming): Emscripten's name.
extern "C" void* emscripten_webgl_get_proc_address(const char* name);

#define LACQUER_EXPORT extern "C" [[gnu::used]]

namespace lacquer {

/// One for each WebGL context.
struct WebHost {
    std::shared_ptr<AssetCache> cache = makeAssetCache();
    std::unique_ptr<Renderer> renderer;
    /// For the next game.
    MemoryFiles files;
    MemoryFiles texts;
};

namespace {

using Bytes = std::string*;

std::string taken(Bytes bytes) {
    return std::move(*std::unique_ptr<std::string>{bytes});
}

Bytes given(std::string text) {
    return std::make_unique<std::string>(std::move(text)).release();
}

template <typename Value>
Bytes reasonOf(const Result<Value>& result) {
    return result ? nullptr : given(result.failure().message.english());
}

}  // namespace

LACQUER_EXPORT Bytes newBytes(std::size_t size) {
    return given(std::string(size, '\0'));
}

LACQUER_EXPORT char* startOfBytes(Bytes bytes) {
    return bytes->data();
}

LACQUER_EXPORT std::size_t sizeOfBytes(Bytes bytes) {
    return bytes->size();
}

LACQUER_EXPORT void deleteBytes(Bytes bytes) {
    taken(bytes);
}

LACQUER_EXPORT WebHost* newHost() {
    return std::make_unique<WebHost>().release();
}

LACQUER_EXPORT Bytes startRenderer(WebHost* host) {
    const GlLoader loader = [](const char* name) {
        return reinterpret_cast<GlFunction>(emscripten_webgl_get_proc_address(name));
    };
    auto made = Renderer::create(loader, BackendKind::Gles2);
    if (made)
        host->renderer = std::move(*made);
    return reasonOf(made);
}

LACQUER_EXPORT void stopRenderer(WebHost* host) {
    host->renderer.reset();
}

LACQUER_EXPORT WebView* newView(WebHost* host) {
    return std::make_unique<WebView>(host->cache).release();
}

LACQUER_EXPORT void deleteView(WebView* view) {
    std::default_delete<WebView>{}(view);
}

LACQUER_EXPORT void addFile(WebHost* host, bool isText, Bytes path, Bytes bytes) {
    (isText ? host->texts : host->files)[taken(path)] = taken(bytes);
}

/// Of what has been added since the last call.
LACQUER_EXPORT Bytes setGame(WebHost* host, WebView* view, Bytes dialect, int overbrightBits) {
    const std::string id = taken(dialect);
    MemoryFiles files = std::exchange(host->files, {});
    const MemoryFiles texts = std::exchange(host->texts, {});
    const std::optional<Dialect> known = dialectWithId(id);
    if (!known)
        return given("There is no dialect " + id + '.');
    view->setGame(memoryGame(*known, std::move(files), texts), {.overbrightBits = overbrightBits != 0 ? 1 : 0});
    return nullptr;
}

LACQUER_EXPORT void setText(WebView* view, Bytes path, Bytes text) {
    view->setGame(view->game()->withText(memoryFile(taken(path)), taken(text)), view->settings());
}

LACQUER_EXPORT Bytes showMaterial(WebView* view, Bytes name, Bytes shape, std::uint32_t hiddenStages) {
    return reasonOf(view->showMaterial(taken(name), previewShapeWithId(taken(shape)), hiddenStages));
}

LACQUER_EXPORT Bytes showLevel(WebView* view, Bytes name) {
    return reasonOf(view->showLevel(taken(name)));
}

LACQUER_EXPORT Bytes showStage(WebView* view, Bytes level) {
    return reasonOf(view->showStage(taken(level)));
}

LACQUER_EXPORT bool drawView(WebHost* host, WebView* view, double seconds, int width, int height) {
    return view->draw(*host->renderer, seconds, {width, height});
}

LACQUER_EXPORT Bytes drawScene(WebHost* host, WebView* view, Bytes scene, int width, int height) {
    return reasonOf(view->drawScene(*host->renderer, sceneOfBytes(taken(scene)), {width, height}));
}

LACQUER_EXPORT void turnCamera(WebView* view, float right, float down) {
    view->turn({right, down});
}

LACQUER_EXPORT void advanceCamera(WebView* view, float steps) {
    view->advance(steps);
}

LACQUER_EXPORT void moveCamera(WebView* view, float forward, float left, float up) {
    view->move({forward, left, up});
}

LACQUER_EXPORT void resetCamera(WebView* view, std::size_t start) {
    view->resetCamera(start);
}

LACQUER_EXPORT Bytes shapeOfView(WebView* view) {
    return given(view->shape());
}

LACQUER_EXPORT Bytes noticesOfView(WebHost* host, WebView* view) {
    return given(view->notices(host->renderer.get()));
}

}  // namespace lacquer
