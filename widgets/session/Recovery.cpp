#include "widgets/session/Recovery.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/files/Opener.h"
#include "widgets/model/SceneEditor.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QCborMap>
#include <QCborStreamWriter>
#include <QCborValue>
#include <QPointer>
#include <QSettings>
#include <QUuid>

#include <mutex>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// What a recovery file will hold. After Replace All that is all of a game's scripts twice, so their text is shared.
class UnsavedWork {
public:
    explicit UnsavedWork(const Workspace& workspace) : m_game{toVariant(workspace.options())} {
        for (const Document* document : workspace.documents()) {
            if (document->isModified())
                m_documents << entryOf(*document, workspace.savedGame()->sourceAt(document->location()));
        }
        if (const Document* scene = workspace.scene(); scene != nullptr && scene->isModified())
            m_scene = entryOf(*scene, nullptr);
    }

    bool isEmpty() const { return m_documents.isEmpty() && m_scene.isEmpty(); }

    QByteArray toCbor() const {
        QByteArray bytes;
        QCborStreamWriter writer{&bytes};
        writer.startMap(3);
        writer.append(QLatin1String{"game"});
        QCborValue::fromVariant(m_game).toCbor(writer);
        writer.append(QLatin1String{"scene"});
        QCborValue::fromVariant(m_scene).toCbor(writer);
        writer.append(QLatin1String{"documents"});
        writer.startArray(static_cast<quint64>(m_documents.size()));
        for (const QVariantMap& entry : m_documents)
            QCborValue::fromVariant(entry).toCbor(writer);
        writer.endArray();
        writer.endMap();
        return bytes;
    }

private:
    QVariantMap entryOf(const Document& document, const SourcePointer& saved) {
        const GameFile& file = document.file();
        QVariantMap entry{{u"path"_s, QByteArray::fromStdString(file.path)},
                          {u"container"_s, toQString(file.container)},
                          {u"packed"_s, file.packed},
                          {u"caret"_s, document.caret()},
                          {u"bytes"_s, shared(document.bytes(), document.source())}};
        if (document.savedBytes())
            entry[u"saved"_s] = shared(*document.savedBytes(), saved);
        return entry;
    }

    QByteArray shared(const std::string& bytes, const SourcePointer& source) {
        if (!source || source->text() != bytes)
            return QByteArray::fromStdString(bytes);
        m_owners.push_back(source);
        return QByteArray::fromRawData(source->text().data(), std::ssize(bytes));
    }

    QVariant m_game;
    QList<QVariantMap> m_documents;
    QVariantMap m_scene;
    std::vector<SourcePointer> m_owners;
};

GameFile fileOfEntry(const QVariantMap& entry) {
    return {entry[QStringLiteral("path")].toByteArray().toStdString(),
            entry[QStringLiteral("container")].toString().toStdString(), entry[QStringLiteral("packed")].toBool()};
}

}  // namespace

/// This program's file. Its lock tells other programs that the owner lives.
struct Recovery::Journal {
    explicit Journal(const QString& file) : path{file}, lock{file + u".lock"_s} { lock.setStaleLockTime(0); }

    /// Workers may arrive in any order; only the latest revision counts. Empty bytes remove the file.
    Result<> store(std::uint64_t next, const QByteArray& bytes) {
        const std::scoped_lock guard{mutex};
        if (next < revision)
            return {};
        revision = next;
        if (bytes.isEmpty()) {
            QFile::remove(path);
            return {};
        }
        if (!lock.isLocked() && QDir{}.mkpath(QFileInfo{path}.absolutePath()))
            lock.tryLock(0);
        return writeDiskFile(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
    }

    QString path;
    QLockFile lock;
    std::mutex mutex;
    std::uint64_t revision = 0;
};

Recovery::Recovery(Shell& shell, Opener& opener)
    : QObject{&shell}, m_shell{shell}, m_workspace{shell.workspace()}, m_opener{opener},
      m_folder{QFileInfo{shell.settings().fileName()}.absolutePath() + u"/recovery"_s},
      m_journal{std::make_shared<Journal>(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + u".cbor"_s))} {
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::write);
    const auto writeSoon = [this] {
        // Restarting the timer would put the copy off for as long as the typing goes on.
        if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&m_workspace, &Workspace::gameChanged, this, writeSoon);
    connect(&m_workspace, &Workspace::sceneChanged, this, writeSoon);
    writeSoon();
}

void Recovery::write() {
    const auto work = std::make_shared<const UnsavedWork>(m_workspace);
    if (!std::exchange(m_written, !work->isEmpty()) && work->isEmpty())
        return;
    m_workspace.tasks().run(
        {}, this,
        [journal = m_journal, revision = ++m_revision, work](const Progress&) {
            return journal->store(revision, work->isEmpty() ? QByteArray{} : work->toCbor());
        },
        [this](const Result<>& stored) {
            if (!stored && !std::exchange(m_warned, true)) {
                m_workspace.notify(
                    Severity::Warning,
                    tr("Unsaved text would not survive a crash. %1").arg(translated(stored.failure().message)));
            }
        });
}

void Recovery::forget() {
    m_delay.stop();
    static_cast<void>(m_journal->store(++m_revision, {}));
}

void Recovery::offerLeftovers() {
    for (const QFileInfo& file : m_folder.entryInfoList({QStringLiteral("*.cbor")}, QDir::Files, QDir::Time)) {
        auto lock = std::make_shared<QLockFile>(file.absoluteFilePath() + u".lock"_s);
        lock->setStaleLockTime(0);
        const auto tryOffer = [this, lock, path = file.absoluteFilePath()] {
            if (!lock->isLocked() && lock->tryLock(0))
                offer(path, lock);
        };
        tryOffer();
        // A program that was killed a moment ago holds its lock until the system has cleared it away.
        for (const int milliseconds : {2000, 10000}) {
            auto* retry = new QTimer{this};
            connect(retry, &QTimer::timeout, this, tryOffer);
            connect(retry, &QTimer::timeout, retry, &QObject::deleteLater);
            retry->start(milliseconds);
        }
    }
}

void Recovery::offer(const QString& path, const std::shared_ptr<QLockFile>& lock) {
    const auto bytes = readDiskFile(path, limits::fileBytes);
    const QVariantMap content =
        QCborValue::fromCbor(QByteArray::fromStdString(bytes ? *bytes : "")).toVariant().toMap();
    const QVariantList documents = content[QStringLiteral("documents")].toList();
    const GameOptions options = gameOptionsFrom(content[QStringLiteral("game")].toMap());
    QStringList names;
    for (const QVariant& entry : documents)
        names << toQString(fileOfEntry(entry.toMap()).path).section(u'/', -1);
    const QVariantMap scene = content[u"scene"_s].toMap();
    if (const GameFile file = fileOfEntry(scene); !scene.isEmpty())
        names << (file.container.empty() ? tr("a new scene") : toQString(file.path).section(u'/', -1));
    if (names.isEmpty())
        return;

    auto* banner = new Banner;
    banner->setObjectName("recovery");
    const auto finish = [path, lock, banner = QPointer{banner}] {
        QFile::remove(path);
        if (banner)
            banner->deleteLater();
    };
    const auto take = [this, documents, scene, finish] {
        const auto bytesUnder = [&](const QString& key) { return scene[key].toByteArray().toStdString(); };
        if (!scene.isEmpty() && !m_opener.openScene(fileOfEntry(scene), bytesUnder(u"bytes"_s), bytesUnder(u"saved"_s)))
            return;
        restoreDocuments(documents);
        // The old copy is about to go, so the new one cannot wait.
        write();
        finish();
    };
    banner->addButton(makeAction(
        banner, "restoreUnsaved", tr("Restore"), nullptr, {}, [this, options, take, hasText = !documents.isEmpty()] {
            const bool mayClash = hasText && std::ranges::any_of(m_workspace.documents(), &Document::isModified);
            if (m_workspace.options().inputs == options.inputs && !mayClash)
                take();
            else  // Even if its game is gone, the text can be had.
                m_opener.open({options.inputs, options.baseGames, options.dialect, {}, {}, take, take});
        }));
    banner->addButton(makeAction(banner, "discardUnsaved", tr("Discard"), nullptr, {}, finish));
    banner->addCloseButton();
    banner->showMessage(Severity::Warning, tr("Lacquer ended with unsaved changes to %1.").arg(names.join(u", ")));
    m_shell.addBanner(banner);
}

void Recovery::restoreDocuments(const QVariantList& documents) {
    Document* last = nullptr;
    const auto restore = [&](const QVariant& value) {
        const QVariantMap entry = value.toMap();
        const GameFile file = fileOfEntry(entry);
        const std::string bytes = entry[QStringLiteral("bytes")].toByteArray().toStdString();
        const SourcePointer source = m_workspace.game()->sourceAt(file.location());
        Document& document = source ? m_workspace.documentFor(*source) : m_workspace.createDocument(file, bytes);
        if (source && source->text() != entry[QStringLiteral("saved")].toByteArray().toStdString()) {
            m_workspace.notify(
                Severity::Warning,
                tr("%1 has changed on the disk since. Undo shows that version.").arg(document.fileName()));
        }
        document.replaceAll(bytes, tr("Restore Unsaved Changes"));
        const auto caret = std::min<std::uint32_t>(entry[QStringLiteral("caret")].toUInt(), bytes.size());
        document.setCaret(caret);
        last = &document;
    };
    m_workspace.editTogether([&] { std::ranges::for_each(documents, restore); });
    if (last == nullptr)
        return;
    m_workspace.reveal(*last->source(), {last->caret(), last->caret()});
    m_shell.showPanel(PanelId::Text, true);
}

}  // namespace lacquer
