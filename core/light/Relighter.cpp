#include "core/light/Relighter.h"

#include "core/game/Parallel.h"
#include "core/light/GridChange.h"

#include <algorithm>
#include <cstring>

namespace lacquer {
namespace {

enum Side : std::size_t { Removed, Added, Unchanged };

/// A response holds for so many times the strength that it was first wanted for.
constexpr float strengthHeadroom = 3;
/// Going back to a value that was just tried should cost nothing.
constexpr int roundsKept = 6;
constexpr std::size_t manyLamps = 16;

glm::vec3 lightFrom(const Emitter& emitter, const Share& share) {
    return emitter.strength > share.threshold ? emitter.strength * emitter.color * share.amount : glm::vec3{0};
}

}  // namespace

bool lightDiffers(const MaterialLights& before, const MaterialLights& now, const LightFlags& flags) {
    const auto isSame = [&](const MaterialLight& a, const MaterialLight& b) {
        const auto taken = [](const LightSettings& s) { return std::pair{s.lightmapBrightness, s.vertexScale}; };
        return emittersOf(0, a, flags) == emittersOf(0, b, flags) && taken(a.settings) == taken(b.settings) &&
               (flags.bounces == 0 || reflectanceOf(a, flags) == reflectanceOf(b, flags));
    };
    return !haveSameShadows(before, now) || !std::ranges::equal(before, now, isSame);
}

Relighter::Relighter(LitPlace place, MaterialLights before, const Progress& progress)
    : m_place{std::move(place)}, m_receivers{m_place, before, progress},
      m_before{std::make_unique<Tracer>(m_place, before), std::move(before)}, m_clipped(m_receivers.all().size()) {
    for (const Bitmap& page : m_place.level().lightmaps)
        m_pages.push_back(std::make_shared<const Bitmap>(page));
    m_lastPages = m_pages;
    for (const ReceiverGroup& group : m_receivers.groups()) {
        for (std::uint32_t at = 0; group.kind != ReceiverKind::GridPoint && at < group.receivers.count; ++at) {
            const std::uint32_t number = group.receivers.first + at;
            m_clipped[number] = m_place.flags().isClipped(storedAt(group, m_receivers.all()[number]));
        }
    }
}

glm::u8vec3 Relighter::storedAt(const ReceiverGroup& group, const Receiver& receiver) const {
    if (group.kind == ReceiverKind::Vertex)
        return m_place.level().vertices[receiver.index].color;
    const std::uint8_t* pixel = &m_pages[static_cast<std::size_t>(group.page)]->rgba[4 * std::size_t{receiver.index}];
    return {pixel[0], pixel[1], pixel[2]};
}

const Relighter::Shadows& Relighter::shadowsFor(const MaterialLights& now) {
    if (haveSameShadows(m_before.materials, now))
        return m_before;
    if (!m_now.tracer || !haveSameShadows(m_now.materials, now))
        m_now = {std::make_unique<Tracer>(m_place, now), now, m_now.number + 1};
    return m_now;
}

Relighter::Sums Relighter::sumsFor(const MaterialLights& now) {
    const Shadows& shadows = shadowsFor(now);
    std::vector<Emitter> added = emittersOf(m_place, now);
    Sums sums{.light = m_light};
    for (const Emitter& emitter : emittersOf(m_place, m_before.materials)) {
        const auto same = &shadows == &m_before ? std::ranges::find(added, emitter) : added.end();
        const bool stays = same != added.end();
        sums.terms[stays ? Unchanged : Removed].push_back({emitter, m_before.tracer.get(), stays});
        if (stays)
            added.erase(same);
    }
    for (const Emitter& emitter : added)
        sums.terms[Added].push_back({emitter, shadows.tracer.get()});
    bindResponses(sums, shadows.number);
    return sums;
}

void Relighter::bindResponses(Sums& sums, int shadowsNow) {
    ++m_round;
    const std::size_t groups = m_receivers.groups().size();
    for (const Side side : {Removed, Added, Unchanged}) {
        for (Term& term : sums.terms[side]) {
            const auto [found, isNew] =
                m_responses.try_emplace({term.emitter.shape, side == Added ? shadowsNow : 0, term.onlyClipped});
            Response& response = found->second;
            if (isNew)
                response.parts = partsOf(m_place, term.emitter.shape);
            if (isNew || (term.emitter.strength > response.reach && !response.parts.lamps.empty())) {
                response.reach = term.emitter.strength * (term.onlyClipped ? 1 : strengthHeadroom);
                response.whole.assign(groups, std::nullopt);
                response.draft.assign(groups, std::nullopt);
            }
            response.lastUse = m_round;
            term.response = &response;
        }
    }
    std::erase_if(m_responses, [this](const auto& entry) { return entry.second.lastUse + roundsKept < m_round; });
}

bool Relighter::isInView(const ReceiverGroup& group, const LightView& view, int cluster) const {
    const glm::vec3 way = group.bounds.center() - view.origin;
    const float radius = glm::length(group.bounds.size()) / 2;
    const float distance = glm::length(way);
    const bool isAhead =
        distance <= radius || std::acos(std::clamp(glm::dot(way, view.forward) / distance, -1.0F, 1.0F)) <=
                                  view.halfAngle + std::asin(radius / distance);
    return isAhead &&
           std::ranges::any_of(group.clusters, [&](int own) { return m_place.level().canSee(cluster, own); });
}

const GroupResponse* Relighter::responseOf(const Term& term, std::size_t group, bool isDraft, bool mayTrace) const {
    Response& response = *term.response;
    const std::size_t suns = response.parts.suns.size();
    isDraft = isDraft && !response.whole[group] &&
              (suns > 1 || (suns == 1 && m_place.flags().supersamples) || response.parts.lamps.size() > manyLamps);
    std::optional<GroupResponse>& known = (isDraft ? response.draft : response.whole)[group];
    if (!known && mayTrace) {
        known = traceGroup({m_place, m_receivers, *term.tracer, response.parts,
                            isDraft ? term.emitter.strength : response.reach, isDraft,
                            term.onlyClipped ? &m_clipped : nullptr},
                           m_receivers.groups()[group]);
    }
    return known ? &*known : nullptr;
}

void Relighter::sumOnSurfaces(Sums& sums, std::size_t group, bool isGlance) const {
    sums.isSummed[group] = 1;
    bool changesClipped = false;
    for (const Side side : {Removed, Added, Unchanged}) {
        for (const Term& term : sums.terms[side]) {
            const GroupResponse* response = responseOf(term, group, isGlance && side != Unchanged,
                                                       side != Unchanged || (!isGlance && changesClipped));
            for (const Share& share : response != nullptr ? std::span{response->shares} : std::span<const Share>{}) {
                sums.light[side][share.receiver] += lightFrom(term.emitter, share);
                changesClipped = changesClipped || m_clipped[share.receiver];
            }
        }
    }
}

void Relighter::addBounce(Sums& sums, const MaterialLights& now, const Progress& progress) {
    const LightFlags& flags = m_place.flags();
    const std::vector<Receiver>& all = m_receivers.all();
    LightField stored(all.size(), glm::vec3{0});
    for (const ReceiverGroup& group : m_receivers.groups()) {
        for (std::uint32_t at = 0; group.kind != ReceiverKind::GridPoint && at < group.receivers.count; ++at) {
            const std::uint32_t number = group.receivers.first + at;
            stored[number] = flags.lightOf(storedAt(group, all[number]), flags.brightness, sums.light[Removed][number]);
        }
    }
    if (!m_surroundings)
        m_surroundings.emplace(m_place, m_receivers, *m_before.tracer, stored, progress);

    std::vector<std::array<glm::vec3, 2>> reflectances;
    reflectances.reserve(now.size());
    for (std::size_t material = 0; material < now.size(); ++material)
        reflectances.push_back(
            {reflectanceOf(m_before.materials[material], flags), reflectanceOf(now[material], flags)});
    LightField emitted(all.size());
    for (std::size_t number = 0; number < all.size(); ++number) {
        for (const Side side : {Removed, Added})
            sums.light[side][number] *= flags.dirty ? m_surroundings->openness(number) : 1;
        const auto& [was, is] = reflectances[all[number].material];
        emitted[number] = is * (sums.light[Added][number] - sums.light[Removed][number]) + (is - was) * stored[number];
    }
    for (int bounce = 0; bounce < flags.bounces; ++bounce) {
        emitted = m_surroundings->gather(emitted, progress);
        float largest = 0;
        for (std::size_t number = 0; number < all.size(); ++number) {
            sums.light[Added][number] += emitted[number];
            largest = std::max(largest, glm::length(emitted[number]));
            emitted[number] *= reflectances[all[number].material][1];
        }
        if (largest < 0.5F)
            break;
    }
}

void Relighter::lightGrid(const Sums& sums, std::size_t group, std::vector<LightGrid::Cell>& cells) const {
    const IndexRange range = m_receivers.groups()[group].receivers;
    std::vector<std::array<std::vector<GridShare>, 2>> points(range.count);
    for (const Side side : {Removed, Added}) {
        for (const Term& term : sums.terms[side]) {
            const GroupResponse& response = *responseOf(term, group, false, true);
            for (std::size_t at = 0; at < response.shares.size(); ++at) {
                const Share& share = response.shares[at];
                const float amount = (share.amount.r + share.amount.g + share.amount.b) / 3;
                if (const glm::vec3 color = lightFrom(term.emitter, share); color != glm::vec3{0})
                    points[share.receiver - range.first][side].push_back({color, response.directions[at] / amount});
            }
        }
    }
    for (std::uint32_t at = 0; at < range.count; ++at) {
        LightGrid::Cell& cell = cells[m_receivers.all()[range.first + at].index];
        if (const auto& [before, now] = points[at]; before != now)
            cell = changedCell(cell, before, now, m_place.flags());
    }
}

/// `factors` are the material's on its stored light, before and now.
glm::u8vec3 Relighter::changed(glm::u8vec3 bytes, const Sums& sums, std::size_t receiver, glm::vec2 factors) const {
    const glm::vec3& removed = sums.light[Removed][receiver];
    const glm::vec3& added = sums.light[Added][receiver];
    if (removed == added && factors[0] == factors[1])
        return bytes;
    const LightFlags& flags = m_place.flags();
    const glm::vec3 was = flags.lightOf(bytes, factors[0], removed + sums.light[Unchanged][receiver] + flags.ambient);
    // Where the model gives more than the level has, it was wrong about a shadow, and is as wrong about what remains.
    const glm::vec3 excess = glm::max(removed - was, 0.0F);
    const glm::vec3 remains = glm::min(glm::max(added, 0.0F) / glm::max(removed, 1e-6F), 1.0F);
    return flags.stored(was - removed + added + excess * (1.0F - remains), factors[1]);
}

RelitLight Relighter::store(const Sums& sums, const MaterialLights& now, LightEffort effort,
                            const Progress& progress) const {
    const Level& level = m_place.level();
    const auto factorsOf = [&](std::size_t receiver, float LightSettings::* factor) {
        const std::size_t material = m_receivers.all()[receiver].material;
        return glm::vec2{m_before.materials[material].settings.*factor, now[material].settings.*factor};
    };
    RelitLight light{.pages = effort == LightEffort::Glance ? m_lastPages : m_pages};
    const auto storePage = [&](std::size_t page) {
        std::shared_ptr<Bitmap> copy;
        for (const ReceiverGroup& group : m_receivers.groupsOfPage(page)) {
            if (sums.isSummed[static_cast<std::size_t>(&group - m_receivers.groups().data())] == 0)
                continue;
            for (std::uint32_t at = group.receivers.first; at < group.receivers.first + group.receivers.count; ++at) {
                const glm::u8vec3 was = storedAt(group, m_receivers.all()[at]);
                const glm::u8vec3 bytes = changed(
                    was, sums, at, m_place.flags().brightness * factorsOf(at, &LightSettings::lightmapBrightness));
                const std::size_t offset = 4 * std::size_t{m_receivers.all()[at].index};
                if (std::memcmp(&light.pages[page]->rgba[offset], &bytes, sizeof bytes) == 0)
                    continue;
                if (!copy)
                    light.pages[page] = copy = std::make_shared<Bitmap>(*light.pages[page]);
                std::memcpy(&copy->rgba[offset], &bytes, sizeof bytes);
            }
        }
    };
    forEachInParallel(m_pages.size(), storePage, progress);
    if (effort == LightEffort::Glance)
        return light;

    for (std::size_t vertex = 0; vertex < level.vertices.size(); ++vertex) {
        glm::u8vec3& color = light.vertexColors.emplace_back(level.vertices[vertex].color);
        if (const auto receiver = static_cast<std::size_t>(m_receivers.ofVertex(vertex));
            receiver < m_receivers.all().size())
            color = changed(color, sums, receiver, factorsOf(receiver, &LightSettings::vertexScale));
    }
    if (level.lightGrid)
        light.grid = level.lightGrid->cells;
    const auto storeCells = [&](std::size_t group) {
        if (m_receivers.groups()[group].kind == ReceiverKind::GridPoint)
            lightGrid(sums, group, light.grid);
    };
    forEachInParallel(m_receivers.groups().size(), storeCells, progress);
    return light;
}

void Relighter::prepare(std::size_t material, const Progress& progress) {
    Sums sums{.light = m_light};
    for (const Emitter& emitter : emittersOf(material, m_before.materials[material], m_place.flags()))
        sums.terms[Removed].push_back({emitter, m_before.tracer.get()});
    bindResponses(sums, 0);
    const auto trace = [&](std::size_t group) {
        for (const Term& term : sums.terms[Removed])
            responseOf(term, group, false, true);
    };
    forEachInParallel(m_receivers.groups().size(), trace, progress);
}

RelitLight Relighter::relight(const MaterialLights& now, LightEffort effort, const LightView& view,
                              const Progress& progress) {
    const Level& level = m_place.level();
    const LightFlags& flags = m_place.flags();
    const bool isGlance = effort == LightEffort::Glance;
    const int cluster = level.leaves[static_cast<std::size_t>(level.leafAt(view.origin))].cluster;
    Sums sums = sumsFor(now);
    for (LightField& light : sums.light)
        light.resize(m_receivers.all().size(), glm::vec3{0});
    const std::vector<ReceiverGroup>& groups = m_receivers.groups();
    sums.isSummed.assign(groups.size(), 0);
    const auto sumGroup = [&](std::size_t number) {
        const ReceiverGroup& group = groups[number];
        if (isGlance && (group.kind != ReceiverKind::Luxel || !isInView(group, view, cluster)))
            return;
        for (LightField& light : sums.light)
            std::fill_n(light.begin() + group.receivers.first, group.receivers.count, glm::vec3{0});
        if (group.kind != ReceiverKind::GridPoint)
            sumOnSurfaces(sums, number, isGlance);
    };
    forEachInParallel(groups.size(), sumGroup, progress);
    const auto fill = [&](std::size_t number) {
        if (sums.isSummed[number] != 0)
            fillSolidLuxels(m_receivers, groups[number], sums.light[Removed], sums.light[Added]);
    };
    if (flags.blurs && !isGlance) {
        for (const Side side : {Removed, Added})
            blurLuxels(m_receivers, sums.light[side], progress);
    } else {
        forEachInParallel(groups.size(), fill, progress);
    }
    if (effort == LightEffort::Whole && (flags.bounces > 0 || flags.dirty))
        addBounce(sums, now, progress);
    RelitLight light = store(sums, now, effort, progress);
    m_lastPages = light.pages;
    return light;
}

}  // namespace lacquer
