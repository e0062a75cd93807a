#include "core/game/files/Package.h"

#include "core/material/Text.h"

namespace lacquer {

bool isStrongerPackage(std::string_view name, std::string_view other) {
    return std::pair{asciiUpper(name), name} > std::pair{asciiUpper(other), other};
}

std::string packageNameAbove(std::string_view name, std::string_view other) {
    for (const char* prefix : {"", "zz-", "zzzz-"}) {
        if (std::string candidate = prefix + std::string{name}; isStrongerPackage(candidate, other))
            return candidate;
    }
    return std::string{withoutExtension(other)}.append("_").append(name);
}

Failure weakPackageName(std::string_view name, std::string_view strongest) {
    return {{LACQUER_TR_NOOP("%1 would lose to %2, because the name that is later in the alphabet wins. Call it %3."),
             name, strongest, packageNameAbove(name, strongest)}};
}

}  // namespace lacquer
