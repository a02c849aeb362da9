#pragma once

#include "tests/support/fixtures.h"

// The GEM engine's files, written byte by byte as their specification describes.
namespace sandtable {

/// Returns the bytes of the values as they lie in memory.
template <class T> QByteArray raw(std::initializer_list<T> values) {
    return {reinterpret_cast<const char*>(values.begin()), qsizetype(values.size() * sizeof(T))};
}

/// A `.ply` file of one triangle that lies on the floor and faces up, with the optional chunks of
/// the specification.
QByteArray trianglePly();

/// An `.anm` of 11 frames for the bones "Door" and "ghost". The door stands at (10, 0, 0) until
/// frame 5, which does not key it, and then rises by 20 and turns 90° about Z. It is hidden on
/// frame 10.
QByteArray doorAnm();

/// The same motion in the older layout of the format, for the door alone.
QByteArray olderDoorAnm();

/// The text of an `.mdl` file with `bones` under its root bone, and `rest` after its skeleton.
QByteArray modelText(const QByteArray& bones, const QByteArray& rest = {});

/// A temporary folder with the entity `Resource/entity/mill/mill.def`: a roof on a wall. The wall's
/// slot is off to the left, so that a test can tell a mirrored assembly from a correct one.
struct Mill {
    Mill();

    /// Writes a file of the mill's folder, and returns its path.
    QString put(const QString& name, const QByteArray& bytes) const;

    Scratch folder;
    const QByteArray wall =
        "\xEF\xBB\xBF{game_entity ; \xE4\xEE\xEC {\r\n\t(include "
        "\"/properties/base.inc\")\r\n\t{Extension \"wall.mdl\"}\r\n\t{props "
        "\"parts\"\"construction\"}\r\n"
        "\t(\"armor_heavy\" args 0.8)\r\n\t(\"pad\" size(3) args 01)\r\n\t{## mass 1}\r\n\t{Volume "
        "\"body1\"\r\n\t\t{Tags \"body\"}\r\n\t\t{thickness hollow 5}\r\n\t\t{able {blockcamera "
        "0}{visible 1}}\r\n\t}\r\n}";
    const QByteArray wallModel = modelText(
        "\t\t{VolumeView \"wall.ply\"}\n",
        "{Obstacle \"body1\"\n\t{Obb2 {Center 0 -4} {Extent 30 3} {Axis 1 0}}\n}\n{Volume "
        "\"body1\" {Box 60 6 60} {Bone \"root\"} {Position 0 4 3e+001}}\n");
    const QByteArray roof =
        "{game_entity\n  {extender \"structure_bone\"\n    {hold \"01\"}\n  }\n}\n";
    const QByteArray roofModel =
        modelText("\t\t{bone \"fix01\" {Position -0 104 -5}}\n\t\t{bone revolute \"arm\" {Matrix34 "
                  "0 1 0 -1 0 0 0 0 1 0 100 0}\n\t\t\t{bone \"fix1\" {Position 4 0 -9}}\n\t\t}\n");
};

} // namespace sandtable
