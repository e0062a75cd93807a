#pragma once

#include "core/material/Result.h"
#include "core/material/TextEdit.h"
#include "core/script/Dialect.h"

#include <QCoreApplication>
#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace lacquer {

class Workspace;
struct StageRecipe;

/// The commands on the selected material's stages. Their keys work while `panel` has the focus.
class StageActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StageActions)

public:
    StageActions(Workspace& workspace, QWidget* panel);

    /// Every command, in groups.
    QMenu& menu() const { return *m_menu; }
    QMenu& recipeMenu() const { return *m_recipes; }
    QList<QAction*> toolActions() const { return {m_duplicate, m_delete, m_moveUp, m_moveDown}; }

    void move(int from, int to);

private:
    QAction* addCommand(const char* name, const QString& text, const char* icon, const QKeySequence& key,
                        const std::function<void()>& run);
    void addEditCommands();
    void addViewCommands();
    void updateEnabled();

    int stage() const;
    int stageCount() const;
    Dialect dialect() const;
    void addRecipe(const StageRecipe& recipe);
    void insert(std::string_view stages, int position, const QString& label);
    void apply(const TextEdit& edit, const QString& label, int selectAfter);
    void copy();
    void paste();
    void remove(const QString& label);

    Workspace& m_workspace;
    QWidget* m_panel;
    QMenu* m_menu;
    QMenu* m_recipes;
    QAction* m_duplicate = nullptr;
    QAction* m_delete = nullptr;
    QAction* m_moveUp = nullptr;
    QAction* m_moveDown = nullptr;
    QAction* m_paste = nullptr;
    QList<QAction*> m_needStage;
    QList<QAction*> m_needEditableStage;
};

}  // namespace lacquer
