#include "core/assets/models/Model.h"
#include "core/material/Text.h"

namespace lacquer {

Result<Model> parseModel(std::string_view bytes, std::string_view name, const DrawRules& rules) {
    if (endsWithIgnoringCase(name, ".iqm"))
        return parseIqm(bytes, name, rules);
    if (endsWithIgnoringCase(name, ".mdc"))
        return parseMdc(bytes, name, rules);
    if (endsWithIgnoringCase(name, ".glm"))
        return parseGlm(bytes, name);
    for (const std::string_view kind : {"MDR", "MDS", "MDM"}) {
        if (endsWithIgnoringCase(name, '.' + std::string{kind}))
            return Failure{{LACQUER_TR_NOOP("Cannot read %1: Lacquer does not show %2 models."), name, kind}};
    }
    return parseMd3(bytes, name, rules);
}

}  // namespace lacquer
