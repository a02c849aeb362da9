#pragma once

#include <QByteArray>

namespace sandtable {

/// The example tank as the model "tank", with the chain set "C" and the curve set "V", and a unit
/// "T" with these attributes and children.
///
/// C uses the game's timing. Its root group has STOP, TAKEOFF, LANDING, MOVE and DIE, and its group
/// FIRE takes 300 ms to RAISE the gun before FIRE. V's signals are 0 for the turns of three axles,
/// 1 for the turret's yaw and 2 for the cannon's pitch, both in degrees, and 3 for the lamp.
QByteArray tankOf(const QByteArray& attributes, const QByteArray& children = {});

/// A structure "wall" of one part, "w", that is 10 m wide, 3 m high and 0.4 m thick, with these
/// further attributes and children.
QByteArray wallOf(const QByteArray& attributes = {}, const QByteArray& children = {});

} // namespace sandtable
