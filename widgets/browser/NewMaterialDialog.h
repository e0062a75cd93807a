#pragma once

#include "core/game/Game.h"
#include "widgets/browser/Recipes.h"
#include "widgets/common/Dialogs.h"

#include <QStandardItemModel>
#include <QTimer>

class QComboBox;
class QListView;

namespace lacquer {

class ThumbnailPainter;
class Workspace;

/// Asks for a recipe, shown with the chosen image, a name and a script.
class NewMaterialDialog : public FormDialog {
    Q_OBJECT

public:
    struct Start {
        QString name;
        QString image;
        QString recipe;
        /// For an image that is not in the game yet: a game that has it under `image`.
        GamePointer imageGame;
    };

    NewMaterialDialog(Workspace& workspace, ThumbnailPainter& painter, const Start& start, QWidget* parent);

    QString name() const;
    QString image() const;
    const Recipe& recipe() const;
    /// Not set if the script is left to `fittingFileFor`.
    std::optional<GameFile> script() const;

private:
    void addImageRow(const QString& image);
    void addScriptRow();
    GameFile fittingFile() const;
    void check();
    void paintRecipes();

    Workspace& m_workspace;
    ThumbnailPainter& m_painter;
    GamePointer m_imageGame;
    std::vector<Recipe> m_recipes = allRecipes();
    QStandardItemModel m_recipeModel;
    QListView* m_recipeList;
    QLineEdit* m_name;
    QLineEdit* m_image;
    QComboBox* m_script;
    std::vector<GameFile> m_scripts;
    QTimer m_repaint;
};

}  // namespace lacquer
