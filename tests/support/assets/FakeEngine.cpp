#include "tests/support/assets/FakeEngine.h"

#include "core/host/play/PrivateHome.h"
#include "tests/support/assets/Home.h"

#include <QFile>

namespace lacquer {

FakeEngine::FakeEngine() {
    useAsHome(m_home.path());
    m_privateHome = PrivateHome::place();
    m_home.write("Games/padman/wop/wop_001.pk3",
                 buildZip({{"default.cfg", ""}, {"scripts/stock.shader", "stock { { map $whiteimage } }"}}));
    if (!QFile::copy(QStringLiteral(LACQUER_FAKE_ENGINE), program()))
        qFatal("Cannot copy " LACQUER_FAKE_ENGINE);
}

QString FakeEngine::program() const {
    return m_home.path("Games/padman/wop.x86_64" LACQUER_PROGRAM_SUFFIX);
}

void FakeEngine::onLoad(std::string_view steps) const {
    m_home.write("load", steps);
}

QStringList FakeEngine::log() const {
    QFile file{m_home.path("log")};
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts)
                                          : QStringList{};
}

QString FakeEngine::gameFolder(std::string_view mod) const {
    return m_privateHome + u'/' + QString::fromStdString(std::string{mod});
}

}  // namespace lacquer
