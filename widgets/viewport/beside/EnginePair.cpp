#include "widgets/viewport/beside/EnginePair.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/model/Workspace.h"
#include "widgets/viewport/ViewInput.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/beside/SecondEngine.h"
#include "widgets/viewport/picture/PictureCaption.h"
#include "widgets/viewport/picture/PictureView.h"
#include "widgets/viewport/picture/ViewSurface.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace lacquer {

EnginePair::EnginePair(ViewState& state, ViewSurface& first, QWidget* parent)
    : QWidget{parent}, m_state{state}, m_first{first}, m_menu{new QMenu{tr("Side by Side With"), this}} {
    auto* row = new QHBoxLayout{this};
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(&first, 1);
    for (const Dialect dialect : allDialects) {
        const std::string name = "beside-" + std::string{dialectId(dialect)};
        m_menu->addAction(
            makeToggle(this, name.c_str(), toQString(dialectTitle(dialect)), nullptr, {},
                       [this, dialect](bool on) { showBeside(on ? dialect : std::optional<Dialect>{}); }));
    }
    connect(&state.workspace(), &Workspace::gameOpened, this, [this] { showBeside({}); });
    connect(&state.workspace(), &Workspace::filesChanged, this, [this] { showBeside(shownBeside()); });
    connect(&first, &ViewSurface::viewChanged, this, [this] { showBeside(shownBeside()); });
    refresh();
}

EnginePair::~EnginePair() = default;

std::optional<Dialect> EnginePair::shownBeside() const {
    return m_engine ? std::optional{m_engine->dialect()} : std::nullopt;
}

void EnginePair::showBeside(std::optional<Dialect> dialect) {
    if (dialect == m_state.workspace().game()->dialect() || m_first.view() == nullptr)
        dialect.reset();
    if (dialect != shownBeside()) {
        m_second = nullptr;
        m_engine = dialect ? std::make_unique<SecondEngine>(m_state, *dialect, nullptr) : nullptr;
    }
    if (m_engine && !m_second) {
        m_second = std::make_unique<ViewSurface>(*m_engine, m_first.view()->backend(), this);
        m_second->setObjectName(QStringLiteral("secondSurface"));
        new ViewInput{m_state, m_second.get()};
        m_caption = new PictureCaption{"secondCaption", m_second.get()};
        auto* column = new QVBoxLayout{m_second.get()};
        column->setSizeConstraint(QLayout::SetNoConstraint);
        column->setContentsMargins({});
        QAction* close = makeAction(m_second.get(), "closeSideBySide", tr("Close"), "close", {}, [this] {
            QMetaObject::invokeMethod(this, [this] { showBeside({}); }, Qt::QueuedConnection);
        });
        QToolButton* button = toolButtonFor(close, m_second.get());
        button->setAutoFillBackground(true);
        column->addWidget(button, 0, Qt::AlignRight);
        column->addStretch();
        column->addWidget(m_caption, 0, Qt::AlignLeft);
        static_cast<QHBoxLayout*>(layout())->addWidget(m_second.get(), 1);
        connect(m_engine.get(), &SecondEngine::stateChanged, this, &EnginePair::refresh);
    }
    refresh();
}

void EnginePair::refresh() {
    m_menu->setEnabled(m_first.view() != nullptr);
    for (std::size_t i = 0; i < allDialects.size(); ++i) {
        QAction* action = m_menu->actions().at(static_cast<qsizetype>(i));
        action->setChecked(allDialects[i] == shownBeside());
        action->setVisible(allDialects[i] != m_state.workspace().game()->dialect());
    }
    if (m_engine) {
        const QString title = toQString(dialectTitle(m_engine->dialect()));
        m_caption->setText(m_engine->problem().isEmpty() ? title : tr("%1: %2").arg(title, m_engine->problem()));
    }
}

}  // namespace lacquer
