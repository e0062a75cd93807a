#include "tests/support/assets/FakeEngine.h"

#include "tests/support/assets/Home.h"

#include <QFile>

namespace lacquer {

FakeEngine::FakeEngine() {
    useAsHome(m_home.path());
    m_home.write("Games/padman/wop/wop_001.pk3",
                 buildZip({{"default.cfg", ""}, {"scripts/stock.shader", "stock { { map $whiteimage } }"}}));
    m_home.write("Games/padman/wop.x86_64", R"(#!/bin/sh
echo "start $*" >> "$HOME/log"
. "$HOME/load"
echo lacquer-arrived
while read -r line; do
    case $line in
    echo\ *) echo "${line#echo }"; continue ;;
    esac
    echo "$line" >> "$HOME/log"
    case $line in
    quit) exit ;;
    vid_restart) . "$HOME/load" ;;
    *devmap*) . "$HOME/load"; echo lacquer-arrived ;;
    esac
done
)");
    QFile::setPermissions(program(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    onLoad("");
}

void FakeEngine::onLoad(std::string_view commands) const {
    m_home.write("load", commands);
}

QStringList FakeEngine::log() const {
    QFile file{m_home.path("log")};
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)
                                          : QStringList{};
}

QString FakeEngine::gameFolder(std::string_view mod) const {
    return m_home.path(".cache/lacquer/play/" + std::string{mod});
}

}  // namespace lacquer
