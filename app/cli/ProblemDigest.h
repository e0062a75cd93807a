#pragma once

#include "app/cli/Command.h"
#include "core/jobs/checks/Check.h"

namespace lacquer {

/// Prints problems for people: a few as they are, and many as a summary by kind with what to mend first.
class ProblemDigest {
public:
    Option verboseOption();

    /// `line` is the problem as it is printed.
    void add(const Diagnostic& problem, std::string line, bool inUse = false);
    /// Prints what was added since the last call. `ownKinds` describes the ids that are no checks.
    void print(std::span<const CheckInfo> ownKinds = {});

private:
    struct Entry {
        std::string id;
        Severity severity;
        bool inUse;
        std::string message;
        std::string line;
    };
    using Kind = std::vector<const Entry*>;

    /// The most urgent first.
    std::vector<Kind> kinds() const;
    static void printCounts(const std::vector<Kind>& kinds, std::span<const CheckInfo> ownKinds);
    static void printExamples(const Kind& kind, std::size_t most);

    std::vector<Entry> m_entries;
    bool m_verbose = false;
};

}  // namespace lacquer
