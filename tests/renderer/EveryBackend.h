#pragma once

#include "core/host/offscreen/OffscreenRenderer.h"
#include "tests/renderer/TestGame.h"

/// Allows two levels for the rounding that drivers do differently.
#define COMPARE_COLOR(actual, ...)                                                                                     \
    do {                                                                                                               \
        const glm::ivec3 onScreen{actual};                                                                             \
        QVERIFY2(glm::all(glm::lessThanEqual(glm::abs(onScreen - glm::ivec3{__VA_ARGS__}), glm::ivec3{2})),            \
                 qPrintable(describeVector(onScreen)));                                                                \
    } while (false)

/// Without EGL, a context needs more than the least application.
#define LACQUER_DRAWING_TEST_MAIN(TestClass)                                                                           \
    int main(int argc, char** argv) {                                                                                  \
        const auto application = lacquer::makeOffscreenApplication(argc, argv);                                        \
        TestClass test;                                                                                                \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }

namespace lacquer {

/// Only EGL gives OpenGL ES.
inline std::vector<BackendKind> backendsOfThisSystem() {
    std::vector<BackendKind> kinds{backendsByPreference.begin(), backendsByPreference.end()};
#ifndef Q_OS_LINUX
    std::erase(kinds, BackendKind::Gles2);
#endif
    return kinds;
}

/// For a test class whose every test runs on every back end. Its `initTestCase_data` and `init` call these.
class EveryBackend {
protected:
    static constexpr glm::ivec2 pictureSize{64, 64};
    static constexpr glm::ivec2 middle{32, 32};
    using Pixels = std::vector<std::uint8_t>;

    static void addBackendRows() {
        QTest::addColumn<BackendKind>("backend");
        for (const BackendKind kind : backendsOfThisSystem())
            QTest::newRow(backendId(kind).data()) << kind;
    }

    void switchBackend() {
        QFETCH_GLOBAL(BackendKind, backend);
        if (m_renderer.renderer && m_renderer->backend() == backend)
            return;
        m_renderer.renderer.reset();
        m_renderer.context.reset();
        auto made = makeOffscreenRenderer(pictureSize, backend);
        VERIFY_SUCCEEDS(made);
        m_renderer = std::move(*made);
        // Mesa falls back to another driver without a word.
        QVERIFY2(m_renderer->driver().starts_with(qgetenv("GALLIUM_DRIVER").toStdString()),
                 m_renderer->driver().c_str());
    }

    Pixels picture(World& world, const Scene& scene, FrameOptions options = {}) {
        options.size = pictureSize;
        m_renderer->draw(world, scene, options);
        return m_renderer->readPixels(pictureSize);
    }

    static glm::ivec3 colorIn(const Pixels& pixels, glm::ivec2 pixel) {
        const auto first = pixels.begin() + std::ptrdiff_t{4} * (pixel.y * pictureSize.x + pixel.x);
        return {first[0], first[1], first[2]};
    }

    glm::ivec3 colorAt(World& world, const Scene& scene = {}, glm::ivec2 pixel = middle,
                       const FrameOptions& options = {}) {
        return colorIn(picture(world, scene, options), pixel);
    }

    /// Through a pixel's centre, for a camera at the origin that looks along +X with a field of view of 90 degrees.
    static glm::dvec3 rayThrough(glm::ivec2 pixel) {
        return {1, 1.0 - 2.0 * (glm::dvec2{pixel} + 0.5) / glm::dvec2{pictureSize}};
    }

    OffscreenRenderer m_renderer;
};

}  // namespace lacquer
