#include "tests/renderer/EveryBackend.h"

#include <numbers>

using namespace lacquer;

namespace {

constexpr double pi = std::numbers::pi;

// The formulas as they were published, in angles, and so unlike the shader's.

/// Oren and Nayar, "Generalization of Lambert's Reflectance Model", 1994: the qualitative model, for an irradiance of
/// pi.
double orenNayar(glm::dvec3 normal, glm::dvec3 toLight, glm::dvec3 toEye, double sigma) {
    const double incoming = std::acos(glm::dot(normal, toLight));
    const double outgoing = std::acos(glm::dot(normal, toEye));
    const auto flattened = [&](glm::dvec3 direction) {
        return glm::normalize(direction - normal * glm::dot(normal, direction));
    };
    const double a = 1 - 0.5 * sigma * sigma / (sigma * sigma + 0.33);
    const double b = 0.45 * sigma * sigma / (sigma * sigma + 0.09);
    return std::cos(incoming) *
           (a + b * std::max(0.0, glm::dot(flattened(toLight), flattened(toEye))) *
                    std::sin(std::max(incoming, outgoing)) * std::tan(std::min(incoming, outgoing)));
}

/// Cook and Torrance, "A Reflectance Model for Computer Graphics", 1982, with Beckmann's distribution normalised and
/// Schlick's Fresnel term, for the same irradiance.
glm::dvec3 cookTorrance(glm::dvec3 normal, glm::dvec3 toLight, glm::dvec3 toEye, double m, glm::dvec3 reflectance) {
    const glm::dvec3 halfway = glm::normalize(toLight + toEye);
    const double alpha = std::acos(std::min(1.0, glm::dot(normal, halfway)));
    const double nl = glm::dot(normal, toLight);
    const double nv = glm::dot(normal, toEye);
    const double vh = glm::dot(toEye, halfway);
    const double d = std::exp(-std::pow(std::tan(alpha) / m, 2)) / (pi * m * m * std::pow(std::cos(alpha), 4));
    const double g = std::min({1.0, 2 * std::cos(alpha) * nv / vh, 2 * std::cos(alpha) * nl / vh});
    const glm::dvec3 f = reflectance + (1.0 - reflectance) * std::pow(1 - vh, 5);
    return pi * nl * f * d * g / (4 * nl * nv);
}

constexpr glm::dvec3 ballCenter{100, 0, 0};
constexpr double ballRadius = 64;

/// The half that faces the origin, in strips so fine that it is round. It has no light of its own.
BspDescription ballLevel() {
    constexpr int steps = 160;
    BspDescription level;
    for (int row = 0; row < steps; ++row) {
        BspSurface& strip =
            level.surfaces.emplace_back(BspSurface{.material = "m", .type = BspSurface::Mesh, .lightmap = -1});
        for (int column = 0; column <= steps; ++column) {
            for (const int edge : {row, row + 1}) {
                const double polar = pi * edge / steps;
                const double turn = pi * column / steps;
                const glm::dvec3 normal{-std::sin(polar) * std::sin(turn), std::sin(polar) * std::cos(turn),
                                        std::cos(polar)};
                strip.vertices.push_back(
                    {.position = ballCenter + ballRadius * normal, .normal = normal, .color = {0, 0, 0, 255}});
            }
            for (const int corner : {0, 2, 1, 1, 2, 3}) {
                if (column < steps)
                    strip.indices.push_back(2 * column + corner);
            }
        }
    }
    return level;
}

Material litMaterial(std::vector<StageFeature> features, std::string image = "tan.tga") {
    return {.name = "m",
            .cull = Cull::None,
            .stages = {{.image = FileImage{std::move(image)}, .features = std::move(features)}}};
}

const std::vector<NamedBytes>& litImages() {
    static const std::vector<NamedBytes> images{{"tan.tga", solidTga({200, 160, 120, 255})},
                                                {"white.tga", solidTga({255, 255, 255, 255})},
                                                {"flat.tga", solidTga({128, 128, 255, 255})},
                                                {"right.tga", solidTga({171, 128, 247, 255})},
                                                {"down.tga", solidTga({128, 171, 247, 255})}};
    return images;
}

/// Black but for dynamic lights.
BspDescription unlitWall() {
    return {.surfaces = {wallAt("m", 100)}, .lightmaps = {{0, 0, 0}}};
}

}  // namespace

class LightingTest : public QObject, EveryBackend {
    Q_OBJECT

    bool lightsPixels() { return m_renderer->backend() != BackendKind::Gl1; }

    glm::ivec2 brightestPixel(World& world, const Scene& scene) {
        const Pixels pixels = picture(world, scene);
        glm::ivec2 best{0};
        for (int index = 0; index < pictureSize.x * pictureSize.y; ++index) {
            const glm::ivec2 pixel{index % pictureSize.x, index / pictureSize.x};
            best = colorIn(pixels, pixel).r > colorIn(pixels, best).r ? pixel : best;
        }
        return best;
    }

    /// The largest difference from `shade(normal, toLight, toEye)`, summed over the lights, on all of the ball but its
    /// rim.
    template <typename Shade>
    double worstErrorOnBall(World& world, const Shade& shade) {
        const Scene scene{.lights = {{{-20, 60, 40}, 400, {1, 0.9F, 0.7F}},
                                     {{40, -110, -50}, 260, {0.2F, 0.4F, 1}},
                                     {{120, 20, 140}, 300, {0.1F, 0.8F, 0.1F}}}};
        const Pixels pixels = picture(world, scene);
        double worst = 0;
        int compared = 0;
        for (int index = 0; index < pictureSize.x * pictureSize.y; ++index) {
            const glm::ivec2 pixel{index % pictureSize.x, index / pictureSize.x};
            const glm::dvec3 ray = glm::normalize(rayThrough(pixel));
            const double along = glm::dot(ray, ballCenter);
            const double inside = ballRadius * ballRadius - glm::dot(ballCenter, ballCenter) + along * along;
            if (inside < 0.01 * ballRadius * ballRadius)
                continue;
            const glm::dvec3 point = ray * (along - std::sqrt(inside));
            const glm::dvec3 normal = (point - ballCenter) / ballRadius;
            glm::dvec3 sum{0};
            for (const SceneLight& light : scene.lights) {
                const glm::dvec3 offset = glm::dvec3{light.origin} - point;
                const double falloff = std::pow(std::max(0.0, 1 - std::pow(glm::length(offset) / light.radius, 2)), 2);
                if (glm::dot(offset, normal) > 0)
                    sum += falloff * glm::dvec3{light.color} * shade(normal, glm::normalize(offset), -ray);
            }
            const glm::dvec3 error = glm::abs(255.0 * glm::min(sum, 1.0) - glm::dvec3{colorIn(pixels, pixel)});
            worst = std::max({worst, error.r, error.g, error.b});
            ++compared;
        }
        return compared > 2000 ? worst : 255;
    }

private slots:
    void initTestCase_data() { addBackendRows(); }
    void init() { switchBackend(); }

    void matchesThePublishedFormulasOnABall() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        const TestGame game{"", ballLevel(), litImages()};
        const auto world = game.level();
        const glm::dvec3 albedo = glm::dvec3{200, 160, 120} / 255.0;
        for (const float roughness : {0.1F, 0.2F, 0.35F, 0.5F, 0.75F, 1.0F}) {
            const Lit lit{
                .roughness = roughness, .diffuse = 0.8F, .specular = 0.7F, .reflectance = {0.2F, 0.1F, 0.04F}};
            world->setOverride(litMaterial({lit}));
            const double worst = worstErrorOnBall(*world, [&](glm::dvec3 normal, glm::dvec3 toLight, glm::dvec3 toEye) {
                return 0.8 * albedo * orenNayar(normal, toLight, toEye, roughness) +
                       0.7 * cookTorrance(normal, toLight, toEye, roughness, lit.reflectance);
            });
            qInfo("At roughness %g the largest difference is %.2f levels.", roughness, worst);
            QVERIFY(worst <= 2);
        }
        world->setOverride(litMaterial({Lit{.roughness = 0, .specular = 0}}));
        const double worst = worstErrorOnBall(*world, [&](glm::dvec3 normal, glm::dvec3 toLight, glm::dvec3) {
            return albedo * glm::dot(normal, toLight);
        });
        qInfo("From Lambert's law the largest difference is %.2f levels.", worst);
        QVERIFY(worst <= 2);
    }

    void aNormalMapsHighlightFollowsItsLight() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        const TestGame game{"", unlitWall(), litImages()};
        const auto world = game.level();
        const auto highlight = [&](const char* map, glm::vec3 light, glm::vec2 scale = {1, 1}) {
            world->setOverride(litMaterial(
                {Lit{.roughness = 0.1F, .diffuse = 0, .reflectance = glm::vec3{0.03F}}, NormalMap{{map}, scale}}));
            return brightestPixel(*world, {.lights = {{light, 5000}}});
        };
        const auto isNear = [](glm::ivec2 pixel, glm::ivec2 wanted) {
            return glm::distance(glm::vec2{pixel}, glm::vec2{wanted}) < 2.5F;
        };
        // A mirror shows a light that stands beside the eye halfway toward it.
        QVERIFY(isNear(highlight("flat.tga", {0, 0, 0}), middle));
        QVERIFY(isNear(highlight("flat.tga", {0, -100, 0}), {48, 32}));
        QVERIFY(isNear(highlight("flat.tga", {0, 0, 100}), {32, 16}));
        // Normals that lean 20 degrees to the right face the eye from its left.
        QVERIFY(isNear(highlight("right.tga", {0, 0, 0}), {20, 32}));
        QVERIFY(isNear(highlight("right.tga", {0, 0, 60}), {20, 22}));
        QVERIFY(isNear(highlight("right.tga", {0, 0, 0}, {-1, 1}), {43, 32}));
        QVERIFY(isNear(highlight("down.tga", {0, 0, 0}), {32, 20}));
    }

    void takesItsDirectionInALevelFromTheGrid() {
        const auto shade = [this](std::uint8_t azimuth, const char* map) {
            const TestGame game{"",
                                {.surfaces = {wallAt("m", 100)},
                                 .lightmaps = {{32, 32, 32}},
                                 .gridLight = {{{10, 10, 10}, {50, 50, 50}, 64, azimuth}}},
                                litImages()};
            const auto world = game.level();
            world->setOverride(litMaterial({Lit{.roughness = 0, .specular = 0}, NormalMap{{map}}}, "white.tga"));
            return colorAt(*world).r;
        };
        constexpr std::uint8_t fromLeft = 96;
        constexpr std::uint8_t fromRight = 160;
        QVERIFY(std::abs(shade(fromLeft, "flat.tga") - 128) <= 1);
        // 128 * (0.12 + cos(45 -+ 20 degrees)) / (0.12 + cos(45 degrees)).
        QVERIFY(std::abs(shade(fromRight, "right.tga") - (lightsPixels() ? 159 : 128)) <= 2);
        QVERIFY(std::abs(shade(fromLeft, "right.tga") - (lightsPixels() ? 84 : 128)) <= 2);
    }

    void aLevelsKeptLightFollowsTheSun() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        const auto sunFrom = [](const char* degrees) {
            return std::string{"sun { q3map_sun 1 1 1 100 "} + degrees + " 0;{ map red } }";
        };
        const TestGame game{sunFrom("135"),
                            {.surfaces = {wallAt("sun", 400), wallAt("m", 100)}, .lightmaps = {{32, 32, 32}}},
                            litImages()};
        const auto world = game.level();
        world->setOverride(litMaterial({Lit{.roughness = 0, .specular = 0}, NormalMap{{"right.tga"}}}, "white.tga"));
        // 128 * (1 + cos(45 +- 20 degrees)) / (1 + cos(45 degrees)).
        COMPARE_COLOR(colorAt(*world), glm::ivec3{107});
        world->setGame(TestGame::edited(world->game(), sunFrom("225")));
        COMPARE_COLOR(colorAt(*world), glm::ivec3{143});
    }

    void aLightmapsHighlightGetsOnlyTheLightThatArrives() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        const TestGame game{"",
                            {.surfaces = {wallAt("m", 100)},
                             .lightmaps = {{32, 32, 32}},
                             .gridLight = {{{10, 10, 10}, {50, 50, 50}, 64, 96}}},
                            litImages()};
        const auto world = game.level();
        world->setOverride(
            litMaterial({Lit{.roughness = 0.5F, .ambient = 0, .diffuse = 0, .reflectance = glm::vec3{1}}}));
        const double cosine = std::sqrt(0.5);
        const glm::dvec3 highlight =
            cookTorrance({-1, 0, 0}, {-cosine, cosine, 0}, -glm::normalize(rayThrough(middle)), 0.5, glm::dvec3{1});
        COMPARE_COLOR(colorAt(*world), 128 * cosine / (0.12 + cosine) * highlight);
    }

    void multipliesTheReflectanceByTheSpecularMap() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        const TestGame game{"", unlitWall(), litImages()};
        const auto world = game.level();
        const Scene scene{.lights = {{{0, 0, 0}, 50000}}};
        const Lit lit{.roughness = 0.64F, .diffuse = 0, .reflectance = glm::vec3{1}};
        // Head on, the highlight is the reflectance over 4 m^2, and half alpha takes the root of m.
        world->setOverride(litMaterial({lit, SpecularMap{{"red.tga"}}}));
        COMPARE_COLOR(colorAt(*world, scene), 122, 0, 0);
        world->setOverride(litMaterial({lit, SpecularMap{{"grey.tga"}}}));
        COMPARE_COLOR(colorAt(*world, scene), 39, 39, 39);
    }

    void shiftsTheImageByTheHeightMap() {
        Bitmap ramp{256, 1};
        for (int x = 0; x < ramp.width; ++x)
            std::ranges::fill(std::span{ramp.pixel(x, 0), 4}, static_cast<std::uint8_t>(x));
        std::vector<NamedBytes> images = litImages();
        images.push_back({"ramp.tga", buildTga(ramp)});
        const TestGame game{"", {.surfaces = {wallAt("m", 100)}, .lightmaps = {{64, 64, 64}}}, images};
        const auto world = game.level();
        const glm::ivec2 pixel{56, 32};
        const auto seen = [&](const char* heights, Channel channel) {
            Material material = litMaterial({Lit{.roughness = 0, .specular = 0}, HeightMap{{heights}, channel, 0.1F}});
            material.stages[0].image = FileImage{"ramp.tga", {.mipmaps = false}};
            world->setOverride(material);
            return colorAt(*world, {}, pixel).r;
        };
        const int level = seen("white.tga", Channel::Red);
        const double wholeShift = lightsPixels() ? 256 * 0.1 * -rayThrough(pixel).y : 0;
        QVERIFY(std::abs(seen("blue.tga", Channel::Red) - level - wholeShift) <= 1.5);
        QVERIFY(std::abs(seen("grey.tga", Channel::Alpha) - level - wholeShift / 2) <= 1.5);
    }

    void aSpriteTakesTheLightsNearestToIt() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        const TestGame game{"", {.surfaces = {wallAt("red", 500)}, .gridLight = LightGrid::Cell{}}, litImages()};
        const auto world = game.level();
        world->setOverride(litMaterial({Lit{.roughness = 0, .ambient = 0, .specular = 0}}, "white.tga"));
        Scene scene{.entities = {{.material = "m", .origin = {400, 0, 0}, .spriteRadius = 50}}};
        scene.lights.assign(8, {{0, 0, 0}, 100});
        scene.lights.push_back({{200, 0, 0}, 400, {0, 1, 0}});
        COMPARE_COLOR(colorAt(*world, scene), 0, 143, 0);
    }

    void lightsPastTheEndOfABatch() {
        if (!lightsPixels())
            QSKIP("It falls back to plain light.");
        // Three of the ball's strips fill a batch, and the fourth begins the next.
        BspDescription level = ballLevel();
        level.surfaces = {level.surfaces.begin() + 75, level.surfaces.begin() + 79};
        const TestGame game{"", level, litImages()};
        const auto world = game.level();
        world->setOverride(litMaterial({Lit{}}));
        const std::vector<BatchInfo> batches = listBatches(*world, {.lights = {{{0, 0, 0}, 400}}}, pictureSize);
        QCOMPARE(batches.size(), 2U);
        QCOMPARE(batches.back().lights, 1);
    }

    void lightsAnEntityByTheGridAndSaysWhereItCannot() {
        const TestGame game{
            "", {.surfaces = {wallAt("red", 400)}, .gridLight = {{{10, 10, 10}, {25, 25, 25}, 64, 128}}}, litImages()};
        const auto world = game.level();
        world->setOverride(litMaterial({Lit{.roughness = 0, .ambient = 0.5F, .specular = 0}}, "white.tga"));
        const Scene scene{.entities = {{.material = "m", .origin = {100, 0, 0}, .spriteRadius = 50}}};
        // The ambient part is 0.6 * 40 + 32.
        COMPARE_COLOR(colorAt(*world, scene), glm::ivec3{lightsPixels() ? 128 : 156});
        const std::vector<Notice> fallbacks = m_renderer->fallbacks(*world);
        QCOMPARE(fallbacks.size(), lightsPixels() ? 0U : 1U);
        QVERIFY(lightsPixels() || fallbacks.front().material == "m");
        COMPARE_COLOR(colorAt(*world, {.pictures = {{.material = "m", .size = pictureSize}}}), 255, 255, 255);
    }
};

LACQUER_DRAWING_TEST_MAIN(LightingTest)
#include "LightingTest.moc"
