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
        texts.push_back(message.english());
    return texts;
}

std::string describeCpuWork(const CpuWork& work) {
    std::string text{attributeId(work.attribute)};
    if (work.stage >= 0)
        text += " of stage " + std::to_string(work.stage + 1);
    return text + (work.onlyInFog ? ", in fog" : "") + ": " + work.reason.english();
}

JsonLine levelCostJson(const LevelCost& cost, const std::string& map, Target target) {
    std::vector<JsonLine> materials;
    materials.reserve(cost.materials.size());
    for (const MaterialCost& material : cost.materials)
        materials.push_back(costJson(material, target).json("triangles", std::to_string(material.triangles)));
    return JsonLine{}
        .text("map", map)
        .text("target", targetId(target))
        .json("triangles", std::to_string(cost.triangles))
        .json("trianglesDrawn", std::to_string(cost.trianglesDrawn))
        .json("vertices", std::to_string(cost.vertices))
        .json("cpuVertices", std::to_string(cost.cpuVertices))
        .json("textureBytes", std::to_string(cost.textureBytes))
        .json("lightmapBytes", std::to_string(cost.lightmapBytes))
        .json("geometryBytes", std::to_string(cost.geometryBytes))
        .json("budgetBytes", cost.budgetBytes > 0 ? std::to_string(cost.budgetBytes) : "null")
        .texts("limits", inEnglish(cost.limits))
        .objects("materials", materials);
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

JsonLine costJson(const MaterialCost& cost, Target target) {
    std::vector<JsonLine> cpuWork;
    cpuWork.reserve(cost.cpuWork.size());
    for (const CpuWork& work : cost.cpuWork) {
        cpuWork.push_back(JsonLine{}
                              .text("attribute", attributeId(work.attribute))
                              .json("stage", work.stage >= 0 ? std::to_string(work.stage) : "null")
                              .flag("onlyInFog", work.onlyInFog)
                              .text("reason", work.reasonId)
                              .text("explanation", work.reason.english()));
    }
    return JsonLine{}
        .text("name", cost.name)
        .text("target", targetId(target))
        .json("passes", std::to_string(cost.passes))
        .json("passesInFog", std::to_string(cost.passesInFog))
        .objects("cpu", cpuWork)
        .json("textureBytes", std::to_string(cost.textureBytes))
        .texts("limits", inEnglish(cost.limits));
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
        printLine(levelCostJson(cost, map, target).str());
    else
        printLevelTotals(cost, map, target);
    return {};
}

}  // namespace lacquer
