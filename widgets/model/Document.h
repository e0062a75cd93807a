#pragma once

#include "core/game/SourceFile.h"
#include "widgets/model/DecodedText.h"

#include <QObject>

class QTextDocument;
class QUndoStack;

namespace lacquer {

/// Edits that carry the same gesture, one after another, are one undo step, also across documents.
enum class Gesture : quint64 { None = 0 };

/// One open file. Its bytes are the only state: forms, fixes and typing all change them through one undo history, and
/// `text()` is a view of them.
class Document : public QObject {
    Q_OBJECT

public:
    /// `savedBytes` is what the disk holds, or nothing for a file that does not exist yet.
    Document(GameFile file, std::string bytes, std::optional<std::string> savedBytes, QObject* parent = nullptr);
    ~Document() override;

    const GameFile& file() const { return m_file; }
    const std::string& location() const { return m_location; }
    QString fileName() const;
    /// It has a name, but no folder yet.
    bool isUntitled() const { return m_file.container.empty(); }

    const std::string& bytes() const { return m_bytes; }
    const std::optional<std::string>& savedBytes() const { return m_savedBytes; }
    bool isModified() const { return m_savedBytes != m_bytes; }
    /// The parse of `bytes()`. The workspace keeps it current. Null for a scene.
    const SourcePointer& source() const { return m_source; }

    /// Applies an edit of the current bytes as one undo step. False if it changes nothing or does not fit the text.
    /// A gesture that ends where it began leaves no step.
    bool apply(const TextEdit& edit, const QString& label, Gesture gesture = Gesture::None);
    /// Call it when a drag starts, and pass the result with each of the drag's edits.
    static Gesture beginGesture();
    /// The run of typing under way, for an edit that belongs to the last keystroke.
    Gesture typingGesture() const { return m_typing; }
    bool replaceAll(std::string bytes, const QString& label, Gesture gesture = Gesture::None);
    QUndoStack& undoStack() const { return *m_undoStack; }
    Gesture gestureToUndo() const;
    Gesture gestureToRedo() const;
    /// Lets Undo here reach a gesture that changed only other documents. A second call takes the step away.
    void recordEmptyStep(const QString& label, Gesture gesture) { record(m_bytes, label, gesture); }

    /// A byte offset. It follows edits, and decides the workspace's selection.
    std::uint32_t caret() const { return m_caret; }
    void setCaret(std::uint32_t offset);

    /// For an editor widget. What is typed into it reaches `bytes()`, with the file's encoding and line endings.
    QTextDocument& text();
    /// Between byte offsets and positions in `text()`.
    int positionOf(std::uint32_t offset) const { return decoded().positionOf(offset); }
    std::uint32_t offsetOf(int position) const { return decoded().offsetOf(position); }
    /// Text from a widget as bytes for an edit of this file. If its encoding lacks a character, the result is not set
    /// and `lacksCharacter` is emitted: two encodings are never mixed.
    std::optional<std::string> encode(QStringView text);
    Encoding encoding() const { return decoded().encoding(); }
    /// One undo step.
    void convertToUtf8();
    /// True while `text()` and `source()` may disagree, which is until `changed` is emitted.
    bool isChanging() const { return m_change != Change::None; }

    // For the workspace.
    void setSource(SourcePointer source);
    void setNamedEncoding(std::optional<Encoding> named);
    void setFile(GameFile file);
    void setSavedBytes(std::optional<std::string> bytes);

signals:
    /// `typed` says that the change came in through `text()`.
    void changed(bool typed);
    void caretMoved();
    void lacksCharacter(const QString& character);
    /// The file's name or its saved bytes changed.
    void fileChanged();
    void steppedThroughHistory();
    void gestureReplayed(lacquer::Gesture gesture, bool undone);
    /// The last chance to edit what will be written.
    void aboutToBeSaved();

private:
    class Step;
    enum class Change { None, Typed, Refused, Applied };

    const DecodedText& decoded() const;
    void record(std::string_view before, const QString& label, Gesture gesture);
    Gesture gestureAt(int step) const;
    void replay(std::uint32_t offset, std::size_t length, std::string_view replacement);
    void showAppliedChange();
    void updateText(const QString& shown);
    void takeTypedChange(int position, int removed, int added);
    void finishTypedChange();

    GameFile m_file;
    std::string m_location = m_file.location();
    std::string m_bytes;
    std::optional<std::string> m_savedBytes;
    SourcePointer m_source;
    std::optional<Encoding> m_namedEncoding;
    /// Made when it is first needed, since Replace All opens thousands that nobody looks at.
    mutable std::optional<DecodedText> m_decoded;
    QTextDocument* m_text = nullptr;
    QUndoStack* m_undoStack;
    std::uint32_t m_caret = 0;
    Change m_change = Change::None;
    /// The run of typing that the next keystroke joins, if it comes at `m_typingEnd` and is of the same kind.
    Gesture m_typing = Gesture::None;
    std::uint32_t m_typingEnd = 0;
    bool m_typingDeletes = false;
    QString m_typedText;
};

}  // namespace lacquer
