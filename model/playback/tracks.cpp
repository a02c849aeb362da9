#include "model/playback/tracks.h"

#include "model/core/text.h"
#include "model/simulation/animation/skid.h"

#include <QCryptographicHash>
#include <array>
#include <charconv>

namespace sandtable {
namespace {

void addCell(QByteArray& row, float value) {
    std::array<char, 64> text{};
    const float withoutMinusZero = value + 0.0F;
    const auto written = std::to_chars(text.data(), text.data() + text.size(), withoutMinusZero,
                                       std::chars_format::fixed);
    row.append(text.data(), written.ptr - text.data()).append(',');
}

} // namespace

QByteArray tracksHeader() {
    return "frame,unit,placement,team,x,y,z,heading,state,health,target\n";
}

QByteArray trackRows(const Battle& battle, const Frame& frame) {
    const Units& units = frame.units;
    const QByteArray number = QByteArray::number(frame.number) + ',';
    QByteArray rows;
    for (const UnitBatch& batch : battle.batches) {
        std::vector<QByteArray> names; // For each side that its units might be on.
        for (const Side& side : battle.sides) {
            names.push_back((',' + csvCell(batch.name) + ',' + csvCell(side.name) + ',').toUtf8());
        }
        for (UnitNumber unit = batch.firstUnit; unit < batch.firstUnit + batch.count; ++unit) {
            if (units.state[unit] == UnitState::Unmade) {
                continue;
            }
            rows.append(number)
                .append(QByteArray::number(unit))
                .append(names[battle.keyedPropertiesOf(unit, frame.number).side]);
            const glm::vec3 feet = shownFeetOf(battle, frame, unit);
            for (const float value : {feet.x, feet.y, feet.z, units.heading[unit]}) {
                addCell(rows, value);
            }
            rows.append(describe(units.state[unit]).key.toLatin1()).append(',');
            addCell(rows, units.health[unit]);
            rows.append(QByteArray::number(units.target[unit])).append('\n');
        }
    }
    return rows;
}

QString frameHash(const Battle& battle, const Frame& frame) {
    return QCryptographicHash::hash(trackRows(battle, frame), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

} // namespace sandtable
