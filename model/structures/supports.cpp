#include "model/structures/supports.h"

#include "model/assets/model.h"

#include <queue>
#include <set>
#include <unordered_map>

namespace sandtable {

/// A uniform grid of a structure's contact volumes, for finding the volumes round a point.
class ContactIndex {
public:
    explicit ContactIndex(const std::vector<Member>& members) {
        std::vector<float> sizes;
        m_entries.reserve(members.size());
        for (int number = 0; number < std::ssize(members); ++number) {
            for (const RecordPtr& child : members[number].record->children) {
                const auto volume = std::dynamic_pointer_cast<const Volume>(child);
                if (const Bounds bounds =
                        volume && *volume->contact ? members[number].boundsOf(*volume) : Bounds();
                    !bounds.isEmpty()) {
                    m_entries.push_back({number, volume, *members[number].entity().space,
                                         glm::inverse(members[number].matrix * volume->matrix()),
                                         bounds});
                    sizes.push_back(glm::length(bounds.size()));
                }
            }
        }
        if (!sizes.empty()) {
            std::ranges::nth_element(sizes, sizes.begin() + std::ssize(sizes) / 2);
            m_cell = std::max(0.01F, sizes[sizes.size() / 2]);
        }
        for (int entry = 0; entry < std::ssize(m_entries); ++entry) {
            enter(entry);
        }
    }

    [[nodiscard]] std::vector<int> membersAt(glm::vec3 point, int except) const {
        std::set<int> found;
        const auto test = [&](int number) {
            const Entry& entry = m_entries[number];
            if (entry.member != except &&
                glm::clamp(point, entry.bounds.low, entry.bounds.high) == point &&
                entry.volume->contains(transformed(entry.fromWhole, point), entry.space)) {
                found.insert(entry.member);
            }
        };
        std::ranges::for_each(m_large, test);
        if (const auto cell = m_cells.find(keyOf(cellOf(point))); cell != m_cells.end()) {
            std::ranges::for_each(cell->second, test);
        }
        return {found.begin(), found.end()};
    }

private:
    struct Entry {
        int member;
        std::shared_ptr<const Volume> volume;
        Space space;
        glm::mat4 fromWhole;
        Bounds bounds;
    };

    static constexpr int reach = 1 << 20;

    [[nodiscard]] glm::ivec3 cellOf(glm::vec3 point) const {
        // With the arguments in this order, a NaN gives 0.
        return glm::min(glm::max(glm::vec3(0), point / m_cell + float{reach}),
                        glm::vec3(2 * reach - 1));
    }
    static std::int64_t keyOf(glm::i64vec3 cell) {
        return (cell.x * 2 * reach + cell.y) * 2 * reach + cell.z;
    }

    void enter(int entry) {
        const glm::ivec3 low = cellOf(m_entries[entry].bounds.low);
        const glm::ivec3 span = cellOf(m_entries[entry].bounds.high) - low + 1;
        if (1.0 * span.x * span.y * span.z > 512) {
            m_large.push_back(entry);
            return;
        }
        for (int cell = 0; cell < span.x * span.y * span.z; ++cell) {
            m_cells[keyOf(low + glm::ivec3(cell % span.x, cell / span.x % span.y,
                                           cell / span.x / span.y))]
                .push_back(entry);
        }
    }

    std::vector<Entry> m_entries;
    float m_cell = 1;
    std::unordered_map<std::int64_t, std::vector<int>> m_cells;
    std::vector<int> m_large; ///< The entries that span too many cells to be listed in each.
};

namespace {

bool haveSameVolumes(const Member& a, const Member& b) {
    return a.matrix == b.matrix &&
           (a.record == b.record || a.record->all<Volume>() == b.record->all<Volume>());
}

QString groupText(const Supports& supports, const std::vector<int>& group, bool isFirst) {
    QStringList names;
    for (const int member : group) {
        names << supports.members()[member].name;
    }
    const QString last = names.takeLast();
    if (names.isEmpty()) {
        return isFirst ? Text::tr("%1 goes").arg(last) : last;
    }
    const QString all =
        (names.size() == 1 ? Text::tr("both %1 and %2") : Text::tr("all of %1 and %2"))
            .arg(names.join(", "), last);
    return isFirst ? Text::tr("%1 go").arg(all) : all;
}

} // namespace

Supports::Supports(FlatStructure whole, const Supports* earlier)
    : flat(std::move(whole)), m_links(members().size()) {
    const bool keepsVolumes =
        earlier && std::ranges::equal(members(), earlier->members(), haveSameVolumes);
    m_index = keepsVolumes ? earlier->m_index : std::make_shared<ContactIndex>(members());
    for (int member = 0; member < std::ssize(members()); ++member) {
        if (keepsVolumes && members()[member].record == earlier->members()[member].record) {
            m_links[member] = earlier->m_links[member];
            continue;
        }
        for (const FixBone* bone : members()[member].record->all<FixBone>()) {
            const glm::vec3 point = transformed(members()[member].matrix, *bone->position);
            const SupportLink* before = keepsVolumes ? earlier->link(member, bone->name) : nullptr;
            const bool hasStayed = before && before->point == point;
            m_links[member].push_back(
                {bone, point, hasStayed ? before->supporters : membersAt(point, member)});
            m_bonesTested += hasStayed ? 0 : 1;
        }
    }
}

const SupportLink* Supports::link(int member, const QString& bone) const {
    const std::optional<int> found = indexOf(m_links[member], [&](const SupportLink& each) {
        return each.bone->name.compare(bone, Qt::CaseInsensitive) == 0;
    });
    return found ? &m_links[member][*found] : nullptr;
}

std::vector<int> Supports::membersAt(glm::vec3 point, int except) const {
    return m_index->membersAt(point, except);
}

std::vector<std::vector<int>> Supports::groupsOf(int member) const {
    std::vector<std::vector<int>> groups;
    for (const Hold* hold : members()[member].record->all<Hold>()) {
        std::set<int> group;
        bool canFail = true;
        for (const QString& bone : hold->boneNames()) {
            const SupportLink* own = link(member, bone);
            canFail = canFail && own && !own->supporters.empty();
            if (canFail) {
                group.insert(own->supporters.begin(), own->supporters.end());
            }
        }
        if (canFail && !group.empty()) {
            groups.emplace_back(group.begin(), group.end());
        }
    }
    return groups;
}

FallTimes collapse(const Supports& supports, const std::map<int, float>& destroyed) {
    struct Group {
        int member;
        std::size_t standing;
    };
    std::vector<Group> groups;
    std::vector<std::vector<std::size_t>> groupsOn(supports.members().size());
    for (int member = 0; member < std::ssize(groupsOn); ++member) {
        std::vector<std::vector<int>> own = supports.groupsOf(member);
        if (const int frame = supports.members()[member].frame; frame > 0) {
            own.push_back({frame});
        }
        for (const std::vector<int>& group : own) {
            std::ranges::for_each(
                group, [&](int supporter) { groupsOn[supporter].push_back(groups.size()); });
            groups.push_back({member, group.size()});
        }
    }

    using Event = std::pair<float, int>;
    std::priority_queue<Event, std::vector<Event>, std::greater<>> events;
    for (const auto& [member, time] : destroyed) {
        events.emplace(time, member);
    }
    FallTimes falls(groupsOn.size());
    while (!events.empty()) {
        const auto [time, member] = events.top();
        events.pop();
        if (falls[member]) {
            continue;
        }
        falls[member] = time;
        for (const std::size_t group : groupsOn[member]) {
            if (--groups[group].standing == 0) {
                events.emplace(time + fallDelay, groups[group].member);
            }
        }
    }
    return falls;
}

QString ruleText(const Supports& supports, int member) {
    QStringList causes;
    for (const std::vector<int>& group : supports.groupsOf(member)) {
        causes << groupText(supports, group, causes.isEmpty());
    }
    return causes.isEmpty() ? Text::tr("never falls for lack of support")
                            : Text::tr("falls if %1").arg(causes.join(Text::tr(", or ")));
}

} // namespace sandtable
