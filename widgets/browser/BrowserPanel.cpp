#include "widgets/browser/BrowserPanel.h"

#include "core/host/DiskFile.h"
#include "widgets/browser/MaterialListModel.h"
#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Theme.h"
#include "widgets/common/TwoLineDelegate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QBoxLayout>
#include <QItemSelection>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSettings>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace lacquer {

BrowserPanel::BrowserPanel(Shell& shell)
    : m_shell{shell}, m_workspace{shell.workspace()}, m_model{new MaterialListModel{m_workspace, this}},
      m_search{new QLineEdit{this}}, m_list{makeTwoLineList("materials", tr("Materials"), *m_model, this)},
      m_count{new QLabel{this}}, m_footer{new QWidget{this}}, m_empty{new EmptyState{"search", m_list}} {
    m_search->setObjectName("materialSearch");
    m_search->setAccessibleName(tr("Search materials"));
    m_search->setPlaceholderText(tr("Name, keyword, image or level"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    setFocusProxy(m_search);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_count->setForegroundRole(QPalette::PlaceholderText);
    QAction* grid = makeToggle(this, "browserGrid", tr("Show as Grid"), "grid", {}, [this](bool on) { setGrid(on); });
    grid->setChecked(shell.settings().value("browser/grid").toBool());
    setGrid(grid->isChecked());
    QToolButton* filter = toolButtonFor(makeFilterAction(), this);
    filter->setPopupMode(QToolButton::InstantPopup);

    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 2, 2, 4);
    top->setSpacing(2);
    top->addWidget(m_search, 1);
    top->addWidget(filter);
    auto* bottom = new QHBoxLayout{m_footer};
    bottom->setContentsMargins(8, 1, 2, 0);
    bottom->setSpacing(0);
    bottom->addWidget(m_count, 1);
    bottom->addWidget(toolButtonFor(grid, this));
    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addWidget(m_footer);

    connect(m_search, &QLineEdit::textChanged, m_model, &MaterialListModel::setQuery);
    connect(m_model, &MaterialListModel::answered, this, [this] {
        m_list->scrollToTop();
        followSelection(m_search->text().isEmpty());
        if (std::exchange(m_wantsFirst, false))
            m_list->setCurrentIndex(m_model->index(0));
    });
    // Not the current index: a view sets that by itself when it gets the focus.
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &BrowserPanel::choose);
    connect(m_list, &QListView::activated, this, [this] {
        choose();
        m_shell.showPanel(PanelId::Text, true);
    });
    connect(m_model, &MaterialListModel::searched, this, &BrowserPanel::describeResult);
    const auto followOpening = [this] {
        if (m_workspace.options().inputs.isEmpty())
            describeResult();
    };
    connect(&m_workspace.tasks(), &Tasks::changed, this, followOpening, Qt::QueuedConnection);
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] { followSelection(true); });
    connect(&m_model->thumbnails(), &MaterialThumbnails::ready, m_list->viewport(), qOverload<>(&QWidget::update));
    connect(&m_workspace, &Workspace::selectionChanged, this, [this] { followSelection(true); });
    connect(&m_workspace, &Workspace::groupChanged, this, [this] { followSelection(false); });
    connect(&m_workspace, &Workspace::gameOpened, m_search, &QLineEdit::clear);
    describeResult();
}

void BrowserPanel::search(const QString& query) {
    m_search->setText(query);
    m_shell.showPanel(PanelId::Browser);
}

void BrowserPanel::addListActions(const QList<QAction*>& actions) {
    m_list->addActions(actions);
}

void BrowserPanel::addToolAction(QAction* action) {
    m_footer->layout()->addWidget(toolButtonFor(action, m_footer));
}

QAction* BrowserPanel::makeFilterAction() {
    auto* menu = new QMenu{tr("Filter"), this};
    menu->setIcon(themeIcon("filter"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillFilterMenu(*menu); });
    return menu->menuAction();
}

void BrowserPanel::fillFilterMenu(QMenu& menu) {
    const Document* document = m_workspace.selection().document;
    QList<std::pair<QString, QString>> filters{
        {tr("Broken"), QStringLiteral("is:broken")},
        {tr("Defined More Than Once"), QStringLiteral("is:overridden")},
        {tr("Not Packed"), QStringLiteral("is:loose")},
        {tr("Not from the Base Game"), QStringLiteral("is:own")},
        {tr("Images Without a Script"), QStringLiteral("is:image")},
        {m_workspace.level().isEmpty() ? tr("Used by Any Level") : tr("Used by This Level"),
         u"level:"_s + m_workspace.level()}};
    if (document != nullptr)
        filters.append(
            {tr("In This File"), u"file:"_s + toQString(document->source()->file().path).section(u' ', 0, 0)});
    menu.clear();
    for (const auto& [title, word] : filters) {
        QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
        const bool on = words.removeAll(word) > 0;
        if (!on)
            words << word;
        QAction* action = menu.addAction(title, this, [this, words] { search(words.join(u' ')); });
        action->setCheckable(true);
        action->setChecked(on);
    }
}

void BrowserPanel::setGrid(bool grid) {
    m_shell.settings().setValue("browser/grid", grid);
    m_list->setViewMode(grid ? QListView::IconMode : QListView::ListMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSelectionRectVisible(false);
    m_list->setIconSize(grid ? QSize{72, 72} : QSize{40, 40});
    m_list->verticalScrollBar()->setSingleStep(24);
    m_list->scrollTo(m_list->currentIndex());
}

void BrowserPanel::choose() {
    const QModelIndexList selected = m_following ? QModelIndexList{} : m_list->selectionModel()->selectedIndexes();
    if (selected.isEmpty())
        return;
    const QScopedValueRollback choosing{m_following, true};
    std::vector<std::string> scripted;
    for (const QModelIndex& index : selected) {
        if (const FoundMaterial& entry = m_model->entryAt(index.row()); entry.definition)
            scripted.emplace_back(entry.name);
    }
    // The material on view stays while others join it.
    if (scripted.size() < 2 || !m_workspace.selection().definition ||
        std::ranges::count(scripted, m_workspace.selection().name()) == 0)
        m_workspace.revealMaterial(scripted.empty() ? std::string{m_model->entryAt(selected.last().row()).name}
                                                    : scripted.front());
    const bool begins = m_workspace.group().empty() && scripted.size() > 1;
    m_workspace.setGroup(std::move(scripted));
    if (begins)
        m_shell.showPanel(PanelId::Properties);
}

void BrowserPanel::followSelection(bool scroll) {
    if (m_following)
        return;
    const QScopedValueRollback following{m_following, true};
    const QModelIndex index = m_model->indexOf(m_workspace.selection().name());
    m_list->setAutoScroll(false);
    m_list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    QItemSelection group;
    for (const std::string& name : m_workspace.group()) {
        if (const QModelIndex member = m_model->indexOf(name); member.isValid())
            group.select(member, member);
    }
    m_list->selectionModel()->select(group, QItemSelectionModel::Select);
    m_list->setAutoScroll(true);
    if (scroll && !m_list->viewport()->rect().contains(m_list->visualRect(index)))
        m_list->scrollTo(index, QAbstractItemView::PositionAtCenter);
}

void BrowserPanel::describeResult() {
    const int count = m_model->rowCount();
    const bool searching = !m_search->text().trimmed().isEmpty();
    const QString more = m_model->isBehind() || !m_workspace.usageIndex() ? u"…"_s : QString{};
    m_count->setText(searching ? tr("%n found", nullptr, count) + more : tr("Materials: %1").arg(count));
    m_empty->setVisible(count == 0);
    if (m_workspace.lacksGame())
        m_empty->setText(tr("No game is open"), tr("The File menu offers the games on this computer."));
    else if (m_model->isBehind() || m_workspace.options().inputs.isEmpty())
        m_empty->setText(tr("Reading materials…"));
    else if (searching && !m_workspace.usageIndex())
        m_empty->setText(tr("Nothing matches so far"), tr("The levels are still being read."));
    else if (searching)
        m_empty->setText(tr("Nothing matches"), tr("Try part of a name, a keyword, an image, or a level's name."));
    else
        m_empty->setText(tr("No materials yet"),
                         tr("Drop an image or a folder of them on the window, or press the plus below."));
}

bool BrowserPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape) {
        m_search->clear();
    } else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter) {
        m_wantsFirst = m_model->isBehind();
        if (!m_wantsFirst)
            m_list->setCurrentIndex(m_model->index(0));
        m_list->setFocus();
    } else {
        return false;
    }
    return true;
}

}  // namespace lacquer
