#pragma once

#include "core/light/Response.h"
#include "core/light/Surroundings.h"

namespace lacquer {

/// How far one round of relighting goes.
enum class LightEffort {
    /// The lightmaps in view, roughly where that is dear. The rest stay as the last round left them.
    Glance,
    /// All light that comes straight from its source, on vertices and the grid too.
    Direct,
    /// Also bounce and dirt.
    Whole,
};

struct LightView {
    glm::vec3 origin{0};
    glm::vec3 forward{1, 0, 0};
    /// To the picture's corners, in radians.
    float halfAngle = 4;
};

/// A level's stored light, unshifted.
struct RelitLight {
    /// A page that has not changed is the same object every time.
    std::vector<std::shared_ptr<const Bitmap>> pages;
    /// One for each of the level's, or none after a glance.
    std::vector<glm::u8vec3> vertexColors;
    std::vector<LightGrid::Cell> grid;
};

/// Works out what an edit of materials does to a level's stored light. It keeps what each emitter gives for a strength
/// of 1, so that another strength or colour needs no rays. One thread at a time may use it, and it survives being
/// cancelled.
class Relighter {
public:
    /// `before` are the materials that the level was lit with.
    Relighter(LitPlace place, MaterialLights before, const Progress& progress = {});

    const LitPlace& place() const { return m_place; }
    /// Traces what the material gives, before it is edited.
    void prepare(std::size_t material, const Progress& progress);
    /// The next glance starts from the compiled light.
    void forgetLastRound() { m_lastPages = m_pages; }
    RelitLight relight(const MaterialLights& now, LightEffort effort, const LightView& view = {},
                       const Progress& progress = {});

private:
    /// One state of the shadows.
    struct Shadows {
        std::unique_ptr<Tracer> tracer;
        MaterialLights materials;
        int number = 0;
    };
    struct ResponseKey {
        EmitterShape shape;
        int shadows = 0;
        bool onlyClipped = false;
        auto operator<=>(const ResponseKey&) const = default;
    };
    struct Response {
        EmitterParts parts;
        float reach = 0;
        int lastUse = 0;
        /// For each group.
        std::vector<std::optional<GroupResponse>> whole;
        std::vector<std::optional<GroupResponse>> draft;
    };
    /// An emitter in the sum of one side of the edit.
    struct Term {
        Emitter emitter;
        const Tracer* tracer = nullptr;
        bool onlyClipped = false;
        Response* response = nullptr;
    };
    struct Sums {
        /// What the edit takes away, what it adds, and what else is known to fall on clipped luxels.
        std::array<std::vector<Term>, 3> terms;
        std::array<LightField, 3>& light;
        /// For each group, whether this round has its light.
        std::vector<char> isSummed;
    };

    const Shadows& shadowsFor(const MaterialLights& now);
    void bindResponses(Sums& sums, int shadowsNow);
    Sums sumsFor(const MaterialLights& now);
    bool isInView(const ReceiverGroup& group, const LightView& view, int cluster) const;
    const GroupResponse* responseOf(const Term& term, std::size_t group, bool isDraft, bool mayTrace) const;
    void sumOnSurfaces(Sums& sums, std::size_t group, bool isGlance) const;
    void addBounce(Sums& sums, const MaterialLights& now, const Progress& progress);
    void lightGrid(const Sums& sums, std::size_t group, std::vector<LightGrid::Cell>& cells) const;
    glm::u8vec3 storedAt(const ReceiverGroup& group, const Receiver& receiver) const;
    glm::u8vec3 changed(glm::u8vec3 bytes, const Sums& sums, std::size_t receiver, glm::vec2 factors) const;
    RelitLight store(const Sums& sums, const MaterialLights& now, LightEffort effort, const Progress& progress) const;

    LitPlace m_place;
    Receivers m_receivers;
    Shadows m_before;
    Shadows m_now;
    std::vector<std::shared_ptr<const Bitmap>> m_pages;
    /// What the last round gave. A glance changes only what is in view.
    std::vector<std::shared_ptr<const Bitmap>> m_lastPages;
    /// Kept for its memory.
    std::array<LightField, 3> m_light;
    std::vector<bool> m_clipped;
    std::map<ResponseKey, Response> m_responses;
    std::optional<Surroundings> m_surroundings;
    int m_round = 0;
};

/// Whether the level would be lit any differently.
bool lightDiffers(const MaterialLights& before, const MaterialLights& now, const LightFlags& flags);

}  // namespace lacquer
