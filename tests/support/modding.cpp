#include "tests/support/modding.h"

#include "tests/support/models.h"
#include "tests/support/perimeter.h"

#include <numbers>

namespace sandtable {
namespace {

std::vector<glm::vec3> trianglesOf(const Block& block) {
    const auto corner = [&](int side, float end) {
        const double angle = std::numbers::pi * (2 * (side % block.sides) + 1) / block.sides;
        const glm::dvec2 round(std::cos(angle), std::sin(angle));
        const glm::vec2 out = block.sides == 4 ? glm::sign(round) : round;
        return block.centre + glm::vec3(end, out) * block.size / 2.0F;
    };
    std::vector<glm::vec3> points;
    for (int side = 0; side < block.sides; ++side) {
        points.insert(points.end(), {corner(side, -1), corner(side + 1, -1), corner(side + 1, 1),
                                     corner(side, -1), corner(side + 1, 1), corner(side, 1)});
        if (side >= 2) {
            points.insert(points.end(), {corner(0, 1), corner(side - 1, 1), corner(side, 1),
                                         corner(0, -1), corner(side, -1), corner(side - 1, -1)});
        }
    }
    return points;
}

quint32 crcOf(const QByteArray& bytes) {
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit) {
            crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
        }
    }
    return ~crc;
}

template <class... T> QByteArray packed(T... numbers) {
    return (QByteArray(reinterpret_cast<const char*>(&numbers), sizeof(T)) + ...);
}

} // namespace

QByteArray crudeGltf(const std::vector<CrudeNode>& nodes) {
    QStringList children;
    QStringList entries;
    QStringList meshes;
    QStringList materials;
    std::vector<std::vector<float>> arrays;
    for (const CrudeNode& node : nodes) {
        const qsizetype number = meshes.size();
        children << QString::number(number + 1);
        entries << QString(R"({"name": "%1", "mesh": %2})").arg(node.name).arg(number);
        meshes
            << QString(
                   R"({"primitives": [{"material": %1, "attributes": {"POSITION": %2, "TEXCOORD_0": %3, "TEXCOORD_1": %4}}]})")
                   .arg(number)
                   .arg(3 * number)
                   .arg(3 * number + 1)
                   .arg(3 * number + 2);
        materials
            << QString(
                   R"({"name": "Material.%1", "pbrMetallicRoughness": {"baseColorFactor": [%2, %3, %4, 1]}})")
                   .arg(number)
                   .arg(node.color.r)
                   .arg(node.color.g)
                   .arg(node.color.b);
        std::vector<float> positions{3};
        std::vector<float> uvs{2};
        std::vector<float> lightmap{2};
        for (const Block& block : node.blocks) {
            for (const glm::vec3 point : trianglesOf(block)) {
                positions.insert(positions.end(), {point.x, point.y, point.z});
                uvs.insert(uvs.end(), {point.x + point.z, point.y});
                lightmap.insert(lightmap.end(), {(point.x + point.z) / 20 + 0.5F, point.y / 10});
            }
        }
        arrays.insert(arrays.end(), {positions, uvs, lightmap});
    }
    return gltfText(
        QString(
            R"("nodes": [{"name": "Scene", "children": [%1]}, %2], "meshes": [%3], "materials": [%4])")
            .arg(children.join(','), entries.join(','), meshes.join(','), materials.join(','))
            .toUtf8(),
        arrays);
}

QByteArray crudeLocomotive() {
    return crudeGltf({{"Cube",
                       {{{0, 1.15, 0}, {2.6, 0.3, 7}},
                        {{0, 2, 1.05}, {1.6, 1.4, 4}},
                        {{0, 2.3, -2}, {2.4, 2, 2}}},
                       {0.05, 0.25, 0.12}},
                      {"Cylinder",
                       {{{0, 0.5, 2}, {1.7, 1, 1}, 10}, {{0, 0.5, -2}, {1.7, 1, 1}, 10}},
                       {0.4, 0.04, 0.03}},
                      {"Plane.003", {{{0, 2.2, -3.05}, {0.05, 0.4, 0.02}}}, {0.9, 0.9, 0.9}}});
}

QByteArray crudeTank() {
    return crudeGltf({{"Cube", {{{0, 0.5, 0}, {2.4, 1, 4}}}, {0.3, 0.32, 0.3}},
                      {"Cube.001", {{{0, 1.35, 0.5}, {1.4, 0.7, 1.6}}}, {0.5, 0.5, 0.5}},
                      {"Cube.002", {{{0, 1.4, 2.3}, {0.2, 0.2, 2}}}, {0.1, 0.1, 0.1}}});
}

QByteArray crudeHouse(float depth) {
    const float wall = depth / 2 - 0.15F;
    // The walls stand a millimetre apart, so that each is a closed shell of its own.
    const float side = depth - 0.602F;
    return crudeGltf({{"Cube",
                       {{{0, 3, -wall}, {8, 6, 0.3}},
                        {{3.85, 3, 0}, {0.3, 6, side}},
                        {{-3.85, 3, 0}, {0.3, 6, side}},
                        {{-1.3, 3, wall}, {5.398, 6, 0.3}},
                        {{3.3, 3, wall}, {1.398, 6, 0.3}},
                        {{2, 0.5, wall}, {1.2, 1, 0.3}},
                        {{2, 4.1, wall}, {1.2, 3.8, 0.3}}},
                       {0.5, 0.2, 0.12}},
                      {"Cube.007", {{{0, 1, 0}, {1, 2, 1}}}, {0.8, 0.8, 0.75}}});
}

QByteArray closedHouse() {
    std::vector<Block> panes;
    for (const glm::vec3 side : Bounds{{-2, 1.6, -3}, {2, 4.6, 3}}.corners()) {
        panes.push_back({side, {1.2, 1.2, 0.1}});
    }
    return crudeGltf({{"Walls", {{{0, 3, 0}, {8, 6, 6}}}, {0.8, 0.7, 0.55}},
                      {"Roof",
                       {{{0, 6.3, 0}, {8.8, 0.6, 6.8}},
                        {{0, 6.9, 0}, {8.4, 0.6, 4}},
                        {{0, 7.5, 0}, {8.2, 0.6, 1.4}}},
                       {0.45, 0.12, 0.08}},
                      {"Panes", panes, {0.1, 0.2, 0.3}}});
}

QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files) {
    QByteArray body;
    QByteArray directory;
    for (const auto& [name, bytes] : files) {
        const auto size = static_cast<quint32>(bytes.size());
        const QByteArray shared =
            packed(quint16{10}, quint16{0}, quint16{0}, quint16{0}, quint16{33}, crcOf(bytes), size,
                   size, static_cast<quint16>(name.size()), quint16{0});
        directory += "PK\1\2" + packed(quint16{10}) + shared +
                     packed(quint16{0}, quint16{0}, quint16{0}, quint32{0},
                            static_cast<quint32>(body.size())) +
                     name;
        body += "PK\3\4" + shared + name + bytes;
    }
    const auto count = static_cast<quint16>(files.size());
    return body + directory + "PK\5\6" +
           packed(quint32{0}, count, count, static_cast<quint32>(directory.size()),
                  static_cast<quint32>(body.size()), quint16{0});
}

QString mockRrs(const Scratch& folder) {
    folder.write("game/cfg/vehicles/shunter/shunter-1.xml",
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<Config>\r\n\t<Vehicle>\r\n"
                 "\t\t<EmptyMass>30000</EmptyMass> <!-- With fuel -->\r\n"
                 "\t\t<WheelDiameter>1.250</WheelDiameter>\r\n\t\t<NumAxis>2</NumAxis>\r\n"
                 "\t</Vehicle>\r\n</Config>");
    return folder.path("game");
}

QString mockPerimeter(const Scratch& folder) {
    const QByteArray still = "STOP main 0 500 GROUND GROUND; MOVE main 0 500 GROUND GROUND";
    folder.write(
        "game/Scripts/AttributeLibrary",
        libraryOf({entryOf("SOLDIER", "NONE", still),
                   entryOf("LASER_CANNON", "NONE", still,
                           "price = 77;\r\nweaponSetup = {\r\n\tflags = WEAPON_NEED_CHARGE;\r\n"
                           "\tcontrollerSetup = {\r\n"
                           "\t\tobjectName = {\r\n\t\t\t2;\r\n\t\t\t\"group "
                           "bashnia\",\r\n\t\t\t\"group dulo\"\r\n\t\t};\r\n"
                           "\t\tlogicObjectName = "
                           "{\r\n\t\t\t2;\r\n\t\t\t\"bashnia\",\r\n\t\t\t\"dulo\"\r\n\t\t};\r\n"
                           "\t\ttargetingObjectName = \"targeting a\";\r\n\t};\r\n};")}));
    return folder.path("game");
}

QString mockGem(const Scratch& folder) {
    folder.write("game/resource/properties/building.inc",
                 "(define \"armor_light\")\n(define \"armor_medium\")\n(define \"armor_heavy\")\n");
    return folder.path("game");
}

std::vector<glm::vec3> cornersIn(const Model& model, const std::vector<glm::mat4>& nodes) {
    std::vector<glm::vec3> corners;
    for (const Mesh& mesh : model.meshes) {
        for (const glm::vec3 point : mesh.positions) {
            corners.emplace_back(nodes[mesh.node] * glm::vec4(point, 1));
        }
    }
    return corners;
}

float gapBetween(const std::vector<glm::vec3>& one, const std::vector<glm::vec3>& other) {
    float gap = one.empty() || other.empty() ? 1e9F : 0;
    std::ranges::for_each(
        one, [&](glm::vec3 point) { gap = std::max(gap, distanceToNearest(point, other)); });
    std::ranges::for_each(
        other, [&](glm::vec3 point) { gap = std::max(gap, distanceToNearest(point, one)); });
    return gap;
}

} // namespace sandtable
