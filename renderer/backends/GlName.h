#pragma once

#include "renderer/backends/GlFunctions.h"

#include <utility>

namespace lacquer {

/// Owns a texture, a buffer, a framebuffer or a vertex array object.
class GlName {
public:
    GlName() = default;
    GlName(GlEntry<void, int, unsigned*> generate, GlEntry<void, int, const unsigned*> destroy) : m_destroy{destroy} {
        generate(1, &m_id);
    }
    GlName(GlName&& other) noexcept : m_destroy{other.m_destroy}, m_id{std::exchange(other.m_id, 0)} {}
    GlName& operator=(GlName&& other) noexcept {
        std::swap(m_destroy, other.m_destroy);
        std::swap(m_id, other.m_id);
        return *this;
    }
    ~GlName() {
        if (m_id != 0)
            m_destroy(1, &m_id);
    }

    unsigned id() const { return m_id; }

private:
    GlEntry<void, int, const unsigned*> m_destroy = nullptr;
    unsigned m_id = 0;
};

}  // namespace lacquer
