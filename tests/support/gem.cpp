#include "tests/support/gem.h"

namespace sandtable {

QByteArray trianglePly() {
    return "EPLYBNDS" + raw<float>({0, 0, 0, 20, 20, 0}) + "MESH" + raw({0x112, 0, 1, 0x604, -1}) +
           char(17) + "..\\common\\Mat.mtl" + "VERT" + raw({3, 0x70020}) +
           raw<float>({0, 0, 0, 0, 0, 1, 0, 0, 20, 0, 0, 0, 0, 1, 1, 0, 0, 40, 0, 0, 0, 1, 0, 1}) +
           "INDX" + raw({3}) + raw<short>({0, 2, 1}) + "ADJA" + raw({1}) +
           raw<short>({-1, -1, -1}) + "SHDW" + raw({1}) + 'x';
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
