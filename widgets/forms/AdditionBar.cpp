#include "widgets/forms/AdditionBar.h"

#include "core/host/DiskFile.h"
#include "widgets/common/Actions.h"
#include "widgets/common/FlowLayout.h"
#include "widgets/common/Theme.h"
#include "widgets/forms/FormRowWidget.h"
#include "widgets/model/Translate.h"

#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace lacquer {

AdditionBar::AdditionBar(QWidget* parent) : QWidget{parent} {
    (new FlowLayout{this, 2})->setContentsMargins(5, 5, 5, 5);
}

void AdditionBar::setAdditions(std::vector<Addition> additions) {
    const auto same = [](const Addition& a, const Addition& b) { return a.id == b.id && a.kinds == b.kinds; };
    if (std::ranges::equal(m_additions, additions, same))
        return;
    m_additions = std::move(additions);
    std::ranges::for_each(findChildren<QToolButton*>(Qt::FindDirectChildrenOnly), retire);
    for (const Addition& addition : m_additions) {
        if (!addition.common)
            continue;
        auto* button = new QToolButton{this};
        button->setObjectName(toQString("add-" + addition.id));
        button->setText(toQString(addition.name));
        button->setAccessibleName(tr("Add %1").arg(button->text()));
        button->setToolTip(translated(addition.help));
        button->setIcon(themeIcon("add", Tone::Accent));
        button->setIconSize({12, 12});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        connect(button, &QToolButton::clicked, this, [this, button, addition] {
            if (addition.kinds.empty()) {
                emit chosen(addition, {});
                return;
            }
            auto* menu = new QMenu{this};
            menu->setAttribute(Qt::WA_DeleteOnClose);
            addKinds(*menu, addition);
            menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
        });
        layout()->addWidget(button);
        button->show();
    }
}

void AdditionBar::fillMenu(QMenu& menu) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    std::map<Audience, QMenu*> menus{{Audience::Game, &menu}};
    std::vector<Addition> sorted = m_additions;
    std::ranges::stable_sort(sorted, {}, &Addition::audience);
    for (const Addition& addition : sorted) {
        QMenu*& place = menus[addition.audience];
        if (place == nullptr) {
            menu.addSeparator();
            place = menu.addMenu(addition.audience == Audience::MapCompiler ? tr("For the Map Compiler")
                                                                            : tr("For the Level Editor"));
        }
        place->setToolTipsVisible(true);
        QAction* action = nullptr;
        if (addition.kinds.empty()) {
            action = place->addAction(toQString(addition.name), this, [this, addition] { emit chosen(addition, {}); });
        } else {
            QMenu* kinds = place->addMenu(toQString(addition.name));
            addKinds(*kinds, addition);
            action = kinds->menuAction();
        }
        action->setToolTip(translated(addition.help));
    }
    for (const auto& [audience, place] : menus)
        foldByAlphabet(*place);
}

void AdditionBar::addKinds(QMenu& menu, const Addition& addition) {
    menu.setToolTipsVisible(true);
    for (const FieldOption& kind : addition.kinds) {
        menu.addAction(toQString(kind.name), this, [this, addition, name = kind.name] { emit chosen(addition, name); })
            ->setToolTip(translated(kind.help));
    }
    foldByAlphabet(menu);
}

}  // namespace lacquer
