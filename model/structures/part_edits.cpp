#include "model/structures/part_edits.h"

#include "model/core/record_tree.h"
#include "model/structures/building_materials.h"

#include <QRegularExpression>

namespace sandtable {
namespace {

Bounds boundsIn(const Part& part, const Volume& volume) {
    return volume.boundsBy(volume.matrix(), *part.space);
}

void changeHold(Record& part, RecordId id, const std::function<void(QStringList&)>& change) {
    bool isEmpty = false;
    changeRecord(part, id, [&](Record& record) {
        QStringList bones = static_cast<Hold&>(record).boneNames();
        change(bones);
        bones.removeDuplicates();
        static_cast<Hold&>(record).bones.set(bones.join(' '));
        isEmpty = bones.isEmpty();
    });
    std::erase_if(part.children,
                  [&](const RecordPtr& child) { return isEmpty && child->id == id; });
}

} // namespace

void replaceContactVolumes(Part& part, const std::vector<Volume>& volumes) {
    const Part before = part;
    std::vector<const Volume*> old = before.all<Volume>();
    std::erase_if(old, [](const Volume* volume) { return volume->role() != VolumeRole::Contact; });
    std::erase_if(part.children,
                  [&](const RecordPtr& child) { return std::ranges::count(old, child.get()) > 0; });
    for (const Volume& volume : volumes) {
        const auto own = std::make_shared<Volume>(volume.converted(Space::Metres, *part.space));
        const auto nearest = std::ranges::min_element(old, {}, [&](const Volume* each) {
            const Bounds bounds = boundsIn(part, *each);
            return glm::distance(glm::vec3(*own->position),
                                 glm::clamp(glm::vec3(*own->position), bounds.low, bounds.high));
        });
        const Volume& source = nearest == old.end() ? volume : **nearest;
        own->tags = source.tags;
        pluginBehaviour<BuildingMaterials>().copyMaterial(source, *own);
        own->name =
            freeName(part, own->type(), QString(source.name).remove(QRegularExpression(R"(\d+$)")));
        part.children.push_back(own);
    }
    markHoled(part);
}

void mergePartInto(Part& part, const Part& other, const glm::mat4& move) {
    Part giver = static_cast<const Part&>(*copyAsNew(other));
    Part both = part; // New names must be unused in both parts.
    both.children.insert(both.children.end(), giver.children.begin(), giver.children.end());
    const auto adopt = [&]<class R>(R child, const QString& name) {
        child.name = name;
        child.setMatrix(move * child.matrix());
        both.children.push_back(part.children.emplace_back(child.clone()));
    };
    for (const Attach* place : other.all<Attach>()) {
        const QString name = freeName(both, place->type());
        followRename(giver, *place, name);
        adopt(static_cast<const Attach&>(*copyAsNew(*place)), name);
    }
    for (const Volume* volume : giver.all<Volume>()) {
        if (volume->role() != VolumeRole::Contact) {
            adopt(*volume, freeName(both, volume->type(),
                                    QString(volume->name).remove(QRegularExpression(R"(\d+$)"))));
        }
    }
    markHoled(part);
    const Part before = part;
    for (const Hold* hold : before.all<Hold>()) {
        for (const QString& name : hold->boneNames()) {
            const FixBone* bone = boneOf(before, name);
            if (bone && std::ranges::any_of(before.all<Volume>(), [&](const Volume* own) {
                    return own->role() == VolumeRole::Contact &&
                           own->contains(transformed(glm::inverse(own->matrix()), *bone->position),
                                         *part.space);
                })) {
                removeFromHold(part, name, hold->id);
            }
        }
    }
}

void markHoled(Part& part) {
    const Part before = part;
    const float slack = 0.01F / glm::length(toMetres(*part.space)[0]);
    for (const Volume* wall : before.all<Volume>()) {
        const Bounds bounds = boundsIn(part, *wall);
        const bool isMet = std::ranges::any_of(before.all<Volume>(), [&](const Volume* hole) {
            const Bounds other = boundsIn(part, *hole);
            return *hole->hole &&
                   glm::all(glm::lessThan(glm::max(bounds.low, other.low),
                                          glm::min(bounds.high, other.high) + slack));
        });
        if (isMet && wall->role() == VolumeRole::Contact) {
            changeRecord(part, wall->id,
                         [](Record& own) { static_cast<Volume&>(own).holed.set(true); });
        }
    }
}

QString freeName(const Record& owner, const RecordType& type, const QString& stem) {
    int number = 1;
    while (owner.child(type, stem + QString::number(number))) {
        ++number;
    }
    return stem + QString::number(number);
}

QString addBone(Record& part, glm::vec3 position) {
    const auto bone = std::make_shared<FixBone>();
    bone->name = freeName(part, bone->type());
    bone->position.set(withoutFloatNoise(glm::round(glm::dvec3(position) * 1e3) / 1e3));
    part.children.push_back(bone);
    return bone->name;
}

void addHold(Record& part, const QStringList& bones) {
    const auto hold = std::make_shared<Hold>();
    hold->bones.set(bones.join(' '));
    part.children.push_back(hold);
}

void followRename(Record& part, const Record& child, const QString& name) {
    for (const Hold* hold :
         dynamic_cast<const FixBone*>(&child) ? part.all<Hold>() : std::vector<const Hold*>()) {
        if (hold->boneNames().contains(child.name)) {
            changeHold(part, hold->id,
                       [&](QStringList& bones) { bones[bones.indexOf(child.name)] = name; });
        }
    }
    for (const Volume* volume :
         dynamic_cast<const Attach*>(&child) ? part.all<Volume>() : std::vector<const Volume*>()) {
        if (QStringList tags = splitWordList(*volume->tags);
            !child.name.isEmpty() && volume->firingPosition() == child.name) {
            tags[tags.indexOf("attach") + 1] = name;
            changeRecord(part, volume->id,
                         [&](Record& own) { static_cast<Volume&>(own).tags.set(tags.join(' ')); });
        }
    }
}

void moveToHold(Record& part, const QString& bone, RecordId from, RecordId to) {
    const auto* source = findRecord<Hold>(part, from);
    if (from == to || (to == RecordId::None && source && source->boneNames().size() == 1)) {
        return;
    }
    changeHold(part, from, [&](QStringList& bones) { bones.removeAll(bone); });
    to == RecordId::None ? addHold(part, {bone})
                         : changeHold(part, to, [&](QStringList& bones) { bones << bone; });
}

void removeFromHold(Record& part, const QString& bone, RecordId from) {
    changeHold(part, from, [&](QStringList& bones) { bones.removeAll(bone); });
    if (std::ranges::none_of(part.all<Hold>(),
                             [&](const Hold* hold) { return hold->boneNames().contains(bone); })) {
        std::erase_if(part.children, [own = boneOf(part, bone)](const RecordPtr& child) {
            return child.get() == own;
        });
    }
}

} // namespace sandtable
