#pragma once

#include "core/material/Result.h"

#include <iosfwd>
#include <optional>

// The protocol's framing: header lines, an empty line, and a body of `Content-Length` bytes.

namespace lacquer::lsp {

/// Nothing once the input has ended. After a failure nobody knows where the next message starts.
Result<std::optional<std::string>> readFrame(std::istream& input);

void writeFrame(std::ostream& output, std::string_view body);

}  // namespace lacquer::lsp
