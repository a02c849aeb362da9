#include "model/structures/flat_structure.h"

#include "model/assets/model.h"
#include "model/core/limits.h"

#include <QHash>

namespace sandtable {
namespace {

constexpr std::size_t mostMembers = 100'000;

class Builder {
public:
    Builder(FlatStructure& flat, const Record& project) : m_flat(flat) {
        for (auto child = project.children.rbegin(); child != project.children.rend(); ++child) {
            m_records[&(*child)->type()][(*child)->name] = *child;
        }
    }

    void add(const Member& member) {
        const auto number = static_cast<int>(m_flat.members.size());
        m_flat.members.push_back(member);
        m_route.push_back(member.record->id);
        for (const Slot* slot : member.record->all<Slot>()) {
            const RecordPtr record = recordIn(*slot);
            if (record && mayEnter(*record, *slot)) {
                const glm::mat4 toOwner = glm::inverse(toMetres(*member.entity().space)) *
                                          toMetres(*dynamic_cast<const Entity&>(*record).space);
                add({member.slot ? member.name + '/' + slot->name : slot->name, slot, record,
                     member.matrix * slot->matrix() * toOwner, member.matrix, number});
            }
        }
        m_route.pop_back();
    }

private:
    RecordPtr recordIn(const Slot& slot) {
        const Variant* variant = slot.variant();
        return variant ? m_records[variant->part.isSet() ? &Part::recordType()
                                                         : &Structure::recordType()]
                             .value(variant->entityName())
                       : nullptr;
    }

    bool mayEnter(const Record& record, const Slot& slot) {
        const bool isCircular = std::ranges::count(m_route, record.id) > 0;
        if (!isCircular && m_route.size() < limits::nesting &&
            m_flat.members.size() < mostMembers) {
            return true;
        }
        if (m_flat.problems.empty()) {
            m_flat.problems.push_back(
                errorAt(slot.id, {},
                        isCircular ? Text::tr("the structure %1 is placed within itself, so the "
                                              "slot is left empty; choose another")
                                         .arg(record.name)
                                   : Text::tr("the structure passes the limit of %1 parts or of %2 "
                                              "levels, so the rest is left out")
                                         .arg(mostMembers)
                                         .arg(limits::nesting)));
            m_flat.problems.back().hasStandIn = true;
        }
        return false;
    }

    FlatStructure& m_flat;
    QHash<const RecordType*, QHash<QString, RecordPtr>> m_records;
    std::vector<RecordId> m_route;
};

} // namespace

Bounds Member::boundsOf(const Volume& volume) const {
    return volume.boundsBy(matrix * volume.matrix(), *entity().space);
}

Bounds Member::contactBounds() const {
    Bounds all;
    for (const Volume* volume : record->all<Volume>()) {
        if (*volume->contact) {
            all.add(boundsOf(*volume));
        }
    }
    return all;
}

FlatStructure::FlatStructure(const Structure& structure, const Record& project) {
    Builder(*this, project)
        .add({structure.name, nullptr, structure.clone(), toMetres(*structure.space)});
}

std::optional<int> FlatStructure::find(const QString& name) const {
    return indexOf(members, [&](const Member& member) {
        return member.slot && member.name.compare(name, Qt::CaseInsensitive) == 0;
    });
}

float FlatStructure::groundLevel() const {
    float lowest = std::numeric_limits<float>::max();
    for (const Member& member : members) {
        lowest = std::min(lowest, member.contactBounds().low.y);
    }
    return lowest == std::numeric_limits<float>::max() ? 0 : std::max(0.0F, lowest);
}

bool FlatStructure::isRaised(int member, float ground) const {
    constexpr float step = 0.5F;
    const Bounds bounds = members[member].contactBounds();
    return !bounds.isEmpty() && bounds.low.y > ground + step;
}

} // namespace sandtable
