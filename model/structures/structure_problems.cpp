#include "model/structures/structure_problems.h"

#include "model/core/record_tree.h"
#include "model/structures/supports.h"

#include <set>

namespace sandtable {
namespace {

QString namesOf(const Supports& supports, const std::vector<int>& members) {
    QStringList names;
    for (const int member : members) {
        names << supports.members()[member].name;
    }
    return names.join(", ");
}

void checkBones(const Supports& supports, int member, Diagnostics& problems) {
    const QString& slot = supports.members()[member].name;
    for (const SupportLink& link : supports.linksOf(member)) {
        if (link.supporters.empty()) {
            problems.push_back(
                warningAt(link.bone->id, "position",
                          Text::tr("in the slot %1, the fix bone lies in no contact volume of "
                                   "another part, so it rests on nothing; move it into its support")
                              .arg(slot)));
        } else if (link.supporters.size() > 1) {
            problems.push_back(
                warningAt(link.bone->id, "position",
                          Text::tr("in the slot %1, the fix bone lies in two parts or more (%2), "
                                   "and is taken to hold while any stands; move it into one")
                              .arg(slot, namesOf(supports, link.supporters))));
        }
    }
}

void checkHolds(const Record& part, Diagnostics& problems) {
    for (const Hold* hold : part.all<Hold>()) {
        QStringList kept = hold->boneNames();
        QStringList missing = kept;
        missing.removeIf([&](const QString& bone) { return boneOf(part, bone) != nullptr; });
        kept.removeIf([&](const QString& bone) { return missing.contains(bone); });
        if (!missing.isEmpty() || kept.isEmpty()) {
            problems.push_back(warningAt(
                hold->id, "bones",
                missing.isEmpty() ? Text::tr("the hold names no bone; name some, or delete it")
                                  : Text::tr("the part has no bone fix%1, so the hold never fails; "
                                             "add the bone, or name another")
                                        .arg(missing.front()),
                kept.isEmpty() ? std::nullopt
                               : std::optional(Fix{Text::tr("Leave it out"), kept.join(' ')})));
        }
    }
}

void checkFiringPositions(const Part& part, Diagnostics& problems) {
    QStringList opened;
    for (const Volume* volume : part.all<Volume>()) {
        const QString number = opened.emplace_back(volume->firingPosition());
        if (!number.isEmpty() && !part.child(Attach::recordType(), number)) {
            problems.push_back(warningAt(volume->id, "tags",
                                         Text::tr("the volume is the hole of the firing position "
                                                  "%1, which has no place; correct its tags")
                                             .arg(number)));
        }
    }
    for (const Attach* attach : part.all<Attach>()) {
        if (!*attach->hasBone) {
            problems.push_back(
                warningAt(attach->id, "bone",
                          Text::tr("the place's attach bone is not in the model, so nobody can "
                                   "stand there; add the bone, or delete the place"),
                          Fix{Text::tr("Add it")}));
        } else if (*attach->pose == Stance::None) {
            problems.push_back(warningAt(
                attach->id, "pose",
                Text::tr("the attach bone has no place, so nobody can stand there; give it a pose"),
                Fix{Text::tr("Stand")}));
        } else if (!opened.contains(attach->name)) {
            problems.push_back(warningAt(attach->id, {},
                                         Text::tr("the place has no hole: no volume has the tags "
                                                  "\"attach %1\" for a player to click; add one")
                                             .arg(attach->name)));
        }
    }
}

/// Returns the members that rest, through others, on themselves. They remain after repeatedly
/// removing every member that rests on nothing or bears nothing.
std::vector<int> membersInCycles(const Supports& supports) {
    const std::size_t count = supports.members().size();
    std::vector<std::set<int>> below(count);
    std::vector<std::set<int>> above(count);
    std::vector<int> waiting;
    for (int member = 0; member < std::ssize(below); ++member) {
        for (const std::vector<int>& group : supports.groupsOf(member)) {
            below[member].insert(group.begin(), group.end());
            std::ranges::for_each(group, [&](int supporter) { above[supporter].insert(member); });
        }
        waiting.push_back(member);
    }
    while (!waiting.empty()) {
        const int member = waiting.back();
        waiting.pop_back();
        if (below[member].empty() != above[member].empty()) {
            const bool isTop = above[member].empty();
            for (const int other : std::exchange((isTop ? below : above)[member], {})) {
                (isTop ? above : below)[other].erase(member);
                waiting.push_back(other);
            }
        }
    }
    std::vector<int> cycle;
    for (int member = 0; member < std::ssize(below); ++member) {
        cycle.insert(cycle.end(), below[member].empty() ? 0 : 1, member);
    }
    return cycle;
}

/// Returns those members of cycles that still stand once everything else is gone.
std::vector<int> membersLeftStanding(const Supports& supports) {
    std::vector<int> cycle = membersInCycles(supports);
    std::map<int, float> others;
    for (int member = 0; member < std::ssize(supports.members()) && !cycle.empty(); ++member) {
        if (!std::ranges::binary_search(cycle, member)) {
            others[member] = 0;
        }
    }
    const FallTimes falls = collapse(supports, others);
    std::erase_if(cycle, [&](int member) { return falls[member].has_value(); });
    return cycle;
}

/// Warns of each firing position at which a soldier's body would be inside a volume.
void checkRoomToStand(const Supports& supports, int member, Diagnostics& problems) {
    const Member& own = supports.members()[member];
    for (const Attach* attach : own.record->all<Attach>()) {
        const float height = *attach->pose == Stance::Prone ? 0.3F : 0.7F;
        const glm::vec3 body = transformed(own.matrix, *attach->position) + glm::vec3(0, height, 0);
        std::vector<int> around = *attach->hasBone && *attach->pose != Stance::None
                                      ? supports.membersAt(body, -1)
                                      : std::vector<int>();
        std::erase_if(around, [&](int other) {
            const Member& wall = supports.members()[other];
            return std::ranges::any_of(wall.record->all<Volume>(), [&](const Volume* volume) {
                return *volume->hole &&
                       volume->contains(
                           transformed(glm::inverse(wall.matrix * volume->matrix()), body),
                           *wall.entity().space);
            });
        });
        if (!around.empty()) {
            problems.push_back(warningAt(attach->id, "position",
                                         Text::tr("in the slot %1, the firing position lies inside "
                                                  "the solid of %2, so nobody can stand there; "
                                                  "move it, or cut the house with Hollow out")
                                             .arg(own.name, namesOf(supports, around))));
        }
    }
}

void checkNames(const Record& owner, Diagnostics& problems) {
    std::set<std::pair<const RecordType*, QString>> names;
    for (const RecordPtr& child : owner.children) {
        if (dynamic_cast<const Placed*>(child.get()) &&
            (child->name.isEmpty() ||
             !names.emplace(&child->type(), child->name.toLower()).second)) {
            problems.push_back(warningAt(child->id, {},
                                         Text::tr("it needs a name of its own, letter case aside, "
                                                  "or it is not exported; rename it")));
        }
    }
    for (const Slot* slot : owner.all<Slot>()) {
        if (std::ranges::none_of(slot->all<Variant>(), &Variant::isChosen)) {
            problems.push_back(
                warningAt(slot->id, {},
                          Text::tr("nothing fills the slot; give it a variant that names a part")));
        }
    }
}

} // namespace

Diagnostics problemsOfStructure(const Structure& structure, const Record& project) {
    const Supports supports{FlatStructure(structure, project)};
    Diagnostics problems = supports.flat.problems;
    checkNames(structure, problems);
    const float ground = supports.flat.groundLevel();
    for (int member = 0; member < std::ssize(supports.members()); ++member) {
        const Part* part = supports.members()[member].part();
        if (member > 0) {
            checkBones(supports, member, problems);
            checkHolds(*supports.members()[member].record, problems);
        }
        if (!part) {
            continue;
        }
        checkNames(*part, problems);
        checkFiringPositions(*part, problems);
        checkRoomToStand(supports, member, problems);
        if (part->all<Hold>().empty() && supports.flat.isRaised(member, ground)) {
            problems.push_back(warningAt(
                part->id, {},
                Text::tr("in the slot %1, the part is raised and has no hold, so it would hang in "
                         "the air; drag it to its support in the Supports dock")
                    .arg(supports.members()[member].name)));
        }
    }
    if (const std::vector<int> cycle = membersLeftStanding(supports); !cycle.empty()) {
        problems.push_back(
            warningAt(supports.members()[cycle.front()].record->id, {},
                      Text::tr("these parts hold each other up, and may be left standing on "
                               "nothing: %1; rest one on the ground or on another part")
                          .arg(namesOf(supports, cycle))));
    }
    return problems;
}

} // namespace sandtable
