#include "core/editing/text/Pieces.h"
#include "core/host/DiskFile.h"
#include "widgets/common/FlowLayout.h"
#include "widgets/common/ImageTile.h"
#include "widgets/forms/FieldEditor.h"
#include "widgets/forms/ImagePicker.h"
#include "widgets/forms/TileButton.h"
#include "widgets/forms/TypedField.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/sets/ImageFiles.h"
#include "widgets/sets/SetCommands.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace lacquer {
namespace {

constexpr int imageTileSide = 32;

/// Opens the picker. The text follows its selection as one undo step, and Cancel gives `use` the first name back.
void pickImage(const RowLink& link, const Field& field, const std::string& current, QWidget* parent,
               const std::function<void(const std::string&, Gesture)>& use) {
    auto* picker = new ImagePicker{link.workspace().game()->files(), link.thumbnails(), field, current, parent};
    const Gesture gesture = link.beginGesture();
    const auto changed = std::make_shared<bool>(false);
    QObject::connect(picker, &ImagePicker::nameChanged, parent, [picker, use, gesture, changed] {
        if (const std::string name = picker->name(); !name.empty()) {
            *changed = true;
            use(name, gesture);
        }
    });
    QObject::connect(picker, &QDialog::rejected, parent, [link, current, use, gesture, changed] {
        if (*changed)
            use(current, gesture);
        link.takeBack(gesture);
    });
    picker->open();
}

/// A thumbnail that opens the picker, and the name to type.
class ImageEditor : public FieldEditor, public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ImageEditor)

public:
    explicit ImageEditor(const FieldPlace& place)
        : FieldEditor{place, *this}, QWidget{place.parent},
          m_tile{new TileButton{imageTileSide,
                                [this](QPainter& painter, const QRect& rect) { paintTile(painter, rect); }, this}},
          m_name{new TypedField{link(), [this](const QString& text, Gesture gesture) { type(text, gesture); }, this}} {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        auto* layout = new QHBoxLayout{this};
        layout->setContentsMargins({});
        layout->setSpacing(3);
        layout->addWidget(m_tile);
        layout->addWidget(m_name);
        setAcceptDrops(place.field.kind == FieldKind::Image);
        m_name->setAcceptDrops(false);
        m_tile->setToolTip(tr("Choose from the game's files"));
        m_tile->setAccessibleName(m_tile->toolTip());
        m_name->setAccessibleName(labelOf(place.field));
        if (place.field.kind == FieldKind::SkyBox)
            m_name->setCaption(labelOf(place.field));
        connect(m_tile, &QAbstractButton::clicked, this, [this] {
            pickImage(link(), field(), field().value, this,
                      [this](const std::string& name, Gesture gesture) { send(name, gesture); });
        });
        connect(&link().thumbnails(), &ImageThumbnails::ready, m_tile, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {230, imageTileSide}; }

protected:
    void showField() override {
        m_name->showValue(link().decode(field().value));
        m_name->setToolTip(plainToolTip(link().decode(field().value)));
        m_tile->update();
    }

    void dragEnterEvent(QDragEnterEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(isImageFile(event->mimeData()->urls().value(0).toLocalFile()));
    }

    void dropEvent(QDropEvent* event) override {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        bringImageIntoGame(link().shell(), event->mimeData()->urls().value(0).toLocalFile(),
                           [editor = QPointer<QWidget>{this}, this](const std::string& path) {
                               if (editor)
                                   send(path);
                           });
    }

private:
    void paintTile(QPainter& painter, const QRect& rect) const {
        if (field().kind == FieldKind::Video)
            paintIconTile(painter, rect, "play");
        else
            paintImageTile(painter, rect, link().thumbnails(), pictureOf(field().kind, field().value));
    }

    void type(const QString& text, Gesture gesture) {
        if (const auto bytes = link().encode(text.trimmed()); bytes && !bytes->empty())
            send(*bytes, gesture);
    }

    TileButton* m_tile;
    TypedField* m_name;
};

/// The frames of an animation or the faces of a box, each a thumbnail with a menu.
class ImageListEditor : public FieldEditor, public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ImageListEditor)

public:
    explicit ImageListEditor(const FieldPlace& place)
        : FieldEditor{place, *this}, QWidget{place.parent}, m_flow{new FlowLayout{this, 1}} {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        auto* add = new TileButton{
            imageTileSide, [](QPainter& painter, const QRect& rect) { paintIconTile(painter, rect, "add"); }, this};
        add->setObjectName(QStringLiteral("addImage"));
        add->setToolTip(tr("Add an image"));
        add->setAccessibleName(add->toolTip());
        m_flow->addWidget(add);
        connect(add, &QAbstractButton::clicked, this, [this] { append(); });
        connect(&link().thumbnails(), &ImageThumbnails::ready, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {wholeLineWidth, imageTileSide}; }

protected:
    void showField() override {
        constexpr std::size_t mostTiles = 64;
        const std::vector<std::string_view> lines = splitLines(field().value);
        m_names.assign(lines.begin(), lines.end());
        while (m_tiles.size() < std::min(m_names.size(), mostTiles))
            addTile(m_tiles.size());
        for (std::size_t i = 0; i < m_tiles.size(); ++i) {
            m_tiles[i]->setVisible(i < m_names.size());
            m_tiles[i]->setAccessibleName(i < m_names.size() ? toQString(m_names[i]) : QString{});
            m_tiles[i]->setToolTip(plainToolTip(m_tiles[i]->accessibleName()));
        }
        update();
    }

private:
    void addTile(std::size_t index) {
        const auto paint = [this, index](QPainter& painter, const QRect& rect) {
            paintImageTile(painter, rect, link().thumbnails(), index < m_names.size() ? m_names[index] : "");
        };
        auto* tile = new TileButton{imageTileSide, paint, this};
        connect(tile, &QAbstractButton::clicked, this, [this, index] { offerChanges(index); });
        m_flow->insertWidget(static_cast<int>(index), tile);
        m_tiles.push_back(tile);
    }

    void offerChanges(std::size_t index) {
        auto* menu = new QMenu{this};
        menu->setAttribute(Qt::WA_DeleteOnClose);
        const auto addSwap = [&](const QString& title, std::size_t other) {
            std::vector<std::string> names = m_names;
            if (other < names.size())
                std::swap(names[index], names[other]);
            menu->addAction(title, this, [this, names] { send(joined(names, "\n")); })
                ->setEnabled(other < names.size());
        };
        menu->addAction(tr("&Replace\u2026"), this, [this, index] { replace(index); });
        addSwap(tr("Move &Earlier"), index - 1);
        addSwap(tr("Move &Later"), index + 1);
        std::vector<std::string> rest = m_names;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(index));
        menu->addAction(tr("Re&move"), this, [this, rest] { send(joined(rest, "\n")); })->setEnabled(!rest.empty());
        menu->popup(m_tiles[index]->mapToGlobal(m_tiles[index]->rect().bottomLeft()));
    }

    void replace(std::size_t index) {
        pickImage(link(), field(), m_names[index], this,
                  [this, index, before = m_names](const std::string& name, Gesture gesture) {
                      std::vector<std::string> names = before;
                      names[index] = name;
                      send(joined(names, "\n"), gesture);
                  });
    }

    void append() {
        auto* picker = new ImagePicker{link().workspace().game()->files(), link().thumbnails(), field(),
                                       m_names.empty() ? "" : m_names.back(), this};
        connect(picker, &QDialog::accepted, this, [this, picker] {
            std::vector<std::string> names = m_names;
            names.push_back(picker->name());
            if (!names.back().empty())
                send(joined(names, "\n"));
        });
        picker->open();
    }

    FlowLayout* m_flow;
    std::vector<std::string> m_names;
    std::vector<TileButton*> m_tiles;
};

}  // namespace

FieldEditor* makeImageEditor(const FieldPlace& place) {
    return new ImageEditor{place};
}

FieldEditor* makeImageListEditor(const FieldPlace& place) {
    return new ImageListEditor{place};
}

}  // namespace lacquer
