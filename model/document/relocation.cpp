#include "model/document/relocation.h"

#include "model/assets/model_record.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/document/edits.h"
#include "model/document/file_fields.h"

#include <QFileInfo>
#include <set>

namespace sandtable {
namespace {

std::optional<QString> findNearby(const QString& lost, const QString& missing,
                                  const QString& found) {
    const QDir folder = QFileInfo(found).dir();
    const QString name = QFileInfo(lost).fileName();
    QStringList candidates{QFileInfo(missing).dir().relativeFilePath(lost), name};
    for (const QString& inner : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        candidates << inner + '/' + name;
    }
    for (const QString& candidate : candidates) {
        if (const QString path = QDir::cleanPath(folder.filePath(candidate));
            QFileInfo(path).isFile()) {
            return path;
        }
    }
    return std::nullopt;
}

/// A file that the record does not name itself is a texture of its model's.
void pointAt(Project& project, const Diagnostic& problem, const QString& path) {
    const Record* record = findRecord(project, problem.record);
    const Field* field = record ? record->type().field(problem.field) : nullptr;
    if (field && field->get(*record) == FieldValue(problem.missingFile)) {
        setField(project, problem.record, *field, path);
    } else if (dynamic_cast<const ModelRecord*>(record)) {
        TextureFile texture;
        texture.name = QFileInfo(problem.missingFile).fileName();
        texture.file.set({path});
        addRecord(project, texture, problem.record);
    }
}

} // namespace

int relocate(Project& project, const Diagnostics& problems, const QString& missing,
             const QString& found) {
    MovedFiles located;
    for (const Diagnostic& problem : problems) {
        const QString& lost = problem.missingFile;
        const std::optional<QString> path = lost == missing  ? found
                                            : lost.isEmpty() ? std::optional<QString>()
                                                             : findNearby(lost, missing, found);
        if (path) {
            pointAt(project, problem, *path);
            located[lost] = *path;
        }
    }
    // A take has no problems of its own, and names the same files.
    PathReplacer replacer(located);
    for (RecordPtr& record : project.children) {
        record = &record->type() == &Take::recordType() ? replacer.replaced(record) : record;
    }
    return static_cast<int>(located.size());
}

} // namespace sandtable
