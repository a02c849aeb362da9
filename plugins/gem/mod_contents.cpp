#include "plugins/gem/mod_contents.h"

#include "plugins/gem/entity_files.h"
#include "plugins/gem/entity_import.h"
#include "plugins/gem/mod_info.h"

namespace sandtable::gem {

std::optional<ModContents> listMod(const QString& folder) {
    const QString resources = resolveIgnoringCase(folder, "resource");
    const bool isMod = QFileInfo(resolveIgnoringCase(resources, "entity")).isDir() ||
                       QFileInfo::exists(resolveIgnoringCase(folder, modInfoName));
    const QString root = isMod ? resources : resourceRootOf(folder + "/file");
    if (root.isEmpty() || (!isMod && isEntity(folder, {}))) {
        return std::nullopt;
    }
    const auto index = std::make_shared<const EntityIndex>(resolveIgnoringCase(root, "entity"));
    ModContents mod{
        .paths = {},
        .problems = isMod ? problemsOfModInfo(folder) : Diagnostics(),
        .read = [index](const QString& path) { return importEntity(path, index.get()); }};
    for (const QStringList& paths : index->byName) {
        for (const QString& path : paths.filter(QDir(folder).path() + '/')) {
            mod.paths << path;
            if (path != paths.front()) {
                mod.problems.push_back(
                    {.severity = Severity::Warning,
                     .message = Text::tr("the name %1 clashes with %2, and the game ignores one of "
                                         "the two; rename yours")
                                    .arg('"' + QFileInfo(path).completeBaseName() + '"',
                                         QDir(root).relativeFilePath(paths.front())),
                     .file = path});
            }
        }
    }
    return isMod || !mod.paths.isEmpty() ? std::optional(mod) : std::nullopt;
}

} // namespace sandtable::gem
