#include "widgets/search/ReplacePreview.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Dialogs.h"
#include "widgets/common/Theme.h"
#include "widgets/model/DecodedText.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSyntaxHighlighter>
#include <QVBoxLayout>

namespace lacquer {
namespace {

constexpr int lineNumberWidth = 6;
/// Nobody reads more, and they would take seconds to lay out.
constexpr qsizetype mostPreviewLines = 3000;
constexpr char16_t beforeMark = u'\u2212';
constexpr char16_t afterMark = u'+';

/// Colours each line by its mark. A line without one names a file.
class ChangeColors : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        QTextCharFormat format;
        if (line.startsWith(beforeMark))
            format.setBackground(themeTint(Tone::Error));
        else if (line.startsWith(afterMark))
            format.setBackground(themeTint(Tone::Good));
        else
            format.setFontWeight(QFont::Bold);
        setFormat(0, static_cast<int>(line.size()), format);
    }
};

void appendMarked(QStringList& lines, char16_t mark, std::optional<int> firstNumber, QString text) {
    int offset = 0;
    for (const QString& line : text.remove(u'\r').split(u'\n')) {
        const QString number = firstNumber ? QString::number(*firstNumber + offset++) : QString{};
        lines << QChar{mark} + number.rightJustified(lineNumberWidth) + u' ' + line;
    }
}

QString changesAsText(const std::vector<FileReplacements>& files) {
    QStringList lines;
    for (const FileReplacements& file : files) {
        if (lines.size() > mostPreviewLines) {
            lines << QString{}
                  << QCoreApplication::translate("lacquer::ReplacePreview", "Files that are not shown: %1.")
                         .arg(&files.back() - &file + 1);
            break;
        }
        const SourceFile& source = *file.source;
        if (!lines.isEmpty())
            lines << QString{};
        lines << QStringLiteral("%1  \u00B7  %2")
                     .arg(toQString(source.file().path), toQString(fileNameOf(source.file().container)));
        for (const ChangedLines& change : file.changes) {
            appendMarked(lines, beforeMark, source.lines().lineOf(change.before.begin),
                         toQString(change.before.in(source.text()), file.encoding));
            appendMarked(lines, afterMark, std::nullopt, toQString(change.after, file.encoding));
        }
    }
    return lines.join(u'\n');
}

class ReplacePreview : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(lacquer::ReplacePreview)

public:
    ReplacePreview(QWidget* parent, const std::vector<FileReplacements>& files) : QDialog{parent} {
        setWindowTitle(tr("Replace All"));
        auto* view = new QPlainTextEdit{this};
        view->setObjectName("replacePreview");
        view->setAccessibleName(tr("The lines before and after"));
        view->setReadOnly(true);
        view->setTabChangesFocus(true);
        view->setLineWrapMode(QPlainTextEdit::NoWrap);
        view->setFont(codeFont());
        view->setTabStopDistance(view->fontMetrics().horizontalAdvance(u' ') * 4);
        view->setPlainText(changesAsText(files));
        new ChangeColors{view->document()};

        auto* buttons = new QDialogButtonBox{QDialogButtonBox::Cancel, this};
        buttons->addButton(tr("Replace"), QDialogButtonBox::AcceptRole);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* column = new QVBoxLayout{this};
        column->addWidget(plainLabel(tr("Files that change: %1. One Undo takes all back. "
                                        "Nothing is written until you save all.")
                                         .arg(files.size()),
                                     this));
        column->addWidget(view, 1);
        column->addWidget(buttons);
        resize(820, 560);
    }
};

}  // namespace

bool confirmReplacements(QWidget* parent, const std::vector<FileReplacements>& files) {
    return ReplacePreview{parent, files}.exec() == QDialog::Accepted;
}

}  // namespace lacquer
