#pragma once

#include "core/script/Keyword.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

namespace lacquer {

inline QString patternOfWord(std::string_view word) {
    return QRegularExpression::escape(QString::fromLatin1(word.data(), std::ssize(word)).toLower());
}

inline void collectValuePatterns(std::span<const Argument> arguments, std::set<QString>& patterns) {
    for (const Argument& argument : arguments) {
        for (const Choice& choice : argument.kind == ArgumentKind::Wave ? waveShapes() : argument.choices) {
            patterns.insert(patternOfWord(choice.name));
            collectValuePatterns(choice.arguments, patterns);
        }
    }
}

/// The colours of a script for every dialect at once, which an editor shows until the server has told it better.
inline std::string textMateGrammar() {
    using namespace Qt::StringLiterals;
    std::set<QString> keywords;
    std::set<QString> tools;
    std::set<QString> values;
    for (const Keyword& keyword : allKeywords()) {
        (keyword.audience == Audience::Game ? keywords : tools)
            .insert(patternOfWord(keyword.name) + (keyword.isPrefix ? u"[^\\s{}]*"_s : u""_s));
        collectValuePatterns(keyword.arguments, values);
    }
    const auto anyOf = [](const std::set<QString>& words) {
        return QStringList{words.begin(), words.end()}.join(u'|');
    };
    const auto rule = [](const QString& scope, const QString& pattern) {
        return QJsonObject{{u"name"_s, QString{scope + u".q3shader"_s}}, {u"match"_s, pattern}};
    };
    const auto word = [](const QString& pattern) { return u"(?i)(?<![^\\s{}])(?:%1)(?![^\\s{}])"_s.arg(pattern); };
    const auto included = [](const QString& name) { return QJsonObject{{u"include"_s, name}}; };
    const QString anyWord = uR"("[^"]*"|(?:(?!//|/\*)[^\s{}])+)"_s;
    const QJsonArray arguments{included(u"#comment"_s), rule(u"variable.other.enummember"_s, word(anyOf(values))),
                               rule(u"constant.numeric"_s, word(uR"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"_s)),
                               rule(u"punctuation"_s, u"[()]"_s), rule(u"string.unquoted"_s, anyWord)};
    // The same word may be a keyword at the start of a line and a value after one.
    const auto line = [&](const QString& scope, const std::set<QString>& words) {
        const QJsonObject name{{u"name"_s, QString{scope + u".q3shader"_s}}};
        return QJsonObject{{u"begin"_s, word(anyOf(words))},
                           {u"beginCaptures"_s, QJsonObject{{u"0"_s, name}}},
                           {u"end"_s, u"$|(?=[{}])"_s},
                           {u"patterns"_s, QJsonArray{included(u"#argument"_s)}}};
    };
    const QJsonArray comments{
        rule(u"comment.line.double-slash"_s, u"//.*"_s),
        QJsonObject{{u"name"_s, u"comment.block.q3shader"_s}, {u"begin"_s, u"/\\*"_s}, {u"end"_s, u"\\*/"_s}}};
    const QJsonArray inBlock{included(u"#comment"_s), included(u"#block"_s), line(u"keyword.control"_s, keywords),
                             line(u"entity.name.function.preprocessor"_s, tools)};
    const QJsonObject parts{
        {u"argument"_s, QJsonObject{{u"patterns"_s, arguments}}},
        {u"comment"_s, QJsonObject{{u"patterns"_s, comments}}},
        {u"block"_s, QJsonObject{{u"begin"_s, u"\\{"_s}, {u"end"_s, u"\\}"_s}, {u"patterns"_s, inBlock}}}};
    const QJsonObject grammar{{u"$comment"_s, u"Generated from the keyword table by tests/cli/TextMateGrammar.h."_s},
                              {u"scopeName"_s, u"source.q3shader"_s},
                              {u"patterns"_s, QJsonArray{included(u"#comment"_s), included(u"#block"_s),
                                                         rule(u"entity.name.type.class"_s, anyWord)}},
                              {u"repository"_s, parts}};
    return QJsonDocument{grammar}.toJson().toStdString();
}

}  // namespace lacquer
