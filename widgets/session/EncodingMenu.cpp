#include "widgets/session/EncodingMenu.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Banner.h"
#include "widgets/common/Theme.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/session/GamePreferences.h"
#include "widgets/shell/Shell.h"

#include <QCoreApplication>
#include <QMenu>
#include <QPointer>
#include <QStatusBar>
#include <QToolButton>

namespace lacquer {
namespace {

class EncodingMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(lacquer::EncodingMenu)

public:
    explicit EncodingMenu(Shell& shell)
        : QMenu{tr("&Encoding"), &shell}, m_shell{shell}, m_workspace{shell.workspace()},
          m_button{new QToolButton{&shell}}, m_heading{addAction(QString{})},
          m_convert{makeAction(this, "convertToUtf8", tr("Convert This File to UTF-8"), nullptr, {},
                               [this] { m_workspace.selection().document->convertToUtf8(); })} {
        m_heading->setEnabled(false);
        for (const CodePage& page : codePages()) {
            const std::string name = "encoding-" + asciiLower(page.name);
            const QString text = QStringLiteral("%1 (%2)").arg(toQString(page.name), translated(page.languages));
            m_choices << makeToggle(this, name.c_str(), text, nullptr, {},
                                    [this, &page](bool) { choose(page.encoding); });
        }
        addActions(m_choices);
        addSeparator();
        addAction(m_convert);
        m_button->setObjectName(QStringLiteral("encoding"));
        m_button->setAutoRaise(true);
        m_button->setFocusPolicy(Qt::NoFocus);
        connect(m_button, &QToolButton::clicked, this, [this] { popUp(); });
        shell.statusBar()->addPermanentWidget(m_button);
        for (const auto signal : {&Workspace::gameChanged, &Workspace::selectionChanged})
            connect(&m_workspace, signal, this, [this] { refresh(); });
        connect(&m_workspace, &Workspace::documentOpened, this, [this](Document* document) {
            connect(document, &Document::lacksCharacter, this,
                    [this, document](const QString& character) { explainRefusal(*document, character); });
        });
        refresh();
    }

private:
    void popUp() { popup(m_button->mapToGlobal(QPoint{0, -sizeHint().height()})); }

    void refresh() {
        const GameOptions& options = m_workspace.options();
        const Document* document = m_workspace.selection().document;
        const Encoding encoding = document != nullptr ? document->encoding() : Encoding::Utf8;
        const bool unnamed = encoding != Encoding::Utf8 && !options.encoding;
        m_button->setVisible(document != nullptr);
        m_button->setText(unnamed ? tr("Not UTF-8: choose…") : toQString(encodingName(encoding)));
        m_button->setIcon(unnamed ? themeIcon("warning", Tone::Warning) : QIcon{});
        m_button->setToolButtonStyle(unnamed ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
        m_button->setToolTip(unnamed ? tr("This file is shown as Latin-1 until you name its encoding")
                                     : tr("The encoding of this file"));
        m_heading->setText(options.project.encoding ? tr("lacquer.toml says that files which are not UTF-8 are:")
                                                    : tr("This game's files that are not UTF-8 are:"));
        for (qsizetype i = 0; i < m_choices.size(); ++i) {
            m_choices[i]->setChecked(options.encoding == codePages()[static_cast<std::size_t>(i)].encoding);
            m_choices[i]->setEnabled(!options.project.encoding);
        }
        // Converting what was only assumed would make the wrong letters last.
        m_convert->setEnabled(encoding != Encoding::Utf8 && !unnamed);
    }

    void choose(Encoding encoding) {
        GameOptions options = m_workspace.options();
        options.encoding = encoding;
        GamePreferences preferences = loadGamePreferences(m_shell.settings(), options);
        preferences.encoding = encoding;
        storeGamePreferences(m_shell.settings(), options, preferences);
        m_workspace.reload(options);
    }

    void explainRefusal(Document& document, const QString& character) {
        delete m_banner;
        m_banner = new Banner;
        m_banner->setObjectName("lacksCharacter");
        const bool named = m_workspace.options().encoding.has_value();
        const auto mend = [this, named, &document] {
            m_banner->deleteLater();
            if (named)
                document.convertToUtf8();
            else
                popUp();
        };
        m_banner->addButton(makeAction(m_banner, "mendEncoding", named ? tr("Convert to UTF-8") : tr("Choose Encoding"),
                                       nullptr, {}, mend));
        m_banner->addCloseButton();
        m_banner->showMessage(Severity::Warning,
                              tr("Nothing was changed: %1 is read as %2, which has no “%3”.")
                                  .arg(document.fileName(), toQString(encodingName(document.encoding())), character));
        connect(&document, &QObject::destroyed, m_banner, &QObject::deleteLater);
        m_shell.addBanner(m_banner);
    }

    Shell& m_shell;
    Workspace& m_workspace;
    QToolButton* m_button;
    QAction* m_heading;
    QAction* m_convert;
    QList<QAction*> m_choices;
    QPointer<Banner> m_banner;
};

}  // namespace

void installEncodingMenu(Shell& shell) {
    shell.addMenuActions(Menu::Game, {(new EncodingMenu{shell})->menuAction()});
}

}  // namespace lacquer
