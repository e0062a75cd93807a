#pragma once

#include "widgets/search/Search.h"

#include <QWidget>

class QLineEdit;

namespace lacquer {

/// A field for what to find, with its three options.
class SearchField : public QWidget {
    Q_OBJECT

public:
    SearchField(const char* name, const QString& prompt, QWidget* parent);

    SearchQuery query() const;
    QLineEdit& line() const { return *m_line; }
    /// Takes the focus, and the text unless that is empty or has several lines.
    void begin(const QString& text);

signals:
    void changed();

private:
    QLineEdit* m_line;
    QAction* m_matchCase;
    QAction* m_wholeWords;
    QAction* m_expression;
};

}  // namespace lacquer
