#include "core/jobs/needs/LevelListTexts.h"

#include "core/assets/Limits.h"
#include "core/jobs/needs/Pattern.h"

#include <algorithm>

namespace lacquer {

std::vector<const GameFile*> LevelListTexts::mentioning(const FileSystem& files, const LevelList& list,
                                                        std::string_view level) {
    std::unique_lock lock{m_mutex};
    const auto [known, isNew] = m_lists.try_emplace(&list);
    Joined& joined = known->second;
    for (const GameFile* file : isNew ? filesMatching(files, list.files) : std::vector<const GameFile*>{}) {
        if (const Result<std::string> text = files.read(*file, limits::scriptBytes)) {
            appendSearchKey(joined.text, *text + '\n');
            joined.files.emplace_back(joined.text.size(), file);
        }
    }
    lock.unlock();
    const std::string key = searchKey(level);
    std::vector<const GameFile*> found;
    for (std::size_t at = joined.text.find(key); at < joined.text.size(); at = joined.text.find(key, at)) {
        const auto part = std::ranges::upper_bound(joined.files, at, {}, [](const auto& one) { return one.first; });
        found.push_back(part->second);
        at = part->first;
    }
    return found;
}

}  // namespace lacquer
