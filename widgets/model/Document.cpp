#include "widgets/model/Document.h"

#include "core/host/DiskFile.h"

#include <QPlainTextDocumentLayout>
#include <QScopedValueRollback>
#include <QTextCursor>
#include <QTextDocument>
#include <QUndoStack>

#include <algorithm>

namespace lacquer {
namespace {

/// How much two texts have in common at their start and, after that, at their end.
template <typename Text>
auto commonEnds(const Text& a, const Text& b) {
    const auto prefix = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const auto suffix = std::mismatch(a.rbegin(), a.rend() - prefix, b.rbegin(), b.rend() - prefix).first - a.rbegin();
    return std::pair{prefix, suffix};
}

bool editFits(TextEdit edit, std::size_t size) {
    std::ranges::stable_sort(edit, {}, &Replacement::span);
    std::uint32_t reached = 0;
    for (const Replacement& replacement : edit) {
        if (replacement.span.begin < reached || replacement.span.end < replacement.span.begin)
            return false;
        reached = replacement.span.end;
    }
    return reached <= size;
}

std::uint32_t offsetAfterEdit(std::uint32_t offset, const TextEdit& edit) {
    std::int64_t shift = 0;
    for (const auto& [span, text] : edit) {
        if (span.begin >= offset)
            continue;
        const auto kept = span.end <= offset ? text.size() : std::min<std::size_t>(offset - span.begin, text.size());
        shift += static_cast<std::int64_t>(kept) - (std::min(span.end, offset) - span.begin);
    }
    return static_cast<std::uint32_t>(offset + shift);
}

QString plainTextBetween(QTextDocument& document, int begin, int end) {
    QTextCursor cursor{&document};
    cursor.setPosition(begin);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    return cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n');
}

}  // namespace

/// The smallest single replacement between two revisions. It is pushed after the change has been made.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, std::string_view before, const QString& label, Gesture gesture)
        : QUndoCommand{label}, m_document{document}, m_gesture{gesture} {
        measureFrom(before);
    }

    Gesture gesture() const { return m_gesture; }

    void undo() override { replay(m_inserted, m_removed, true); }
    void redo() override {
        if (!std::exchange(m_fresh, false))
            replay(m_removed, m_inserted, false);
    }
    int id() const override { return m_gesture == Gesture::None ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = static_cast<const Step&>(*command);
        if (later.m_gesture != m_gesture)
            return false;
        std::string before = m_document.m_bytes;
        before.replace(later.m_offset, later.m_inserted.size(), later.m_removed);
        before.replace(m_offset, m_inserted.size(), m_removed);
        measureFrom(before);
        setObsolete(m_removed == m_inserted);
        return true;
    }

private:
    void replay(const std::string& present, const std::string& wanted, bool undoes) {
        if (present != wanted)
            m_document.replay(m_offset, present.size(), wanted);
        if (m_gesture != Gesture::None)
            emit m_document.gestureReplayed(m_gesture, undoes);
    }

    void measureFrom(std::string_view before) {
        const std::string_view after = m_document.m_bytes;
        const auto [prefix, suffix] = commonEnds(before, after);
        m_offset = static_cast<std::uint32_t>(prefix);
        m_removed.assign(before.begin() + prefix, before.end() - suffix);
        m_inserted.assign(after.begin() + prefix, after.end() - suffix);
    }

    Document& m_document;
    Gesture m_gesture;
    bool m_fresh = true;
    std::uint32_t m_offset = 0;
    std::string m_removed;
    std::string m_inserted;
};

Document::Document(GameFile file, std::string bytes, std::optional<std::string> savedBytes, QObject* parent)
    : QObject{parent}, m_file{std::move(file)}, m_bytes{std::move(bytes)}, m_savedBytes{std::move(savedBytes)},
      m_undoStack{new QUndoStack{this}} {
    // A fresh stack counts as clean, and would refuse to merge into a step at that index. `isModified` compares bytes.
    m_undoStack->resetClean();
}

Document::~Document() = default;

QString Document::fileName() const {
    return toQString(m_file.path).section(u'/', -1);
}

bool Document::apply(const TextEdit& edit, const QString& label, Gesture gesture) {
    if (isChanging() || !editFits(edit, m_bytes.size()))
        return false;
    std::string edited = applyEdit(m_bytes, edit);
    if (edited == m_bytes)
        return false;
    const std::string before = std::exchange(m_bytes, std::move(edited));
    m_caret = offsetAfterEdit(m_caret, edit);
    m_typing = Gesture::None;
    record(before, label, gesture);
    showAppliedChange();
    return true;
}

Gesture Document::beginGesture() {
    static quint64 count = 0;
    return Gesture{++count};
}

Gesture Document::gestureAt(int step) const {
    const auto* own = dynamic_cast<const Step*>(m_undoStack->command(step));
    return own != nullptr ? own->gesture() : Gesture::None;
}

Gesture Document::gestureToUndo() const {
    return gestureAt(m_undoStack->index() - 1);
}

Gesture Document::gestureToRedo() const {
    return gestureAt(m_undoStack->index());
}

bool Document::replaceAll(std::string bytes, const QString& label, Gesture gesture) {
    const auto [prefix, suffix] = commonEnds(m_bytes, bytes);
    const Span span{static_cast<std::uint32_t>(prefix), static_cast<std::uint32_t>(std::ssize(m_bytes) - suffix)};
    return apply({{span, {bytes.begin() + prefix, bytes.end() - suffix}}}, label, gesture);
}

void Document::setCaret(std::uint32_t offset) {
    offset = std::min(offset, static_cast<std::uint32_t>(m_bytes.size()));
    if (std::exchange(m_caret, offset) != offset)
        emit caretMoved();
}

QTextDocument& Document::text() {
    if (m_text == nullptr) {
        m_text = new QTextDocument{this};
        m_text->setUndoRedoEnabled(false);
        m_text->setDocumentLayout(new QPlainTextDocumentLayout{m_text});
        m_text->setPlainText(decoded().text());
        connect(m_text, &QTextDocument::contentsChange, this, &Document::takeTypedChange);
        connect(m_text, &QTextDocument::contentsChanged, this, &Document::finishTypedChange);
    }
    return *m_text;
}

std::optional<std::string> Document::encode(QStringView text) {
    const std::string_view lineEnding = usualLineEnding(m_bytes);
    std::string bytes;
    for (const char32_t code : text.toUcs4()) {
        const QString character = QStringView{QChar::fromUcs4(code)}.toString();
        if (code == '\n' || code == QChar::ParagraphSeparator || code == QChar::LineSeparator) {
            bytes += lineEnding;
        } else if (const std::optional<std::string> encoded = fromUtf8(character.toStdString(), encoding())) {
            bytes += *encoded;
        } else {
            emit lacksCharacter(character);
            return std::nullopt;
        }
    }
    return bytes;
}

void Document::convertToUtf8() {
    const std::size_t start = m_bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const int position = positionOf(m_caret);
    replaceAll(m_bytes.substr(0, start) + toUtf8(m_bytes.substr(start), encoding()), tr("Convert to UTF-8"));
    setCaret(offsetOf(position));
}

void Document::setNamedEncoding(std::optional<Encoding> named) {
    if (std::exchange(m_namedEncoding, named) == named || encoding() == Encoding::Utf8)
        return;
    showAppliedChange();
}

void Document::setSource(SourcePointer source) {
    m_source = std::move(source);
}

void Document::setFile(GameFile file) {
    m_file = std::move(file);
    m_location = m_file.location();
    emit fileChanged();
}

void Document::setSavedBytes(std::optional<std::string> bytes) {
    m_savedBytes = std::move(bytes);
    m_typing = Gesture::None;
    emit fileChanged();
}

const DecodedText& Document::decoded() const {
    return m_decoded ? *m_decoded : m_decoded.emplace(m_bytes, m_namedEncoding);
}

void Document::record(std::string_view before, const QString& label, Gesture gesture) {
    m_undoStack->push(new Step{*this, before, label, gesture});
}

void Document::replay(std::uint32_t offset, std::size_t length, std::string_view replacement) {
    m_bytes.replace(offset, length, replacement);
    // The caret stays on the line where the change begins, so that the material that changed is the one shown.
    m_caret = offset + static_cast<std::uint32_t>(std::min(replacement.size(), replacement.find_first_of("\r\n")));
    m_typing = Gesture::None;
    showAppliedChange();
    emit steppedThroughHistory();
}

void Document::showAppliedChange() {
    const QString shown = m_decoded ? m_decoded->text() : QString{};
    m_decoded.reset();
    updateText(shown);
    emit changed(false);
}

void Document::updateText(const QString& shown) {
    if (m_text == nullptr || shown == decoded().text())
        return;
    const QString& wanted = decoded().text();
    const QScopedValueRollback applying{m_change, Change::Applied};
    const auto [prefix, suffix] = commonEnds(shown, wanted);
    QTextCursor cursor{m_text};
    cursor.setPosition(static_cast<int>(prefix));
    cursor.setPosition(static_cast<int>(shown.size() - suffix), QTextCursor::KeepAnchor);
    cursor.insertText(wanted.sliced(prefix, wanted.size() - prefix - suffix));
}

void Document::takeTypedChange(int position, int /*removed*/, int added) {
    if (m_change == Change::Applied)
        return;
    // Qt's counts may take in the final paragraph mark and text that did not change, so narrow them.
    const QString old = decoded().text();
    const int size = m_text->characterCount() - 1;
    QString now = plainTextBetween(*m_text, position, std::min(position + added, size));
    const qsizetype oldLength = now.size() + old.size() - size;
    const auto [prefix, suffix] = commonEnds(QStringView{old}.sliced(position, oldLength), QStringView{now});
    qsizetype begin = position + prefix;
    qsizetype end = position + oldLength - suffix;
    qsizetype length = now.size() - prefix - suffix;
    if (begin == end && length == 0)
        return;
    m_typedText = old.first(position) + now + old.sliced(position + oldLength);
    if (begin > 0 && old[begin - 1].isHighSurrogate()) {
        --begin;
        ++length;
    }
    if (end < old.size() && old[end].isLowSurrogate()) {
        ++end;
        ++length;
    }

    const Span span{decoded().offsetOf(begin), decoded().offsetOf(end)};
    std::optional<std::string> encoded = encode(QStringView{m_typedText}.sliced(begin, length));
    if (!encoded) {
        m_change = Change::Refused;
        return;
    }
    std::string inserted = std::move(*encoded);
    const std::string before = m_bytes;
    // A lone CR that comes to stand before an LF would fuse with it into one line ending.
    const bool lineFeedFollows = inserted.empty() ? before[span.end] == '\n' : inserted.front() == '\n';
    if (span.begin > 0 && before[span.begin - 1] == '\r' && lineFeedFollows)
        inserted.insert(0, "\n");
    m_bytes.replace(span.begin, span.size(), inserted);
    m_decoded.emplace(m_bytes, m_namedEncoding);
    m_caret = span.begin + static_cast<std::uint32_t>(inserted.size());
    m_change = Change::Typed;

    const bool deletes = length == 0;
    const bool keystroke = deletes ? end - begin == 1 : length == 1 && m_typedText[begin] != u'\n';
    if (m_typing == Gesture::None || !keystroke || deletes != m_typingDeletes || !span.touches(m_typingEnd))
        m_typing = beginGesture();
    record(before, deletes ? tr("Delete Text") : tr("Typing"), m_typing);
    m_typingEnd = m_caret;
    m_typingDeletes = deletes;
    if (!keystroke && length != 1)
        m_typing = Gesture::None;
}

void Document::finishTypedChange() {
    if (m_change != Change::Typed && m_change != Change::Refused)
        return;
    const bool taken = std::exchange(m_change, Change::None) == Change::Typed;
    // Rarely the bytes read back as something else than was typed, as a line separator does.
    updateText(std::exchange(m_typedText, {}));
    emit changed(taken);
}

}  // namespace lacquer
