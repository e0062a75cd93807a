#include "app/cli/CostReport.h"

#include "app/cli/Output.h"

#include <QString>

namespace lacquer {
namespace {

std::string sizeInWords(std::size_t bytes) {
    constexpr double kilobyte = 1024;
    const double kilobytes = static_cast<double>(bytes) / kilobyte;
    return kilobytes < kilobyte ? QString::number(kilobytes, 'f', 0).toStdString() + " KB"
                                : QString::number(kilobytes / kilobyte, 'f', 1).toStdString() + " MB";
}

std::vector<std::string> inEnglish(const std::vector<Message>& messages) {
    std::vector<std::string> texts;
    texts.reserve(messages.size());
    for (const Message& message : messages)
        texts.push_back(toUtf8(message.english()));
    return texts;
}

std::string describeCpuWork(const CpuWork& work) {
    std::string text{attributeId(work.attribute)};
    if (work.stage >= 0)
        text += " of stage " + std::to_string(work.stage + 1);
    return text + (work.onlyInFog ? ", in fog" : "") + ": " + work.reason.english();
}

OrderedJson levelCostJson(const LevelCost& cost, const std::string& map, Target target) {
    auto materials = OrderedJson::array();
    for (const MaterialCost& material : cost.materials)
        materials.emplace_back(costJson(material, target))["triangles"] = material.triangles;
    return {{"map", toUtf8(map)},
            {"target", targetId(target)},
            {"triangles", cost.triangles},
            {"trianglesDrawn", cost.trianglesDrawn},
            {"vertices", cost.vertices},
            {"cpuVertices", cost.cpuVertices},
            {"textureBytes", cost.textureBytes},
            {"lightmapBytes", cost.lightmapBytes},
            {"geometryBytes", cost.geometryBytes},
            {"budgetBytes", positiveOrNull(cost.budgetBytes)},
            {"limits", inEnglish(cost.limits)},
            {"materials", std::move(materials)}};
}

void printLevelTotals(const LevelCost& cost, const std::string& map, Target target) {
    printLine(map + " on " + std::string{targetTitle(target)});
    printLine("  materials: " + std::to_string(cost.materials.size()));
    printLine("  triangles: " + std::to_string(cost.triangles) + " (" + std::to_string(cost.trianglesDrawn) +
              " over all passes)");
    printLine("  vertices:  " + std::to_string(cost.vertices) + " (" + std::to_string(cost.cpuVertices) +
              " need the CPU)");
    printLine("  memory:    " + sizeInWords(cost.totalBytes()) +
              (cost.budgetBytes > 0 ? " of " + sizeInWords(cost.budgetBytes) : "") + " (images " +
              sizeInWords(cost.textureBytes) + ", lightmaps " + sizeInWords(cost.lightmapBytes) + ", geometry " +
              sizeInWords(cost.geometryBytes) + ")");
    for (const Message& limit : cost.limits)
        printLine("  cannot:    " + limit.english());
    printLine("\n  triangles  passes   images  CPU  material");
    for (const MaterialCost& material : cost.materials) {
        const QString numbers = QStringLiteral("  %1  %2  %3  %4  ")
                                    .arg(material.triangles, 9)
                                    .arg(material.passes, 6)
                                    .arg(QString::fromStdString(sizeInWords(material.textureBytes)), 7)
                                    .arg(QLatin1String{material.needsCpu() ? "yes" : "no"}, 3);
        printLine(numbers.toStdString() + material.name);
    }
}

}  // namespace

OrderedJson costJson(const MaterialCost& cost, Target target) {
    auto cpuWork = OrderedJson::array();
    for (const CpuWork& work : cost.cpuWork) {
        cpuWork.push_back({{"attribute", attributeId(work.attribute)},
                           {"stage", work.stage >= 0 ? OrderedJson(work.stage) : OrderedJson()},
                           {"onlyInFog", work.onlyInFog},
                           {"reason", work.reasonId},
                           {"explanation", toUtf8(work.reason.english())}});
    }
    return {{"name", toUtf8(cost.name)},       {"target", targetId(target)}, {"passes", cost.passes},
            {"passesInFog", cost.passesInFog}, {"cpu", std::move(cpuWork)},  {"textureBytes", cost.textureBytes},
            {"limits", inEnglish(cost.limits)}};
}

void printMaterialCost(const MaterialCost& cost, Target target) {
    printLine(cost.name + " on " + std::string{targetTitle(target)});
    printLine("  passes:  " + std::to_string(cost.passes) + " (" + std::to_string(cost.passesInFog) + " in fog)");
    printLine("  images:  " + sizeInWords(cost.textureBytes));
    if (cost.cpuWork.empty())
        printLine("  CPU:     nothing");
    for (const CpuWork& work : cost.cpuWork)
        printLine("  CPU:     " + describeCpuWork(work));
    for (const Message& limit : cost.limits)
        printLine("  cannot:  " + limit.english());
    printLine("");
}

Result<> printLevelCost(WorldSource source, Target target, bool asJson) {
    const std::string map = source.map;
    const auto world = World::load(std::move(source));
    if (!world)
        return world.failure();
    const LevelCost cost = costOfLevel(**world, target);
    if (asJson)
        printLine(levelCostJson(cost, map, target).dump());
    else
        printLevelTotals(cost, map, target);
    return {};
}

}  // namespace lacquer
