#include "model/structures/holding.h"

#include "model/core/record_tree.h"
#include "model/structures/part_edits.h"

#include <map>
#include <numeric>
#include <set>

namespace sandtable {
namespace {

/// How deep a bone lies in its supporter, in metres.
constexpr float depth = 0.04F;

/// A patch of the surface of a member's contact volumes.
struct Patch {
    glm::vec3 point;
    glm::vec3 normal;
    float area;
};

void addPatches(const Triangle& triangle, const glm::mat4& matrix, std::vector<Patch>& patches) {
    const auto corner = [&](int number) {
        return transformed(matrix, triangle.corners[number].position);
    };
    const glm::vec3 one = corner(1) - corner(0);
    const glm::vec3 other = corner(2) - corner(0);
    const glm::vec3 area = glm::cross(one, other) * (glm::determinant(matrix) < 0 ? -0.5F : 0.5F);
    const int steps = static_cast<int>(
        std::clamp(std::max(glm::length(one), glm::length(other)) * 2, 1.0F, 6.0F));
    for (int row = 0; row < steps && glm::length(area) > 0; ++row) {
        for (int step = 0; row + step < steps; ++step) {
            const glm::vec2 at = (glm::vec2(row, step) + 1.0F / 3) / static_cast<float>(steps);
            patches.push_back({corner(0) + one * at.x + other * at.y, glm::normalize(area),
                               glm::length(area) * 2 / static_cast<float>(steps * (steps + 1))});
        }
    }
}

std::vector<Patch> patchesOf(const Member& member) {
    std::vector<Patch> patches;
    for (const Volume* volume : member.record->all<Volume>()) {
        const glm::mat4 matrix = member.matrix * volume->matrix();
        for (const Triangle& triangle : volume->role() == VolumeRole::Contact
                                            ? volume->surface(*member.entity().space)
                                            : Solid()) {
            addPatches(triangle, matrix, patches);
        }
    }
    return patches;
}

/// Where a member touches another.
struct Contact {
    std::vector<glm::vec3> points; ///< Points that lie in the other member and in no third one.
    float area = 0;

    [[nodiscard]] glm::vec3 nearestTo(glm::vec3 point) const {
        return *std::ranges::min_element(
            points, {}, [point](glm::vec3 each) { return glm::distance(each, point); });
    }
    [[nodiscard]] glm::vec3 middle() const {
        return nearestTo(std::accumulate(points.begin(), points.end(), glm::vec3(0)) /
                         static_cast<float>(points.size()));
    }
};

/// Returns the member's contacts, keyed by the other member. The search reaches across small gaps,
/// such as fitted boxes leave.
std::map<int, Contact> contactsOf(const Supports& supports, int member, bool isBeneath) {
    std::map<int, Contact> contacts;
    for (const Patch& patch : patchesOf(supports.members()[member])) {
        for (const float reach : isBeneath&& patch.normal.y > -0.3F
                                     ? std::vector<float>()
                                     : std::vector{depth, 0.15F, 0.3F}) {
            const glm::vec3 point = patch.point + patch.normal * reach;
            if (const std::vector<int> others = supports.membersAt(point, member);
                others.size() == 1) {
                contacts[others.front()].points.push_back(point);
                contacts[others.front()].area += patch.area * depth / reach;
                break;
            }
        }
    }
    return contacts;
}

void holdAt(Record& project, const Member& member, const std::vector<glm::vec3>& points) {
    changeRecord(project, member.record->id, [&](Record& record) {
        QStringList bones;
        for (const glm::vec3 point : points) {
            bones << addBone(record, transformed(glm::inverse(member.matrix), point));
        }
        addHold(record, bones);
    });
}

/// Returns the positions for a bone of the member that lie in the supporter and in no other member.
Contact bonePositionsIn(const Supports& supports, int member, int supporter) {
    Contact inside;
    for (const Patch& patch : patchesOf(supports.members()[supporter])) {
        if (const glm::vec3 point = patch.point - patch.normal * depth;
            supports.membersAt(point, member) == std::vector{supporter}) {
            inside.points.push_back(point);
        }
    }
    return inside;
}

/// Returns the present index of the member that supported the bone in `before`. None unless there
/// was exactly one supporter and it still exists.
std::optional<int> formerSupporter(const Supports& supports, const Supports& before, int member,
                                   const FixBone& bone) {
    const std::optional<int> own = before.flat.find(supports.members()[member].name);
    const SupportLink* link = own ? before.link(*own, bone.name) : nullptr;
    return link && link->supporters.size() == 1
               ? supports.flat.find(before.members()[link->supporters.front()].name)
               : std::nullopt;
}

/// Returns one point in each settled member that bears a fair share of the contact area.
std::vector<glm::vec3> bearingPoints(const std::map<int, Contact>& contacts,
                                     const std::vector<bool>& isSettled) {
    float most = 0;
    for (const auto& [other, contact] : contacts) {
        most = std::max(most, isSettled[other] ? contact.area : 0);
    }
    std::vector<glm::vec3> points;
    for (const auto& [other, contact] : contacts) {
        if (isSettled[other] && contact.area >= 0.4F * most) {
            points.push_back(contact.middle());
        }
    }
    return points;
}

} // namespace

Status restOn(Record& project, const Supports& supports, int member, int supporter) {
    const Member& own = supports.members()[member];
    if (!own.slot || (own.part() && *own.part()->isStock)) {
        return failure(Text::tr("%1 is the outermost frame or the game's own, and can have no hold")
                           .arg(own.name));
    }
    const Contact inside = bonePositionsIn(supports, member, supporter);
    if (inside.points.empty()) {
        return failure(
            Text::tr("%1 has no contact volume with room for a bone; fit it some volumes")
                .arg(supports.members()[supporter].name));
    }
    const std::map<int, Contact> contacts = contactsOf(supports, member, false);
    holdAt(project, own,
           {contacts.contains(supporter) ? contacts.at(supporter).middle()
                                         : inside.nearestTo(own.matrix[3])});
    return {};
}

int proposeHolds(Record& project, const Supports& supports) {
    const std::vector<Member>& members = supports.members();
    const float ground = supports.flat.groundLevel();
    std::vector<bool> isSettled(members.size(), true);
    // By height, so that each member rests only on settled members.
    std::multimap<float, int> waiting;
    for (int member = 0; member < std::ssize(members); ++member) {
        if (const Part* part = members[member].part();
            part && part->all<Hold>().empty() && supports.flat.isRaised(member, ground)) {
            isSettled[member] = false;
            waiting.emplace(members[member].contactBounds().low.y, member);
        }
    }
    std::set<RecordId> held;
    const auto settle = [&](const std::pair<const float, int>& entry) {
        const int member = entry.second;
        std::vector<glm::vec3> points =
            bearingPoints(contactsOf(supports, member, true), isSettled);
        points =
            points.empty() ? bearingPoints(contactsOf(supports, member, false), isSettled) : points;
        if (!points.empty() && held.insert(members[member].record->id).second) {
            holdAt(project, members[member], points);
        }
        isSettled[member] = !points.empty();
        return !points.empty();
    };
    while (std::erase_if(waiting, settle) > 0) {
    }
    return static_cast<int>(held.size());
}

void reseatBones(Record& project, const Supports& supports, const Supports& before) {
    for (int member = 0; member < std::ssize(supports.members()); ++member) {
        for (const SupportLink& link : supports.linksOf(member)) {
            const std::optional<int> former =
                link.supporters.empty() ? formerSupporter(supports, before, member, *link.bone)
                                        : std::nullopt;
            const Contact room = former ? bonePositionsIn(supports, member, *former) : Contact();
            if (room.points.empty()) {
                continue;
            }
            const glm::dvec3 place = transformed(glm::inverse(supports.members()[member].matrix),
                                                 room.nearestTo(link.point));
            changeRecord(project, link.bone->id, [&](Record& bone) {
                static_cast<FixBone&>(bone).position.set(
                    withoutFloatNoise(glm::round(place * 1e3) / 1e3));
            });
        }
    }
}

} // namespace sandtable
