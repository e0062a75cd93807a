#include "core/host/play/HomeEntries.h"

#include "core/game/files/Dependencies.h"
#include "core/game/files/Package.h"
#include "core/host/DiskFile.h"
#include "core/script/DialectLaunch.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace lacquer {
namespace {

/// The links that stand for a folder one by one. Settings and logs lie at its top, and the game would write to those.
void linkSingleFiles(HomeEntries& entries, const PlayPlan& plan, const PlayLayer& layer, const QString& place) {
    const FileSystem& files = *plan.game->files();
    const int rank = files.rankOf(layer.container);
    if (rank < 0)
        return;
    for (const std::string& path : files.sourceAt(rank).paths()) {
        const std::string top = asciiLower(path.substr(0, path.find('/')));
        if (top.size() == path.size() || isWrittenByGame(top) || wouldBeDeleted(path, plan.engine))
            continue;
        entries.links[place + u'/' + toQString(path)] = toQString(pathBelow(layer.container, path));
        entries.files.erase(place + u'/' + toQString(path));
    }
}

QString namedPackageFor(const PlayLayer& layer, const QString& number) {
    const std::string_view name = fileNameOf(layer.container);
    if (versionedNameOf(name))
        return toQString(name);
    return u"lacquer"_s + number + (QFileInfo{toQString(layer.container)}.isFile() ? u"_src.dpk"_s : u"_src.dpkdir"_s);
}

}  // namespace

HomeEntries homeEntriesFor(const PlayPlan& plan, const Launch& launch) {
    const HomeLayout layout = launchRulesOf(launch.dialect).layout;
    const bool hasPackageFolders = readsPackage("a.pk3dir", launch.dialect);
    HomeEntries entries;
    std::string addedPackages;
    for (std::size_t i = 0; i < plan.layers.size(); ++i) {
        const PlayLayer& layer = plan.layers[i];
        const bool isOurs = layer.container.empty();
        const bool isFolder = isOurs || QFileInfo{toQString(layer.container)}.isDir();
        const QString number = u"%1"_s.arg(i, 5, 10, QChar{u'0'});
        const bool goesToBase = layout == HomeLayout::BaseAndMod && layer.liesUnderneath;
        const QString folder = toQString(goesToBase ? launch.baseFolder : launch.mod);
        // Our own folders have names that no link has.
        QString place = folder + u'/' + number +
                        (isOurs || (isFolder && layout == HomeLayout::BaseAndMod) ? u"-lacquer"_s : u""_s) +
                        (isFolder ? u".pk3dir"_s : u".pk3"_s);
        if (layout == HomeLayout::NamedPackages) {
            place = folder + u'/' + namedPackageFor(layer, number);
            if (!versionedNameOf(fileNameOf(layer.container)))
                addedPackages.insert(0, "lacquer" + number.toStdString() + '\n');
        } else if (layout == HomeLayout::BaseAndMod && isFolder &&
                   !(hasPackageFolders && (isOurs || isPackageFolderName(layer.container)))) {
            place = folder;
        }

        if (!isOurs && isFolder && layout == HomeLayout::BaseAndMod)
            linkSingleFiles(entries, plan, layer, place);
        else if (!isOurs)
            entries.links[place] = toQString(layer.container);
        for (const auto& [path, bytes] : layer.files) {
            entries.links.erase(place + u'/' + toQString(path));
            entries.files[place + u'/' + toQString(path)] = bytes;
        }
    }
    if (layout == HomeLayout::NamedPackages)
        entries.files[toQString(pathBelow(launch.mod, addedPackageName) + "_src.dpkdir/DEPS")] = addedPackages;
    return entries;
}

}  // namespace lacquer
