#pragma once

#include "core/jobs/sets/SetPlan.h"
#include "widgets/browser/ThumbnailPainter.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Tasks.h"

#include <QStandardItemModel>
#include <QTimer>

class QComboBox;
class QListView;

namespace lacquer {

class Workspace;

/// Asks for a recipe, shown with the chosen image, a name and a script.
class NewMaterialDialog : public FormDialog {
    Q_OBJECT

public:
    struct Start {
        QString name;
        /// One of the game's.
        QString image;
        /// In place of that, for a file from the disk.
        std::optional<Proposal> file;
    };

    NewMaterialDialog(Workspace& workspace, const Start& start, QWidget* parent);

    /// As the fields are now.
    PlacedMaterial material();
    /// Not set if the script is left to `fittingFileFor`.
    std::optional<GameFile> script() const;

private:
    void addImageRow(const QString& image);
    void addScriptRow();
    QString name() const;
    QString image() const;
    const Recipe& recipe() const;
    PlacedMaterial placed(const Recipe& recipe, const std::string& name) const;
    void readImage();
    /// False if the material cannot be made.
    bool check();
    void paintRecipes();

    Workspace& m_workspace;
    ThumbnailPainter m_painter;
    /// What was made of the image, and the field's text at that time.
    Result<Proposal> m_proposal;
    std::optional<QString> m_proposedFor;
    QStandardItemModel m_recipeModel;
    QListView* m_recipeList;
    QLineEdit* m_name;
    QLineEdit* m_image;
    QComboBox* m_script;
    std::vector<GameFile> m_scripts;
    QTimer m_delay;
    Task m_reading;
};

}  // namespace lacquer
