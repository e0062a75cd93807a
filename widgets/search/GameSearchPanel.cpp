#include "widgets/search/GameSearchPanel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/search/ReplacePreview.h"
#include "widgets/search/SearchField.h"
#include "widgets/shell/Shell.h"

#include <QGridLayout>
#include <QItemSelection>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QProgressDialog>
#include <QPushButton>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

constexpr std::size_t mostListedMatches = 3000;

QStandardItem* matchItem(const SourcePointer& source, Span span, Encoding encoding) {
    const int line = source->lines().lineOf(span.begin);
    const QString text =
        toQString(source->lines().lineSpan(line).in(source->text()).substr(0, 300), encoding).simplified();
    auto* item = new QStandardItem{themeIcon(source->file().packed ? "packed" : "file", Tone::Quiet), text};
    QString place = toQString(source->file().path) + u':' + QString::number(line);
    if (const int index = source->definitionNear(span.begin); index >= 0)
        place.prepend(toQString(DefinitionRef{source, index}.name()) + u"  ·  "_s);
    item->setData(place, TwoLineDelegate::secondLineRole);
    return item;
}

int matchCountOf(const std::vector<FileMatches>& files) {
    std::size_t count = 0;
    for (const FileMatches& file : files)
        count += file.spans.size();
    return static_cast<int>(count);
}

Result<Replacements> replacementsIn(const Game& game, SearchQuery query, const QString& replacement,
                                    const Progress& progress) {
    std::vector<FileReplacements> files;
    std::vector<std::pair<GameFile, std::string>> texts;
    query.encoding = game.setup().encoding;
    for (const FileMatches& found : findInGame(game, query, progress)) {
        if (!fromUtf8(replacement.toStdString(), found.encoding))
            return Failure{{LACQUER_TR_NOOP("Nothing was replaced: %1 is in %2, which cannot hold the new text."),
                            found.source->file().path, encodingName(found.encoding)}};
        TextEdit edit = replaceInText(found.source->text(), query, replacement);
        if (std::vector<ChangedLines> changes = changedLines(found.source->text(), edit); !changes.empty()) {
            texts.emplace_back(found.source->file(), applyEdit(found.source->text(), edit));
            files.push_back({found.source, std::move(edit), std::move(changes), found.encoding});
        }
    }
    return Replacements{std::move(files), game.withTexts(std::move(texts))};
}

}  // namespace

GameSearchPanel::GameSearchPanel(Shell& shell)
    : m_shell{shell}, m_workspace{shell.workspace()},
      m_field{new SearchField{"gameFindText", tr("Find in every script"), this}}, m_replacement{new QLineEdit{this}},
      m_count{new QLabel{this}}, m_list{makeTwoLineList("gameMatches", tr("Matches"), m_model, this)},
      m_empty{new EmptyState{"search", m_list}},
      m_replaceAll{makeAction(this, "replaceInGame", tr("Replace All"), nullptr, {}, [this] { replaceAll(); })} {
    m_replacement->setObjectName("gameReplaceText");
    m_replacement->setPlaceholderText(tr("Replace with"));
    m_replacement->setAccessibleName(tr("Replace with"));
    m_count->setAlignment(Qt::AlignCenter);
    setFocusProxy(m_field);
    auto* grid = new QGridLayout{this};
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setSpacing(4);
    grid->addWidget(m_field, 0, 0);
    grid->addWidget(m_count, 0, 1);
    grid->addWidget(m_replacement, 1, 0);
    grid->addWidget(pushButtonFor(m_replaceAll, this), 1, 1);
    grid->addWidget(m_list, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, &GameSearchPanel::search);
    connect(m_field, &SearchField::changed, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_workspace, &Workspace::gameChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&m_workspace, &Workspace::gameOpened, this, [this] { showMatches({}); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty()) {
                    const auto [source, span] = m_rows[static_cast<std::size_t>(selected.first().top())];
                    m_workspace.reveal(*source, span);
                }
            });
    connect(m_list, &QListView::activated, this, [this] { m_shell.showPanel(PanelId::Text, true); });
    showMatches({});

    shell.addPanel({.id = PanelId::Search, .title = tr("Search"), .widget = this, .open = false});
    shell.addMenuActions(Menu::Edit, {makeAction(this, "findInGame", tr("Find and Replace in &Game…"), nullptr,
                                                 Qt::CTRL | Qt::SHIFT | Qt::Key_F, [this] {
                                                     m_shell.showPanel(PanelId::Search, true);
                                                     m_field->begin({});
                                                 })});
}

void GameSearchPanel::showEvent(QShowEvent* /*event*/) {
    m_delay.start();
}

void GameSearchPanel::search() {
    m_searching.cancel();
    if (!isVisible() || m_field->query().text.isEmpty()) {
        showMatches({});
        return;
    }
    m_searching = m_workspace.tasks().run(
        tr("Searching"), this,
        [game = m_workspace.game(), query = m_field->query()](const Progress& progress) {
            return findInGame(*game, query, progress);
        },
        [this](const std::vector<FileMatches>& files) { showMatches(files); });
}

void GameSearchPanel::showMatches(const std::vector<FileMatches>& files) {
    const int scrolled = m_list->verticalScrollBar()->value();
    m_model.clear();
    m_rows.clear();
    QList<QStandardItem*> items;
    for (const auto& [source, spans, encoding] : files) {
        for (auto span = spans.begin(); span != spans.end() && m_rows.size() < mostListedMatches; ++span) {
            m_rows.emplace_back(source, *span);
            items << matchItem(source, *span, encoding);
        }
    }
    m_model.invisibleRootItem()->appendRows(items);
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);

    const SearchQuery query = m_field->query();
    const int count = matchCountOf(files);
    const QString found =
        count > items.size() ? tr("%1 of %2").arg(items.size()).arg(count) : tr("%n found", nullptr, count);
    m_count->setText(query.text.isEmpty() ? QString{} : found);
    m_replaceAll->setEnabled(count > 0);
    m_empty->setVisible(count == 0);
    if (const auto problem = searchProblem(query))
        m_empty->setText(translated(*problem));
    else if (query.text.isEmpty())
        m_empty->setText(tr("Search the whole game"), tr("Packed scripts and unsaved edits are searched too."));
    else
        m_empty->setText(tr("Nothing matches"));
}

void GameSearchPanel::replaceAll() {
    m_replacing.cancel();
    m_replacing = m_workspace.tasks().run(
        tr("Searching"), this,
        [game = m_workspace.game(), query = m_field->query(), replacement = m_replacement->text()](
            const Progress& progress) { return replacementsIn(*game, query, replacement, progress); },
        [this](Result<Replacements> found) {
            // The task has to end before the dialog waits for its answer.
            if (found)
                QTimer::singleShot(0, this, [this, found = std::move(*found)] { offerReplacements(found); });
            else
                m_workspace.notify(Severity::Warning, translated(found.failure().message));
        });
}

void GameSearchPanel::offerReplacements(const Replacements& replacements) {
    const std::vector<FileReplacements>& files = replacements.files;
    if (files.empty()) {
        m_workspace.notify(Severity::Hint, tr("Replacing would change nothing."));
        return;
    }
    if (!confirmReplacements(this, files))
        return;
    const auto current = [this](const FileReplacements& file) {
        return m_workspace.game()->sourceAt(file.source->file().location());
    };
    for (const FileReplacements& file : files) {
        if (const SourcePointer source = current(file); !source || source->text() != file.source->text()) {
            m_workspace.notify(Severity::Warning, tr("Nothing was replaced, because %1 has changed since the preview.")
                                                      .arg(toQString(file.source->file().path)));
            return;
        }
    }
    std::size_t count = 0;
    const Gesture gesture = Document::beginGesture();
    const auto replace = [&] {
        QProgressDialog progress{tr("Replacing…"), {}, 0, static_cast<int>(files.size()), this};
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(50);
        for (const FileReplacements& file : files) {
            // The dialog lets events in, and with them changes from the disk.
            const SourcePointer source = current(file);
            Document* document = source ? &m_workspace.documentFor(*source) : nullptr;
            if (document != nullptr && document->bytes() == file.source->text()) {
                document->apply(file.edit, tr("Replace All"), gesture);
                count += file.edit.size();
            } else {
                m_workspace.notify(Severity::Warning, tr("%1 was left out, because it has changed since the preview.")
                                                          .arg(toQString(file.source->file().path)));
            }
            progress.setValue(static_cast<int>(&file - files.data()) + 1);
        }
    };
    m_workspace.editTogether(replace, replacements.after.get());
    if (const Document* selected = m_workspace.selection().document;
        (selected == nullptr || selected->gestureToUndo() != gesture) && current(files.front()))
        m_workspace.reveal(*current(files.front()), files.front().edit.front().span);
    m_workspace.notify(Severity::Hint, tr("Matches replaced: %1").arg(count));
}

}  // namespace lacquer
