#include "plugins/rrs/curve_set_origin.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QDataStream>

namespace sandtable::rrs {
namespace {

constexpr QDataStream::Version streamVersion = QDataStream::Qt_6_0;

/// Returns the name of the file that the curve came from. If the set's folder has no file named
/// after the curve, the curve may have been renamed, so this looks for a single file that matches
/// the curve's original and belongs to no other curve.
QString importedNameOf(const Curve& curve, const CurveSet& set) {
    const QString own = curve.name + ".xml";
    const QDir folder(SetFiles::of(set).folder->absolute);
    if (!SetFiles::of(set).folder.isSet() || folder.exists(own)) {
        return own;
    }
    QStringList names = folder.entryList({"*.xml"}, QDir::Files);
    names.removeIf([&](const QString& name) {
        return set.child(Curve::recordType(), name.chopped(4)) ||
               readFileAllowingEmpty(folder.filePath(name)) != curve.original->data->bytes();
    });
    return names.size() == 1 ? names.front() : own;
}

} // namespace

std::vector<Field> SetFiles::fields() {
    return {
        field(&SetFiles::folder,
              {.key = "folder",
               .label = Text::tr("Game folder"),
               .help = Text::tr("The game's folder that holds the set's files, for Write Back."),
               .whenUnset = Text::tr("None"),
               .isFolder = true}),
        field(&SetFiles::original,
              {.key = "original",
               .label = Text::tr("Original"),
               .help = Text::tr("A copy of the game's files, used to tell later edits on disk "
                                "apart from the project's own changes."),
               .whenUnset = Text::tr("None"),
               .appliesTo = [](const Record& set) { return of(set).original.isSet(); }})};
}

Result<CurveSetOrigin> CurveSetOrigin::of(const CurveSet& set) {
    const Bulk& packed = *SetFiles::of(set).original;
    CurveSetOrigin origin;
    if (packed.failure) {
        return Failure(*packed.failure);
    }
    if (packed.data) {
        QDataStream in(packed.data->bytes());
        in.setVersion(streamVersion);
        in >> origin.animations >> origin.isWholeFolder >> origin.configName >> origin.config;
        return in.status() == QDataStream::Ok ? Result<CurveSetOrigin>(origin) : damagedBulk();
    }
    for (const Curve* curve : set.all<Curve>()) {
        if (curve->original->data) {
            origin.animations[importedNameOf(*curve, set)] = curve->original->data->bytes();
        }
    }
    return origin;
}

void CurveSetOrigin::storeIn(CurveSet& set) const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setVersion(streamVersion);
    out << animations << isWholeFolder << configName << config;
    SetFiles::edit(set).original.set(BulkOf(FileCopy(bytes)));
}

} // namespace sandtable::rrs
