#include "widgets/forms/ImagePicker.h"

#include "core/editing/NameSieve.h"
#include "core/host/DiskFile.h"
#include "widgets/common/EmptyState.h"
#include "widgets/common/ImageTile.h"
#include "widgets/common/Theme.h"
#include "widgets/model/ImageThumbnails.h"
#include "widgets/model/Translate.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <algorithm>

namespace lacquer {

/// The names that match the search.
class ImageListModel : public QAbstractListModel {
public:
    /// In a large game, the images beside `current` are the last to be left out.
    ImageListModel(std::shared_ptr<const FileSystem> files, const Field& field, std::string_view current,
                   QObject* parent)
        : QAbstractListModel{parent}, m_files{std::move(files)}, m_kind{field.kind}, m_folder{folderOf(current)} {
        for (const FieldOption& option : field.options)
            m_specials.push_back(option.name);
        if (m_kind == FieldKind::SkyBox)
            m_specials.emplace_back("-");
        filter({});
    }

    void filter(const QString& search) {
        constexpr std::size_t mostShown = 6000;
        NameSieve specials{search.toStdString(), NameSieve::Match::Words, mostShown};
        for (const std::string& name : m_specials)
            specials.add(name);
        NameSieve sieve{search.toStdString(), NameSieve::Match::Words, mostShown, m_folder};
        sieve.addFiles(*m_files, [this](std::string_view path) -> std::string_view {
            const std::string_view stem = withoutExtension(path);
            if (!fits(path) || (m_kind == FieldKind::SkyBox && !endsWithIgnoringCase(stem, "_rt")))
                return {};
            return m_kind == FieldKind::SkyBox ? stem.substr(0, stem.size() - 3) : path;
        });
        beginResetModel();
        m_shown.clear();
        for (NameSieve* part : {&specials, &sieve}) {
            for (const std::string_view name : part->take())
                m_shown.emplace_back(name);
        }
        m_isCutShort = sieve.hasDropped();
        endResetModel();
    }

    bool isCutShort() const { return m_isCutShort; }

    /// The entry of that name with any extension, or else the first in its folder.
    QModelIndex find(std::string_view name, bool exact) const {
        const std::string_view folder = name.substr(0, name.rfind('/') + 1);
        const auto found = std::ranges::find_if(m_shown, [&](const std::string& entry) {
            return exact ? equalsIgnoringCase(withoutExtension(entry), withoutExtension(name))
                         : startsWithIgnoringCase(entry, folder);
        });
        return found == m_shown.end() ? QModelIndex{} : index(static_cast<int>(found - m_shown.begin()));
    }

    FieldKind kind() const { return m_kind; }
    const std::string& nameAt(const QModelIndex& index) const { return m_shown[static_cast<std::size_t>(index.row())]; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (index.isValid() && role == Qt::DisplayRole)
            return toQString(withoutExtension(nameAt(index))).section(u'/', -1);
        return index.isValid() && role == Qt::ToolTipRole ? plainToolTip(toQString(nameAt(index))) : QVariant{};
    }

private:
    bool fits(std::string_view path) const {
        return m_kind == FieldKind::Video ? endsWithIgnoringCase(path, ".roq") : isImagePath(path);
    }

    std::shared_ptr<const FileSystem> m_files;
    FieldKind m_kind;
    std::string m_folder;
    std::vector<std::string> m_specials;
    std::vector<std::string> m_shown;
    bool m_isCutShort = false;
};

namespace {

class PickerDelegate : public QStyledItemDelegate {
public:
    PickerDelegate(const ImageListModel& model, ImageThumbnails& thumbnails, const ImageView& view, QObject* parent)
        : QStyledItemDelegate{parent}, m_model{model}, m_thumbnails{thumbnails}, m_view{view} {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {side + 12, side + 12 + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect tile{option.rect.left() + 6, option.rect.top() + 5, side, side};
        if (m_model.kind() == FieldKind::Video)
            paintIconTile(*painter, tile, "play");
        else
            paintImageTile(*painter, tile, m_thumbnails, pictureOf(m_model.kind(), m_model.nameAt(index)), m_view);
        const QRect label = option.rect.adjusted(2, side + 6, -2, -2);
        painter->setPen(themeColor(Tone::Text));
        painter->drawText(label, Qt::AlignCenter,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, label.width()));
    }

private:
    static constexpr int side = 96;

    const ImageListModel& m_model;
    ImageThumbnails& m_thumbnails;
    const ImageView& m_view;
};

}  // namespace

ImagePicker::ImagePicker(const std::shared_ptr<const FileSystem>& files, ImageThumbnails& thumbnails,
                         const Field& field, std::string_view current, QWidget* parent)
    : QDialog{parent}, m_thumbnails{thumbnails}, m_model{new ImageListModel{files, field, current, this}},
      m_search{new QLineEdit{this}}, m_list{new QListView{this}}, m_description{new QLabel{this}},
      m_view{ImageView::OverChecks} {
    setWindowTitle(field.kind == FieldKind::Video ? tr("Choose a Video") : tr("Choose an Image"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText(tr("Search by name or folder"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->addAction(themeIcon("search", Tone::Quiet), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Images"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new PickerDelegate{*m_model, thumbnails, m_view, this});
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_description->setTextFormat(Qt::PlainText);
    m_description->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* empty = new EmptyState{"image", m_list};
    empty->setText(tr("Nothing found"));
    empty->setVisible(m_model->rowCount({}) == 0);
    auto* more = new QLabel{tr("The game has more than these. Type a part of a name to find them."), this};
    more->setVisible(m_model->isCutShort());
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this};

    auto* top = new QHBoxLayout;
    top->addWidget(m_search, 1);
    top->addLayout(makeViewButtons());
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_description, 1);
    bottom->addWidget(buttons);
    auto* layout = new QVBoxLayout{this};
    layout->addLayout(top);
    layout->addWidget(m_list);
    layout->addWidget(more);
    layout->addLayout(bottom);
    resize(500, 560);
    // Over the text instead of the viewport, which previews each image that is selected.
    const QRect owner = parent->window()->geometry();
    move(std::max(owner.left(), owner.right() - width() - 4), std::max(owner.top(), owner.center().y() - height() / 2));
    layout->activate();

    m_list->setCurrentIndex(m_model->find(current, true));
    const QModelIndex shown = m_list->currentIndex().isValid() ? m_list->currentIndex() : m_model->find(current, false);
    QMetaObject::invokeMethod(
        this, [this, row = shown.row()] { m_list->scrollTo(m_model->index(row), QListView::PositionAtCenter); },
        Qt::QueuedConnection);
    describe();
    connect(m_search, &QLineEdit::textChanged, this, &ImagePicker::filter);
    connect(m_model, &QAbstractItemModel::modelReset, empty, [this, empty, more] {
        empty->setVisible(m_model->rowCount({}) == 0);
        more->setVisible(m_model->isCutShort());
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &ImagePicker::nameChanged);
    connect(this, &ImagePicker::nameChanged, this, &ImagePicker::describe);
    connect(&thumbnails, &ImageThumbnails::ready, this, &ImagePicker::describe);
    connect(m_list, &QListView::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout* ImagePicker::makeViewButtons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    const std::pair<ImageView, QString> views[] = {
        {ImageView::OverChecks, tr("&Both")}, {ImageView::Color, tr("Co&lour")}, {ImageView::Alpha, tr("&Alpha")}};
    for (const auto& [view, title] : views) {
        auto* button = new QToolButton{this};
        button->setText(title);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(view == m_view);
        connect(button, &QToolButton::clicked, this, [this, chosen = view] {
            m_view = chosen;
            m_list->viewport()->update();
        });
        row->addWidget(button);
    }
    return row;
}

std::string ImagePicker::name() const {
    return m_list->currentIndex().isValid() ? m_model->nameAt(m_list->currentIndex()) : std::string{};
}

bool ImagePicker::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Down)
        return QDialog::eventFilter(watched, event);
    m_list->setFocus();
    return true;
}

void ImagePicker::filter(const QString& words) {
    m_model->filter(words);
    m_list->setCurrentIndex(m_model->index(0));
}

void ImagePicker::describe() {
    m_list->viewport()->update();
    const std::string selected = name();
    const bool isFile = selected.find('.') != std::string::npos && m_model->kind() != FieldKind::Video;
    const auto thumbnail = isFile ? m_thumbnails.find(selected) : std::nullopt;
    if (!thumbnail || thumbnail->image.isNull()) {
        m_description->setText(toQString(selected));
        return;
    }
    const QString sentence = thumbnail->hasAlpha ? tr("%1, %2 \u00d7 %3, with alpha") : tr("%1, %2 \u00d7 %3");
    m_description->setText(sentence.arg(toQString(selected), QString::number(thumbnail->fullSize.width()),
                                        QString::number(thumbnail->fullSize.height())));
}

std::string pictureOf(FieldKind kind, std::string_view value) {
    const bool isBox = kind == FieldKind::SkyBox && !value.empty() && value != "-";
    return std::string{value} + (isBox ? "_rt.tga" : "");
}

}  // namespace lacquer
