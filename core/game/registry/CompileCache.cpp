#include "core/game/registry/CompileCache.h"

namespace lacquer {

CompileCache::CompileCache(GamePointer game, const PlayerSettings& settings)
    : m_game{std::move(game)}, m_settings{settings}, m_inEffect{m_game->inEffect(settings)} {}

std::shared_ptr<const ResolvedMaterial> CompileCache::resolve(std::string_view request, Usage usage) {
    auto& resolved = m_resolved[{std::string{request}, usage}];
    if (!resolved)
        resolved = std::make_shared<const ResolvedMaterial>(m_game->resolve(request, usage, m_settings));
    return resolved;
}

void CompileCache::setGame(GamePointer game) {
    const bool sameFiles = game->files() == m_game->files() && game->dialect() == m_game->dialect();
    m_game = std::move(game);
    m_inEffect = m_game->inEffect(m_settings);
    std::erase_if(m_resolved, [&](const auto& entry) {
        const auto& [request, usage] = entry.first;
        return !sameFiles || m_game->find(request, usage) != entry.second->definition;
    });
}

void CompileCache::setSettings(const PlayerSettings& settings) {
    m_settings = settings;
    const PlayerSettings before = std::exchange(m_inEffect, m_game->inEffect(settings));
    if (before != m_inEffect)
        m_resolved.clear();
}

}  // namespace lacquer
