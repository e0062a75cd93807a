#pragma once

#include "app/cli/JsonOutput.h"
#include "core/jobs/checks/Check.h"

namespace lacquer {

/// Prints the problems of `check`, for people or for other programs.
class ProblemPrinter {
public:
    /// The first is the default.
    static std::vector<std::string> formats() { return {"text", "json", "github", "sarif"}; }
    explicit ProblemPrinter(std::string format) : m_format{std::move(format)} {}

    /// A problem with neither a source nor a file is put down to `input`.
    void print(const Problem& problem, std::string_view input);
    /// Some formats are one document.
    void finish() const;

private:
    std::string m_format;
    OrderedJson m_results = OrderedJson::array();
};

}  // namespace lacquer
