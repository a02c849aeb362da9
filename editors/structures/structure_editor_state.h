#pragma once

#include "editors/common/workbench.h"
#include "model/structures/cutting.h"
#include "model/structures/supports.h"

namespace sandtable::editors {

/// What the Structure workspace is about: one structure, and what has been knocked out of it by the
/// desk's playhead. It follows the selection, and stays while nothing else is selected.
class StructureEditorState : public QObject {
    Q_OBJECT

public:
    static constexpr float fps = 30;

    explicit StructureEditorState(Workbench& bench);

    void setMode(EditorMode mode);
    [[nodiscard]] bool isInBattle() const { return m_mode == EditorMode::Battle; }

    /// Null if there is none. A part that is in no structure stands alone in one that is made up.
    [[nodiscard]] const Supports* supports() const { return m_supports.get(); }
    /// The project's record; null for none, and for one that is made up.
    [[nodiscard]] const Structure* structure() const;
    [[nodiscard]] const std::vector<Member>& members() const;
    [[nodiscard]] PartModels models() const;

    /// The members whose part or slot is in focus. One that was picked stands for its part alone.
    [[nodiscard]] std::vector<int> selectedMembers() const;
    /// Selects its part, or with none the structure.
    void pick(std::optional<int> member, bool adds = false);
    [[nodiscard]] std::optional<int> hovered() const { return m_hovered; }
    void hover(std::optional<int> member);
    /// Those that still stand, and would fall with the hovered one.
    [[nodiscard]] const std::vector<int>& threatened() const { return m_threatened; }

    /// In the battle, these are its time and what has fallen of the building that is watched.
    [[nodiscard]] float seconds() const;
    [[nodiscard]] const Falls& falls() const { return m_falls; }
    [[nodiscard]] bool isDown(int member) const {
        return m_falls[member] && *m_falls[member] <= seconds();
    }
    /// At the playhead, and plays on.
    void knockOut(int member);
    void repair();
    /// Whether a click on a part knocks it out, wherever that is.
    bool isKnocking = false;

    /// A cut that is being planned, for the view to draw.
    [[nodiscard]] const std::optional<CutPlan>& plan() const { return m_plan; }
    void showPlan(const std::optional<CutPlan>& plan);

    Playhead playhead;

signals:
    /// The structure, its models or the selection. `moved` follows.
    void changed();
    /// The playhead, or what is under the mouse.
    void moved();

private:
    void followSelection();
    [[nodiscard]] std::optional<Structure> wantedStructure() const;
    [[nodiscard]] std::map<int, float> destroyed() const;
    void workOutFalls();
    [[nodiscard]] Falls fallsInBattle() const;

    Workbench& m_bench;
    EditorMode m_mode = EditorMode::Closed;
    RecordId m_building = RecordId::None; ///< Whose choices of variants stand in it.
    ProjectPtr m_project;                 ///< As it was when the supports were found.
    RecordId m_shown = RecordId::None;
    std::unique_ptr<Supports> m_supports;
    RecordId m_variant = RecordId::None; ///< One that is selected stands in its slot.
    QString m_picked;
    std::optional<int> m_hovered;
    std::vector<int> m_threatened;
    std::map<QString, float> m_knocks; ///< By name, so that they outlast edits.
    Falls m_falls;
    std::optional<CutPlan> m_plan;
};

} // namespace sandtable::editors
