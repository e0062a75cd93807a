#pragma once

#include "core/jobs/checks/Check.h"
#include "core/jobs/needs/LevelNeeds.h"

#include <algorithm>
#include <set>

namespace lacquer {

/// What packing has to say, each sentence once.
class PackNotes {
public:
    void add(Severity severity, std::string_view id, const Namer& place, Message message) {
        if (m_said.insert(message.english()).second)
            m_notes.push_back({place.source, {id, severity, place.span, std::move(message)}});
    }

    bool has(std::string_view id) const {
        return std::ranges::any_of(m_notes, [id](const Problem& note) { return note.diagnostic.id == id; });
    }

    /// Errors first.
    std::vector<Problem> take() {
        std::ranges::stable_sort(m_notes, {}, [](const Problem& note) { return note.diagnostic.severity; });
        return std::move(m_notes);
    }

private:
    std::vector<Problem> m_notes;
    std::set<std::string> m_said;
};

}  // namespace lacquer
