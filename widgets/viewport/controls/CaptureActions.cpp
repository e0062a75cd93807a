#include "widgets/viewport/controls/CaptureActions.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/shell/Shell.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QToolBar>

namespace lacquer {
namespace {

struct CaptureActions {
    Q_DECLARE_TR_FUNCTIONS(lacquer::CaptureActions)
};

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

QImage currentPicture(Shell& shell, ViewSurface& surface) {
    PictureView* view = surface.view();
    QImage image = view ? view->picture(shell.workspace().playhead().seconds(), view->pixelSize()) : QImage{};
    if (image.isNull())
        shell.workspace().notify(Severity::Hint, CaptureActions::tr("The viewport has no picture to save."));
    return image;
}

QString askForPicture(Shell& shell, const QString& title) {
    const Workspace& workspace = shell.workspace();
    QString stem = workspace.level().isEmpty() ? toQString(workspace.selection().name()) : workspace.level();
    stem = stem.section(u'/', -1).replace(QRegularExpression{QStringLiteral("[^\\w-]")}, QStringLiteral("_"));
    QFileDialog dialog{&shell, title, shell.settings().value(captureFolderKey, QDir::homePath()).toString(),
                       CaptureActions::tr("PNG images (*.png)")};
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QStringLiteral("png"));
    dialog.selectFile(stem + QStringLiteral(".png"));
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().constFirst();
    shell.settings().setValue(captureFolderKey, QFileInfo{path}.absolutePath());
    return path;
}

bool writePng(Shell& shell, const QImage& image, const QString& path) {
    QBuffer png;
    if (!image.save(&png, "PNG")) {
        shell.workspace().notify(Severity::Error,
                                 CaptureActions::tr("The picture for %1 could not be drawn.").arg(path));
        return false;
    }
    const auto written = writeDiskFile(path, png.data().toStdString());
    if (!written)
        shell.workspace().notify(Severity::Error, translated(written.failure().message));
    return static_cast<bool>(written);
}

void saveScreenshot(Shell& shell, ViewSurface& surface) {
    const QImage image = currentPicture(shell, surface);
    const QString path = image.isNull() ? QString{} : askForPicture(shell, CaptureActions::tr("Save Screenshot"));
    if (!path.isEmpty() && writePng(shell, image, path))
        shell.workspace().notify(Severity::Hint, CaptureActions::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

void saveSequence(Shell& shell, ViewSurface& surface) {
    const double start = shell.workspace().playhead().seconds();
    const QSize own = currentPicture(shell, surface).size();
    if (own.isEmpty())
        return;
    FormDialog dialog{CaptureActions::tr("Save Frame Sequence"), {}, CaptureActions::tr("OK"), &shell};
    const QSpinBox* frames = addCountRow(dialog.form(), CaptureActions::tr("&Frames:"), "frameCount", 60, 9999);
    const QSpinBox* rate = addCountRow(dialog.form(), CaptureActions::tr("Frames per &second:"), "frameRate", 30, 240);
    auto* sizes = new QComboBox;
    sizes->setObjectName(QStringLiteral("frameSize"));
    sizes->addItem(CaptureActions::tr("As the viewport (%1 × %2)").arg(own.width()).arg(own.height()), own);
    for (const QSize size : {QSize{256, 256}, QSize{512, 512}, QSize{640, 480}, QSize{1280, 720}, QSize{1920, 1080}})
        sizes->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    dialog.form().addRow(CaptureActions::tr("Si&ze:"), sizes);
    const QString chosen = dialog.exec() == QDialog::Accepted ? askForPicture(shell, dialog.windowTitle()) : QString{};
    if (chosen.isEmpty())
        return;

    const QFileInfo file{chosen};
    QStringList paths;
    for (int frame = 0; frame < frames->value(); ++frame) {
        const QString number = QString::number(frame).rightJustified(4, u'0');
        paths << file.dir().filePath(file.completeBaseName() + u'-' + number + QStringLiteral(".png"));
    }
    const auto existing = std::ranges::find_if(paths, qOverload<const QString&>(&QFileInfo::exists));
    const QString question = CaptureActions::tr("%1 exists already. Replace it and the frames after it?");
    if (existing != paths.end() && ask(&shell, question.arg(QDir::toNativeSeparators(*existing)), {},
                                       {{CaptureActions::tr("Replace"), QMessageBox::DestructiveRole}}) != 0)
        return;

    QProgressDialog progress{CaptureActions::tr("Saving frames…"), CaptureActions::tr("Cancel"), 0, frames->value(),
                             &shell};
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(300);
    const QSize size = sizes->currentData().toSize();
    int done = 0;
    for (; done < frames->value() && !progress.wasCanceled() && surface.view() != nullptr; ++done) {
        const double seconds = start + static_cast<double>(done) / rate->value();
        if (!writePng(shell, surface.view()->picture(seconds, {size.width(), size.height()}), paths[done]))
            return;
        progress.setValue(done + 1);
    }
    shell.workspace().notify(
        Severity::Hint,
        CaptureActions::tr("Saved %n frame(s) in %1", nullptr, done).arg(QDir::toNativeSeparators(file.path())));
}

}  // namespace

void addCaptureActions(Shell& shell, ViewSurface& surface, QToolBar& bar) {
    const auto copy = [&] {
        if (const QImage image = currentPicture(shell, surface); !image.isNull())
            QGuiApplication::clipboard()->setImage(image);
    };
    auto* menu = new QMenu{CaptureActions::tr("Screenshot"), &bar};
    menu->addActions({makeAction(menu, "saveScreenshot", CaptureActions::tr("Save Screenshot…"), "camera", Qt::Key_F11,
                                 [&] { saveScreenshot(shell, surface); }),
                      makeAction(menu, "copyScreenshot", CaptureActions::tr("Copy Screenshot"), nullptr,
                                 Qt::SHIFT | Qt::Key_F11, copy),
                      makeAction(menu, "saveFrames", CaptureActions::tr("Save Frame Sequence…"), nullptr, {},
                                 [&] { saveSequence(shell, surface); })});
    addMenuButton(bar, menu, "camera");
    shell.addMenuActions(Menu::View, {menu->menuAction()});
}

}  // namespace lacquer
