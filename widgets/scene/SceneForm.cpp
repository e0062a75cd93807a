#include "widgets/scene/SceneForm.h"

#include "core/assets/models/Model.h"
#include "core/editing/NameSieve.h"
#include "core/host/DiskFile.h"
#include "core/material/Overloaded.h"
#include "renderer/preview/Suitability.h"
#include "widgets/common/Actions.h"
#include "widgets/common/Dialogs.h"
#include "widgets/model/Translate.h"
#include "widgets/model/Workspace.h"
#include "widgets/scene/ScrubBox.h"
#include "widgets/shell/QuickPick.h"
#include "widgets/viewport/ViewState.h"
#include "widgets/viewport/ViewText.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QToolButton>

namespace lacquer {
namespace {

std::vector<SceneField> fieldsInForm(SceneState& state) {
    if (state.selection)
        return fieldsOf(state.selected());
    std::vector<SceneField> fields = fieldsOf(state.document);
    std::ranges::move(fieldsOf(state.document.bloom), std::back_inserter(fields));
    return fields;
}

std::vector<std::string> namesInGame(const Game& game, SceneTextKind kind, const std::vector<std::string>& skies,
                                     const QString& typed) {
    NameSieve sieve{typed.toStdString(), NameSieve::Match::Letters, QuickPick::mostEntries};
    for (const std::string& sky : skies)
        sieve.add(sky);
    if (kind == SceneTextKind::Material || kind == SceneTextKind::Picture)
        sieve.addMaterials(game);
    sieve.addFiles(*game.files(), [kind](std::string_view path) {
        const bool isSound = endsWithIgnoringCase(path, ".wav") || endsWithIgnoringCase(path, ".ogg");
        const bool fits = (kind == SceneTextKind::Sound && isSound) ||
                          (kind == SceneTextKind::Model && isModelPath(path)) ||
                          (kind == SceneTextKind::Skin && endsWithIgnoringCase(path, ".skin")) ||
                          (kind == SceneTextKind::Picture && endsWithIgnoringCase(path, ".roq"));
        return fits ? path : "";
    });
    const std::vector<std::string_view> names = sieve.take();
    return {names.begin(), names.end()};
}

/// Leaves Undo and Redo to the scene, unless something has been typed.
class SceneTextField : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (key != nullptr && !isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)))
            return false;
        return QLineEdit::event(event);
    }
};

QHBoxLayout* tightRowIn(QWidget* holder) {
    auto* layout = new QHBoxLayout{holder};
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return layout;
}

QIcon swatchOf(const QColor& color) {
    QPixmap pixmap{32, 32};
    pixmap.fill(QColor{color.rgb()});
    QPainter painter{&pixmap};
    painter.setPen({QColor{128, 128, 128}, 3});
    painter.drawRect(pixmap.rect());
    painter.end();
    return pixmap;
}

}  // namespace

void pickFromGame(ViewState& view, QWidget& parent, SceneTextKind kind,
                  const std::function<void(const std::string&)>& chosen) {
    const GamePointer game = view.workspace().game();
    const auto entriesFor = [game, kind, chosen,
                             skies = kind == SceneTextKind::Sky ? listSkies(*game)
                                                                : std::vector<std::string>{}](const QString& typed) {
        std::vector<QuickPick::Entry> entries;
        for (const std::string& name : namesInGame(*game, kind, skies, typed))
            entries.push_back({toQString(name), {}, [chosen, name] { chosen(name); }});
        return entries;
    };
    if (entriesFor({}).empty()) {
        view.workspace().notify(Severity::Warning, SceneForm::tr("The game has nothing of this kind to pick."));
        return;
    }
    new QuickPick{parent.window(), SceneForm::tr("Type a part of its name"), entriesFor};
}

SceneForm::SceneForm(ViewState& view, QWidget* parent) : QScrollArea{parent}, m_view{view} {
    setObjectName(QStringLiteral("sceneForm"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(110, 50);
    connect(&view.editor(), &SceneEditor::changed, this, &SceneForm::refresh);
}

void SceneForm::refresh() {
    // Taking the focus from a field that is being replaced finishes its edit, which comes back here.
    if (m_refreshing)
        return;
    const QScopedValueRollback guard{m_refreshing, true};
    SceneState state{m_view.editor().document(), m_view.editor().selection()};
    const std::vector<SceneField> fields = fieldsInForm(state);
    const int kind = state.selection ? static_cast<int>(state.selected().kind) : -1;
    if (std::exchange(m_kind, kind) != kind)
        rebuild(fields);
    for (std::size_t index = 0; index < fields.size(); ++index)
        m_rows[index].show(fields[index]);
}

void SceneForm::rebuild(const std::vector<SceneField>& fields) {
    if (QWidget* old = widget()) {
        // The focus stays in the panel, and the old controls may be in the middle of an event.
        if (old->isAncestorOf(focusWidget()) && focusWidget()->hasFocus())
            setFocus();
        takeWidget()->deleteLater();
    }
    auto* page = new QWidget;
    auto* form = new QFormLayout{page};
    form->setContentsMargins(10, 6, 8, 6);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_rows.clear();
    for (const SceneField& field : fields) {
        const std::size_t index = m_rows.size();
        m_rows.push_back(std::visit(
            Overloaded{[&](bool*) { return makeFlag(index); }, [&](int*) { return makeNumbers(index, field, 1); },
                       [&](std::span<float> numbers) { return makeNumbers(index, field, numbers.size()); },
                       [&](std::string*) { return makeText(index, field); }, [&](Color8*) { return makeColor(index); },
                       [&](LightStyle*) { return makeStyle(index); }},
            field.value));
        QWidget* control = m_rows.back().control;
        control->setObjectName(QStringLiteral("scene.") + QLatin1String{field.key});
        control->setAccessibleName(translated(field.label));
        control->setToolTip(plainToolTip(translated(field.help)));
        auto* label = new QLabel{translated(field.label), page};
        label->setToolTip(control->toolTip());
        form->addRow(label, control);
    }
    setWidget(page);
}

void SceneForm::edit(std::size_t index, const std::function<void(const SceneField&)>& change, Gesture gesture) {
    if (!m_refreshing) {
        m_view.editor().change(
            tr("Change %1").arg(m_rows[index].control->accessibleName()),
            [&](SceneState& state) { change(fieldsInForm(state)[index]); }, gesture);
    }
}

SceneForm::Row SceneForm::makeNumbers(std::size_t index, const SceneField& field, std::size_t count) {
    auto* holder = new QWidget;
    QHBoxLayout* layout = tightRowIn(holder);
    std::vector<ScrubBox*> boxes;
    for (std::size_t place = 0; place < count; ++place) {
        ScrubBox* box = boxes.emplace_back(new ScrubBox{holder});
        box->setAccessibleName(tr("%1, number %2").arg(translated(field.label)).arg(place + 1));
        box->setDecimals(std::holds_alternative<int*>(field.value) ? 0 : 3);
        box->setRange(field.lowest, field.highest);
        box->setSingleStep(field.step);
        layout->addWidget(box);
        connect(box, &ScrubBox::gestureBegan, this, [this] { m_gesture = m_view.editor().newGesture(); });
        connect(box, &ScrubBox::valueChanged, this, [this, index, place](double value) {
            const auto store = [&](const SceneField& target) {
                if (auto* const* whole = std::get_if<int*>(&target.value))
                    **whole = qRound(value);
                else
                    std::get<std::span<float>>(target.value)[place] = static_cast<float>(value);
            };
            edit(index, store, m_gesture);
        });
    }
    layout->addStretch();
    return {holder, [boxes](const SceneField& shown) {
                auto* const* whole = std::get_if<int*>(&shown.value);
                for (std::size_t place = 0; place < boxes.size(); ++place)
                    boxes[place]->setValue(whole != nullptr ? **whole
                                                            : double{std::get<std::span<float>>(shown.value)[place]});
            }};
}

SceneForm::Row SceneForm::makeText(std::size_t index, const SceneField& field) {
    auto* holder = new QWidget;
    QHBoxLayout* layout = tightRowIn(holder);
    auto* line = new SceneTextField{holder};
    line->setAccessibleName(translated(field.label));
    line->setPlaceholderText(tr("none"));
    layout->addWidget(line, 1);
    // A choice may come after another object was selected, whose fields are others.
    const auto store = [this, index, kind = m_kind](const std::string& text) {
        if (kind == m_kind && text.size() <= limits::sceneTextBytes)
            edit(index, [&text](const SceneField& target) { *std::get<std::string*>(target.value) = text; });
        refresh();
    };
    connect(line, &QLineEdit::editingFinished, this, [line, store] {
        if (line->isModified())
            store(line->text().trimmed().replace(u'\\', u'/').toStdString());
    });
    const auto addButton = [&](const char* name, const QString& text, const char* icon,
                               const std::function<void()>& run) {
        layout->addWidget(toolButtonFor(makeAction(holder, name, text, icon, {}, run), holder));
    };
    addButton("pickFromGame", tr("Pick from the Game…"), "search",
              [this, names = field.names, store] { pickFromGame(m_view, *this, names, store); });
    if (field.names != SceneTextKind::Model && field.names != SceneTextKind::Skin &&
        field.names != SceneTextKind::Sound) {
        addButton("useSelectedMaterial", tr("Use the Selected Material"), "paste", [this, store] {
            if (const std::string name = m_view.shown().name(); !name.empty())
                store(name);
        });
        addButton("openObjectMaterial", tr("Open This Material"), "code", [this, line] {
            if (!m_view.workspace().revealMaterial(line->text().toStdString()))
                m_view.workspace().notify(Severity::Hint,
                                          tr("The game has no material or image named %1.").arg(line->text()));
        });
    }
    return {holder,
            [line](const SceneField& shown) { line->setText(toQString(*std::get<std::string*>(shown.value))); }};
}

SceneForm::Row SceneForm::makeFlag(std::size_t index) {
    auto* box = new QCheckBox;
    connect(box, &QCheckBox::toggled, this, [this, index](bool on) {
        edit(index, [on](const SceneField& target) { *std::get<bool*>(target.value) = on; });
    });
    return {box, [box](const SceneField& shown) { box->setChecked(*std::get<bool*>(shown.value)); }};
}

SceneForm::Row SceneForm::makeStyle(std::size_t index) {
    auto* choice = new QComboBox;
    choice->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (std::size_t number = 0; number < lightStyleIds.size(); ++number)
        choice->addItem(lightStyleTitle(static_cast<LightStyle>(number)));
    connect(choice, &QComboBox::currentIndexChanged, this, [this, index](int number) {
        edit(index, [number](const SceneField& target) {
            *std::get<LightStyle*>(target.value) = static_cast<LightStyle>(number);
        });
    });
    return {choice, [choice](const SceneField& shown) {
                choice->setCurrentIndex(static_cast<int>(*std::get<LightStyle*>(shown.value)));
            }};
}

SceneForm::Row SceneForm::makeColor(std::size_t index) {
    auto* button = new QPushButton;
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(button, &QPushButton::clicked, this,
            [this, index, button] { askForColor(index, button->property("color").value<QColor>()); });
    return {button, [button](const SceneField& shown) {
                const Color8 color = *std::get<Color8*>(shown.value);
                button->setProperty("color", QColor{color.r, color.g, color.b, color.a});
                button->setIcon(swatchOf({color.r, color.g, color.b}));
                button->setText(toQString(colorText(color)));
            }};
}

void SceneForm::askForColor(std::size_t index, const QColor& before) {
    const auto store = [this, index, gesture = m_view.editor().newGesture()](const QColor& color) {
        const Color8 bytes{color.red(), color.green(), color.blue(), color.alpha()};
        edit(index, [bytes](const SceneField& target) { *std::get<Color8*>(target.value) = bytes; }, gesture);
    };
    if (!tryColors(this, m_rows[index].control->accessibleName(), before, m_kind != static_cast<int>(ObjectKind::Light),
                   store))
        store(before);
}

}  // namespace lacquer
