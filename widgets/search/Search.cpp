#include "widgets/search/Search.h"

#include "core/script/syntax/Lines.h"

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

/// A file's bytes as characters, and the way back. An expression sees each CRLF as `\n`, as the editor shows it.
class SearchedText {
public:
    SearchedText(std::string_view bytes, std::optional<Encoding> named) : m_encoding{encodingOf(bytes, named)} {
        m_start = bytes.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
        const std::string_view rest = bytes.substr(m_start);
        // The space keeps Qt from dropping a second byte order mark.
        m_characters =
            QString::fromStdString(' ' + (m_encoding == Encoding::Utf8 ? std::string{rest} : toUtf8(rest, m_encoding)))
                .mid(1);
        for (qsizetype at = m_characters.indexOf(u"\r\n"); at >= 0; at = m_characters.indexOf(u"\r\n", at + 2))
            m_shortenedEndings.push_back(at - std::ssize(m_shortenedEndings));
    }

    /// A group with its line endings as they are written.
    QStringView captured(const QRegularExpressionMatch& match, int group) const {
        return match.capturedStart(group) < 0 ? QStringView{}
                                              : between(match.capturedStart(group), match.capturedEnd(group));
    }

    std::optional<std::string> encode(QStringView text) const {
        return fromUtf8(text.toUtf8().toStdString(), m_encoding);
    }

    template <typename Visitor>
    void forEachMatch(const QRegularExpression& expression, const Visitor& visit) const {
        if (!expression.isValid())
            return;
        qsizetype position = 0;
        std::size_t offset = m_start;
        const auto advanceTo = [&](qsizetype next) {
            offset += encode(between(position, next)).value_or("").size();
            position = next;
            return static_cast<std::uint32_t>(offset);
        };
        const QString seen = QString{m_characters}.replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
        for (const QRegularExpressionMatch& match : expression.globalMatch(seen)) {
            if (match.capturedLength() > 0 && match.capturedStart() >= position)
                visit(Span{advanceTo(match.capturedStart()), advanceTo(match.capturedEnd())}, match);
        }
    }

private:
    /// From and to places in the text that an expression sees.
    QStringView between(qsizetype from, qsizetype to) const {
        const auto written = [this](qsizetype place) {
            return place + (std::ranges::lower_bound(m_shortenedEndings, place) - m_shortenedEndings.begin());
        };
        return QStringView{m_characters}.sliced(written(from), written(std::max(from, to)) - written(from));
    }

    Encoding m_encoding;
    std::size_t m_start = 0;
    QString m_characters;
    std::vector<qsizetype> m_shortenedEndings;
};

/// Any other backslash stands for itself.
QString expandEscapes(QStringView replacement, const SearchedText& text, const QRegularExpressionMatch& match,
                      std::string_view lineEnding) {
    QString result;
    const auto take = [&](QStringView escape) {
        const bool found = replacement.startsWith(escape);
        replacement = replacement.sliced(found ? escape.size() : 0);
        return found;
    };
    while (!replacement.isEmpty()) {
        if (take(uR"(\n)") || take(uR"(\r\n)")) {
            result += QLatin1String{lineEnding.data(), std::ssize(lineEnding)};
        } else if (take(uR"(\t)")) {
            result += u'\t';
        } else if (take(uR"(\\)")) {
            result += u'\\';
        } else if (replacement.size() > 1 && replacement[0] == u'\\' && replacement[1] >= u'0' &&
                   replacement[1] <= u'9') {
            result += text.captured(match, replacement[1].digitValue());
            replacement = replacement.sliced(2);
        } else {
            result += replacement.front();
            replacement = replacement.sliced(1);
        }
    }
    return result;
}

std::vector<Span> matchesOf(std::string_view text, std::optional<Encoding> named,
                            const QRegularExpression& expression) {
    std::vector<Span> spans;
    SearchedText{text, named}.forEachMatch(expression,
                                           [&](Span span, const auto& /*match*/) { spans.push_back(span); });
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
    return query.text.isEmpty() ? std::vector<Span>{} : matchesOf(text, query.encoding, expressionFor(query));
}

TextEdit replaceInText(std::string_view text, const SearchQuery& query, const QString& replacement) {
    TextEdit edit;
    const SearchedText searched{text, query.encoding};
    if (!searched.encode(replacement))
        return {};
    const std::string_view lineEnding = usualLineEnding(text);
    searched.forEachMatch(expressionFor(query), [&](Span span, const QRegularExpressionMatch& match) {
        edit.push_back(
            {span, searched
                       .encode(query.regularExpression ? expandEscapes(replacement, searched, match, lineEnding)
                                                       : replacement)
                       .value_or("")});
    });
    return edit;
}

std::vector<ChangedLines> changedLines(std::string_view text, const TextEdit& edit) {
    std::vector<ChangedLines> changes;
    for (auto next = edit.begin(); next != edit.end();) {
        Span lines = lineAround(text, next->span.begin);
        TextEdit inside;
        for (; next != edit.end() && next->span.begin <= lines.end; ++next) {
            if (next->span.end > lines.end)
                lines.end = lineAround(text, next->span.end).end;
            inside.push_back({{next->span.begin - lines.begin, next->span.end - lines.begin}, next->text});
        }
        if (std::string after = applyEdit(lines.in(text), std::move(inside)); after != lines.in(text))
            changes.push_back({lines, std::move(after)});
    }
    return changes;
}

std::vector<FileMatches> findInGame(const Game& game, const SearchQuery& query, const Progress& progress) {
    std::vector<FileMatches> found;
    const QRegularExpression expression = expressionFor(query);
    const std::vector<SourcePointer>& sources = game.sources();
    for (std::size_t i = 0; i < sources.size() && !query.text.isEmpty(); ++i) {
        progress.report(i, sources.size());
        // Its edits would be saved under the same name as those of the copy that hides it.
        if (sources[i]->file().packed && game.isShadowed(*sources[i]))
            continue;
        if (std::vector<Span> spans = matchesOf(sources[i]->text(), game.setup().encoding, expression); !spans.empty())
            found.push_back({sources[i], std::move(spans), game.encodingOf(*sources[i])});
    }
    std::ranges::stable_sort(found, {}, [](const FileMatches& file) { return asciiLower(file.source->file().path); });
    return found;
}

}  // namespace lacquer
