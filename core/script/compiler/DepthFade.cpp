#include "core/script/compiler/Steps.h"

#include <algorithm>

namespace lacquer {
namespace {

std::optional<FadeGoal> fadeGoalOf(const DraftStage& stage) {
    const Blend blend = stage.blend();
    if (blend.destination == BlendFactor::One)
        return FadeGoal::Black;
    if (blend == alphaBlend)
        return FadeGoal::Transparent;
    if (multiplies(blend))
        return FadeGoal::White;
    if (blend == Blend{BlendFactor::One, BlendFactor::OneMinusSourceAlpha})
        return FadeGoal::TransparentBlack;
    return std::nullopt;
}

Message obstacleToDepthFade(const Draft& draft) {
    const auto differs = [&](const DraftStage& stage) {
        return !fadeGoalOf(stage) || fadeGoalOf(stage) != fadeGoalOf(draft.stages.front());
    };
    if (std::ranges::any_of(draft.stages, differs))
        return {LACQUER_TR_NOOP("For a depth fade, all stages must blend alike: add, blend or filter.")};
    if (std::ranges::any_of(draft.stages, [](const DraftStage& stage) { return stage.depthWrite.value; }))
        return {LACQUER_TR_NOOP("For a depth fade, no stage may write depth.")};
    if (draft.sort.value <= 3)
        return {LACQUER_TR_NOOP("For a depth fade, the material must be sorted after opaque ones.")};
    return {};
}

}  // namespace

void decideDepthFade(Compilation& c) {
    Draft& draft = c.draft;
    if (draft.depthFade.origin) {
        if (Message obstacle = obstacleToDepthFade(draft); !obstacle.empty()) {
            c.report(Severity::Warning, "depth-fade-ignored", draft.depthFade.origin.span,
                     std::move(obstacle.then(lineIgnored())));
            draft.depthFade.origin = {};
        }
    }
    for (DraftStage& stage : draft.stages) {
        if (draft.depthFade.origin)
            stage.depthFade = draft.depthFade;
        if (stage.depthFade.origin)
            stage.depthFade.value.goal = fadeGoalOf(stage).value_or(
                stage.blend().destination == BlendFactor::OneMinusSourceColor ? FadeGoal::Black
                                                                              : FadeGoal::Transparent);
    }
}

}  // namespace lacquer
