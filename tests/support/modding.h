#pragma once

#include "model/assets/model.h"
#include "tests/support/fixtures.h"

// What a modder starts from: models as a careless export gives them, and mock games.
namespace sandtable {

/// A closed prism along X. With four sides it is a box.
struct Block {
    glm::vec3 centre;
    glm::vec3 size;
    int sides = 4;
};

/// A node for `crudeGltf`, whose mesh is made of blocks of one colour.
struct CrudeNode {
    QByteArray name;
    std::vector<Block> blocks;
    glm::vec3 color{0.5};
};

/// A glTF file whose nodes are all children of "Scene", with their pivots at the origin. Node N,
/// counted from 0, has the material "Material.N". The second UV set is
/// (x + z) / 20 + 0.5 and y / 10.
QByteArray crudeGltf(const std::vector<CrudeNode>& nodes);

/// A glTF locomotive. "Cube" is its body; "Cylinder" its two wheelsets of 1 m, at Z = ±2; and
/// "Plane.003" a needle on the cab's back wall, whose pivot should be at (0, 2, −3.05).
QByteArray crudeLocomotive();

/// A glTF tank. "Cube" is its hull, "Cube.001" its turret, and "Cube.002" its barrel, which points
/// along +Z.
QByteArray crudeTank();

/// A glTF house. "Cube" is its walls, of two storeys, with a window in the front wall, which is at
/// Z = `depth` / 2. "Cube.007" is a stove in its middle.
QByteArray crudeHouse(float depth = 6);

/// A glTF house of 8 by 6 m that has only an outside. "Walls" is a block of 6 m, "Roof" a gable on
/// it, and "Panes" has two windows of 1.2 m in each long wall of each storey, at X = ±2.
QByteArray closedHouse();

/// A zip archive of those names and contents, not compressed.
QByteArray zipOf(const std::vector<std::pair<QByteArray, QByteArray>>& files);

// Each of the next three functions makes a mock game in the subfolder "game", and returns its path.

/// A mock RRS with the vehicle `cfg/vehicles/shunter/shunter-1.xml`, which has two axles and wheels
/// of 1.25 m.
QString mockRrs(const Scratch& folder);
/// A mock Perimeter whose library has SOLDIER, and LASER_CANNON with a turret's controller.
QString mockPerimeter(const Scratch& folder);
/// A mock GEM game with `resource/properties/building.inc`.
QString mockGem(const Scratch& folder);

/// Returns the position of every vertex of the model, given the nodes' world matrices.
std::vector<glm::vec3> cornersIn(const Model& model, const std::vector<glm::mat4>& nodes);

/// Returns the Hausdorff distance: the farthest that a point of either set is from the other set.
float gapBetween(const std::vector<glm::vec3>& one, const std::vector<glm::vec3>& other);

} // namespace sandtable
