// Keeps the tables of the reference pages equal to the tables in the code.

#include "core/jobs/checks/Check.h"
#include "tests/script/EngineTraitList.h"
#include "tests/support/Generated.h"

#include <QFileInfo>

using namespace lacquer;
using namespace std::string_literals;
using namespace Qt::StringLiterals;

namespace {

std::string tableRow(std::initializer_list<std::string_view> cells) {
    std::string row = "|";
    for (const std::string_view cell : cells)
        row.append(" ").append(cell).append(" |");
    return row + "\n";
}

std::string asCode(std::string_view text) {
    return "`" + std::string{text} + "`";
}

std::string onlyIn(DialectSet dialects, bool previewed) {
    std::string text;
    for (const Dialect dialect : allDialects) {
        if (dialects != DialectSet::all() && dialects.has(dialect))
            text.append(text.empty() ? "" : ", ").append(dialectId(dialect));
    }
    return (text.empty() ? "all" : text) + (previewed ? "" : "; not previewed");
}

std::string argumentList(std::span<const Argument> arguments) {
    std::string text;
    for (const Argument& argument : arguments)
        text.append(argument.optional ? " [*" : " ‹*").append(argument.name).append(argument.optional ? "*]" : "*›");
    return text;
}

/// The entry's name with those of the aliases that follow it.
template <typename Entry>
std::string spellings(const Entry& entry, std::span<const Entry> all) {
    std::string text = asCode(entry.name);
    for (const Entry* next = &entry + 1; next != all.data() + all.size() && next->alias; ++next)
        text += ", " + asCode(next->name) +
                (next->dialects != entry.dialects ? " (" + onlyIn(next->dialects, true) + ")" : "");
    return text;
}

std::string choiceTable(std::span<const Choice> choices) {
    std::string table = tableRow({"Value", "Meaning", "Dialects"}) + "|---|---|---|\n";
    for (const Choice& choice : choices) {
        if (!choice.alias)
            table += tableRow({spellings(choice, choices) + argumentList(choice.arguments), choice.help,
                               onlyIn(choice.dialects, choice.previewed)});
    }
    return table;
}

std::string keywordSections(KeywordLevel level) {
    std::string text;
    for (const Keyword& keyword : allKeywords()) {
        const bool forTools = keyword.audience != Audience::Game && keyword.name != "surfaceParm";
        if (keyword.level != level || keyword.alias || forTools || keyword.dialects != DialectSet::all())
            continue;
        text += "\n### " + std::string{keyword.name} + "\n\n" + spellings(keyword, allKeywords()) +
                argumentList(keyword.arguments) + "\n\n" + keyword.help;
        text += keyword.takesWholeLine ? " It takes the rest of its line, braces included." : "";
        text += keyword.arguments.empty() ? "\n" : " Example: " + asCode(exampleLine(keyword)) + "\n";
        if (!keyword.arguments.empty() && !keyword.arguments.front().choices.empty())
            text += "\n" + choiceTable(keyword.arguments.front().choices);
        if (keyword.name == "blendFunc")
            text += "\nThe background factor:\n\n" +
                    choiceTable(keyword.arguments.front().choices.back().arguments.front().choices);
    }
    return text;
}

std::string keywordTable(bool forTools) {
    std::string table = tableRow({"Keyword", "Level", "Meaning", "Dialects"}) + "|---|---|---|---|\n";
    for (const Keyword& keyword : allKeywords()) {
        const bool wanted = forTools ? keyword.audience != Audience::Game : keyword.dialects != DialectSet::all();
        if (wanted && !keyword.alias) {
            table += tableRow(
                {spellings(keyword, allKeywords()) + (keyword.isPrefix ? "…" : "") + argumentList(keyword.arguments),
                 keyword.level == KeywordLevel::Stage ? "stage" : "material", keyword.help,
                 onlyIn(keyword.dialects, keyword.previewed)});
        }
    }
    return table;
}

std::string ruleTables() {
    constexpr std::array headings{
        "While a line is read", "At the end of a stage", "Defaults and fallbacks", "Stage clean-up", "Sort",
        "Last steps",           "Other engines"};
    std::string text;
    for (const RuleInfo& rule : allRules()) {
        if (&rule == allRules().data() || (&rule - 1)->phase != rule.phase)
            text += "\n## "s + headings.at(static_cast<std::size_t>(rule.phase)) + "\n\n" +
                    tableRow({"Id", "Fires when", "Value", "In short"}) + "|---|---|---|---|\n";
        text += tableRow({asCode(rule.id), rule.when, rule.value, rule.explanation});
    }
    return text;
}

bool isChecked(const EngineTrait& trait, Dialect dialect) {
    const auto isShownBy = [&](std::string_view name) {
        const std::string folder = LACQUER_RECORDED "/"s.append(dialectId(dialect)).append("/").append(name);
        return name == "live" ? dialect == Dialect::DarkPlaces : QFileInfo::exists(QString::fromStdString(folder));
    };
    // ioquake3 itself is run on all of these.
    return (dialect == plainDialect && !trait.cases.empty()) || std::ranges::any_of(trait.cases, isShownBy);
}

/// One row for each value that an engine has.
std::string traitRows(const EngineTrait& trait) {
    std::string rows;
    std::vector<std::string> values;
    for (const Dialect first : allDialects) {
        if (std::ranges::count(values, trait.valueFor(first)) > 0)
            continue;
        values.push_back(trait.valueFor(first));
        std::string checked;
        std::string described;
        for (const Dialect dialect : allDialects) {
            std::string& list = isChecked(trait, dialect) ? checked : described;
            if (trait.valueFor(dialect) == values.back())
                list.append(list.empty() ? "" : ", ").append(dialectId(dialect));
        }
        rows += tableRow({rows.empty() ? trait.title : "", values.back(), checked, described});
    }
    return rows;
}

/// The page must have exactly this between its two marks.
void verifyPage(const QString& name, const std::string& generated) {
    const QString path = QStringLiteral(LACQUER_DOCS "/") + name;
    QFile file{path};
    QVERIFY(file.open(QIODevice::ReadOnly | QIODevice::Text));
    std::string page = file.readAll().toStdString();
    file.close();
    const std::size_t begin = page.find('\n', page.find("<!-- Generated")) + 1;
    verifyGeneratedFile(path, page.replace(begin, page.find("<!-- End") - begin, generated + "\n"));
}

}  // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void keywordsAreCurrent() {
        verifyPage(u"keywords.md"_s, "\n## Material keywords\n" + keywordSections(KeywordLevel::Material) +
                                         "\n## Stage keywords\n" + keywordSections(KeywordLevel::Stage) +
                                         "\n## Wave shapes\n\n" + choiceTable(waveShapes()) + "\n## Tool keywords\n\n" +
                                         keywordTable(true) + "\n## Other engines' keywords\n\n" + keywordTable(false));
    }

    void rulesAreCurrent() { verifyPage(u"implicit-rules.md"_s, ruleTables()); }

    void enginesAreCurrent() {
        std::string text;
        for (const EngineTraitGroup& group : engineTraitGroups()) {
            text += "\n## "s.append(group.title) + "\n\n" + tableRow({"Trait", "Value", "Checked", "Described"}) +
                    "|---|---|---|---|\n";
            for (const EngineTrait& trait : group.traits)
                text += traitRows(trait);
        }
        verifyPage(u"engines.md"_s, text);
    }

    void checksAreCurrent() {
        std::string table = "\n" + tableRow({"Id", "At worst", "Meaning"}) + "|---|---|---|\n";
        for (const CheckInfo& check : allChecks())
            table += tableRow({asCode(check.id), severityName(check.severity), check.summary});
        verifyPage(u"checks.md"_s, table);
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "ReferenceTest.moc"
