#include "app/cli/ProblemDigest.h"

#include "app/cli/Output.h"

#include <algorithm>
#include <iomanip>
#include <map>
#include <sstream>
#include <utility>

namespace lacquer {
namespace {

constexpr std::size_t mostInFull = 50;
constexpr std::size_t examplesOfAnError = 5;
constexpr std::size_t examplesOfAWarning = 2;
constexpr std::size_t kindsWithExamples = 5;
constexpr std::size_t kindsOfHintsShown = 4;

std::string_view summaryOfKind(std::string_view id, std::span<const CheckInfo> ownKinds) {
    for (const std::span<const CheckInfo> table : {ownKinds, allChecks()}) {
        if (const auto found = std::ranges::find(table, id, &CheckInfo::id); found != table.end())
            return found->summary;
    }
    return {};
}

}  // namespace

Option ProblemDigest::verboseOption() {
    return {.names = "-v,--verbose", .target = &m_verbose, .help = "List every problem, however many there are."};
}

void ProblemDigest::add(const Diagnostic& problem, std::string line, bool inUse) {
    m_entries.push_back({std::string{problem.id}, problem.severity, inUse, problem.message.english(), std::move(line)});
}

std::vector<ProblemDigest::Kind> ProblemDigest::kinds() const {
    std::map<std::pair<Severity, std::string_view>, Kind> byId;
    for (const Entry& entry : m_entries)
        byId[{entry.severity, entry.id}].push_back(&entry);
    std::vector<Kind> all;
    for (auto& [key, kind] : byId) {
        std::ranges::stable_partition(kind, &Entry::inUse);
        all.push_back(std::move(kind));
    }
    std::ranges::stable_sort(all, {}, [](const Kind& kind) {
        return std::tuple{kind.front()->severity, !kind.front()->inUse, -std::ssize(kind)};
    });
    return all;
}

void ProblemDigest::printCounts(const std::vector<Kind>& kinds, std::span<const CheckInfo> ownKinds) {
    const auto isHint = [](const Kind& kind) { return kind.front()->severity == Severity::Hint; };
    const auto hints = static_cast<std::size_t>(std::ranges::count_if(kinds, isHint));
    const std::size_t folded = hints > kindsOfHintsShown + 1 ? hints - kindsOfHintsShown : 0;
    const std::span shown = std::span{kinds}.first(kinds.size() - folded);
    std::size_t idWidth = 0;
    for (const Kind& kind : shown)
        idWidth = std::max(idWidth, kind.front()->id.size());
    const auto printRow = [&](std::size_t count, Severity severity, std::string id, std::string_view summary) {
        id.resize(summary.empty() ? id.size() : idWidth + 2, ' ');
        std::ostringstream row;
        row << std::setw(6) << count << "  " << std::left << std::setw(9) << severityName(severity) << id << summary;
        printRemark(row.str());
    };
    printRemark("By kind, the most urgent first:");
    for (const Kind& kind : shown)
        printRow(kind.size(), kind.front()->severity, kind.front()->id, summaryOfKind(kind.front()->id, ownKinds));
    std::size_t rest = 0;
    for (const Kind& kind : std::span{kinds}.last(folded))
        rest += kind.size();
    if (rest > 0)
        printRow(rest, Severity::Hint, "of " + counted(folded, "more kind"), {});
}

void ProblemDigest::printExamples(const Kind& kind, std::size_t most) {
    std::map<std::string_view, std::size_t> repeats;
    for (const Entry* entry : kind)
        ++repeats[entry->message];
    std::size_t left = kind.size();
    for (const Entry* entry : kind) {
        const std::size_t count = std::exchange(repeats[entry->message], 0);
        if (count == 0)
            continue;
        printRemark(entry->line);
        if (count > 1)
            printRemark("    and the same in " + counted(count - 1, "more place"));
        left -= count;
        if (--most == 0)
            break;
    }
    if (left > 0)
        printRemark("    and " + std::to_string(left) + " more of this kind");
}

void ProblemDigest::print(std::span<const CheckInfo> ownKinds) {
    if (m_verbose || m_entries.size() <= mostInFull) {
        for (const Entry& entry : std::exchange(m_entries, {}))
            printRemark(entry.line);
        return;
    }
    const std::vector<Kind> all = kinds();
    printCounts(all, ownKinds);
    if (all.front().front()->severity != Severity::Hint)
        printRemark("\nTo mend first:");
    for (std::size_t i = 0; i < all.size(); ++i) {
        const Severity severity = all[i].front()->severity;
        if (severity == Severity::Error)
            printExamples(all[i], examplesOfAnError);
        else if (severity == Severity::Warning && i < kindsWithExamples)
            printExamples(all[i], examplesOfAWarning);
    }
    printRemark("\n--verbose lists all " + std::to_string(m_entries.size()) + '.');
    m_entries.clear();
}

}  // namespace lacquer
