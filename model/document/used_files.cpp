#include "model/document/used_files.h"

#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

#include <QFileInfo>

namespace sandtable {

Status checkNotInUse(const QString& output, const Project& project, const QString& projectFile) {
    const QFileInfo target(output);
    bool isInUse = target == QFileInfo(projectFile);
    forEachRecord(project, [&](const Record& record) {
        for (const Field& field : record.type().fields) {
            const auto file = field.kind == FieldKind::File ? field.get(record) : std::nullopt;
            isInUse = isInUse || (file && target == QFileInfo(fieldText(*file)));
        }
    });
    if (isInUse && target.exists()) {
        return failure(Text::tr("the project itself needs this file; choose another name"), output);
    }
    return {};
}

} // namespace sandtable
