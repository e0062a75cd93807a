#pragma once

#include "core/editing/forms/Form.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListView;

namespace lacquer {

class FileSystem;
class ImageListModel;
class ImageThumbnails;
enum class ImageView;

/// Chooses among a game's images, sky boxes or videos by their thumbnails.
class ImagePicker : public QDialog {
    Q_OBJECT

public:
    /// The field's kind decides what is listed, and its options come first. `current` is selected.
    ImagePicker(const std::shared_ptr<const FileSystem>& files, ImageThumbnails& thumbnails, const Field& field,
                std::string_view current, QWidget* parent);

    /// Empty if nothing is selected.
    std::string name() const;

signals:
    /// The user selected another entry, without accepting it yet.
    void nameChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeViewButtons();
    void filter(const QString& words);
    void describe();

    ImageThumbnails& m_thumbnails;
    ImageListModel* m_model;
    QLineEdit* m_search;
    QListView* m_list;
    QLabel* m_description;
    ImageView m_view;
};

/// The image that stands for a value of the field: itself or, for a sky box, one of its faces.
std::string pictureOf(FieldKind kind, std::string_view value);

}  // namespace lacquer
