#pragma once

#include "renderer/frontend/Frame.h"

namespace lacquer {

/// Finds what a view shows, and puts it into the engine's draw order.
class Visibility {
public:
    /// Also sets the view's far distance. Unless `keepsHidden`, it leaves out or marks what lies beside the view.
    /// The items are valid until the next call.
    std::span<const DrawItem> collect(const Frame& frame, View& view, bool keepsHidden);

private:
    void markLeavesSeenFrom(const std::shared_ptr<const Level>& level, int cluster);
    bool markNode(int node);
    void walk(int node, unsigned sides, std::uint32_t lights);
    void addLevelSurface(std::uint32_t number, int entity, const glm::vec3& eye, std::uint32_t lights);
    std::uint32_t lightsReaching(const LevelSurface& surface, std::uint32_t lights) const;
    void addEntity(int number);
    void addBrushModel(int number, const BrushModel& model);
    int fogAround(const glm::vec3& center, float radius) const;
    void sortItems();

    const Frame* m_frame = nullptr;
    const View* m_view = nullptr;
    const Level* m_level = nullptr;

    /// What is potentially visible from one cluster of one level.
    std::weak_ptr<const Level> m_markedLevel;
    int m_markedCluster = 0;
    std::vector<std::uint8_t> m_nodeMarks;
    std::vector<std::uint8_t> m_leafMarks;

    std::vector<std::uint8_t> m_surfaceSeen;
    Box m_acceptedLeaves;
    std::vector<DrawItem> m_found;
    std::vector<std::uint64_t> m_keys;
    std::vector<DrawItem> m_sorted;
};

}  // namespace lacquer
