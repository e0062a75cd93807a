#include "core/game/files/Package.h"

#include "core/game/files/Dependencies.h"
#include "core/game/files/Paths.h"
#include "core/material/Text.h"
#include "core/script/DialectFiles.h"
#include "core/script/DialectTraits.h"

#include <algorithm>

namespace lacquer {
namespace {

std::string packageRankKey(std::string_view name, const FileRules& rules) {
    std::string key{name};
    if (!rules.lateRankingPrefix.empty() && startsWithIgnoringCase(name, rules.lateRankingPrefix))
        key.replace(0, rules.lateRankingPrefix.size(), "zz_");
    return rules.packageOrder == PackageOrder::LowerCaseName ? asciiLower(key) : asciiUpper(key);
}

}  // namespace

bool isPackageFolderName(std::string_view path) {
    return endsWithIgnoringCase(path, ".pk3dir") || endsWithIgnoringCase(path, ".dpkdir");
}

bool readsPackage(std::string_view name, Dialect dialect) {
    const FileRules& rules = fileRulesOf(dialect);
    return std::ranges::any_of(rules.packageSuffixes, [&](auto end) { return endsWithIgnoringCase(name, end); }) &&
           std::ranges::none_of(rules.unreadPackagePrefixes,
                                [&](auto start) { return startsWithIgnoringCase(name, start); }) &&
           (rules.packageOrder != PackageOrder::Dependencies || versionedNameOf(name));
}

bool wouldBeDeleted(std::string_view path, Dialect dialect) {
    return fileRulesOf(dialect).deletesNonAsciiScripts &&
           startsWithIgnoringCase(path, pathBelow(traitsOf(dialect).scriptFolder)) &&
           std::ranges::any_of(fileNameOf(path), [](char c) { return c < ' ' || c > '~'; });
}

Message deletionWarning(std::string_view file, Dialect dialect) {
    return {
        LACQUER_TR_NOOP("%1 deletes %2 from the disk when it starts, because its name is not plain ASCII. Rename it."),
        dialectTitle(dialect), file};
}

bool isStrongerPackage(std::string_view name, std::string_view other, Dialect dialect) {
    const FileRules& rules = fileRulesOf(dialect);
    return std::pair{packageRankKey(name, rules), name} > std::pair{packageRankKey(other, rules), other};
}

std::string packageNameAbove(std::string_view name, std::string_view other, Dialect dialect) {
    for (const char* prefix : {"", "zz-", "zzzz-"}) {
        if (std::string candidate = prefix + std::string{name}; isStrongerPackage(candidate, other, dialect))
            return candidate;
    }
    return std::string{withoutExtension(other)}.append("_").append(name);
}

Failure weakPackageName(std::string_view name, std::string_view strongest, Dialect dialect) {
    return {{LACQUER_TR_NOOP("%1 would lose to %2, because the name that is later in the alphabet wins. Call it %3."),
             name, strongest, packageNameAbove(name, strongest, dialect)}};
}

}  // namespace lacquer
