#pragma once

#include <QFrame>
#include <QIcon>
#include <QPointer>

#include <functional>
#include <optional>

class QLineEdit;
class QListWidget;

namespace lacquer {

/// How well a text answers what was typed, higher for better, or nothing. Each typed word must occur in it, whole or as
/// letters in order. Case does not matter.
std::optional<int> matchScore(const QString& text, const QString& typed);

/// A search field over the window that picks one of many things by keyboard. It deletes itself when it closes.
class QuickPick : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        /// Shown quietly at the right.
        QString detail;
        std::function<void()> choose;
        /// Called only for rows that are on the screen. May be empty.
        std::function<QIcon()> icon;
    };

    /// Gives the entries that are worth ranking for what has been typed.
    using Source = std::function<std::vector<Entry>(const QString& typed)>;
    /// So many are plenty.
    static constexpr std::size_t mostEntries = 400;

    QuickPick(QWidget* window, const QString& prompt, const std::vector<Entry>& entries)
        : QuickPick{window, prompt, [entries](const QString&) { return entries; }} {}
    QuickPick(QWidget* window, const QString& prompt, Source source, int iconSide = 16);

    /// Asks for the icons again.
    void repaintRows();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void filter();
    void finish(bool chosen);

    Source m_source;
    std::vector<Entry> m_entries;
    QLineEdit* m_field;
    QListWidget* m_list;
    QPointer<QWidget> m_formerFocus;
    bool m_finished = false;
};

}  // namespace lacquer
