#include "core/editing/Search.h"

#include <QRegularExpression>

#include <algorithm>

namespace lacquer {
namespace {

QRegularExpression expressionFor(const SearchQuery& query) {
    QString pattern = query.regularExpression ? query.text : QRegularExpression::escape(query.text);
    if (query.wholeWords)
        pattern = QStringLiteral("(?<!\\w)(?:%1)(?!\\w)").arg(pattern);
    QRegularExpression::PatternOptions options =
        QRegularExpression::MultilineOption | QRegularExpression::UseUnicodePropertiesOption;
    options.setFlag(QRegularExpression::CaseInsensitiveOption, !query.matchCase);
    return QRegularExpression{QStringLiteral("(*ANYCRLF)") + pattern, options};
}

/// A file's bytes as characters, and the way back.
class SearchedText {
public:
    explicit SearchedText(std::string_view bytes) : m_utf8{isUtf8(bytes)} {
        m_start = m_utf8 && bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
        const QByteArrayView rest{bytes.substr(m_start)};
        // The space keeps Qt from dropping a second byte order mark.
        m_characters = m_utf8 ? QString::fromUtf8(' ' + rest.toByteArray()).mid(1) : QString::fromLatin1(rest);
    }

    /// A Latin-1 file stays Latin-1 unless the text has a character that it lacks.
    std::string encode(QStringView text) const {
        const bool fitsLatin1 = std::ranges::all_of(text, [](QChar c) { return c.unicode() <= 0xFF; });
        return (m_utf8 || !fitsLatin1 ? text.toUtf8() : text.toLatin1()).toStdString();
    }

    template <typename Visitor>
    void forEachMatch(const QRegularExpression& expression, const Visitor& visit) const {
        if (!expression.isValid())
            return;
        qsizetype position = 0;
        std::size_t offset = m_start;
        const auto advanceTo = [&](qsizetype next) {
            offset += encode(QStringView{m_characters}.sliced(position, next - position)).size();
            position = next;
            return static_cast<std::uint32_t>(offset);
        };
        for (const QRegularExpressionMatch& match : expression.globalMatch(m_characters)) {
            if (match.capturedLength() > 0 && match.capturedStart() >= position)
                visit(Span{advanceTo(match.capturedStart()), advanceTo(match.capturedEnd())}, match);
        }
    }

private:
    bool m_utf8;
    std::size_t m_start = 0;
    QString m_characters;
};

QString withGroups(const QString& replacement, const QRegularExpressionMatch& match) {
    QString result;
    for (qsizetype i = 0; i < replacement.size(); ++i) {
        const QChar next = replacement[i] == u'\\' && i + 1 < replacement.size() ? replacement[i + 1] : QChar{};
        if (next >= u'0' && next <= u'9')
            result += match.captured(replacement[++i].digitValue());
        else
            result += replacement[next == u'\\' ? ++i : i];
    }
    return result;
}

std::vector<Span> matchesOf(std::string_view text, const QRegularExpression& expression) {
    std::vector<Span> spans;
    SearchedText{text}.forEachMatch(expression, [&](Span span, const auto& /*match*/) { spans.push_back(span); });
    return spans;
}

}  // namespace

std::optional<Message> searchProblem(const SearchQuery& query) {
    const QRegularExpression expression = expressionFor(query);
    if (expression.isValid())
        return std::nullopt;
    return Message{LACQUER_TR_NOOP("This is not a regular expression: %1."), expression.errorString().toStdString()};
}

std::vector<Span> findInText(std::string_view text, const SearchQuery& query) {
    return query.text.isEmpty() ? std::vector<Span>{} : matchesOf(text, expressionFor(query));
}

TextEdit replaceInText(std::string_view text, const SearchQuery& query, const QString& replacement) {
    TextEdit edit;
    const SearchedText searched{text};
    searched.forEachMatch(expressionFor(query), [&](Span span, const QRegularExpressionMatch& match) {
        edit.push_back({span, searched.encode(query.regularExpression ? withGroups(replacement, match) : replacement)});
    });
    return edit;
}

std::vector<FileMatches> findInGame(const Game& game, const SearchQuery& query, const Progress& progress) {
    std::vector<FileMatches> found;
    const QRegularExpression expression = expressionFor(query);
    const std::vector<SourcePointer>& sources = game.sources();
    for (std::size_t i = 0; i < sources.size() && !query.text.isEmpty() && carryOn(progress, i, sources.size()); ++i) {
        // Its edits would be saved under the same name as those of the copy that hides it.
        if (sources[i]->file().packed && game.isShadowed(*sources[i]))
            continue;
        if (std::vector<Span> spans = matchesOf(sources[i]->text(), expression); !spans.empty())
            found.push_back({sources[i], std::move(spans)});
    }
    std::ranges::stable_sort(found, {}, [](const FileMatches& file) { return asciiLower(file.source->file().path); });
    return found;
}

}  // namespace lacquer
