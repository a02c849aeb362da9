#include "plugins/rrs/config_write_back.h"

#include "model/core/record_tree.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/modules.h"
#include "plugins/rrs/vehicle_config.h"

namespace sandtable::rrs {
namespace {

bool isFromConfig(const CurveSet& set, const QString& path) {
    const QFileInfo config(VehicleSettings::of(set).config->absolute);
    return config.filePath() == path && config.completeBaseName() == vehicleNameOf(set) &&
           CurveSetOrigin::of(set).value_or(CurveSetOrigin()).configName == config.fileName();
}

QString gameFolderOf(const CurveSet* set) {
    return pathUnder(SetFiles::of(*set).folder->absolute, animationsFolder);
}

/// Returns the set's models as the config names them. Write Back writes no model, so there are
/// none unless all are the game's own.
std::vector<NamedModel> namedModelsOf(const CurveSet& set, const std::vector<VehiclePart>& parts) {
    std::vector<NamedModel> named;
    for (const VehiclePart& part : parts) {
        const QString path = pathUnder(part.record->file->absolute, modelsFolder);
        if (path.isEmpty()) {
            return {};
        }
        const std::optional<QString> livery = liveryOf(*part.record, *set.engine);
        named.push_back({path, *ModelShift::of(*part.holder).shift, path,
                         livery == QString() ? std::nullopt : livery});
    }
    return named;
}

} // namespace

Result<std::optional<Rewrite>> configRewriteOf(const CurveSet& set, const Record& project,
                                               const Assemblies& models) {
    const QString path = VehicleSettings::of(set).config->absolute;
    if (path.isEmpty() || !isFromConfig(set, path)) {
        return std::nullopt;
    }
    std::vector<const CurveSet*> sets = project.all<CurveSet>();
    std::erase_if(sets, [&](const CurveSet* other) {
        return other->id == set.id || !isFromConfig(*other, path);
    });
    sets.push_back(&set);
    const QByteArray original = CurveSetOrigin::of(set)->config;
    Result<QByteArray> bytes = original;
    QStringList folders;
    std::ranges::transform(sets, std::back_inserter(folders), gameFolderOf);
    std::vector<RecordId> ids;
    for (const CurveSet* each : sets) {
        const QString folder = gameFolderOf(each);
        bytes = bytes.and_then([&](const QByteArray& config) {
            return patchedVehicle(
                config, *each, {folder, folder, folders},
                folder.isEmpty() ? std::vector<NamedModel>()
                                 : namedModelsOf(*each, allPartsOf(*each, project, models)),
                axlesFor(*each, wheelCurvesOf(*each, partsOf(*each, project, models))), path);
        });
        ids.push_back(each->id);
    }
    return bytes.map([&](const QByteArray& config) {
        const auto renew = [ids, config](Record& edited) {
            for (const RecordId id : ids) {
                changeRecord(edited, id, [&](Record& own) {
                    CurveSetOrigin origin =
                        CurveSetOrigin::of(static_cast<CurveSet&>(own)).value_or(CurveSetOrigin());
                    origin.config = config;
                    origin.storeIn(static_cast<CurveSet&>(own));
                });
            }
        };
        return std::optional(
            Rewrite{.path = path, .original = original, .bytes = config, .renew = renew});
    });
}

} // namespace sandtable::rrs
