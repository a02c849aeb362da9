#include "plugins/perimeter/mod_paths.h"

#include "model/core/text.h"
#include "plugins/perimeter/game.h"

#include <QDirIterator>

namespace sandtable::perimeter {
namespace {

/// A row of the game's allow list. Both members are lists separated by spaces. In a folder's path,
/// `*` matches one name without a dot. In a file's name, it matches any prefix.
struct AllowedFiles {
    const char* folders;
    const char* names;
};

constexpr auto allowedFiles = std::to_array<AllowedFiles>({
    {".", "content_mapping.txt mod.ini mod.png mod_config.ini readme.md readme.txt"},
    {"resource", "*.hst controls.ini"},
    {"resource/battle resource/battle/survival resource/missions resource/multiplayer",
     "*.bin *.dat *.gmp *.spg *.sph"},
    {"resource/battle/scenario", "*.bin *.dat *.gmp *.spg *.sph maplist.txt"},
    {"resource/cursors", "*.ani *.avi *.avix *.cur *.ico *.png *.tga"},
    {"resource/effect resource/effect/chaos resource/fx/textures resource/geotx "
     "resource/geotx/models resource/geotx/models/16x16 resource/geotx/models/64x64 "
     "resource/geotx/models/64x64/earthasart resource/icons/intf resource/icons/intf/* "
     "resource/icons/mainmenu/* resource/icons/portraits/* "
     "resource/icons/portraits/old/* resource/sprites",
     "*.tga"},
    {"resource/fx", "*.effect"},
    {"resource/icons resource/locdata/*/icons resource/locdata/*/icons/mainmenu/* "
     "resource/models/fx/textures resource/models/menu/history",
     "*.png *.tga"},
    {"resource/icons/mainmenu", "*.avi *.avix *.tga"},
    {"resource/locdata/*/fonts", "*.font *.ini"},
    {"resource/locdata/*/text", "*.btdb *.txt"},
    {"resource/locdata/*/video", "*.mkv"},
    {"resource/locdata/*/voice resource/locdata/*/voice/* resource/sounds/eff "
     "resource/sounds/eff/*",
     "*.ogg *.wav"},
    {"resource/models/environment", "*.l3d *.m3d addon_effect.effect"},
    {"resource/models/environment/* resource/models/interface/*", "*.l3d *.m3d *.png *.tga"},
    {"resource/models/fx", "*.m3d"},
    {"resource/models/interface resource/models/main resource/models/menu", "*.l3d *.m3d"},
    {"resource/models/main/*", "*.avi *.l3d *.m3d *.png *.tga"},
    {"resource/models/menu/textures", "*.avi *.png *.tga"},
    {"resource/music", "*.ogg"},
    {"resource/music/melodies", "*.mp3"},
    {"resource/sounds", "*.dat"},
    {"resource/td", "ant.3ds ant.m3d bub head.3ds head.m3d volcano"},
    {"resource/tools", "*.bmp *.dat *.ini ant.m3d head.m3d"},
    {"resource/video", "*.bik *.mkv *.tga"},
    {"resource/worlds", "*.spg worlds.prm"},
    {"resource/worlds/*",
     "*.png *.tga geolattice.bin geopal.xml geotx.xml hardness.bin indam.act ingeo.act "
     "output.vmp world.ini"},
    {"scripts", "*.inl *.prm *.scr attributelibrary attributelibrarycampaign "
                "attributelibraryextra attributelibraryextracampaign globalattributes "
                "globalattributescampaign interfaceattributes rigidbodyprmlibrary "
                "rigidbodyprmlibrarycampaign rigidbodyprmlibraryextra "
                "rigidbodyprmlibraryextracampaign save.dic soundscripttable texts.tdb"},
    {"scripts/triggers", "*.scr"},
});

/// The allowed file name patterns, by folder. A folder that only holds other folders has none.
const std::map<QString, QStringList>& namesByFolder() {
    static const std::map<QString, QStringList> all = [] {
        std::map<QString, QStringList> names;
        for (const AllowedFiles& row : allowedFiles) {
            for (const QString& folder : QString(row.folders).split(' ')) {
                names[folder] += QString(row.names).split(' ');
                for (QString above = folder; above != "."; above = QFileInfo(above).path()) {
                    names.try_emplace(above);
                }
            }
        }
        return names;
    }();
    return all;
}

} // namespace

bool isAllowedInMod(const QString& path) {
    QStringList steps = path.toLower().split('/');
    const QString name = steps.takeLast();
    QString folder = ".";
    for (const QString& step : std::as_const(steps)) {
        const QString above = folder == "." ? QString() : folder + '/';
        folder =
            above + (namesByFolder().contains(above + step) || step.contains('.') ? step : "*");
        if (!namesByFolder().contains(folder)) {
            return false;
        }
    }
    return std::ranges::any_of(namesByFolder().at(folder), [&](const QString& pattern) {
        return pattern.startsWith('*') ? name.endsWith(pattern.mid(1)) : name == pattern;
    });
}

Status checkAllowedInMod(const QString& path) {
    return isAllowedInMod(path)
               ? Status()
               : failure(Text::tr("the game disables a mod that holds %1; keep models in "
                                  "Resource\\Models\\Main, and make their textures TGA or PNG")
                             .arg(path));
}

QStringList disallowedFilesIn(const QString& mod) {
    QStringList disallowed;
    for (QDirIterator each(mod, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        disallowed << QDir(mod).relativeFilePath(each.nextFileInfo().absoluteFilePath());
    }
    disallowed.removeIf(isAllowedInMod);
    disallowed.sort();
    return disallowed;
}

Status checkIfInMod(const QString& path) {
    for (QFileInfo folder(path); !folder.isRoot();) {
        folder.setFile(folder.absolutePath());
        if (QFileInfo::exists(resolveIgnoringCase(folder.filePath(), game().addonMarker))) {
            return checkAllowedInMod(
                QDir(folder.filePath()).relativeFilePath(QFileInfo(path).absoluteFilePath()));
        }
    }
    return {};
}

} // namespace sandtable::perimeter
