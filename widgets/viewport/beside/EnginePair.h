#pragma once

#include "core/script/Dialect.h"

#include <QWidget>

class QMenu;

namespace lacquer {

class PictureCaption;
class SecondEngine;
class ViewState;
class ViewSurface;

/// Holds the picture, and beside it, if the user asks, the same as another engine draws it.
class EnginePair : public QWidget {
    Q_OBJECT

public:
    EnginePair(ViewState& state, ViewSurface& first, QWidget* parent);
    ~EnginePair() override;

    /// Lists the engines.
    QMenu* menu() const { return m_menu; }
    void showBeside(std::optional<Dialect> dialect);

private:
    std::optional<Dialect> shownBeside() const;
    void refresh();

    ViewState& m_state;
    ViewSurface& m_first;
    QMenu* m_menu;
    std::unique_ptr<SecondEngine> m_engine;
    /// Goes before the engine that it draws.
    std::unique_ptr<ViewSurface> m_second;
    PictureCaption* m_caption = nullptr;
};

}  // namespace lacquer
