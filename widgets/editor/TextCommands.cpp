#include "widgets/editor/TextCommands.h"

#include "core/editing/text/Formatting.h"
#include "core/editing/text/Navigation.h"
#include "core/editing/text/Typing.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/editor/EditorPointer.h"
#include "widgets/editor/FindBar.h"
#include "widgets/editor/TextEditor.h"
#include "widgets/editor/TextPanel.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/problems/ProblemStore.h"
#include "widgets/shell/Shell.h"

#include <QDockWidget>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace lacquer {

TextCommands::TextCommands(Shell& shell, Saver& saver, ProblemStore& problems)
    : QObject{&shell}, m_shell{shell}, m_problems{problems}, m_panel{new TextPanel{shell, saver, problems}} {
    shell.addPanel({PanelId::Text, tr("Text"), m_panel, Area::Text, true, Qt::CTRL | Qt::Key_2})
        ->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    connect(m_panel, &TextPanel::editorMade, this, [this](TextEditor* editor) {
        connect(editor, &TextEditor::fixRequested, this, [this, editor] { showFixes(*editor); });
        connect(editor, &QWidget::customContextMenuRequested, this,
                [this, editor](QPoint point) { showContextMenu(*editor, point); });
    });
    addEditCommands();
    addGoCommands();
    QAction* larger = makeAction(this, "largerText", tr("Larger Text"), nullptr, {}, [this] { m_panel->zoomBy(1); });
    larger->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    const auto wrapLines = [this] {
        const bool on = m_shell.settings().value("text/wrap").toBool();
        for (TextEditor* editor : m_panel->findChildren<TextEditor*>())
            editor->setLineWrapMode(on ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    };
    QAction* wrap =
        makeToggle(this, "wrapLines", tr("Wrap Long Lines"), nullptr, Qt::ALT | Qt::Key_Z, [this, wrapLines](bool on) {
            m_shell.settings().setValue("text/wrap", on);
            wrapLines();
        });
    wrap->setChecked(shell.settings().value("text/wrap").toBool());
    connect(m_panel, &TextPanel::editorMade, this, wrapLines);
    shell.addMenuActions(Menu::Settings, {wrap, larger,
                                          makeAction(this, "smallerText", tr("Smaller Text"), nullptr,
                                                     Qt::CTRL | Qt::Key_Minus, [this] { m_panel->zoomBy(-1); })});
}

QAction* TextCommands::add(const char* name, const QString& text, const char* icon, const QKeySequence& shortcut,
                           const std::function<void(TextEditor&)>& run) {
    QAction* action = makeAction(this, name, text, icon, shortcut, [this, run] {
        m_shell.showPanel(PanelId::Text, true);
        run(*m_panel->editor());
    });
    action->setEnabled(false);
    connect(m_panel, &TextPanel::editorChanged, action,
            [this, action] { action->setEnabled(m_panel->editor() != nullptr); });
    return action;
}

void TextCommands::addEditCommands() {
    FindBar* bar = &m_panel->findBar();
    m_shell.addMenuActions(
        Menu::Edit,
        {add("complete", tr("C&omplete Word"), nullptr, Qt::CTRL | Qt::Key_Space, &TextEditor::complete),
         add("quickFix", tr("&Quick Fix…"), "fix", Qt::CTRL | Qt::Key_Period,
             [this](TextEditor& editor) { showFixes(editor); }),
         add("toggleComment", tr("&Toggle Comment"), nullptr, Qt::CTRL | Qt::Key_Slash, &TextEditor::toggleComment),
         add("formatScript", tr("For&mat Script"), nullptr, Qt::SHIFT | Qt::ALT | Qt::Key_F,
             [this](TextEditor& editor) { format(editor); }),
         add("increaseNumber", tr("&Increase Number"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_Up,
             [](TextEditor& editor) { editor.nudgeNumber(1); }),
         add("decreaseNumber", tr("&Decrease Number"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_Down,
             [](TextEditor& editor) { editor.nudgeNumber(-1); })});
    m_shell.addMenuActions(
        Menu::Edit,
        {add("find", tr("&Find…"), "search", QKeySequence::Find, [bar](TextEditor&) { bar->begin(false); }),
         add("findNext", tr("Find &Next"), nullptr, Qt::Key_F3, [bar](TextEditor&) { bar->findNext(false); }),
         add("findPrevious", tr("Find &Previous"), nullptr, Qt::SHIFT | Qt::Key_F3,
             [bar](TextEditor&) { bar->findNext(true); }),
         add("replace", tr("R&eplace…"), "replace", Qt::CTRL | Qt::Key_H, [bar](TextEditor&) { bar->begin(true); })});
    m_shell.addMenuActions(
        Menu::Help,
        {add("explain", tr("&Explain the Word at the Caret"), nullptr, Qt::SHIFT | Qt::Key_F1, [](TextEditor& editor) {
            const int step = editor.textCursor().atBlockEnd() ? -3 : 3;
            editor.findChild<EditorPointer*>()->hover(editor.cursorRect().center() + QPoint{step, 0});
        })});
}

void TextCommands::addGoCommands() {
    const auto goToWinner = [this](TextEditor& editor) {
        Workspace& workspace = m_shell.workspace();
        if (const auto winner = winningDefinitionAt(*workspace.game(), *editor.file().source(), editor.file().caret()))
            workspace.reveal(*winner);
    };
    m_shell.addMenuActions(
        Menu::Go, {add("goToLine", tr("Go to &Line…"), nullptr, Qt::CTRL | Qt::Key_G,
                       [this](TextEditor& editor) { goToLine(editor); }),
                   add("goToWinner", tr("Go to the &Definition That the Game Uses"), nullptr, Qt::Key_F12, goToWinner),
                   add("nextProblem", tr("&Next Problem"), nullptr, Qt::Key_F8,
                       [this](TextEditor& editor) { goToProblem(editor, false); }),
                   add("previousProblem", tr("&Previous Problem"), nullptr, Qt::SHIFT | Qt::Key_F8,
                       [this](TextEditor& editor) { goToProblem(editor, true); })});
    m_shell.addMenuActions(Menu::Go,
                           {add("nextFile", tr("Next &File"), nullptr, Qt::CTRL | Qt::Key_Tab,
                                [this](TextEditor&) { m_panel->selectNextTab(1); }),
                            add("previousFile", tr("Previous F&ile"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab,
                                [this](TextEditor&) { m_panel->selectNextTab(-1); })});
}

void TextCommands::addFixes(QMenu& menu, TextEditor& editor) {
    const SourcePointer source = editor.file().source();
    const Span line = editor.spanOf(editor.textCursor().block());
    for (const Diagnostic& problem : m_problems.checked(source).diagnostics) {
        if (problem.span.begin > line.end || problem.span.end < line.begin)
            continue;
        for (const Fix& fix : problem.fixes) {
            menu.addAction(themeIcon("fix", Tone::Warning), withoutMnemonics(translated(fix.title)), this,
                           [this, source, fix] { m_problems.applyFix(source, fix); });
        }
    }
}

void TextCommands::showFixes(TextEditor& editor) {
    auto* menu = new QMenu{&editor};
    menu->setObjectName("fixes");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addFixes(*menu, editor);
    if (menu->isEmpty())
        menu->addAction(tr("No fix is known for this line"))->setEnabled(false);
    menu->popup(editor.viewport()->mapToGlobal(editor.cursorRect().bottomLeft()));
    menu->setActiveAction(menu->actions().first());
}

void TextCommands::showContextMenu(TextEditor& editor, QPoint point) {
    if (!editor.textCursor().hasSelection())
        editor.setTextCursor(editor.cursorForPosition(point));
    auto* menu = new QMenu{&editor};
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addFixes(*menu, editor);
    menu->addSeparator();
    menu->addAction(tr("Cu&t"), &editor, &TextEditor::cut)->setEnabled(editor.textCursor().hasSelection());
    menu->addAction(tr("&Copy"), &editor, &TextEditor::copy)->setEnabled(editor.textCursor().hasSelection());
    menu->addAction(tr("&Paste"), &editor, &TextEditor::paste)->setEnabled(editor.canPaste());
    menu->addSeparator();
    for (const char* name : {"toggleComment", "goToWinner", "findImageUsers", "explain"})
        menu->addAction(m_shell.findAction(name));
    menu->popup(editor.viewport()->mapToGlobal(point));
}

void TextCommands::format(TextEditor& editor) {
    const SourcePointer source = editor.file().source();
    if (!source->isScript())
        m_shell.workspace().notify(Severity::Hint, tr("Only scripts are formatted, and this is an explicit file."));
    else if (const TextEdit edit = formatScript(*source->script(), indentUnit(*source)); edit.empty())
        m_shell.workspace().notify(Severity::Hint, tr("Formatting changes nothing here."));
    else
        editor.file().apply(edit, tr("Format Script"));
}

void TextCommands::goToLine(TextEditor& editor) {
    bool accepted = false;
    const int line = QInputDialog::getInt(&editor, tr("Go to Line"), tr("Line (1 to %1):").arg(editor.blockCount()),
                                          editor.textCursor().blockNumber() + 1, 1, editor.blockCount(), 1, &accepted);
    if (accepted)
        m_shell.workspace().reveal(editor.file().source()->lines().lineSpan(line));
}

void TextCommands::goToProblem(TextEditor& editor, bool backwards) {
    std::vector<std::uint32_t> places;
    for (const Diagnostic& problem : m_problems.checked(editor.file().source()).diagnostics)
        places.push_back(problem.span.begin);
    if (places.empty()) {
        m_shell.workspace().notify(Severity::Hint, tr("This file has no problems."));
        return;
    }
    std::ranges::sort(places);
    const std::uint32_t caret = editor.file().caret();
    const auto next = backwards ? std::ranges::lower_bound(places, caret) : std::ranges::upper_bound(places, caret);
    const auto index = static_cast<std::size_t>(next - places.begin()) + (backwards ? places.size() - 1 : 0);
    m_shell.workspace().reveal(Span{places[index % places.size()], places[index % places.size()]});
}

}  // namespace lacquer
