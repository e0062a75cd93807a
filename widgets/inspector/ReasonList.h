#pragma once

#include <QIcon>
#include <QListView>

#include <functional>

namespace lacquer {

/// One row of a ReasonList. All text is plain.
struct ReasonRow {
    enum class Kind {
        /// `name` as a title, with `value` quietly after it.
        Heading,
        /// `name`, `value` and `reason` in columns.
        Value,
        /// The icon, `name` with `value` at the far end, and `reason` under them. All wrap.
        Sentence,
        /// `name` on one line, with a bracket before it if it is `tied`.
        Name,
    };

    Kind kind = Kind::Sentence;
    QString id;
    QIcon icon;
    QString name;
    QString value;
    QString reason;
    /// A written value, or a rule that applies, as against a quiet one.
    bool strong = true;
    bool tied = false;
    /// The reason is that of the row above, so it is not drawn again.
    bool ditto = false;
    /// For a click and for Enter.
    std::function<void()> open;
    /// For a button at the row's end and for Space. It is asked only about rows on the screen whether it has one.
    std::function<bool()> canAct;
    std::function<void()> act;
};

/// A list of statements about a material, whose rows grow to hold their sentences.
class ReasonList : public QListView {
public:
    enum Role { IdRole = Qt::UserRole, ValueRole, ReasonRole, StrongRole };

    ReasonList(const char* name, const QString& accessibleName, QWidget* parent);

    /// Keeps the scroll position, and the current row by its id.
    void setRows(std::vector<ReasonRow> rows);
    void setButton(const QIcon& icon, const QString& toolTip);
    QModelIndex indexOf(const QString& id) const;
    /// Scrolls to the row, and keeps it there while the list finds its size.
    void showRow(const QString& id, ScrollHint hint);
    /// Empty if the row has no button.
    QRect buttonRect(const QModelIndex& index) const;
    /// Null for no row.
    const ReasonRow* rowAt(const QModelIndex& index) const;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    class Model;
    class Delegate;

    /// The row's button or, failing that, the row itself.
    void trigger(const QModelIndex& index, bool button);

    Model* m_model;
    QIcon m_buttonIcon;
    QString m_buttonTip;
    QString m_anchor;
    ScrollHint m_anchorHint = PositionAtTop;
};

}  // namespace lacquer
