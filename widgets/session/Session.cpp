#include "widgets/session/Session.h"

#include "core/host/DiskFile.h"
#include "widgets/files/Opener.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QScreen>
#include <QSettings>

namespace lacquer {
namespace {

/// Raise it when panels change so much that an old layout would look wrong.
constexpr int layoutVersion = 1;

/// Settings hold a location as text, which a name that is not UTF-8 cannot be had back from.
SourcePointer sourceShownAs(const Game& game, const QString& location) {
    const auto found = std::ranges::find(
        game.sources(), location, [](const SourcePointer& source) { return toQString(source->file().location()); });
    return found != game.sources().end() ? *found : nullptr;
}

}  // namespace

Session::Session(Shell& shell, Opener& opener) : QObject{&shell}, m_shell{shell}, m_opener{opener} {
    m_delay.setSingleShot(true);
    m_delay.setInterval(2000);
    connect(&m_delay, &QTimer::timeout, this, &Session::save);
    for (const auto signal : {&Workspace::selectionChanged, &Workspace::levelChanged, &Workspace::filesChanged})
        connect(&shell.workspace(), signal, &m_delay, qOverload<>(&QTimer::start));
}

void Session::restoreLayout() {
    const QSettings& settings = m_shell.settings();
    if (!m_shell.restoreGeometry(settings.value("window/geometry").toByteArray()))
        m_shell.resize(QSize{1720, 1000}.boundedTo(m_shell.screen()->availableSize() - QSize{0, 28}));
    m_shell.resetLayout();
    m_shell.restoreLayout(settings.value("window/layout").toByteArray(), layoutVersion);
}

void Session::restoreGame(const OpenRequest& wishes) {
    const QVariantMap session = m_shell.settings().value("session/state").toMap();
    const GameOptions options = gameOptionsFrom(session[QStringLiteral("game")].toMap());
    if (options.inputs.isEmpty()) {
        m_opener.openSample(wishes);
        return;
    }
    OpenRequest request = wishes;
    request.inputs = options.inputs;
    request.earlier = {{}, options.baseGames, options.dialect};
    if (wishes.material.isEmpty() && wishes.map.isEmpty())
        request.then = [this, session] { restoreSelection(session); };
    request.otherwise = [this, wishes] { m_opener.openSample(wishes); };
    m_opener.open(request);
}

void Session::restoreSelection(const QVariantMap& session) {
    Workspace& workspace = m_shell.workspace();
    for (const QString& location : session[QStringLiteral("documents")].toStringList()) {
        if (const SourcePointer source = sourceShownAs(*workspace.game(), location))
            workspace.documentFor(*source);
    }
    const std::string material = session[QStringLiteral("material")].toByteArray().toStdString();
    if (const SourcePointer source = sourceShownAs(*workspace.game(), session[QStringLiteral("document")].toString())) {
        const auto caret = std::min<std::uint32_t>(session[QStringLiteral("caret")].toUInt(), source->text().size());
        workspace.reveal(*source, {caret, caret});
    }
    if (workspace.selection().name() != material)
        workspace.revealMaterial(material);
    if (workspace.selection().document == nullptr && workspace.selection().image.empty())
        m_opener.showFirstMaterial();
    workspace.setLevel(session[QStringLiteral("level")].toString());
    emit m_shell.sessionRestored();
}

void Session::save() {
    m_delay.stop();
    QSettings& settings = m_shell.settings();
    settings.setValue("window/geometry", m_shell.saveGeometry());
    settings.setValue("window/layout", m_shell.saveState(layoutVersion));
    const Workspace& workspace = m_shell.workspace();
    if (workspace.options().inputs.isEmpty())
        return;
    QStringList documents;
    for (const Document* document : workspace.documents()) {
        // Replace All may have opened thousands.
        constexpr qsizetype mostReopened = 40;
        if (document != workspace.passingDocument() && documents.size() < mostReopened)
            documents << toQString(document->location());
    }
    const Selection& selection = workspace.selection();
    QVariantMap session{{QStringLiteral("game"), toVariant(workspace.options())},
                        {QStringLiteral("documents"), documents},
                        {QStringLiteral("material"), QByteArray::fromStdString(selection.name())},
                        {QStringLiteral("level"), workspace.level()}};
    if (selection.document != nullptr) {
        session[QStringLiteral("document")] = toQString(selection.document->location());
        session[QStringLiteral("caret")] = selection.document->caret();
    }
    settings.setValue("session/state", session);
    emit m_shell.savingSession();
    settings.sync();
}

}  // namespace lacquer
