#include "widgets/help/ManualPanel.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/help/Manual.h"
#include "widgets/help/ManualView.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/shell/Shortcuts.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDockWidget>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolButton>

namespace lacquer {
namespace {

class ManualPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ManualPanel)

public:
    ManualPanel(Shell& shell, const Shortcuts& shortcuts) : m_shell{shell} {
        m_view->setObjectName("manualView");
        m_view->setAccessibleName(tr("Manual"));
        m_search->setObjectName("manualSearch");
        m_search->setPlaceholderText(tr("Search the manual"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_search->setClearButtonEnabled(true);
        m_search->addAction(themeIcon("search", Tone::Quiet), QLineEdit::LeadingPosition);
        setFocusProxy(m_search);
        connect(m_search, &QLineEdit::textEdited, this, [this] { search(); });
        connect(m_search, &QLineEdit::returnPressed, this, [this] { openBestHit(); });
        connect(m_view, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { follow(link); });
        connect(&shortcuts, &Shortcuts::changed, this, [this, &shortcuts] {
            m_view->setChangedKeys(shortcuts.changedKeys());
            if (!m_visits.empty())
                step(0);
        });
        m_dock = shell.addPanel({PanelId::Manual, tr("Manual"), this, Area::Details, false});
        layOut();
        addCommands();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        if (m_visits.empty())
            visit({{manualContents}});
    }

    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange && !m_visits.empty())
            step(0);
    }

private:
    /// A topic with words to mark in it, or without a page the results for those words.
    struct Visit {
        HelpTopic topic;
        QStringList words;
        int scrolled = 0;

        bool isSearch() const { return topic.page.empty(); }
    };

    void layOut() {
        m_back = makeAction(this, "manualBack", tr("Back"), "back", {}, [this] { step(-1); });
        m_forward = makeAction(this, "manualForward", tr("Forward"), "forward", {}, [this] { step(1); });
        QAction* contents =
            makeAction(this, "manualContents", tr("Contents"), "list", {}, [this] { visit({{manualContents}}); });
        QAction* detach = makeAction(this, "manualFloat", tr("Float or Dock the Manual"), "float", {}, [this] {
            m_dock->setFloating(!m_dock->isFloating());
            if (m_dock->isFloating())
                m_dock->setGeometry(m_shell.geometry().adjusted(m_shell.width() / 8, 60, -m_shell.width() / 3, -40));
            m_dock->raise();
        });
        auto* bar = new QHBoxLayout;
        bar->setContentsMargins(4, 4, 4, 4);
        bar->setSpacing(2);
        for (QAction* action : {m_back, m_forward, contents})
            bar->addWidget(toolButtonFor(action, this));
        bar->addWidget(m_search, 1);
        bar->addWidget(toolButtonFor(detach, this));
        auto* column = new QVBoxLayout{this};
        column->setContentsMargins({});
        column->setSpacing(0);
        column->addLayout(bar);
        column->addWidget(m_view);
    }

    void addCommands() {
        const auto opening = [this](const char* page) {
            return [this, page] {
                visit({{page}});
                m_shell.showPanel(PanelId::Manual, true);
            };
        };
        m_shell.addMenuActions(Menu::Help, {makeAction(this, "helpAtCaret", tr("&Help on the Word at the Caret"),
                                                       "help", Qt::Key_F1, [this] { helpAtCaret(); }),
                                            makeAction(this, "openManual", tr("&Manual"), nullptr,
                                                       Qt::CTRL | Qt::Key_F1, opening(manualContents)),
                                            makeAction(this, "openTutorial", tr("Your &First Material"), nullptr, {},
                                                       opening("docs/guide/first-material.md"))});
    }

    void helpAtCaret() {
        const Document* document = m_shell.workspace().selection().document;
        std::vector<HelpTopic> topics;
        if (document != nullptr && document->source() != nullptr)
            topics = helpTopicsAt(*document->source(), document->caret());
        rememberScrolling();
        const auto found = std::ranges::find_if(topics, [this](const HelpTopic& at) { return m_view->showTopic(at); });
        arriveAt({found != topics.end() ? *found : HelpTopic{manualContents}});
        // With an answer in view, typing goes on in the text.
        m_shell.showPanel(PanelId::Manual, found == topics.end());
    }

    void search() {
        const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
        // Each letter refines one search.
        if (m_at > 0 && m_visits[m_at].isSearch())
            --m_at;
        else
            rememberScrolling();
        if (words.isEmpty()) {
            m_visits.resize(m_at + 1);
            showVisit(true);
        } else {
            arriveAt({{}, words});
        }
    }

    void openBestHit() {
        const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
        if (const QList<ManualHit> hits = searchManual(words); !hits.isEmpty())
            visit({{hits.first().page.toStdString(), headingAnchor(hits.first().heading).toStdString()}, words});
    }

    void follow(const QUrl& link) {
        const Visit& from = m_visits[m_at];
        if (const HelpTopic topic = m_view->topicOf(link); !topic.page.empty())
            visit({topic, from.isSearch() ? from.words : QStringList{}});
    }

    void visit(Visit next) {
        rememberScrolling();
        arriveAt(std::move(next));
    }

    void arriveAt(Visit next) {
        m_visits.resize(std::min(m_visits.size(), m_at + 1));
        m_visits.push_back(std::move(next));
        m_at = m_visits.size() - 1;
        showVisit(false);
    }

    void step(int by) {
        rememberScrolling();
        m_at += by;
        showVisit(true);
    }

    void rememberScrolling() {
        if (!m_visits.empty())
            m_visits[m_at].scrolled = m_view->verticalScrollBar()->value();
    }

    void showVisit(bool again) {
        const Visit& shown = m_visits[m_at];
        if (m_search->text().split(u' ', Qt::SkipEmptyParts) != shown.words)
            m_search->setText(shown.words.join(u' '));
        if (shown.isSearch())
            m_view->showSearch(shown.words);
        else if (m_view->showTopic(shown.topic) && !shown.words.isEmpty())
            m_view->markWords(shown.words);
        if (again)
            m_view->scrollBackTo(shown.scrolled);
        m_back->setEnabled(m_at > 0);
        m_forward->setEnabled(m_at + 1 < m_visits.size());
    }

    Shell& m_shell;
    ManualView* m_view = new ManualView{this};
    QLineEdit* m_search = new QLineEdit{this};
    QDockWidget* m_dock = nullptr;
    QAction* m_back = nullptr;
    QAction* m_forward = nullptr;
    std::vector<Visit> m_visits;
    std::size_t m_at = 0;
};

}  // namespace

void installManual(Shell& shell, const Shortcuts& shortcuts) {
    new ManualPanel{shell, shortcuts};
}

}  // namespace lacquer
