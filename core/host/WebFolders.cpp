#include "core/host/WebFolders.h"

#include "core/host/DiskFile.h"
#include "core/host/InstalledGames.h"

#include <QDir>
#include <QFile>

namespace lacquer {

Result<WebViewer> loadWebViewer() {
    const QString folder = qEnvironmentVariable("LACQUER_WEB_VIEWER",
                                                installedFolder(QStringLiteral("web"), QStringLiteral("viewer.wasm")));
    if (folder.isEmpty() || !QDir{folder}.exists(QStringLiteral("viewer.wasm")))
        return Failure{
            {LACQUER_TR_NOOP("This copy of Lacquer lacks the web viewer. The packages have it, and in a checkout "
                             "`./dev web` builds it.")}};
    WebViewer viewer;
    for (const auto& [name, bytes] : {std::pair{"index.html", &viewer.html},
                                      {"page.js", &viewer.pageScript},
                                      {"viewer.js", &viewer.viewerScript},
                                      {"viewer.wasm", &viewer.wasm},
                                      {"licenses.txt", &viewer.licenses}}) {
        Result<std::string> read = readDiskFile(QDir{folder}.filePath(QString::fromLatin1(name)), limits::fileBytes);
        if (!read)
            return read.failure();
        *bytes = std::move(*read);
    }
    return viewer;
}

Result<ChangeSet> webPageIn(const QString& folder, const WebPlan& plan, const WebViewer& viewer,
                            const Progress& progress) {
    std::vector<std::string> earlier;
    const QDir data{QDir{folder}.filePath(QString::fromUtf8(webDataFolder.data(), std::ssize(webDataFolder)))};
    for (const QString& name : data.entryList(QDir::Files | QDir::NoSymLinks)) {
        // Other tools name their scripts by a hash too.
        QFile file{data.filePath(name)};
        if (file.open(QIODevice::ReadOnly) && file.read(std::ssize(webDataCall)).toStdString() == webDataCall)
            earlier.push_back(name.toStdString());
    }
    return webPageChanges(plan, viewer, folder.toStdString(), earlier, progress);
}

}  // namespace lacquer
