#pragma once

#include "editors/common/workbench.h"
#include "model/structures/cutting.h"
#include "model/structures/supports.h"

namespace sandtable::editors {

/// The state that the structure docks share: the current structure, and which of its parts have
/// fallen by the editor's own playhead. The structure follows the selection, and stays current
/// until another is selected. A `member` is an index in `members()`.
class StructureEditorState : public QObject {
    Q_OBJECT

public:
    static constexpr float fps = 30;

    explicit StructureEditorState(Workbench& bench);

    void setMode(EditorMode mode);
    [[nodiscard]] bool isInBattle() const { return m_mode == EditorMode::Battle; }

    /// Returns the current structure's supports, or null. A selected part that is in no structure
    /// is shown alone in a temporary one.
    [[nodiscard]] const Supports* supports() const { return m_supports.get(); }
    /// Returns the current structure's record. It is null if there is none, or only a temporary
    /// one.
    [[nodiscard]] const Structure* structure() const;
    [[nodiscard]] const std::vector<Member>& members() const;
    [[nodiscard]] PartModels models() const;

    /// Returns the members whose part or slot is selected, or has something selected within it. If
    /// a part fills several slots and one of them was picked, only that member counts.
    [[nodiscard]] std::vector<int> selectedMembers() const;
    /// Selects the member's part, or with no member the structure. `adds` toggles the part within
    /// the selection instead.
    void pick(std::optional<int> member, bool adds = false);
    [[nodiscard]] std::optional<int> hovered() const { return m_hovered; }
    void hover(std::optional<int> member);
    /// Returns the standing members that would fall if the hovered member were destroyed.
    [[nodiscard]] const std::vector<int>& threatened() const { return m_threatened; }

    /// These return the playhead's time and each member's time of falling. In the battle they
    /// describe the inspected building.
    [[nodiscard]] float seconds() const;
    [[nodiscard]] const FallTimes& falls() const { return m_falls; }
    [[nodiscard]] bool isDown(int member) const {
        return m_falls[member] && *m_falls[member] <= seconds();
    }
    /// Destroys the member at the playhead's time, and starts playback.
    void knockOut(int member);
    /// Restores every member that was knocked out.
    void repair();
    /// Whether a click on a part knocks it out, in the 3D view and the support graph alike.
    bool isKnockOutToolActive = false;

    /// Returns the plan that is open in the cut dialog, for the view to draw.
    [[nodiscard]] const std::optional<CutPlan>& plan() const { return m_plan; }
    void showPlan(const std::optional<CutPlan>& plan);

    Playhead playhead;

signals:
    /// Emitted when the structure, its models or the selection changes. `moved` follows.
    void changed();
    /// Emitted when the playhead, the hovered member or the plan changes.
    void moved();

private:
    void followSelection();
    [[nodiscard]] std::optional<Structure> wantedStructure() const;
    /// Returns, by member, the times of the knock-outs, or in the battle those of the falls.
    [[nodiscard]] std::map<int, float> destroyed() const;
    void updateFalls();
    [[nodiscard]] FallTimes fallsInBattle() const;

    Workbench& m_bench;
    EditorMode m_mode = EditorMode::Closed;
    RecordId m_building = RecordId::None; ///< The building whose choice of variants is shown.
    ProjectPtr m_project;                 ///< The snapshot that `m_supports` was built from.
    RecordId m_structureId = RecordId::None;
    std::unique_ptr<Supports> m_supports;
    RecordId m_variant = RecordId::None; ///< The selected variant, which is shown in its slot.
    QString m_pickedMember;
    std::optional<int> m_hovered;
    std::vector<int> m_threatened;
    std::map<QString, float> m_knockOutTimes; ///< Seconds, keyed by member name to outlast edits.
    FallTimes m_falls;
    std::optional<CutPlan> m_plan;
};

} // namespace sandtable::editors
