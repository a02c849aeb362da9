#pragma once

#include "model/assets/model.h"
#include "tests/support/fixtures.h"

// What a modder starts from: models as a careless export gives them, and mock games.
namespace sandtable {

/// A closed prism along X, with that many sides. With four it is a box.
struct Block {
    glm::vec3 centre;
    glm::vec3 size;
    int sides = 4;
};

struct CrudeNode {
    QByteArray name;
    std::vector<Block> blocks;
    glm::vec3 color{0.5};
};

/// A glTF whose nodes all hang on "Scene" with their pivots at the origin. Node N has the material
/// "Material.N", from 0. Its second UVs are (x + z) / 20 + 0.5 and y / 10.
QByteArray crudeGltf(const std::vector<CrudeNode>& nodes);

/// "Cube" is its body; "Cylinder" its two wheelsets of 1 m, at Z = ±2; and "Plane.003" a needle on
/// the cab's back wall, whose pivot should be at (0, 2, −3.05).
QByteArray crudeLocomotive();

/// "Cube" is its hull, "Cube.001" its turret, and "Cube.002" its barrel, which points along +Z.
QByteArray crudeTank();

/// "Cube" is its walls, of two storeys, with a window in the front, which is at Z = `depth` / 2.
/// "Cube.007" is a stove in its middle.
QByteArray crudeHouse(float depth = 6);

/// A zip archive of those names and contents, not compressed.
QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files);

// Each makes the folder "game", and returns its path.

/// It has the vehicle `cfg/vehicles/shunter/shunter-1.xml`, with two axles of 1.25 m.
QString mockRrs(const Scratch& folder);
/// Its library has SOLDIER, and LASER_CANNON with a turret's controller.
QString mockPerimeter(const Scratch& folder);
/// It has `resource/properties/building.inc`.
QString mockGem(const Scratch& folder);

/// Where every corner of every triangle is in that pose.
std::vector<glm::vec3> cornersIn(const Model& model, const std::vector<glm::mat4>& nodes);

/// The farthest that a point of either is from all of the other's.
float gapBetween(const std::vector<glm::vec3>& one, const std::vector<glm::vec3>& other);

} // namespace sandtable
