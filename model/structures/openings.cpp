#include "model/structures/openings.h"

#include "model/core/record_tree.h"
#include "model/structures/part_edits.h"

namespace sandtable {
namespace {

// In metres.
constexpr double step = 0.03;
constexpr double widestOpening = 2.6;
constexpr double thickestWall = 1;
constexpr float standingInset = 0.4F;

constexpr glm::dvec3 up(0, 1, 0);

/// Returns every member's opaque triangles. Each triangle's `material` holds its member's index.
Solid wallsOf(const FlatStructure& flat, const PartModels& partModels) {
    Solid walls;
    for (int member = 0; member < std::ssize(flat.members); ++member) {
        const Member& own = flat.members[member];
        for (Triangle& triangle :
             moved(partModels.of(*own.record).opaqueSolid(), own.modelMatrix())) {
            walls.emplace_back(triangle).material = member;
        }
    }
    return walls;
}

Solid nearRay(const Solid& solid, glm::dvec3 origin, glm::dvec3 direction) {
    Solid near;
    std::ranges::copy_if(solid, std::back_inserter(near), [&](const Triangle& triangle) {
        const Bounds bounds = boundsOf(Solid{triangle});
        return glm::length(glm::cross(glm::dvec3(bounds.centre()) - origin, direction)) <
               widestOpening + glm::length(bounds.size()) / 2;
    });
    return near;
}

/// Returns the distances from the point to the jamb on each side along `across`, if both are near.
std::optional<glm::dvec2> jambsAt(const Solid& walls, glm::dvec3 point, glm::dvec3 across) {
    const std::optional<SolidHit> right = firstHit(walls, point, across);
    const std::optional<SolidHit> left =
        right && right->distance < widestOpening ? firstHit(walls, point, -across) : std::nullopt;
    return left && left->distance + right->distance < widestOpening
               ? std::optional(glm::dvec2(left->distance, right->distance))
               : std::nullopt;
}

/// Returns how far the jambs go on in the direction `way` before the gap between them widens. None
/// in a corridor, where they go on for longer than any wall is thick.
std::optional<double> depthFrom(const Solid& walls, glm::dvec3 point, glm::dvec3 across,
                                double width, glm::dvec3 way) {
    for (int steps = 1; steps * step < thickestWall; ++steps) {
        const std::optional<glm::dvec2> jambs =
            jambsAt(walls, point + way * (steps * step), across);
        if (!jambs || jambs->x + jambs->y > width + 0.5) {
            return (steps - 0.5) * step;
        }
    }
    return std::nullopt;
}

std::optional<Opening> openingAt(const Solid& walls, glm::dvec3 point, glm::dvec3 across) {
    const std::optional<SolidHit> jamb = firstHit(walls, point, across);
    if (!jamb || jamb->distance > widestOpening || std::abs(jamb->normal.y) > 0.8) {
        return std::nullopt;
    }
    across = glm::normalize(glm::dvec3(jamb->normal.x, 0, jamb->normal.z));
    const glm::dvec3 through = glm::cross(across, up);
    const std::optional<glm::dvec2> jambs = jambsAt(walls, point, across);
    const double width = jambs ? jambs->x + jambs->y : 0;
    const std::optional<double> ahead =
        width > 0.15 ? depthFrom(walls, point, across, width, through) : std::nullopt;
    const std::optional<double> behind =
        ahead ? depthFrom(walls, point, across, width, -through) : std::nullopt;
    if (!behind) {
        return std::nullopt;
    }
    point += across * (jambs->y - jambs->x) / 2.0 + through * (*ahead - *behind) / 2.0;
    const std::optional<SolidHit> sill = firstHit(walls, point, -up);
    const std::optional<SolidHit> lintel = firstHit(walls, point, up);
    const bool isBreach = !lintel || lintel->distance > widestOpening;
    const double bottom = sill ? point.y - sill->distance : std::min(0.0, point.y);
    const double top = isBreach ? std::max(point.y, bottom + 1) : point.y + lintel->distance;
    return Opening{sill ? sill->material : jamb->material,
                   {point.x, (bottom + top) / 2, point.z},
                   through,
                   {width, top - bottom, *ahead + *behind},
                   0,
                   isBreach};
}

glm::vec3 standingPlace(const Opening& opening) {
    return opening.centre - opening.outward * (opening.size.z / 2 + standingInset);
}

/// Returns a transform at the point whose Z axis points out of the opening, relative to the part.
glm::mat4 frameAt(glm::vec3 point, const Opening& opening, const Member& member) {
    glm::mat4 frame(glm::mat3(glm::cross(glm::vec3(up), opening.outward), up, opening.outward));
    frame[3] = glm::vec4(point, 1);
    return glm::inverse(member.modelMatrix()) * frame;
}

} // namespace

std::optional<Opening> findOpening(const FlatStructure& flat, const PartModels& partModels,
                                   glm::vec3 origin, glm::vec3 direction) {
    const Solid all = wallsOf(flat, partModels);
    const Bounds whole = boundsOf(all);
    const Solid walls = nearRay(all, origin, direction);
    const double radius = std::min(100.0F, glm::length(whole.size()) / 2);
    const double middle = glm::dot(whole.centre() - origin, direction);
    const double start = std::max(0.0, middle - radius);
    const double end = std::min(
        middle + radius, firstHit(walls, origin, direction).value_or(SolidHit{1e9, {}}).distance);
    for (int steps = 0; start + steps * step < end; ++steps) {
        const glm::vec3 point = origin + direction * static_cast<float>(start + steps * step);
        for (const glm::dvec3 across : {glm::dvec3(1, 0, 0), glm::dvec3(0, 0, 1)}) {
            std::optional<Opening> opening = glm::clamp(point, whole.low, whole.high) == point
                                                 ? openingAt(walls, point, across)
                                                 : std::nullopt;
            if (opening) {
                opening->outward *=
                    glm::dot(opening->outward, opening->centre - whole.centre()) < 0 ? -1 : 1;
                const std::optional<SolidHit> floor = firstHit(all, standingPlace(*opening), -up);
                opening->floor = floor ? opening->centre.y - static_cast<float>(floor->distance)
                                       : flat.groundLevel();
                return opening;
            }
        }
    }
    return std::nullopt;
}

RecordId addFiringPosition(Record& project, const FlatStructure& flat, const Opening& opening) {
    const Member& member = flat.members[opening.member];
    const Space space = *member.entity().space;
    const float sill = opening.centre.y - opening.size.y / 2 - opening.floor;
    const float lintel = sill + opening.size.y;
    const glm::vec3 place = standingPlace(opening);

    for (const Attach* other : member.record->all<Attach>()) {
        const glm::vec3 gap = transformed(member.matrix, *other->position) -
                              glm::vec3(place.x, opening.floor, place.z);
        if (*other->hasBone && glm::length(gap) < 0.6F) {
            return other->id;
        }
    }

    Attach attach;
    attach.name = freeName(*member.record, attach.type());
    attach.pose.set(lintel > 1.55F || opening.isBreach ? Stance::Standing
                    : lintel > 0.9F                    ? Stance::Kneeling
                                                       : Stance::Prone);
    attach.setMatrix(converted(frameAt({place.x, opening.floor, place.z}, opening, member),
                               Space::Metres, space));

    Volume hole;
    hole.name = freeName(*member.record, hole.type(), opening.isBreach ? "attach" : "hole");
    hole.setMatrix(frameAt(opening.centre, opening, member));
    hole.size.set(withoutFloatNoise(opening.size + glm::vec3(0, 0, 0.2)));
    hole.tags.set("attach " + attach.name);
    hole.clearFlags();
    hole.touch.set(true);
    hole.hole.set(!opening.isBreach);
    hole = hole.converted(Space::Metres, space);

    changeRecord(project, member.record->id, [&](Record& part) {
        part.children.insert(part.children.end(), {attach.clone(), hole.clone()});
        if (!opening.isBreach) {
            markHoled(static_cast<Part&>(part));
        }
    });
    return attach.id;
}

} // namespace sandtable
