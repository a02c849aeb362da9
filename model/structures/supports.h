#pragma once

#include "model/platform/export.h"
#include "model/structures/flat_structure.h"

namespace sandtable {

class ContactIndex;

/// A member's fix bone, and what it rests on.
struct SupportLink {
    const FixBone* bone = nullptr;
    glm::vec3 point{0};          ///< In the whole's metres.
    std::vector<int> supporters; ///< Members, in order.
};

/// Which member of a framework rests on which, found from where their bones and volumes lie.
class SANDTABLE_API Supports {
public:
    /// It takes from `earlier` all that an edit has not touched.
    explicit Supports(FlatStructure whole, const Supports* earlier = nullptr);

    [[nodiscard]] const std::vector<Member>& members() const { return flat.members; }
    [[nodiscard]] const std::vector<SupportLink>& linksOf(int member) const {
        return m_links[member];
    }
    /// Null if the member has no such bone.
    [[nodiscard]] const SupportLink* link(int member, const QString& bone) const;
    /// The members that have a contact volume round the point, but for one.
    [[nodiscard]] std::vector<int> membersAt(glm::vec3 point, int except) const;
    /// For each hold that can fail, the members that must all be gone for that. One with a bone
    /// that is missing or rests on nothing has nothing to lose, and is left out.
    [[nodiscard]] std::vector<std::vector<int>> groupsOf(int member) const;
    /// The bones that had to be looked up.
    [[nodiscard]] int bonesTested() const { return m_bonesTested; }

    FlatStructure flat;

private:
    std::shared_ptr<const ContactIndex> m_index;
    std::vector<std::vector<SupportLink>> m_links;
    int m_bonesTested = 0;
};

/// The seconds from the failure of a hold to the fall of its part.
constexpr float fallDelay = 0.1F;

/// For each member, when it breaks, if it does.
using Falls = std::vector<std::optional<float>>;

/// What follows when those members are destroyed at those times.
SANDTABLE_API Falls collapse(const Supports& supports, const std::map<int, float>& destroyed);

/// The member's rules in words: "falls if f1c3 goes, or both f2c7 and f2c8".
SANDTABLE_API QString ruleText(const Supports& supports, int member);

} // namespace sandtable
