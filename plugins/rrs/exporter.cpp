#include "plugins/rrs/exporter.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/config_writer.h"

#include <QRegularExpression>

namespace sandtable::rrs {
namespace {

/// As if its file had been imported afresh, but with the same ids.
void renew(Curve& curve, const Curve& read) {
    for (const Field& field : curve.type().fields) {
        if (!field.get(curve) || field.kind == FieldKind::Bulk) {
            field.set(curve, field.get(read));
        }
    }
    int number = 0;
    for (const KeyPoint* point : curve.all<KeyPoint>()) {
        changeRecord(curve, point->id,
                     [&](Record& each) { static_cast<KeyPoint&>(each).origin.set(number++); });
    }
}

/// Of several with one name, the first.
Result<std::vector<Rewrite>> filesOf(const CurveSet& set, const QDir& folder) {
    std::vector<Rewrite> files;
    for (const Curve* curve : set.all<Curve>()) {
        if (curve->original->failure) {
            return Failure(*curve->original->failure);
        }
        if (set.child(Curve::recordType(), curve->name) != curve) {
            continue;
        }
        const QByteArray bytes = configOf(*curve, *set.engine);
        files.push_back({folder.filePath(fileNameFor(curve->name + ".xml")),
                         curve->original->value().bytes(), bytes,
                         [id = curve->id, bytes](Record& project) {
                             changeRecord(project, id, [&](Record& record) {
                                 renew(static_cast<Curve&>(record), *importCurve({}, bytes));
                             });
                         }});
    }
    return files;
}

} // namespace

QString fileNameFor(QString name) {
    static const QRegularExpression escape("%(?=2F|5C|2E|25)");
    name.replace(escape, "%25").replace('/', "%2F").replace('\\', "%5C");
    return name.count('.') == name.size() ? name.replace('.', "%2E") : name;
}

Result<std::vector<const CurveSet*>> chosenSets(const ExportJob& job) {
    std::vector<const CurveSet*> sets = job.battle->project->all<CurveSet>();
    std::erase_if(sets,
                  [&](const CurveSet* set) { return job.only && !findRecord(*set, job.only->id); });
    if (sets.empty()) {
        return failure(job.only
                           ? Text::tr("only a curve set or a curve can be exported in this format")
                           : Text::tr("the project has no curve set to export"));
    }
    return sets;
}

Status writeSet(const CurveSet& set, const QString& folder, OutputFiles& output) {
    return filesOf(set, folder).and_then([&](const std::vector<Rewrite>& files) {
        Status status;
        for (const Rewrite& file : files) {
            status = status ? output.write(file.path, file.bytes) : status;
        }
        return status;
    });
}

Status exportSets(const ExportJob& job, OutputFiles& output) {
    return chosenSets(job).and_then([&](const std::vector<const CurveSet*>& sets) -> Status {
        for (const CurveSet* whole : sets) {
            CurveSet set = *whole;
            std::erase_if(set.children, [&](const RecordPtr& child) {
                return job.only && job.only->id != set.id && !findRecord(*child, job.only->id);
            });
            if (Status written =
                    writeSet(set, QDir(job.target).filePath(fileNameFor(set.name)), output);
                !written) {
                return written;
            }
        }
        return {};
    });
}

Result<std::vector<Rewrite>> rewritesOf(const Record& record) {
    const auto& set = static_cast<const CurveSet&>(record);
    if (set.folder->absolute.isEmpty()) {
        return failure(
            Text::tr("the set has no game folder; choose one in its properties, or export it"));
    }
    return filesOf(set, set.folder->absolute);
}

} // namespace sandtable::rrs
