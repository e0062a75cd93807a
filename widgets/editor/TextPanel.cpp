#include "widgets/editor/TextPanel.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/Theme.h"
#include "widgets/editor/FindBar.h"
#include "widgets/editor/ProblemBanner.h"
#include "widgets/editor/StandingBanner.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/files/Saver.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"

#include <QDir>
#include <QLabel>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;

namespace lacquer {

TextPanel::TextPanel(Shell& shell, Saver& saver, ProblemStore& problems)
    : m_shell{shell}, m_workspace{shell.workspace()}, m_problems{problems}, m_tabs{new QTabBar{this}},
      m_stack{new QStackedWidget{this}}, m_findBar{new FindBar{this}},
      m_problemBanner{new ProblemBanner{m_workspace, problems, this}}, m_noFile{new EmptyState{"code", m_stack}},
      m_noScript{new EmptyState{"image", m_stack}}, m_caretLabel{new QLabel{&shell}} {
    m_tabs->setObjectName("files");
    m_tabs->setAccessibleName(tr("Open files"));
    m_tabs->setTabsClosable(true);
    m_tabs->setMovable(true);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_noFile->setText(tr("No file is open"), tr("Pick a material on the left, or open a game, a pk3 or a script."));
    m_noFile->addButton(shell.findAction("openFolder"));
    m_noFile->addButton(shell.findAction("open"));
    m_noScript->setObjectName("noScript");
    m_noScript->addButton(shell.findAction("writeScript"));
    m_caretLabel->setContentsMargins(8, 0, 8, 0);
    shell.statusBar()->addPermanentWidget(m_caretLabel);
    m_stack->setMinimumSize(260, 120);

    auto* column = new QVBoxLayout{this};
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_tabs);
    column->addWidget(new StandingBanner{shell, saver, this});
    column->addWidget(m_findBar);
    column->addWidget(m_stack, 1);
    column->addWidget(m_problemBanner);

    const auto selectTab = [this](int tab) {
        if (Document* document = documentAt(tab))
            m_workspace.select(*document);
    };
    connect(m_tabs, &QTabBar::currentChanged, this, selectTab);
    connect(m_tabs, &QTabBar::tabBarClicked, this, selectTab);
    connect(m_tabs, &QTabBar::tabBarDoubleClicked, this, [this](int tab) {
        if (Document* document = documentAt(tab))
            m_workspace.keep(*document);
    });
    connect(m_tabs, &QTabBar::tabCloseRequested, this, [this, &saver](int tab) { saver.close(*documentAt(tab)); });
    connect(&m_workspace, &Workspace::documentOpened, this, [this](Document* document) {
        // Replace All may open thousands. Those beyond get their tab when they are shown.
        constexpr int mostTabsUnasked = 40;
        if (m_tabs->count() < mostTabsUnasked)
            addTab(document);
    });
    connect(&m_workspace, &Workspace::documentClosed, this, &TextPanel::removeTab);
    connect(&m_workspace, &Workspace::passingDocumentChanged, this, &TextPanel::labelTabs);
    connect(&m_workspace, &Workspace::selectionChanged, this, &TextPanel::followSelection);
    connect(&m_workspace, &Workspace::revealed, this, [this](Span span) {
        if (m_current != nullptr)
            m_current->scrollTo(span);
    });
    showEmptyState();
}

Document* TextPanel::documentAt(int tab) const {
    return m_tabs->tabData(tab).value<Document*>();
}

int TextPanel::tabOf(const Document* document) const {
    int tab = m_tabs->count() - 1;
    while (tab >= 0 && documentAt(tab) != document)
        --tab;
    return tab;
}

void TextPanel::addTab(Document* document) {
    {
        const QSignalBlocker quiet{m_tabs};
        m_tabs->setTabData(m_tabs->addTab({}), QVariant::fromValue(document));
    }
    const auto relabel = [this, document] { labelTab(tabOf(document)); };
    connect(document, &Document::changed, this, relabel);
    connect(document, &Document::fileChanged, this, relabel);
    labelTab(m_tabs->count() - 1);
}

void TextPanel::removeTab(Document* document) {
    const QSignalBlocker quiet{m_tabs};
    m_tabs->removeTab(tabOf(document));
    m_tabs->setCurrentIndex(tabOf(m_workspace.selection().document));
    // The document goes when control returns to the event loop, and its editor must go first.
    if (const auto entry = m_editors.extract(document)) {
        m_stack->removeWidget(entry.mapped());
        entry.mapped()->deleteLater();
    }
}

void TextPanel::labelTabs() {
    for (int tab = 0; tab < m_tabs->count(); ++tab)
        labelTab(tab);
}

void TextPanel::labelTab(int tab) {
    if (documentAt(tab) == nullptr)
        return;
    const Document& document = *documentAt(tab);
    const QString text = withoutMnemonics(document.fileName()) + (document.isModified() ? u" •"_s : u""_s);
    const QString place = QDir::toNativeSeparators(toQString(document.location()));
    const QString tip =
        plainToolTip(document.file().packed
                         ? tr("%1\nIt is packed. Saving offers a copy under a new name, or an override.").arg(place)
                         : place);
    if (m_tabs->tabText(tab) != text || m_tabs->tabToolTip(tab) != tip) {
        m_tabs->setTabText(tab, text);
        m_tabs->setTabToolTip(tab, tip);
        m_tabs->setTabIcon(tab, themeIcon(document.file().packed ? "packed" : "file", Tone::Quiet));
    }
}

TextEditor& TextPanel::editorFor(Document& document) {
    TextEditor*& editor = m_editors[&document];
    if (editor == nullptr) {
        editor = new TextEditor{m_shell, m_problems, document, m_stack};
        editor->setZoom(m_shell.settings().value("text/zoom").toInt());
        m_stack->addWidget(editor);
        connect(&document, &Document::caretMoved, editor, [this] { showCaret(); });
        connect(&document, &Document::changed, editor, [this] { showCaret(); });
        emit editorMade(editor);
    }
    return *editor;
}

void TextPanel::followSelection() {
    const Selection& selection = m_workspace.selection();
    if (selection.document != nullptr && tabOf(selection.document) < 0)
        addTab(selection.document);
    TextEditor* editor =
        selection.document != nullptr && selection.image.empty() ? &editorFor(*selection.document) : nullptr;
    if (editor != m_current) {
        const bool hadFocus = m_current != nullptr && m_current->hasFocus();
        m_current = editor;
        if (editor != nullptr)
            m_stack->setCurrentWidget(editor);
        m_findBar->setEditor(editor);
        setFocusProxy(editor);
        if (hadFocus)
            setFocus();
        const QSignalBlocker quiet{m_tabs};
        m_tabs->setCurrentIndex(tabOf(selection.document));
        emit editorChanged();
    }
    showEmptyState();
    showCaret();
}

void TextPanel::showEmptyState() {
    const std::string& image = m_workspace.selection().image;
    m_noFile->setVisible(m_current == nullptr && image.empty());
    m_noScript->setVisible(!image.empty());
    m_noScript->setText(tr("%1 has no script").arg(toQString(image).section(u'/', -1)),
                        tr("The game draws the plain image. Give it a script to make it glow, blend or move."));
    // Keys must not reach the text that an empty state covers.
    if (QWidget* covered = m_stack->currentWidget())
        covered->setVisible(m_current != nullptr);
}

void TextPanel::showCaret() {
    m_problemBanner->refresh();
    m_caretLabel->setVisible(m_current != nullptr);
    if (m_current == nullptr)
        return;
    const Document& document = m_current->file();
    const Position position = document.source()->lines().positionOf(document.caret());
    m_caretLabel->setText(tr("Line %1, column %2").arg(position.line).arg(position.column) + u"    "_s +
                          (usualLineEnding(document.bytes()) == "\n" ? u"LF"_s : u"CRLF"_s));
}

void TextPanel::zoomBy(int points) {
    const int zoom = std::clamp(m_shell.settings().value("text/zoom").toInt() + points, -4, 24);
    m_shell.settings().setValue("text/zoom", zoom);
    for (const auto& [document, editor] : m_editors)
        editor->setZoom(zoom);
}

void TextPanel::selectNextTab(int step) {
    if (m_tabs->count() > 0)
        m_workspace.select(*documentAt((m_tabs->currentIndex() + step + m_tabs->count()) % m_tabs->count()));
}

}  // namespace lacquer
