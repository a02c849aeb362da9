#include "tests/support/gem.h"

namespace sandtable {

QByteArray trianglePly() {
    return "EPLYBNDS" + raw<float>({0, 0, 0, 20, 20, 0}) + "MESH" + raw({0x112, 0, 1, 0x604, -1}) +
           char(17) + "..\\common\\Mat.mtl" + "VERT" + raw({3, 0x70020}) +
           raw<float>({0, 0, 0, 0, 0, 1, 0, 0, 20, 0, 0, 0, 0, 1, 1, 0, 0, 40, 0, 0, 0, 1, 0, 1}) +
           "INDX" + raw({3}) + raw<short>({0, 2, 1}) + "ADJA" + raw({1}) +
           raw<short>({-1, -1, -1}) + "SHDW" + raw({1}) + 'x';
}

QByteArray doorAnm() {
    const auto key = [](char bone, short flags) { return bone + raw({flags}); };
    return "EANM" + raw({0x60000}) + "FRMS" + raw({11}) + "BMAP" + raw({2, 4}) + "Door" + raw({5}) +
           "ghost" + "FRM2" + raw<short>({0}) + char(1) + key(0, 0x0B) +
           raw<float>({10, 0, 0, 0, 0, 0}) + "FRM2" + raw<short>({5}) + char(1) + key(1, 0x01) +
           raw<float>({1, 2, 3}) + "FRM2" + raw<short>({10}) + char(1) + key(0, 0x13) +
           raw<float>({10, 0, 20, 0, 0, 0.70710678F});
}

QByteArray olderDoorAnm() {
    return "EANM" + raw({0x40000}) + "FRMS" + raw({11}) + "BMAP" + raw({1, 4}) + "door" + "FRMN" +
           raw({0}) + "BONE" + raw({0}) + "MATR" +
           raw<float>({1, 0, 0, 0, 1, 0, 0, 0, 1, 10, 0, 0}) + "FRMN" + raw({5}) + "FRMN" +
           raw({10}) + "BONE" + raw({0}) + "MATR" +
           raw<float>({0, 1, 0, -1, 0, 0, 0, 0, 1, 10, 0, 20});
}

QByteArray modelText(const QByteArray& bones, const QByteArray& rest) {
    return "{Skeleton\n\t{bone \"root\"\n\t\t{Orientation 1 0 0 0 -1 0 0 0 1}\n" + bones +
           "\t}\n}\n" + rest;
}

Mill::Mill() {
    folder.write("Resource/properties/Base.inc",
                 "game_entity {mass 3000} {props \"slow\"}\n(define \"armor_heavy\" {armor "
                 "%0})\n(define \"pad\" {Volume \"pad%0\" {Sphere (* %size 2)} {Bone \"root\"} "
                 "{able clear}})");
    put("mill.def", "{game_entity\n\t{extender \"structure\"\n\t\t{place \"w\" \"Mill_Wall\" "
                    "\"stock_wall\"}\n\t\t{place \"r\" \"mill_roof\"}\n\t}\n}\n");
    put("mill.mdl",
        modelText("\t\t{bone \"w\" {Position 0 100 0}}\n\t\t{bone \"r\" {Position 0 0 60}}\n"));
    put("mill_wall/mill_wall.def", wall);
    put("mill_wall/wall.mdl", wallModel);
    put("mill_wall/wall.ply", trianglePly());
    put("common/mat.mtl", "{material simple {blend test}}");
    put("mill_roof/mill_roof.def", roof);
    put("mill_roof/mill_roof.mdl", roofModel);
}

QString Mill::put(const QString& name, const QByteArray& bytes) const {
    return folder.write("Resource/entity/mill/" + name, bytes);
}

} // namespace sandtable
