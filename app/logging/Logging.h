#pragma once

namespace lacquer {

/// Makes spdlog write to standard error and sends Qt's messages to it. Warnings and worse are shown; the environment
/// variable SPDLOG_LEVEL (`debug`, `info`, `off`) changes that.
void startLogging();

}  // namespace lacquer
