#include "core/script/DialectLaunch.h"

#include "core/material/Text.h"

#include <algorithm>

namespace lacquer {

bool isProgramOf(std::string_view fileName, Dialect dialect) {
    return std::ranges::any_of(launchRulesOf(dialect).programs, [&](std::string_view name) {
        return equalsIgnoringCase(name, fileName.substr(0, fileName.find('.')));
    });
}

Dialect dialectOfProgram(std::string_view fileName, Dialect likely) {
    const auto found = std::ranges::find_if(allDialects, [&](Dialect one) { return isProgramOf(fileName, one); });
    return isProgramOf(fileName, likely) || found == allDialects.end() ? likely : *found;
}

}  // namespace lacquer
