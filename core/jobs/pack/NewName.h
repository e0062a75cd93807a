#pragma once

#include "core/jobs/rename/NameRole.h"
#include "core/material/Result.h"
#include "core/script/DialectRelease.h"

namespace lacquer {

/// Releases a level under another name: what the game finds by the old one, it must find by the new one.
class NewName {
public:
    NewName(const ReleaseRules& rules, std::string from, std::string to);

    const std::string& from() const { return m_from; }
    const std::string& to() const { return m_to; }
    bool differs() const { return m_from != m_to; }

    /// What a path or a material is called in the release.
    std::string of(std::string_view name) const;
    /// The text with each word as it is called in the release.
    std::string inText(std::string_view text) const;
    /// The same for a level's materials and entities. Fails if a name no longer fits.
    Result<std::string> inLevel(std::string bytes) const;

private:
    Renamer renamer() const;

    std::vector<NamedAfterLevel> m_patterns;
    std::string m_from;
    std::string m_to;
};

}  // namespace lacquer
