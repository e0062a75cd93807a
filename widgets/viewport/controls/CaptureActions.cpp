#include "widgets/viewport/controls/CaptureActions.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/ViewText.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QToolBar>

namespace lacquer {
namespace {

constexpr QLatin1String captureFolderKey{"view/captureFolder"};

QSpinBox* addCountRow(QFormLayout& form, const QString& label, const char* name, int value, int most) {
    auto* box = new QSpinBox;
    box->setObjectName(QLatin1String{name});
    box->setLocale(QLocale::c());
    box->setRange(1, most);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

}  // namespace

CaptureActions::CaptureActions(Shell& shell, ViewSurface& surface, QToolBar& bar)
    : QObject{&bar}, m_shell{shell}, m_surface{surface} {
    const QList<QAction*> actions{
        makeAction(this, "saveScreenshot", tr("Save Screenshot…"), "camera", Qt::Key_F11, [this] { saveScreenshot(); }),
        makeAction(this, "copyScreenshot", tr("Copy Screenshot"), nullptr, Qt::SHIFT | Qt::Key_F11,
                   [this] {
                       if (const QImage image = currentPicture(); !image.isNull())
                           QGuiApplication::clipboard()->setImage(image);
                   }),
        makeAction(this, "saveFrames", tr("Save Frame Sequence…"), nullptr, {}, [this] { saveSequence(); })};
    auto* menu = new QMenu{tr("Screenshot"), &bar};
    menu->addActions(actions);
    addMenuButton(bar, menu, "camera");
    shell.addMenuActions(Menu::View, actions);
}

QImage CaptureActions::currentPicture() {
    PictureView* view = m_surface.view();
    QImage image = view ? view->picture(m_shell.workspace().playhead().seconds(), view->pixelSize()) : QImage{};
    if (image.isNull())
        m_shell.workspace().notify(Severity::Hint, tr("The viewport has no picture to save."));
    return image;
}

QString CaptureActions::askForFile(const QString& title) {
    const Workspace& workspace = m_shell.workspace();
    QString stem = workspace.level().isEmpty() ? shownName(workspace.selection().name()) : workspace.level();
    stem = stem.section(u'/', -1).replace(QRegularExpression{QStringLiteral("[^\\w-]")}, QStringLiteral("_"));
    QFileDialog dialog{&m_shell, title, m_shell.settings().value(captureFolderKey, QDir::homePath()).toString(),
                       tr("PNG images (*.png)")};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("png"));
    dialog.selectFile(stem + QStringLiteral(".png"));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    m_shell.settings().setValue(captureFolderKey, QFileInfo{path}.absolutePath());
    return path;
}

bool CaptureActions::write(const QImage& image, const QString& path) {
    QBuffer png;
    if (!image.save(&png, "PNG")) {
        m_shell.workspace().notify(Severity::Error, tr("The picture for %1 could not be drawn.").arg(path));
        return false;
    }
    const auto written = writeDiskFile(path, png.data().toStdString());
    if (!written)
        m_shell.workspace().notify(Severity::Error, translated(written.failure().message));
    return static_cast<bool>(written);
}

void CaptureActions::saveScreenshot() {
    const QImage image = currentPicture();
    const QString path = image.isNull() ? QString{} : askForFile(tr("Save Screenshot"));
    if (!path.isEmpty() && write(image, path))
        m_shell.workspace().notify(Severity::Hint, tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

std::optional<CaptureActions::Sequence> CaptureActions::askForSequence() {
    QDialog dialog{&m_shell};
    dialog.setWindowTitle(tr("Save Frame Sequence"));
    auto* form = new QFormLayout{&dialog};
    const QSpinBox* frames = addCountRow(*form, tr("&Frames:"), "frameCount", 60, 9999);
    const QSpinBox* rate = addCountRow(*form, tr("Frames per &second:"), "frameRate", 30, 240);
    auto* sizes = new QComboBox;
    sizes->setObjectName(QStringLiteral("frameSize"));
    const glm::ivec2 own = m_surface.view()->pixelSize();
    sizes->addItem(tr("As the viewport (%1 × %2)").arg(own.x).arg(own.y), QSize{own.x, own.y});
    for (const QSize size : {QSize{256, 256}, QSize{512, 512}, QSize{640, 480}, QSize{1280, 720}, QSize{1920, 1080}})
        sizes->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    form->addRow(tr("Si&ze:"), sizes);
    auto* buttons = new QDialogButtonBox{QDialogButtonBox::Ok | QDialogButtonBox::Cancel};
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    return Sequence{frames->value(), rate->value(), sizes->currentData().toSize()};
}

bool CaptureActions::mayOverwrite(const QStringList& paths) {
    const auto existing = std::ranges::find_if(paths, qOverload<const QString&>(&QFileInfo::exists));
    if (existing == paths.end())
        return true;
    QMessageBox box{
        QMessageBox::Warning, tr("Save Frame Sequence"),
        tr("%1 exists already. Replace it and the frames after it?").arg(QDir::toNativeSeparators(*existing)),
        QMessageBox::Yes | QMessageBox::Cancel, &m_shell};
    box.setTextFormat(Qt::PlainText);
    return box.exec() == QMessageBox::Yes;
}

void CaptureActions::saveSequence() {
    const double start = m_shell.workspace().playhead().seconds();
    const auto sequence = currentPicture().isNull() ? std::nullopt : askForSequence();
    const QString chosen = sequence ? askForFile(tr("Save Frame Sequence")) : QString{};
    if (chosen.isEmpty())
        return;
    const QFileInfo file{chosen};
    QStringList paths;
    for (int frame = 0; frame < sequence->frames; ++frame) {
        const QString number = QString::number(frame).rightJustified(4, u'0');
        paths << file.dir().filePath(file.completeBaseName() + u'-' + number + QStringLiteral(".png"));
    }
    if (!mayOverwrite(paths))
        return;
    QProgressDialog progress{tr("Saving frames…"), tr("Cancel"), 0, sequence->frames, &m_shell};
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    int done = 0;
    for (; done < sequence->frames && !progress.wasCanceled() && m_surface.view() != nullptr; ++done) {
        const double seconds = start + static_cast<double>(done) / sequence->perSecond;
        if (!write(m_surface.view()->picture(seconds, {sequence->size.width(), sequence->size.height()}), paths[done]))
            return;
        progress.setValue(done + 1);
    }
    m_shell.workspace().notify(Severity::Hint,
                               tr("Saved %n frame(s) in %1", nullptr, done).arg(QDir::toNativeSeparators(file.path())));
}

}  // namespace lacquer
