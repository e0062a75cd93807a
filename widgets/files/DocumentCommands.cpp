#include "widgets/files/DocumentCommands.h"

#include "widgets/common/Actions.h"
#include "widgets/common/Theme.h"
#include "widgets/files/Saver.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QUndoStack>

using namespace Qt::StringLiterals;

namespace lacquer {

DocumentCommands::DocumentCommands(Shell& shell, Saver& saver) : QObject{&shell}, m_shell{shell}, m_history{this} {
    // The Scene panel finds it, to put the scene's steps on Undo and Redo while it is being worked on.
    m_history.setObjectName("history");
    Workspace& workspace = shell.workspace();
    const auto withDocument = [&workspace, &saver](bool (Saver::*operation)(Document&)) {
        return [&workspace, &saver, operation] { (saver.*operation)(*workspace.selection().document); };
    };
    QAction* save = makeAction(this, "save", tr("&Save"), "save", QKeySequence::Save, withDocument(&Saver::save));
    QAction* saveAs = makeAction(this, "saveAs", tr("Save &As…"), nullptr, Qt::CTRL | Qt::SHIFT | Qt::Key_S,
                                 withDocument(&Saver::saveAs));
    QAction* saveAll = makeAction(this, "saveAll", tr("Save A&ll"), nullptr, {},
                                  [&] { saver.saveAll(workspace.documentsAndScene()); });
    QAction* close =
        makeAction(this, "closeFile", tr("&Close File"), nullptr, Qt::CTRL | Qt::Key_W, withDocument(&Saver::close));
    m_needDocument = {save, saveAs, close};
    shell.addMenuActions(Menu::File, {save, saveAs, saveAll, close});

    QAction* undo = m_history.createUndoAction(this);
    undo->setObjectName("undo");
    undo->setIcon(themeIcon("undo"));
    undo->setShortcuts(QKeySequence::Undo);
    QAction* redo = m_history.createRedoAction(this);
    redo->setObjectName("redo");
    redo->setIcon(themeIcon("redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    shell.addMenuActions(Menu::Edit, {undo, redo});
    shell.addQuickActions({shell.findAction("openFolder"), save, undo, redo});

    connect(&workspace, &Workspace::documentOpened, this, [this](Document* document) {
        m_history.addStack(&document->undoStack());
        connect(document, &Document::fileChanged, this, &DocumentCommands::refresh);
    });
    connect(&workspace, &Workspace::selectionChanged, this, [this, &workspace] {
        const Document* document = workspace.selection().document;
        m_history.setActiveStack(document != nullptr ? &document->undoStack() : nullptr);
        refresh();
    });
    for (QAction* action : {undo, redo}) {
        // A step's name may hold the user's own text.
        const auto showPlainly = [action] { action->setToolTip(plainToolTip(action->text())); };
        connect(action, &QAction::changed, this, showPlainly);
        showPlainly();
    }
    connect(&workspace, &Workspace::gameChanged, this, &DocumentCommands::refresh);
    refresh();
}

void DocumentCommands::refresh() {
    const Workspace& workspace = m_shell.workspace();
    const Document* document = workspace.selection().document;

    for (QAction* action : std::as_const(m_needDocument))
        action->setEnabled(document != nullptr);

    QStringList parts{document != nullptr ? document->fileName() : QString{}, gameTitle(workspace.options()),
                      QStringLiteral("Lacquer")};
    parts.removeAll({});
    parts.removeDuplicates();
    parts.replaceInStrings(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
    parts.first() += u"[*]"_s;
    m_shell.setWindowTitle(parts.join(u" — "));
    // Each call sends the title to the window system again.
    if (const bool modified = std::ranges::any_of(workspace.documents(), &Document::isModified);
        modified != m_shell.isWindowModified())
        m_shell.setWindowModified(modified);
}

}  // namespace lacquer
