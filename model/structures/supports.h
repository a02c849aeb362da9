#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"

namespace sandtable {

class ContactIndex;

/// A member's fix bone, and what it rests on.
struct SupportLink {
    const FixBone* bone = nullptr;
    glm::vec3 point{0};          ///< The bone's position, in the structure's metres.
    std::vector<int> supporters; ///< The indices of the supporting members, in ascending order.
};

/// Which member of a structure rests on which, found from the positions of their bones and volumes.
class SANDTABLE_API Supports {
public:
    /// Reuses from `earlier` every result that an edit has not affected.
    explicit Supports(FlatStructure whole, const Supports* earlier = nullptr);

    [[nodiscard]] const std::vector<Member>& members() const { return flat.members; }
    [[nodiscard]] const std::vector<SupportLink>& linksOf(int member) const {
        return m_links[member];
    }
    /// Returns the link of the member's bone, or null if the member has no such bone.
    [[nodiscard]] const SupportLink* link(int member, const QString& bone) const;
    /// Returns the members, other than `except`, that have a contact volume round the point.
    [[nodiscard]] std::vector<int> membersAt(glm::vec3 point, int except) const;
    /// Returns, for each hold that can fail, the members that must all be gone for it to fail. A
    /// hold with a bone that is missing or rests on nothing can never fail, and is left out.
    [[nodiscard]] std::vector<std::vector<int>> groupsOf(int member) const;
    /// Returns how many bones were looked up rather than reused from the earlier result.
    [[nodiscard]] int bonesTested() const { return m_bonesTested; }

    FlatStructure flat;

private:
    std::shared_ptr<const ContactIndex> m_index;
    std::vector<std::vector<SupportLink>> m_links;
    int m_bonesTested = 0;
};

/// The seconds from the failure of a hold to the fall of its part.
constexpr float fallDelay = 0.1F;

/// For each member, the time in seconds at which it breaks, or none.
using FallTimes = std::vector<std::optional<float>>;

/// Returns when each member breaks, given the times at which the members in `destroyed` are
/// destroyed.
SANDTABLE_API FallTimes collapse(const Supports& supports, const std::map<int, float>& destroyed);

/// Returns the member's holds in words, such as "falls if f1c3 goes, or both f2c7 and f2c8".
SANDTABLE_API QString ruleText(const Supports& supports, int member);

} // namespace sandtable
