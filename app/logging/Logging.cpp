#include "app/logging/Logging.h"

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <QString>

namespace lacquer {
namespace {

spdlog::level::level_enum levelOf(QtMsgType type) {
    switch (type) {
    case QtDebugMsg:
        return spdlog::level::debug;
    case QtInfoMsg:
        return spdlog::level::info;
    case QtWarningMsg:
        return spdlog::level::warn;
    case QtCriticalMsg:
        return spdlog::level::err;
    case QtFatalMsg:
        break;
    }
    return spdlog::level::critical;
}

void forwardQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    spdlog::log(levelOf(type), "{}", text.toStdString());
}

}  // namespace

void startLogging() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("lacquer"));
    spdlog::set_pattern("%n: %^%l%$: %v");
    spdlog::set_level(spdlog::level::warn);
    spdlog::cfg::load_env_levels();
    qInstallMessageHandler(forwardQtMessage);
}

}  // namespace lacquer
