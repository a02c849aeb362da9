#include "model/structures/hollowing.h"

#include "model/assets/name_words.h"
#include "model/core/text.h"
#include "model/geometry/boxes.h"
#include "model/structures/fitting.h"
#include "model/structures/rooms.h"
#include "model/structures/solid_meshes.h"
#include "model/structures/windows.h"

namespace sandtable {
namespace {

// In metres.
constexpr glm::vec2 doorwaySize(1.1, 2.1);
constexpr float highestSill = 1.5F;
/// Whatever lies this close to a room is its outer skin, and needs no volume of its own.
constexpr float skinDepth = 0.6F;
/// Boxes that shared a corner would be cut as one shell.
constexpr float seam = 0.0005F;

Solid solidOfBox(const Bounds& box, int material) {
    const std::vector<glm::vec3> corners = box.corners();
    Solid solid;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const bool isHigh = face % 2 == 0;
        const int across = (axis + (isHigh ? 1 : 2)) % 3;
        const int up = 3 - axis - across;
        const auto vertexAt = [&](int x, int y) {
            const glm::vec3 point = corners[(isHigh ? 1 << axis : 0) + (x << across) + (y << up)];
            return Vertex{point, glm::mat3(isHigh ? 1 : -1)[axis], {point[across], point[up]}};
        };
        solid.push_back({{vertexAt(0, 0), vertexAt(1, 0), vertexAt(1, 1)}, material});
        solid.push_back({{vertexAt(0, 0), vertexAt(1, 1), vertexAt(0, 1)}, material});
    }
    return solid;
}

Bounds airOf(const Bounds& room, float wall) {
    return {room.low + glm::vec3(wall, floorThickness, wall), room.high - glm::vec3(wall, 0, wall)};
}

/// Returns the walls and floors. Rooms of one storey that touch have no wall between them.
std::vector<Bounds> wallsOfRooms(const std::vector<Bounds>& rooms, float wall) {
    std::vector<Bounds> boxes = rooms;
    for (const Bounds& room : rooms) {
        boxes = withoutBox(boxes, airOf(room, wall));
    }
    for (std::size_t pair = 0; pair < rooms.size() * rooms.size(); ++pair) {
        const Bounds& one = rooms[pair / rooms.size()];
        const Bounds& other = rooms[pair % rooms.size()];
        for (const glm::vec3 reach :
             {glm::vec3(2 * wall + seam, 0, 0), glm::vec3(0, 0, 2 * wall + seam)}) {
            if (&one < &other && one.low.y == other.low.y) {
                boxes = withoutBox(boxes, intersectionOf(grown(airOf(one, wall), reach),
                                                         grown(airOf(other, wall), reach)));
            }
        }
    }
    return boxes;
}

/// Turns the lowest opening of the ground floor into a doorway, and returns that.
std::optional<Opening> takeDoorway(std::vector<Opening>& openings, const Bounds& lowestRoom) {
    const auto first = std::ranges::min_element(openings, {}, [](const Opening& each) {
        return std::round(10 * (each.centre.y - each.size.y / 2));
    });
    if (first == openings.end() || first->floor > lowestRoom.high.y) {
        return std::nullopt;
    }
    Opening doorway = *first;
    openings.erase(first);
    const float top =
        std::max(doorway.centre.y + doorway.size.y / 2,
                 std::min(doorway.floor + doorwaySize.y, lowestRoom.high.y - ceilingThickness));
    doorway.size = {std::max(doorway.size.x, doorwaySize.x), top - doorway.floor, doorway.size.z};
    doorway.centre.y = (top + doorway.floor) / 2;
    return doorway;
}

/// Returns the box of an opening, carried on outwards through frames and shutters.
Bounds clearanceOf(const Opening& opening) {
    Bounds box = grown(boxOf(opening), glm::abs(opening.outward) * 0.05F);
    box.add(Bounds{box.low + opening.outward * 0.3F, box.high + opening.outward * 0.3F});
    return box;
}

/// Returns the model with no meshes and no motion, and with the cap's material.
Model emptied(const Model& model, const QString& cap) {
    Model empty;
    empty.materials = model.materials;
    empty.textures = model.textures;
    if (!model.findMaterial(cap)) {
        empty.materials.push_back({.name = cap});
    }
    for (const Node& node : model.nodes) {
        empty.nodes.push_back({node.name, node.parent});
    }
    empty.nodes.emplace_back(); // For the walls and floors.
    return empty;
}

void addBoxes(const std::vector<Bounds>& boxes, glm::vec3 margin, int material, Model& model) {
    Solid solid;
    for (const Bounds& box : boxes) {
        std::ranges::move(solidOfBox(grown(box, margin), material), std::back_inserter(solid));
    }
    std::ranges::move(meshesOf(solid, static_cast<int>(model.nodes.size()) - 1),
                      std::back_inserter(model.meshes));
}

/// Adds the house's own surface, except what lies in the boxes. A node that is kept whole stays.
void addSkin(const PartModel& house, const CutPlan& plan, const std::vector<Bounds>& cleared,
             Model& hollow) {
    const Model& model = *house.model;
    for (int node = 0; node < std::ssize(model.nodes); ++node) {
        const bool isKept = std::ranges::any_of(plan.all<KeptWhole>(), [&](const KeptWhole* whole) {
            const std::optional<int> kept = model.findNode(whole->name);
            return kept && model.isWithin(node, *kept);
        });
        Solid skin = solidOf(model, house.matrix(), node);
        for (const Bounds& box : isKept ? std::span<const Bounds>() : cleared) {
            skin = withoutBox(skin, box);
        }
        std::ranges::move(meshesOf(skin, node), std::back_inserter(hollow.meshes));
    }
}

/// Returns boxes round a solid that reach into no room.
std::vector<Bounds> boxesOutside(const std::vector<Bounds>& rooms, const Solid& solid, float ground,
                                 std::size_t most) {
    std::vector<Bounds> boxes;
    for (const Volume& volume : fitVolumes(solid, ground, most)) {
        std::vector<Bounds> pieces{volume.boundsBy(volume.matrix(), Space::Metres)};
        for (const Bounds& room : rooms) {
            pieces = withoutBox(pieces, room);
        }
        if (!pieces.empty()) {
            boxes.push_back(
                std::ranges::max(pieces, {}, [](const Bounds& box) { return volumeOf(box); }));
        }
    }
    return boxes;
}

std::vector<Bounds> panesIn(const PartModel& house, const Solid& solid, const QString& panes) {
    const std::optional<int> material =
        panes.isEmpty() ? std::nullopt : house.model->findMaterial(panes);
    return material ? windowsOf(solid, *material) : std::vector<Bounds>();
}

/// Returns a ceiling for all of the rooms that has no floor above it.
std::vector<Bounds> ceilingsOf(const std::vector<Bounds>& rooms, float wall) {
    std::vector<Bounds> ceilings;
    for (const Bounds& room : rooms) {
        Bounds slab = airOf(room, wall);
        slab.low.y = slab.high.y - ceilingThickness;
        std::vector<Bounds> own{slab};
        for (Bounds above : rooms) {
            if (above.low.y == room.high.y) {
                above.low.y = slab.low.y;
                own = withoutBox(own, above);
            }
        }
        ceilings.insert(ceilings.end(), own.begin(), own.end());
    }
    return ceilings;
}

} // namespace

std::vector<Shape::Piece> HollowHouse::splitAtEaves(const Shape::Piece& piece, Caps caps) const {
    const Plane eaves{
        {0, 1, 0},
        std::ranges::max(rooms, {}, [](const Bounds& room) { return room.high.y; }).high.y -
            ceilingThickness};
    const std::vector<Solid> shells = shellsOf(piece.solid);
    std::vector<Shape::Piece> pieces{{piece.name, clipped(shells, {eaves}, caps)},
                                     {roofPiece, clipped(shells, {eaves.flipped()}, caps)}};
    std::erase_if(pieces, [](const Shape::Piece& each) { return each.solid.empty(); });
    return pieces;
}

std::vector<Volume> HollowHouse::volumesOf(const std::vector<Shape::Piece>& pieces,
                                           const Solid& ownWalls, float ground) const {
    constexpr std::size_t mostOfRoof = 3;
    constexpr std::size_t mostOfOutbuildings = 2;
    std::vector<Volume> volumes;
    for (const Solid& shell : shellsOf(ownWalls)) {
        volumes.push_back(
            boxVolume(grown(boundsOf(shell), glm::vec3(seam)), ground, volumes.size() + 1));
    }
    for (const Shape::Piece& piece : pieces) {
        const bool isRoof = piece.name == roofPiece;
        Solid rest = piece.solid;
        for (const Bounds& room : isRoof ? std::span<const Bounds>() : rooms) {
            rest = withoutBox(rest, grown(room, {skinDepth, floorThickness, skinDepth}));
        }
        for (const Bounds& box :
             boxesOutside(rooms, rest, ground, isRoof ? mostOfRoof : mostOfOutbuildings)) {
            Volume& volume = volumes.emplace_back(boxVolume(box, ground, volumes.size() + 1));
            volume.name.replace("body", isRoof ? "roof" : "body");
            volume.obstacle.set(false); // A box round a porch would bar the door.
        }
    }
    return volumes;
}

Result<HollowHouse> hollowOut(const PartModel& house, const CutPlan& plan) {
    const Solid solid = house.solid();
    const Result<std::vector<double>> floors = plan.cutsAcross(1);
    if (!floors) {
        return Failure(floors.error());
    }
    HollowHouse hollow{.drawn = {}, .walls = {}, .rooms = roomsIn(solid, *floors), .openings = {}};
    if (hollow.rooms.empty()) {
        return failure(Text::tr("no room of 2 m each way fits in the model, which is %1 m tall; "
                                "check its height and the floors, "
                                "and that its walls run along X and Z")
                           .arg(hundredths(boundsOf(solid).size().y)));
    }
    const auto wall = static_cast<float>(*plan.wall);
    hollow.openings = openingsOf(hollow.rooms, panesIn(house, solid, *plan.panes), wall);
    std::vector<Bounds> cleared = hollow.rooms;
    std::vector<Bounds> colliding = wallsOfRooms(hollow.rooms, wall);
    if (const std::optional<Opening> doorway = takeDoorway(hollow.openings, hollow.rooms.front())) {
        colliding = withoutBox(colliding, cleared.emplace_back(clearanceOf(*doorway)));
    }
    std::vector<Bounds> drawn = colliding;
    for (const Opening& opening : hollow.openings) {
        drawn = withoutBox(drawn, cleared.emplace_back(clearanceOf(opening)));
    }
    std::erase_if(hollow.openings, [](const Opening& each) {
        return each.centre.y - each.size.y / 2 - each.floor > highestSill;
    });

    std::ranges::copy(ceilingsOf(hollow.rooms, wall), std::back_inserter(drawn));

    Model model = emptied(*house.model, *plan.material);
    Model walls = model;
    const int cap = materialsWith(*house.model, *plan.material).second;
    addSkin(house, plan, cleared, model);
    addBoxes(drawn, {seam, -seam, seam}, cap, model);
    addBoxes(colliding, glm::vec3(-seam), cap, walls);
    hollow.drawn.model = std::make_shared<const Model>(std::move(model));
    hollow.walls.model = std::make_shared<const Model>(std::move(walls));
    return hollow;
}

QString likelyPanes(const PartModel& house) {
    // Without a telling name, it is the material that makes the most windows.
    const Solid solid = house.solid();
    std::pair<std::size_t, QString> best{1, {}};
    for (const Material& material : house.model->materials) {
        if (material.isTranslucent() ||
            hasWord(material.name, {"glass", "pane", "panes", "window", "windows"})) {
            return material.name;
        }
        const std::size_t windows = panesIn(house, solid, material.name).size();
        best = windows > best.first ? std::pair(windows, material.name) : best;
    }
    return best.second;
}

QString likelyFloors(const PartModel& house, const QString& panes) {
    constexpr float usualStorey = 3;
    constexpr float underSill = 0.8F + floorThickness;
    const Solid solid = house.solid();
    const Bounds whole = boundsOf(solid);
    std::vector<float> heights;
    for (const Bounds& window : panesIn(house, solid, panes)) {
        heights.push_back(window.low.y - underSill);
    }
    for (int storey = heights.empty() ? 1 : mostCutParts;
         storey < mostCutParts && whole.size().y > usualStorey * static_cast<float>(storey) + 1;
         ++storey) {
        heights.push_back(whole.low.y + usualStorey * static_cast<float>(storey));
    }
    std::ranges::sort(heights);
    QStringList floors;
    float last = whole.low.y;
    for (const float height : heights) {
        if (height > last + 0.75F * usualStorey) {
            floors << numberText(hundredths(last = height));
        }
    }
    return floors.join(' ');
}

} // namespace sandtable
