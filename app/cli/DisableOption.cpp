#include "app/cli/DisableOption.h"

#include "app/cli/Output.h"
#include "core/material/Spelling.h"

#include <algorithm>

namespace lacquer {

Option DisableOption::option() {
    return {.names = "--disable",
            .target = &m_ids,
            .help = "Turn checks off by id, several with commas.",
            .valueName = "ID"};
}

std::optional<CheckOptions> DisableOption::readAndReport() const {
    std::vector<std::string_view> known(allChecks().size());
    std::ranges::transform(allChecks(), known.begin(), &CheckInfo::id);
    CheckOptions options;
    for (const QString& given : m_ids.join(u',').split(u',', Qt::SkipEmptyParts)) {
        const std::string id = given.trimmed().toStdString();
        if (std::ranges::find(known, id) == known.end()) {
            Message message{"There is no check called '%1'.", id};
            if (const std::optional<std::string_view> like = closestWord(id, known))
                message.then({"Did you mean '%1'?", *like});
            printProblem(Severity::Error, message);
            return std::nullopt;
        }
        options.disabled.insert(id);
    }
    return options;
}

}  // namespace lacquer
