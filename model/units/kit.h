#pragma once

#include "model/core/record.h"
#include "model/platform/export.h"

#include <QColor>

namespace sandtable {

struct Assembly;

/// One of the things that a man may have. He gets one option of each group. The record's name is
/// that of a part of the model, an attachment or a rider, which shows only on men who get an option
/// that names it. An option without a name, a texture or a colour stands for going without.
struct SANDTABLE_API KitOption : RecordOf<KitOption> {
    static const RecordType& recordType();

    Setting<QString> group;
    Setting<double> weight{1};
    Setting<QString> material; ///< Unset means every material that has a texture.
    Setting<FilePath> texture;
    Setting<QColor> color{QColor(Qt::white)};
};

/// How the men of one unit template differ in looks. Its children are `KitOption`s.
struct SANDTABLE_API Kit : RecordOf<Kit> {
    static const RecordType& recordType();

    Setting<QColor> tintFrom{QColor(Qt::white)};
    Setting<QColor> tintTo{QColor(Qt::white)};
    Setting<double> buildFrom{1};
    Setting<double> buildTo{1};
};

/// Returns a kit with modest ranges of tint and build, and a group for each socket of the model
/// that has several things of one kind, such as shields.
SANDTABLE_API Kit guessKit(const Assembly& assembly);

} // namespace sandtable
