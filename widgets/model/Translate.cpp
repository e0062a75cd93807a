#include "widgets/model/Translate.h"

#include "core/material/Text.h"

#include <QCoreApplication>

namespace lacquer {
namespace {

void convertArgumentsToUtf8(Message& message) {
    for (std::string& argument : message.arguments)
        argument = toUtf8(argument);
    for (Message& sentence : message.following)
        convertArgumentsToUtf8(sentence);
}

}  // namespace

QString translated(const Message& message) {
    Message copy = message;
    convertArgumentsToUtf8(copy);
    return QString::fromStdString(copy.render([](const char* text) { return translated(text).toStdString(); }));
}

QString translated(const char* text) {
    return QCoreApplication::translate("core", text);
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

}  // namespace lacquer
