#include "plugins/rrs/exporter.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/config_write_back.h"
#include "plugins/rrs/config_writer.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/game_paths.h"

namespace sandtable::rrs {
namespace {

/// Updates the curve as if its file had been imported again as `read`, but keeps the records' ids.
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

/// Returns the curve's file name. An imported file keeps its name, even one that would be escaped.
QString fileNameOf(const Curve& curve, const CurveSetOrigin& origin) {
    for (const char* suffix : {".xml", ".XML"}) {
        if (origin.animations.contains(curve.name + suffix)) {
            return curve.name + suffix;
        }
    }
    return fileNameFor(curve.name + ".xml");
}

/// Returns the rewrite of the named file from `curve`. If `curve` is null, the file is to be
/// removed.
Rewrite rewriteOf(const QString& name, const Curve* curve, const CurveSet& set,
                  const CurveSetOrigin& origin) {
    const QByteArray bytes = curve ? configOf(*curve, *set.engine) : QByteArray();
    const auto renewBoth = [=, setId = set.id,
                            curveId = curve ? curve->id : RecordId::None](Record& project) {
        changeRecord(project, setId, [&](Record& record) {
            auto& own = static_cast<CurveSet&>(record);
            CurveSetOrigin now = SetFiles::of(own).original.isSet()
                                     ? CurveSetOrigin::of(own).value_or(origin)
                                     : origin;
            now.animations.remove(name);
            if (curveId != RecordId::None) {
                now.animations.insert(name, bytes);
            }
            now.storeIn(own);
        });
        changeRecord(project, curveId, [&](Record& record) {
            renew(static_cast<Curve&>(record), *importCurve({}, bytes));
        });
    };
    return {.path = QDir(SetFiles::of(set).folder->absolute).filePath(name),
            .original = origin.animations.value(name),
            .bytes = bytes,
            .renew = renewBoth,
            .isRemoval = curve == nullptr};
}

/// Returns the rewrites of the set's files in its game folder. Of several curves with one name, the
/// first is written. `only` is one of the set's curves, or null for the whole set.
Result<std::vector<Rewrite>> filesOf(const CurveSet& set, const CurveSetOrigin& origin,
                                     const Record* only) {
    std::vector<Rewrite> files;
    QStringList unwanted = only ? QStringList() : origin.animations.keys();
    for (const Curve* curve : set.all<Curve>()) {
        if (only && !findRecord(*curve, only->id)) {
            continue;
        }
        if (curve->original->failure) {
            return Failure(*curve->original->failure);
        }
        if (set.child(Curve::recordType(), curve->name) == curve) {
            files.push_back(rewriteOf(fileNameOf(*curve, origin), curve, set, origin));
            unwanted.removeIf([&](const QString& name) {
                // On Windows, a name in another letter case is the same file.
                const QString path = QDir(SetFiles::of(set).folder->absolute).filePath(name);
                return path == files.back().path || isSameFile(path, files.back().path);
            });
        }
    }
    for (const QString& name : std::as_const(unwanted)) {
        files.push_back(rewriteOf(name, nullptr, set, origin));
    }
    return files;
}

} // namespace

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

Status writeSet(const CurveSet& set, const ExportJob& job, const QString& folder,
                OutputFiles& output) {
    const Record* only = job.only && job.only->id != set.id ? job.only : nullptr;
    const Result<CurveSetOrigin> origin = CurveSetOrigin::of(set);
    const Result<std::vector<Rewrite>> files =
        origin.and_then([&](const CurveSetOrigin& own) { return filesOf(set, own, only); });
    if (!files) {
        return Failure(files.error());
    }
    Status status;
    for (const Rewrite& file : *files) {
        const QString path = QDir(folder).filePath(QFileInfo(file.path).fileName());
        const Origin own = file.original.isEmpty() ? Origin() : Origin{file.path, file.original};
        if (file.isRemoval) {
            output.remove(path, own);
        } else if (status) {
            status = output.writePatched(path, file.bytes, own);
        }
    }
    if (!only && (origin->isWholeFolder || !SetFiles::of(set).folder.isSet())) {
        output.pruneFolder(folder);
    }
    return status;
}

Status exportSets(const ExportJob& job, OutputFiles& output) {
    return chosenSets(job).and_then([&](const std::vector<const CurveSet*>& sets) {
        Status status;
        for (const CurveSet* set : sets) {
            const QString folder = QDir(job.target).filePath(fileNameFor(set->name));
            status = status ? writeSet(*set, job, folder, output) : status;
        }
        return status;
    });
}

Result<std::vector<Rewrite>> rewritesOf(const Record& record, const Record& project,
                                        const Assemblies& models) {
    const auto& set = static_cast<const CurveSet&>(record);
    if (SetFiles::of(set).folder->absolute.isEmpty()) {
        return failure(
            Text::tr("the set has no game folder; choose one in its properties, or export it"));
    }
    return CurveSetOrigin::of(set)
        .and_then([&](const CurveSetOrigin& origin) { return filesOf(set, origin, nullptr); })
        .and_then([&](std::vector<Rewrite> files) {
            return configRewriteOf(set, project, models)
                .map([&](const std::optional<Rewrite>& config) {
                    if (config) {
                        files.push_back(*config);
                    }
                    return files;
                });
        });
}

} // namespace sandtable::rrs
