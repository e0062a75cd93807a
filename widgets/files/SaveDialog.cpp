#include "widgets/files/SaveDialog.h"

#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "core/jobs/sets/SetPlan.h"
#include "widgets/files/ModFolder.h"
#include "widgets/model/NewMaterial.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRadioButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTreeWidget>

#include <ranges>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr const char* overridesKey = "save/overrides";
constexpr const char* asPatchKey = "save/asPatch";
constexpr const char* patchNameKey = "save/patchName";
constexpr const char* copyFolderKey = "save/copyFolder";

QString lastPartOf(const DefinitionRef& definition) {
    return toQString(definition.name()).replace(u'\\', u'/').section(u'/', -1);
}

QString winningPatchName(const Game& game) {
    if (!readsPackage("a.pk3", game.dialect()))
        return u"patch_1.dpk"_s;
    std::string name = "zz-patch.pk3";
    for (const std::string& container : game.files()->containers()) {
        const std::string_view other = fileNameOf(container);
        if (endsWithIgnoringCase(other, ".pk3") && other != name)
            name = packageNameAbove(name, other, game.dialect());
    }
    return toQString(name);
}

/// The game as it is on the disk, with the folder and any patch in it.
Result<GamePointer> gameWith(const Game& game, const std::string& folder, const Destination& destination,
                             const Progress& progress) {
    Result<GamePointer> reopened = reopenedWith(game, {folder}, progress);
    if (!reopened || !destination.packed)
        return reopened;
    if ((*reopened)->files()->roots().back() != folder)
        return Failure{{LACQUER_TR_NOOP("A patch belongs in the game's strongest folder, which is %1."),
                        (*reopened)->files()->roots().back()}};
    return reopenedWith(**reopened, destination, progress);
}

QLayout* indented(QWidget* first, QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addSpacing(22);
    row->addWidget(first);
    row->addWidget(second, 1);
    return row;
}

}  // namespace

SaveDialog::SaveDialog(Shell& shell, Question question)
    : FormDialog{question.title, question.explanation, question.acceptText, &shell}, m_shell{shell},
      m_question{std::move(question)}, m_files{new QTreeWidget{this}} {
    setMinimumWidth(620);
    if (m_question.copiesFrom)
        m_changed = changedDefinitions(*m_question.copiesFrom);
    if (!m_changed.empty())
        addChoices();
    if (m_question.offersPatch)
        addPatchRow();
    if (m_question.folder.isEmpty())
        m_folder = addFolderRow(tr("&Folder:"), "modFolder", suggestedModFolder(shell));

    m_files->setObjectName("plannedFiles");
    m_files->setAccessibleName(tr("Files that will be written"));
    m_files->setColumnCount(2);
    m_files->setHeaderHidden(true);
    m_files->setRootIsDecorated(false);
    m_files->setFocusPolicy(Qt::NoFocus);
    m_files->setSelectionMode(QAbstractItemView::NoSelection);
    m_files->setFixedHeight(7 * fontMetrics().lineSpacing());
    m_files->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    form().addRow(tr("Writes:"), m_files);

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &SaveDialog::startPlanning);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, this, &SaveDialog::invalidate);
    for (const QAbstractButton* button : std::initializer_list<QAbstractButton*>{m_copy, m_patch}) {
        if (button != nullptr)
            connect(button, &QAbstractButton::toggled, this, &SaveDialog::invalidate);
    }
    invalidate();
}

void SaveDialog::addChoices() {
    const QSettings& settings = m_shell.settings();
    const bool isOne = m_changed.size() == 1;
    m_copy = new QRadioButton{isOne ? tr("Keep a &copy under a new name. The game's own material stays as it is.")
                                    : tr("Keep &copies under new names. The game's own materials stay as they are."),
                              this};
    m_copy->setObjectName("saveCopy");
    auto* everywhere = new QRadioButton{tr("&Override everywhere. Every level shows your change."), this};
    everywhere->setObjectName("saveOverride");
    (settings.value(overridesKey).toBool() ? everywhere : m_copy)->setChecked(true);

    QString name = settings.value(copyFolderKey, u"textures/custom"_s).toString();
    if (isOne)
        name = freeMaterialName(*m_shell.workspace().game(), name + u'/' + lastPartOf(m_changed.front()));
    m_name = new QLineEdit{name, this};
    m_name->setObjectName("copyName");
    auto* label = new QLabel{isOne ? tr("New &name:") : tr("Their &names start with:"), this};
    label->setBuddy(m_name);
    form().addRow(m_copy);
    form().addRow(indented(label, m_name));
    form().addRow(everywhere);
    (m_copy->isChecked() ? static_cast<QWidget*>(m_name) : everywhere)->setFocus();
}

void SaveDialog::addPatchRow() {
    const QSettings& settings = m_shell.settings();
    m_patch = new QCheckBox{tr("As a &patch for pure servers:"), this};
    m_patch->setObjectName("asPatch");
    m_patch->setChecked(settings.value(asPatchKey).toBool());
    m_patchName =
        new QLineEdit{settings.value(patchNameKey, winningPatchName(*m_shell.workspace().game())).toString(), this};
    m_patchName->setObjectName("patchName");
    m_patchName->setAccessibleName(tr("The patch's file name"));
    form().addRow(indented(m_patch, m_patchName));
}

bool SaveDialog::makesCopies() const {
    return m_copy != nullptr && m_copy->isChecked();
}

bool SaveDialog::makesPatch() const {
    return m_patch != nullptr && m_patch->isChecked() && !makesCopies();
}

QString SaveDialog::folder() const {
    return m_folder != nullptr ? pathIn(*m_folder) : m_question.folder;
}

std::vector<std::string> SaveDialog::copyNames() const {
    std::vector<std::string> names;
    const Game& game = *m_shell.workspace().savedGame();
    for (const DefinitionRef& definition : makesCopies() ? m_changed : std::vector<DefinitionRef>{}) {
        const QString typed = m_name->text().trimmed();
        const QString inFolder = typed + (typed.endsWith(u'/') ? u""_s : u"/"_s) + lastPartOf(definition);
        const bool isNew = game.definitionsOf(definition.name()).empty();
        names.push_back(m_changed.size() == 1 ? typed.toStdString()
                        : isNew               ? definition.name()
                                              : inFolder.toStdString());
    }
    return names;
}

QString SaveDialog::problemWithFields() const {
    static const QRegularExpression packageName{uR"(^[\w!#+.@~-]+\.(pk3|dpk)$)"_s};
    if (folder().isEmpty())
        return tr("Name a folder. It is made if it does not exist.");
    if (makesPatch() && !packageName.match(m_patchName->text()).hasMatch())
        return tr("A patch has a name like zz-mine.pk3, without spaces.");
    for (const std::string& name : copyNames()) {
        if (QString problem = translated(problemWithNewName(*m_shell.workspace().savedGame(), name));
            !problem.isEmpty())
            return problem;
    }
    return {};
}

void SaveDialog::invalidate() {
    m_planning.cancel();
    m_outcome.reset();
    m_acceptsWhenPlanned = false;
    m_files->clear();
    if (m_name != nullptr)
        m_name->setEnabled(makesCopies());
    if (m_patch != nullptr) {
        m_patch->setEnabled(!makesCopies());
        m_patchName->setEnabled(makesPatch());
    }
    const QString problem = problemWithFields();
    setFeedback(problem.isEmpty() ? howTheGameReads(*m_shell.workspace().game(), folder(), makesPatch()) : problem,
                problem.isEmpty());
    if (problem.isEmpty())
        m_delay.start();
    else
        m_delay.stop();
}

void SaveDialog::startPlanning() {
    m_delay.stop();
    const Destination destination{(makesPatch() ? folder() + u'/' + m_patchName->text() : folder()).toStdString(),
                                  makesPatch()};
    const auto work = [saved = m_shell.workspace().savedGame(), folder = folder().toStdString(), destination,
                       names = copyNames(), plan = m_question.plan,
                       edited = m_question.copiesFrom](const Progress& progress) -> Result<Outcome> {
        const Result<GamePointer> game = gameWith(*saved, folder, destination, progress);
        if (!game)
            return game.failure();
        const Result<SavePlan> planned =
            names.empty() ? plan(*game, destination) : planCopies(*game, *edited, names, folder);
        const auto previews = planned ? previewChanges(planned->changes) : planned.failure();
        if (!previews)
            return previews.failure();
        return Outcome{*planned, *previews};
    };
    m_planning = m_shell.workspace().tasks().run({}, this, work,
                                                 [this](Result<Outcome> outcome) { showOutcome(std::move(outcome)); });
}

void SaveDialog::showOutcome(Result<Outcome> outcome) {
    if (!outcome) {
        setFeedback(translated(outcome.failure().message), false);
        return;
    }
    for (const ChangePreview& preview : outcome->previews) {
        if (preview.effect == ChangePreview::Effect::None)
            continue;
        const auto isIt = [&](const ScriptText& script) { return script.file.location() == preview.path; };
        const bool creates = preview.effect == ChangePreview::Effect::Creates;
        const bool goesAlong = std::ranges::any_of(outcome->plan.scripts | std::views::drop(1), isIt);
        new QTreeWidgetItem{m_files,
                            {QDir{folder()}.relativeFilePath(toQString(preview.path)),
                             !goesAlong ? (creates ? tr("new") : tr("changed"))
                             : creates  ? tr("a copy, with rival definitions switched off")
                                        : tr("rival definitions are switched off")}};
    }
    for (const ScriptText& script : outcome->plan.scripts) {
        if (script.file.packed && m_files->topLevelItemCount() > 0)
            new QTreeWidgetItem{m_files->topLevelItem(0), {toQString(script.file.path)}};
        const Document* open = m_shell.workspace().findDocument(script.file.location());
        if (open != nullptr && open != m_question.document && open->isModified()) {
            setFeedback(tr("%1 has to change too, and has unsaved edits. Save it first.").arg(open->fileName()), false);
            return;
        }
    }
    m_files->expandAll();
    m_outcome = std::move(*outcome);
    if (m_acceptsWhenPlanned)
        accept();
}

void SaveDialog::accept() {
    if (!m_outcome) {
        m_acceptsWhenPlanned = true;
        if (m_delay.isActive())
            startPlanning();
        return;
    }
    rememberChoice();
    FormDialog::accept();
}

void SaveDialog::rememberChoice() {
    QSettings& settings = m_shell.settings();
    if (m_copy != nullptr)
        settings.setValue(overridesKey, !makesCopies());
    if (makesCopies() && copyNames().back().find('/') != std::string::npos)
        settings.setValue(copyFolderKey, m_changed.size() == 1 ? m_name->text().trimmed().section(u'/', 0, -2)
                                                               : QDir::cleanPath(m_name->text().trimmed()));
    if (m_patch != nullptr && !makesCopies())
        settings.setValue(asPatchKey, makesPatch());
    if (makesPatch())
        settings.setValue(patchNameKey, m_patchName->text());
}

}  // namespace lacquer
