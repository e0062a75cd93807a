#pragma once

#include "core/material/Text.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace lacquer {

class SearchField;
class TextEditor;
struct SearchQuery;

/// Find and replace in one file.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(QWidget* parent);

    /// May be null.
    void setEditor(TextEditor* editor);
    void begin(bool replacing);
    void findNext(bool backwards);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    SearchQuery currentQuery() const;
    void search();
    void selectFrom(std::uint32_t offset, bool backwards);
    void replaceOne();
    void replaceAll();
    void finish();

    QPointer<TextEditor> m_editor;
    QMetaObject::Connection m_following;
    SearchField* m_field;
    QLabel* m_count;
    QWidget* m_replaceRow;
    QLineEdit* m_replacement;
    std::vector<Span> m_matches;
};

}  // namespace lacquer
