#include "widgets/model/SceneEditor.h"

#include "core/host/DiskFile.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"

#include <QDir>
#include <QScopedValueRollback>

namespace lacquer {
namespace {

/// The first object that differs, so that the form shows what was undone. None if only the scene's own values do.
std::optional<std::size_t> firstChangedObject(const std::vector<SceneObject>& before,
                                              const std::vector<SceneObject>& after) {
    if (after.empty() || before == after)
        return std::nullopt;
    return std::min<std::size_t>(std::ranges::mismatch(after, before).in1 - after.begin(), after.size() - 1);
}

}  // namespace

GameFile sceneFileAt(const QString& location, bool packed) {
    if (location.isEmpty())
        return {.path = "untitled" + std::string{sceneFileSuffix}};
    const QFileInfo file{location};
    return {file.fileName().toStdString(), file.absolutePath().toStdString(), packed};
}

QString sceneNameOf(const GameFile& file) {
    const QString name = toQString(file.path).section(u'/', -1);
    return endsWithIgnoringCase(file.path, sceneFileSuffix) ? name.chopped(std::ssize(sceneFileSuffix)) : name;
}

QString problemsInWords(const GameFile& file, const std::vector<SceneProblem>& problems) {
    constexpr std::size_t mostShown = 4;
    QStringList lines;
    for (const auto& [position, diagnostic] : std::span{problems}.first(std::min(problems.size(), mostShown))) {
        lines << QStringLiteral("%1:%2: %3")
                     .arg(QDir::toNativeSeparators(toQString(file.location())), QString::number(position.line),
                          translated(diagnostic.message));
    }
    return lines.join(u'\n');
}

SceneEditor::SceneEditor(Workspace& workspace) : m_workspace{workspace} {
    connect(&workspace, &Workspace::sceneOpened, this, [this] {
        const Document* text = m_workspace.scene();
        connect(text, &Document::changed, this, [this] { readText(false); });
        connect(text, &Document::steppedThroughHistory, this, &SceneEditor::edited);
        connect(text, &Document::aboutToBeSaved, this, &SceneEditor::writeCamera);
        ++m_number;
        m_lastGesture = Gesture::None;
        readText(true);
    });
}

const SceneObject* SceneEditor::selected() const {
    return m_state.selection ? &m_state.document.objects[*m_state.selection] : nullptr;
}

void SceneEditor::select(std::optional<std::size_t> index) {
    if (std::exchange(m_state.selection, index) != index)
        emit changed();
}

Gesture SceneEditor::newGesture() {
    return m_number != 0 ? Document::beginGesture() : Gesture::None;
}

void SceneEditor::change(const QString& label, const std::function<void(SceneState&)>& edit, Gesture gesture) {
    SceneState after = m_state;
    edit(after);
    if (const Result<> fits = checkSceneLimits(after.document); !fits || !m_problems.isEmpty()) {
        m_workspace.notify(Severity::Warning, fits ? m_problems : translated(fits.failure().message));
        // Whatever shows the refused value goes back.
        emit changed();
    } else if (after.document != m_state.document) {
        m_state = std::move(after);
        m_lastGesture = gesture == Gesture::None ? newGesture() : gesture;
        writeText(label);
        emit documentChanged();
        emit changed();
        emit edited();
    }
}

void SceneEditor::writeCamera() {
    if (m_problems.isEmpty() && std::exchange(m_homeCamera, m_state.document.camera) != m_state.document.camera)
        writeText(tr("Move Camera"));
}

void SceneEditor::writeText(const QString& label) {
    const QScopedValueRollback writing{m_isWriting, true};
    SceneDocument written = m_state.document;
    written.camera = m_homeCamera;
    m_workspace.scene()->replaceAll(written == m_read ? m_readBytes : writeScene(written), label, m_lastGesture);
}

void SceneEditor::readText(bool isNew) {
    if (m_isWriting)
        return;
    const Document& text = *m_workspace.scene();
    const SceneReading reading = readScene(text.bytes());
    m_problems = problemsInWords(text.file(), reading.problems);
    if (!reading.document) {
        m_workspace.notify(Severity::Error, m_problems);
        return;
    }
    m_read = *reading.document;
    m_readBytes = text.bytes();
    m_homeCamera = m_read.camera;
    const SceneDocument before = std::exchange(m_state.document, m_read);
    m_state.selection = isNew ? std::nullopt : firstChangedObject(before.objects, m_read.objects);
    if (!isNew)
        setCamera(before.camera);
    emit documentChanged();
    emit changed();
}

}  // namespace lacquer
