#include "core/game/files/SoundSearch.h"

#include "core/material/Text.h"
#include "core/script/DialectRelease.h"

namespace lacquer {

const GameFile* findSound(const FileSystem& files, const std::string& name) {
    const ReleaseRules& rules = releaseRulesOf(files.dialect());
    for (const std::string& path : {std::string{rules.soundFolder} + name, name}) {
        const auto isWritten = [&](std::string_view extension) { return endsWithIgnoringCase(path, extension); };
        if (const GameFile* file = files.find(path); file && std::ranges::any_of(rules.soundExtensions, isWritten))
            return file;
        for (const std::string_view stem : {withoutExtension(path), std::string_view{path}}) {
            for (const std::string_view extension : rules.soundExtensions) {
                if (const GameFile* file = files.find(std::string{stem}.append(extension)))
                    return file;
            }
        }
    }
    return nullptr;
}

}  // namespace lacquer
