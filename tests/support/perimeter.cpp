#include "tests/support/perimeter.h"

#include <QDir>
#include <numbers>

namespace sandtable {
namespace {

std::vector<QByteArrayList> rowsOf(const QByteArray& list) {
    std::vector<QByteArrayList> rows;
    for (const QByteArray& row : list.split(';')) {
        rows.push_back(row.simplified().split(' '));
    }
    return rows;
}

QByteArray indented(const QByteArray& text) {
    return '\t' + QByteArray(text).replace("\r\n", "\r\n\t");
}

QByteArray braced(const QByteArrayList& lines) {
    return "{\r\n" + indented(lines.join("\r\n")) + "\r\n}";
}

QByteArray arrayOf(const QByteArrayList& elements) {
    return braced({QByteArray::number(elements.size()) + ';', elements.join(",\r\n")});
}

template <class T> QByteArray rawBytes(std::initializer_list<T> values) {
    return {reinterpret_cast<const char*>(values.begin()), qsizetype(values.size() * sizeof(T))};
}

QByteArray integer(char tag, int value) {
    return tag + rawBytes({value});
}
QByteArray text(char tag, const QByteArray& value) {
    return tag + ('"' + value + '"');
}
QByteArray block(char id, const QByteArray& items) {
    return rawBytes<char>({0, id}) + items + rawBytes<char>({0, id});
}
QByteArray rows(char id, char tag, int count, const QByteArray& bytes) {
    return block(id, integer(11, count) + tag + bytes);
}
QByteArray floats(char id, char tag, int count, std::initializer_list<float> values) {
    return rows(id, tag, count, rawBytes(values));
}

QByteArray node(char id, const QByteArray& name, const QByteArray& parent,
                const QByteArray& items) {
    return block(id, integer(2, 0) + text(3, name) + text(16, parent) + items);
}

/// A square in the XZ plane that faces −Y, in the variant with normals.
QByteArray square(std::uint16_t material) {
    return block(
        0x0B,
        integer(2, 0) + integer(25, 0) + floats(0x0C, 19, 4, {0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1}) +
            rows(0x0D, 32, 2, rawBytes<std::uint16_t>({0, 1, 2, material, 0, 2, 3, material})) +
            floats(0x11, 19, 4, {0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0}) +
            block(0x0E,
                  integer(2, 0) + integer(11, 1) + floats(0x0F, 33, 4, {0, 0, 1, 0, 1, 1, 0, 1})));
}

QByteArray materials(bool works) {
    const QByteArray gloss = floats(0x1D, 43, 1, {0, 0.25});
    const QByteArray slide =
        works ? floats(0x20, 42, 2, {1600, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0,   0,    0,
                                     3200, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0.5, 0.25, 0})
              : QByteArray();
    const QByteArray colors = works ? floats(0x1B, 40, 2, {1600, 1, 0, 0, 3200, 0, 0, 1}) +
                                          floats(0x1F, 45, 2, {1600, 0, 2400, 0.25})
                                    : floats(0x1B, 40, 1, {0, 1, 0, 0});
    return block(4, integer(2, 0) + text(3, "Paint") + integer(36, 3) + integer(48, 1) +
                        floats(0x1B, 40, 1, {0, 1, 1, 1}) + gloss +
                        block(5, integer(2, 1) + text(4, "C:\\maps\\HULL.png")) +
                        block(5, integer(2, 8) + text(4, "hull_bump.png"))) +
           block(4, integer(2, 1) + text(3, "Arm") + integer(36, 1) + colors + gloss +
                        block(5, integer(2, 1) + text(4, "hull.png") + slide));
}

QByteArray channel(bool works) {
    constexpr float half = std::numbers::sqrt2_v<float> / 2;
    const QByteArray shown = floats(7, 12, 1, {0, 1});
    const auto lightKey = [](int ticks, float red) {
        return block(0x18, integer(25, ticks) + char(6) + rawBytes<float>({red, 1, red}) + char(9) +
                               rawBytes<float>({0.5}) + char(10) + rawBytes<float>({500}));
    };
    // The inverse of each rotation is stored. The middle sample is nearer to the first key.
    const QByteArray turn =
        works ? floats(9, 14, 3, {1600, 0, 0, 0, 1, 2200, 0, 0, 0, 1, 3200, 0, 0, -half, half})
              : QByteArray();
    const QByteArray nodes =
        node(0x13, "group center", "", integer(18, 1) + shown + floats(8, 13, 1, {0, 9, 9, 9})) +
        node(6, "hull", "group center", square(0) + shown) +
        node(0x13, "group arm", "hull",
             integer(18, 1) + shown + floats(8, 13, 1, {0, 2, 0, 0}) + turn) +
        node(6, "arm", "group arm",
             square(1) + (works ? floats(7, 12, 2, {1600, 1, 2400, 0}) : shown)) +
        node(0x17, "lamp", "hull",
             integer(18, 3) + text(4, "glow.png") + shown + floats(8, 13, 1, {0, 0, -1, 2}) +
                 (works ? lightKey(1600, 1) + lightKey(3200, 0) : lightKey(0, 1))) +
        node(6, "_base_", "", square(0) + shown);
    return block(3, integer(2, works ? 1 : 0) + text(3, works ? "Work" : "main") +
                        integer(21, works ? 10 : 0) + integer(22, works ? 20 : 5) +
                        integer(23, 30) + integer(24, 160) + integer(31, 3) +
                        block(2, integer(2, 0) + integer(26, 0) + materials(works) + nodes));
}

} // namespace

QByteArray chainsOf(const QByteArray& list) {
    QByteArray xml;
    for (const QByteArrayList& row : rowsOf(list)) {
        xml += "<chain name='" + row[0] + "' clip='" + row[1] + "' phase='" + row[2] +
               "' period='" + row[3] + "' begin='" + row[4] + "' end='" + row[5] + "' " +
               row.mid(6).join(' ') + "/>";
    }
    return xml;
}

Project projectWithGroup(const QByteArray& content, const QByteArray& attributes) {
    return projectOf("<chainSet name='S' " + attributes + "><group name='ROOT'>" + content +
                     "</group></chainSet>");
}

QByteArray entryOf(const QByteArray& unit, const QByteArray& belligerent, const QByteArray& chains,
                   const QByteArray& more) {
    QByteArrayList elements;
    for (const QByteArrayList& row : rowsOf(chains)) {
        elements << braced({"chainID = CHAIN_" + row[0] + ';', "chainName = \"" + row[1] + "\";",
                            "phase = " + row[2] + (row[2].contains('.') ? ";" : ".;"),
                            "period = " + row[3] + ';', "begin = CHAIN_NODE_" + row[4] + ';',
                            "end = CHAIN_NODE_" + row[5] + ';', "periodDeviation = 0;",
                            "enableReverse = 0;", "counter = " + row.value(6, "0") + ';',
                            "soundID = SOUND_EVENT_NONE;"});
    }
    const QByteArray group =
        braced({"groupID = ANIMATION_GROUP_ROOT;", "groupName = 0;",
                "chains = " + arrayOf(elements) + ';', "setPhaseRecursive = false;"});
    const QByteArray who = "belligerent = BELLIGERENT_" + belligerent + ';';
    QByteArrayList lines{
        "ID = UNIT_ATTRIBUTE_" + unit + ';', who,
        "modelData = " +
            braced({R"(modelName = "RESOURCE\\MODELS\\MAIN\\)" + unit.toLower() + ".m3d\";",
                    "boundScale = 1.e-002;"}) +
            ';',
        "animationDataTable = " + arrayOf({group}) + ';', more};
    lines.removeAll(QByteArray());
    return braced({"first = " + braced({"attributeID = UNIT_ATTRIBUTE_" + unit + ';', who}) + ';',
                   "second = \"class AttributeLegionary\" " + braced(lines) + ';'});
}

QByteArray libraryOf(const QByteArrayList& entries) {
    return "AttributeLibrary = " + braced({"types = " + arrayOf(entries) + ';'}) + ";\r\n";
}

QByteArray richM3d() {
    return QByteArray("m3d\0b", 5) + rawBytes({3}) +
           block(1, integer(2, 1) + text(3, "test") + char(50) + rawBytes<float>({2}) +
                        channel(false) + channel(true));
}

QString samplePerimeter(const QString& relative) {
    const QString path = QDir::cleanPath(sourcePath("../shared/samples/perimeter/" + relative));
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace sandtable
