#pragma once

#include "core/host/DiskFile.h"
#include "core/host/OpenGame.h"
#include "tests/support/assets/GameFolder.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>
#include <map>

// Which definition each engine uses, worked out from the disk in the plainest way, without the registry.

namespace lacquer {

/// Definitions are told apart by their sort.
using Sorts = std::map<std::string, int>;

struct ModelScript {
    std::string path;
    std::vector<std::pair<std::string, int>> definitions;
    bool isLoose = false;
};
using ModelScripts = std::vector<ModelScript>;

inline ModelScript modelScript(const std::string& path, const std::string& text, bool isLoose) {
    static const QRegularExpression definition{QStringLiteral(R"((^|\n)(m\d+)\n\{\n\tsort (\d+))")};
    ModelScript script{path, {}, isLoose};
    for (const QRegularExpressionMatch& match : definition.globalMatch(QString::fromStdString(text)))
        script.definitions.emplace_back(match.captured(2).toStdString(), match.captured(3).toInt());
    return script;
}

/// The packages of a folder, the last name first.
inline ModelScripts packedScripts(const QDir& folder) {
    ModelScripts scripts;
    for (const QString& name : folder.entryList({QStringLiteral("*.pk3"), QStringLiteral("*.dpk")}, QDir::Files,
                                                QDir::Name | QDir::Reversed)) {
        const FileSystem package = openFiles({folder.filePath(name)});
        for (const std::string& path : package.sourceAt(0).paths()) {
            if (path.find(".shader") != std::string::npos)
                scripts.push_back(modelScript(path, *package.read(path), false));
        }
    }
    return scripts;
}

inline ModelScripts looseScripts(const QDir& folder, bool backwards) {
    std::map<std::string, std::string> texts;
    for (QDirIterator files{folder.path(), {QStringLiteral("*.shader*")}, QDir::Files, QDirIterator::Subdirectories};
         files.hasNext();) {
        const QString file = files.next();
        texts[folder.relativeFilePath(file).toStdString()] = *readDiskFile(file, limits::scriptBytes);
    }
    ModelScripts scripts;
    for (const auto& [path, text] : texts)
        scripts.insert(backwards ? scripts.begin() : scripts.end(), modelScript(path, text, true));
    return scripts;
}

/// The strongest source first, and each name once.
inline ModelScripts listedScripts(const GameFolder& folder, std::string_view engine, bool backwards) {
    const ModelScripts loose = looseScripts(QDir{folder.path("mod")}, backwards && engine != "quake3e");
    const ModelScripts mod = packedScripts(QDir{folder.path("mod")});
    const ModelScripts base = packedScripts(QDir{folder.path("base")});
    std::vector sources{loose, mod, base};
    if (engine == "jk" || engine == "cnq3" || engine == "q3-1.32")
        sources = {mod, loose, base};
    else if (engine == "quake3e")
        sources = {mod, base, loose};
    std::map<std::string, ModelScript> strongest;
    ModelScripts listed;
    for (const ModelScripts& source : sources) {
        for (const ModelScript& script : source) {
            strongest.emplace(script.path, script);
            const bool putsItsNameOnTheList = !script.isLoose || std::ranges::count(script.path, '/') == 1;
            if (putsItsNameOnTheList && std::ranges::count(listed, script.path, &ModelScript::path) == 0)
                listed.push_back(strongest.at(script.path));
        }
    }
    return listed;
}

inline int modelSlot(const std::string& name) {
    int sum = 0;
    int weight = 119;
    for (const char c : name)
        sum += c * weight++;
    return (sum ^ sum / 1024 ^ sum / 1048576) % 4096;
}

/// `backwards` lists what has no certain order the other way round.
inline Sorts modelledSorts(const GameFolder& folder, std::string_view engine, bool backwards = false) {
    ModelScripts scripts = listedScripts(folder, engine, backwards);
    Sorts sorts;
    for (const ModelScript& script : engine == "q3-1.32" ? scripts : ModelScripts{}) {
        if (!script.definitions.empty())
            sorts.insert(script.definitions.front());
    }
    if (engine == "darkplaces" || (engine == "daemon" && !backwards))
        std::ranges::sort(scripts, std::less{}, &ModelScript::path);
    else if (engine == "spearmint" || engine == "daemon")
        std::ranges::sort(scripts, std::greater{}, [](const ModelScript& script) { return asciiUpper(script.path); });
    else if (engine == "quake3e")
        std::ranges::stable_partition(scripts, [](const ModelScript& script) { return script.path.ends_with('x'); });
    else if (engine != "cnq3")
        std::ranges::reverse(scripts);

    std::map<int, std::string> owners;
    for (ModelScript& script : scripts) {
        if (engine == "quake3e")
            std::ranges::reverse(script.definitions);
        for (const auto& [name, sort] : script.definitions) {
            const bool slotIsTaken = owners.emplace(modelSlot(name), name).first->second != name;
            if (!sorts.contains(name) || (engine == "et" && slotIsTaken))
                sorts[name] = sort;
        }
    }
    return sorts;
}

}  // namespace lacquer
