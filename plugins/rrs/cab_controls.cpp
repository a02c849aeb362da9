#include "plugins/rrs/cab_controls.h"

#include "model/assets/model_fixes.h"
#include "model/battle/battle.h"
#include "plugins/rrs/splices.h"
#include "plugins/rrs/vehicle_settings.h"

namespace sandtable::rrs {
namespace {

/// Returns the name that a control needs for its node. A control binds any node whose name ends
/// with its own.
QString objectNameAfterRenames(QString name, const std::vector<const ModelRecord*>& models) {
    for (const ModelRecord* model : models) {
        for (const NodeRenaming* step : model->all<NodeRenaming>()) {
            if (!name.isEmpty() && step->name.endsWith(name) && !step->to->isEmpty() &&
                !step->to->endsWith(name)) {
                name = *step->to;
            }
        }
    }
    return name;
}

QByteArray renamedControls(const QByteArray& bytes, const std::vector<const ModelRecord*>& models) {
    const Markup controls(bytes);
    Splices splices(controls, {0, controls.text.size()});
    for (const Element& control : controls.root.children) {
        for (const Element& field : control.children) {
            const QString name = controls.decodedText(field);
            if (const QString now = objectNameAfterRenames(name, models);
                field.name.startsWith("ObjectName") && now != name) {
                splices.setText(field, escaped(now));
            }
        }
    }
    return controls.encode(splices.result());
}

} // namespace

Result<QByteArray> withCabControls(const QByteArray& config, const QString& configPath,
                                   const CurveSet& set, const ExportJob& job, OutputFiles& output) {
    const Markup markup(config);
    const QString suffix = "-for-" + vehicleNameOf(set);
    const QString& source = VehicleSettings::of(set).config->absolute;
    const QDir folder = QFileInfo(source.isEmpty() ? configPath : source).dir();
    Splices splices(markup, {0, markup.text.size()});
    QStringList written;
    for (const Element* cab : markup.root.all("Cabine")) {
        const QString now = markup.textIn(*cab, "IOControllerConfig");
        const QString original = now.endsWith(suffix) ? now.chopped(suffix.size()) : now;
        const Result<QByteArray> bytes = readFile(resolveIgnoringCase(folder, original + ".xml"));
        if (!bytes || !isSafeBaseName(original)) {
            continue;
        }
        const QByteArray renamed = renamedControls(*bytes, set.modelsIn(*job.battle->project));
        const QString name = renamed == *bytes ? original : original + suffix;
        if (name != now) {
            splices.setText(*cab->child("IOControllerConfig"), escaped(name));
        }
        // A clone in another folder needs the file there even if nothing in it changes.
        const QString path = resolveIgnoringCase(QFileInfo(configPath).dir(), name + ".xml");
        if (const Status status =
                written.contains(original) || (name == original && QFileInfo::exists(path))
                    ? Status()
                    : output.write(path, renamed);
            !status) {
            return Failure(status.error());
        }
        written << original;
    }
    return markup.encode(splices.result());
}

} // namespace sandtable::rrs
