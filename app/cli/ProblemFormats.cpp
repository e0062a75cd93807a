#include "app/cli/ProblemFormats.h"

#include "app/cli/Output.h"
#include "core/host/DiskFile.h"

#include <QDir>
#include <QUrl>

namespace lacquer {
namespace {

struct ProblemPlace {
    std::string path;
    /// 0 for a file that has no lines.
    Position position{0, 0};
    /// What is on the disk: the path itself, or the package that holds it.
    std::string onDisk;
};

ProblemPlace placeOfProblem(const Problem& problem, std::string_view input) {
    if (!problem.file && !problem.source)
        return {std::string{input}, {0, 0}, std::string{input}};
    const GameFile& file = problem.file ? *problem.file : problem.source->file();
    return {file.location(),
            problem.file ? problem.position : problem.source->lines().positionOf(problem.diagnostic.span.begin),
            file.packed ? file.container : file.location()};
}

OrderedJson problemJson(const ProblemPlace& place, const Problem& found) {
    const Diagnostic& problem = found.diagnostic;
    OrderedJson json{{"file", toUtf8(displayPath(place.path))},
                     {"line", positiveOrNull(place.position.line)},
                     {"column", positiveOrNull(place.position.column)},
                     {"severity", severityName(problem.severity)},
                     {"id", problem.id},
                     {"message", toUtf8(problem.message.english())},
                     {"material", textOrNull(problem.material)}};
    if (!problem.lostMaterials.empty() || (problem.losesFile() && !found.file))
        json["materials"] = OrderedJson::array();
    for (const std::string& lost : problem.lostMaterials)
        json["materials"].push_back(toUtf8(lost));
    json["fixes"] = OrderedJson::array();
    for (const Fix& fix : problem.fixes)
        json["fixes"].push_back({{"title", toUtf8(fix.title.english())}, {"certain", fix.certain}});
    if (found.repair)
        json["fixes"].push_back({{"title", toUtf8(found.repair->title.english())}, {"certain", problem.isError()}});
    return json;
}

/// Annotations can point only at what is in the repository.
std::string annotationText(const ProblemPlace& place, const Diagnostic& problem) {
    const std::string inside = place.path.substr(std::min(place.onDisk.size() + 1, place.path.size()));
    const std::string line = place.position.line > 0 ? ':' + std::to_string(place.position.line) : "";
    return toUtf8((inside.empty() ? "" : inside + line + ": ") + problem.message.english());
}

QString repositoryPath(const ProblemPlace& place) {
    return QDir::fromNativeSeparators(toQString(displayPath(place.onDisk)));
}

std::string escapedForGithub(std::string_view text, bool isProperty) {
    std::string escaped;
    for (const char c : text) {
        const bool isSpecial =
            c == '%' || static_cast<unsigned char>(c) < ' ' || (isProperty && (c == ':' || c == ','));
        escaped += isSpecial ? '%' + QByteArray{1, c}.toHex().toUpper().toStdString() : std::string{c};
    }
    return escaped;
}

std::string githubCommand(const ProblemPlace& place, const Diagnostic& problem) {
    std::string line =
        "::" + std::string{problem.severity == Severity::Hint ? "notice" : severityName(problem.severity)} +
        " file=" + escapedForGithub(repositoryPath(place).toStdString(), true);
    if (place.position.line > 0 && place.path == place.onDisk)
        line += ",line=" + std::to_string(place.position.line) + ",col=" + std::to_string(place.position.column);
    return line.append(",title=").append(problem.id) + "::" + escapedForGithub(annotationText(place, problem), false);
}

std::string_view sarifLevel(Severity severity) {
    return severity == Severity::Hint ? "note" : severityName(severity);
}

OrderedJson sarifResult(const ProblemPlace& place, const Diagnostic& problem) {
    const QString path = repositoryPath(place);
    const QByteArray uri =
        QDir::isAbsolutePath(path) ? QUrl::fromLocalFile(path).toEncoded() : QUrl::toPercentEncoding(path, "/");
    OrderedJson location{{"artifactLocation", {{"uri", uri.toStdString()}}}};
    if (place.position.line > 0 && place.path == place.onDisk)
        location["region"] = {{"startLine", place.position.line}, {"startColumn", place.position.column}};
    return {{"ruleId", problem.id},
            {"level", sarifLevel(problem.severity)},
            {"message", {{"text", annotationText(place, problem)}}},
            {"locations", OrderedJson::array({OrderedJson{{"physicalLocation", location}}})}};
}

}  // namespace

void ProblemPrinter::print(const Problem& problem, std::string_view input) {
    const ProblemPlace place = placeOfProblem(problem, input);
    if (m_format == "json")
        printLine(problemJson(place, problem).dump());
    else if (m_format == "github")
        printLine(githubCommand(place, problem.diagnostic));
    else if (m_format == "sarif")
        m_results.push_back(sarifResult(place, problem.diagnostic));
    else if (problem.file || problem.source)
        m_digest.add(problem.diagnostic, diagnosticLine(place.path, place.position, problem.diagnostic), problem.inUse);
    else
        m_digest.add(problem.diagnostic, noteLine(nullptr, problem.diagnostic));
}

void ProblemPrinter::finish() const {
    if (m_format != "sarif")
        return;
    OrderedJson rules = OrderedJson::array();
    for (const CheckInfo& check : allChecks())
        rules.push_back({{"id", check.id},
                         {"shortDescription", {{"text", check.summary}}},
                         {"defaultConfiguration", {{"level", sarifLevel(check.severity)}}}});
    const OrderedJson run{{"tool", {{"driver", {{"name", "Lacquer"}, {"version", LACQUER_VERSION}, {"rules", rules}}}}},
                          {"columnKind", "unicodeCodePoints"},
                          {"results", m_results}};
    printLine(OrderedJson{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                          {"version", "2.1.0"},
                          {"runs", OrderedJson::array({run})}}
                  .dump(1));
}

}  // namespace lacquer
