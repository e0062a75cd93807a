#pragma once

#include "app/cli/Command.h"
#include "app/cli/Output.h"
#include "core/host/offscreen/OffscreenRenderer.h"

namespace lacquer {

/// `--backend`, for the commands that draw.
class BackendOption {
public:
    Option option() {
        Option option{"--backend", &m_id, "The version of OpenGL to draw with. The default is the best one there is.",
                      "BACKEND"};
        for (const BackendKind kind : backendsByPreference)
            option.choices.emplace_back(backendId(kind));
        return option;
    }

    /// Prints why if there is no such renderer, for which the exit status is `WrongCall`.
    std::optional<OffscreenRenderer> openAndReport(glm::ivec2 size) const {
        Result<OffscreenRenderer> renderer = makeOffscreenRenderer(size, backendWithId(m_id.toStdString()));
        if (renderer)
            return std::move(*renderer);
        printProblem(Severity::Error, renderer.failure().message);
        return std::nullopt;
    }

private:
    QString m_id;
};

}  // namespace lacquer
