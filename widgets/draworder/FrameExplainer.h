#pragma once

#include "core/game/Game.h"
#include "renderer/FrameReport.h"

#include <QCoreApplication>

namespace lacquer {

class ViewState;

/// Puts a frame's batches and passes into words, and leads from them to the text.
class FrameExplainer {
    Q_DECLARE_TR_FUNCTIONS(lacquer::FrameExplainer)

public:
    explicit FrameExplainer(ViewState& state) : m_state{state} {}

    /// Its material's, or a word for one of the preview's own.
    static QString nameOf(const BatchInfo& batch);
    /// A few words on why `batch` is drawn after `before`, which need not be its neighbour and may be null.
    static QString causeOf(const BatchInfo& batch, const BatchInfo* before);
    /// The same in whole sentences, with the reason for the batch's sort value.
    QString explainOrder(const BatchInfo& batch, const BatchInfo* before) const;
    /// "Stage 2: flame.tga", numbered as in the text.
    QString describePass(const BatchInfo& batch, const PixelEvent& event) const;
    /// Opens the batch's material at that stage of `Material::stages`, or at its name for -1.
    void reveal(const BatchInfo& batch, int stage = -1) const;
    /// False for the backdrop of a preview, and for a name that nothing answers to.
    bool isOfTheGame(const BatchInfo& batch) const;

private:
    ResolvedMaterial resolve(const BatchInfo& batch) const;
    QString explainSort(const BatchInfo& batch) const;
    static QString describeImage(const Image& image);

    ViewState& m_state;
};

}  // namespace lacquer
