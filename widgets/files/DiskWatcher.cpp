#include "widgets/files/DiskWatcher.h"

#include "core/host/DiskFile.h"
#include "core/jobs/checks/StorageChecks.h"
#include "renderer/scenes/SceneDocument.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QDateTime>
#include <QDirIterator>
#include <QGuiApplication>
#include <QRegularExpression>

namespace lacquer {
namespace {

DiskWatcher::Survey surveyOf(const QStringList& roots, const QDateTime& since, const Progress& progress) {
    const QRegularExpression matters{
        QStringLiteral(R"((\.(shaderx?|mtr|toml|tga|jpe?g|png|bmp|pcx|webp|dds|ftx|crn|ktx|)"
                       R"(bsp|md3|mdc|iqm|glm|roq)|(shaderlist|custinfoparms)\.txt|\bDEPS|\bDELETED)$)"),
        QRegularExpression::CaseInsensitiveOption};
    DiskWatcher::Survey survey{.roots = roots};
    const auto add = [&](const QFileInfo& info) {
        if (info.isDir())
            survey.folders << info.absoluteFilePath();
        else if (isCheckedCompanion(info.fileName().toStdString()) || matters.match(info.fileName()).hasMatch())
            survey.files[info.absoluteFilePath()] = stampOfDiskFile(info);
        else
            return;
        survey.hasNewer = survey.hasNewer || (since.isValid() && info.metadataChangeTime() > since);
    };
    for (const QString& root : roots) {
        add(QFileInfo{root});
        QDirIterator entries{root, QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories | QDirIterator::FollowSymlinks};
        for (std::size_t count = 0; count < limits::folderEntries && entries.hasNext(); ++count) {
            progress.report();
            add(entries.nextFileInfo());
        }
    }
    return survey;
}

bool isOnDisk(const FileSystem& files, const GameFile& file) {
    std::error_code ignored;
    return file.packed ? std::ranges::count(files.copiesOf(file.path), file.container, &GameFile::container) != 0
                       : std::filesystem::exists(pathOf(file.location()), ignored);
}

}  // namespace

DiskWatcher::DiskWatcher(Shell& shell) : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()} {
    // A program may write a file in several goes.
    m_settle.setSingleShot(true);
    m_settle.setInterval(200);
    connect(&m_settle, &QTimer::timeout, this, &DiskWatcher::survey);
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive)
            m_settle.start();
    });
    connect(&m_workspace, &Workspace::sceneFileChanged, this, &DiskWatcher::watch);
    connect(&m_workspace, &Workspace::filesChanged, this, [this] {
        for (Document* document : std::vector{m_workspace.documents()})
            followDisk(*document);
        survey();
    });
}

void DiskWatcher::survey() {
    QStringList roots = toQStrings(m_workspace.game()->files()->roots()) + m_workspace.options().inputs;
    roots.removeDuplicates();
    m_surveying.cancel();
    // The first has no other to be compared with, and comes only after the game has been read.
    const QDateTime since = roots != m_last.roots ? m_workspace.readAt() : QDateTime{};
    m_surveying = m_workspace.tasks().run(
        {}, this, [roots, since](const Progress& progress) { return surveyOf(roots, since, progress); },
        [this](Survey next) { compare(std::move(next)); });
}

void DiskWatcher::compare(Survey next) {
    const Survey last = std::exchange(m_last, std::move(next));
    if (last.roots != m_last.roots ? m_last.hasNewer : differsFrom(last))
        m_workspace.reload();
    watch();
    if (Document* scene = looseScene())
        followDisk(*scene);
}

bool DiskWatcher::differsFrom(const Survey& last) const {
    bool changed = std::any_of(last.files.keyBegin(), last.files.keyEnd(),
                               [this](const QString& path) { return !m_last.files.contains(path); });
    for (auto file = m_last.files.cbegin(); file != m_last.files.cend() && !changed; ++file)
        changed = last.files.value(file.key()) != file.value() && !isKnown(file.key());
    return changed;
}

/// Whether the file is a script that holds what the game has already, as it does after a save of our own.
bool DiskWatcher::isKnown(const QString& path) const {
    const SourcePointer source = m_workspace.savedGame()->sourceAt(path.toStdString());
    if (!source)
        return false;
    const auto bytes = readDiskFile(source->file().location(), limits::scriptBytes);
    return bytes && *bytes == source->text();
}

void DiskWatcher::watch() {
    // Past the system's limit, a change is noticed when the window is activated. So scripts come first.
    QStringList files = m_last.files.keys();
    // Thousands of downloaded packs would crowd out the rest. Their folder's watch sees them come and go.
    constexpr int mostWatchedPacks = 200;
    const auto folderOfPack = [this](const QString& path) {
        const bool isInFolder = path.endsWith(u".pk3", Qt::CaseInsensitive) && !m_last.roots.contains(path);
        return isInFolder ? path.left(path.lastIndexOf(u'/') + 1) : QString{};
    };
    QHash<QString, int> packsIn;
    for (const QString& path : std::as_const(files))
        ++packsIn[folderOfPack(path)];
    packsIn.remove({});
    files.removeIf([&](const QString& path) { return packsIn.value(folderOfPack(path)) > mostWatchedPacks; });
    std::ranges::stable_partition(
        files, [this](const QString& path) { return !!m_workspace.game()->sourceAt(path.toStdString()); });
    if (const Document* scene = looseScene(); scene != nullptr && QFileInfo::exists(toQString(scene->location())))
        files.prepend(toQString(scene->location()));
    m_watcher.watch(m_last.folders, files);
}

Document* DiskWatcher::looseScene() const {
    Document* scene = m_workspace.scene();
    return scene != nullptr && !scene->isUntitled() && !scene->file().packed ? scene : nullptr;
}

std::optional<std::string> DiskWatcher::bytesOnDisk(const Document& document) const {
    if (&document == m_workspace.scene()) {
        const Result<std::string> bytes = readDiskFile(document.location(), limits::sceneBytes);
        return bytes ? std::optional{*bytes} : std::nullopt;
    }
    const SourcePointer source = m_workspace.savedGame()->sourceAt(document.location());
    return source ? std::optional{std::string{source->text()}} : std::nullopt;
}

void DiskWatcher::followDisk(Document& document) {
    const std::optional<std::string> onDisk = bytesOnDisk(document);
    if (!onDisk) {
        // The engine of another dialect may just not read it.
        if (document.savedBytes() && !isOnDisk(*m_workspace.savedGame()->files(), document.file())) {
            m_workspace.keep(document);
            document.setSavedBytes({});
            addBanner(document, "gone", tr("%1 is gone from the disk. Save it to keep it.").arg(document.fileName()))
                ->addCloseButton();
        }
        return;
    }
    const std::string& bytes = *onDisk;
    if (document.isModified() && bytes != document.bytes() && bytes != document.savedBytes()) {
        askAboutConflict(document);
        return;
    }
    delete m_banners.take(&document).data();
    if (bytes == document.savedBytes())
        return;
    document.setSavedBytes(bytes);
    if (document.replaceAll(bytes, tr("Reload from Disk")))
        m_workspace.notify(Severity::Hint, tr("Reloaded %1, which another program changed.").arg(document.fileName()));
}

Banner* DiskWatcher::addBanner(Document& document, const char* name, const QString& text) {
    auto* banner = new Banner;
    delete std::exchange(m_banners[&document], banner).data();
    banner->setObjectName(name);
    banner->showMessage(Severity::Warning, text);
    connect(&document, &Document::fileChanged, banner, &QObject::deleteLater);
    connect(&document, &QObject::destroyed, banner, [this, &document] { delete m_banners.take(&document).data(); });
    m_shell.addBanner(banner);
    return banner;
}

void DiskWatcher::askAboutConflict(Document& document) {
    if (const Banner* shown = m_banners.value(&document); shown != nullptr && shown->objectName() == u"conflict")
        return;
    Banner* banner =
        addBanner(document, "conflict",
                  tr("Another program changed %1, and you have unsaved edits in it. Undo brings yours back "
                     "if you load theirs.")
                      .arg(document.fileName()));
    const auto settle = [this, &document](bool takeTheirs) {
        const std::optional<std::string> onDisk = bytesOnDisk(document);
        if (onDisk && takeTheirs)
            document.replaceAll(*onDisk, tr("Reload from Disk"));
        document.setSavedBytes(onDisk);
    };
    banner->addButton(makeAction(banner, "takeTheirs", tr("Load Theirs"), nullptr, {}, [settle] { settle(true); }));
    banner->addButton(makeAction(banner, "keepMine", tr("Keep Mine"), nullptr, {}, [settle] { settle(false); }));
}

}  // namespace lacquer
