#pragma once

#include "app/cli/JsonOutput.h"
#include "app/cli/ProblemDigest.h"
#include "core/jobs/checks/Check.h"

namespace lacquer {

/// Prints the problems of `check`, for people or for other programs.
class ProblemPrinter {
public:
    /// The first is the default.
    static std::vector<std::string> formats() { return {"text", "json", "github", "sarif"}; }
    /// Text is left in the digest, for the caller to print.
    ProblemPrinter(std::string format, ProblemDigest& digest) : m_format{std::move(format)}, m_digest{digest} {}

    /// A problem with neither a source nor a file is put down to `input`.
    void print(const Problem& problem, std::string_view input);
    /// Some formats are one document.
    void finish() const;

private:
    std::string m_format;
    ProblemDigest& m_digest;
    OrderedJson m_results = OrderedJson::array();
};

}  // namespace lacquer
