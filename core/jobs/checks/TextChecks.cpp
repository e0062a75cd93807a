#include "core/jobs/checks/TextChecks.h"

#include "core/assets/Limits.h"
#include "core/material/LookAlikes.h"

#include <algorithm>
#include <map>

namespace lacquer {
namespace {

std::vector<Diagnostic> lookAlikesOutsideComments(const SyntaxTree& tree) {
    std::vector<Diagnostic> found;
    std::uint32_t begin = 0;
    const auto searchUpTo = [&](std::uint32_t end) {
        if (begin < end && found.size() < limits::problems)
            std::ranges::move(findLookAlikes(tree.text, {begin, end}), std::back_inserter(found));
    };
    for (const ScriptComment& comment : tree.comments) {
        searchUpTo(comment.span.begin);
        begin = std::max(begin, comment.span.end);
    }
    searchUpTo(static_cast<std::uint32_t>(std::min(tree.text.size(), tree.text.find('\0'))));
    return found;
}

/// What the character does where nothing else goes wrong.
Message quietEffectOf(std::string_view text, const Replacement& change) {
    const std::string_view rest = text.substr(change.span.end);
    const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789."));
    if (change.text == "-" && !number.empty())
        return {LACQUER_TR_NOOP("The game drops the sign, and reads %1."), number};
    return {LACQUER_TR_NOOP("The game on a PC takes it for a space, but builds for ARM and some tools do not.")};
}

}  // namespace

void explainLookAlikes(const SourceFile& source, std::vector<Diagnostic>& problems) {
    if (!source.isScript())
        return;
    // One problem for each line, whose fix mends all of it.
    std::map<int, Diagnostic> byLine;
    for (Diagnostic& found : lookAlikesOutsideComments(*source.script())) {
        const auto [first, isNew] = byLine.try_emplace(source.lines().lineOf(found.span.begin), found);
        if (!isNew)
            std::ranges::move(found.fixes.front().edit, std::back_inserter(first->second.fixes.front().edit));
    }
    std::map<int, Diagnostic> worst;
    std::erase_if(problems, [&](const Diagnostic& problem) {
        const int line = byLine.empty() ? 0 : source.lines().lineOf(problem.span.begin);
        // These are about the file, and stand on its first line for want of a place.
        if (!byLine.contains(line) || (problem.material.empty() && !problem.isError()))
            return false;
        if (const auto [known, isNew] = worst.try_emplace(line, problem); problem.severity < known->second.severity)
            known->second = problem;
        return true;
    });
    for (auto& [line, problem] : byLine) {
        const auto caused = worst.find(line);
        const bool isQuoted =
            std::ranges::count(Span{source.lines().lineSpan(line).begin, problem.span.begin}.in(source.text()), '"') %
                2 ==
            1;
        if (caused == worst.end() && isQuoted)
            continue;
        if (const int index = source.definitionNear(problem.span.begin); index >= 0)
            problem.material = source.definitions()[static_cast<std::size_t>(index)].name;
        if (caused == worst.end() || caused->second.severity == Severity::Hint) {
            problem.message.then(quietEffectOf(source.text(), problem.fixes.front().edit.front()));
        } else {
            const Message& effect = caused->second.message;
            problem.message.then(effect.following.empty() ? effect : effect.following.back());
            problem.severity = caused->second.severity;
            problem.material = caused->second.material;
            problem.lostMaterials = std::move(caused->second.lostMaterials);
            problem.fixes.front().certain = problem.isError() && !isQuoted;
        }
        problems.push_back(std::move(problem));
    }
}

}  // namespace lacquer
