#pragma once

#include "editors/common/workbench.h"
#include "model/chains/bone_masks.h"

namespace sandtable::editors {

/// The state that the chain docks share: the current chain set and group, and their preview at the
/// editor's own playhead. The set and the group follow the selection, and stay current until others
/// are selected.
class ChainEditorState : public QObject {
    Q_OBJECT

public:
    static constexpr int framesPerTick = 3;

    explicit ChainEditorState(Workbench& bench);

    void setMode(EditorMode mode);
    [[nodiscard]] bool isInBattle() const { return m_mode == EditorMode::Battle; }

    /// Each of these getters returns null if there is nothing to show.
    [[nodiscard]] const ChainSet* set() const { return m_preview ? &m_preview->set() : nullptr; }
    [[nodiscard]] const ChainGroup* group() const;
    [[nodiscard]] const ChainPreview* preview() const { return m_preview.get(); }
    [[nodiscard]] ModelPtr model() const;
    /// Returns the current group's player after the playhead's tick, or null. In the battle it is
    /// the inspected unit's player.
    [[nodiscard]] const ChainPlayer* player() const;

    /// Returns the chain and phase on screen, interpolated between ticks. `player` must not be
    /// null.
    [[nodiscard]] ChainPhase shownPhase() const;

    /// Returns a caption for `player`: the tick number, or in the battle the unit's name.
    [[nodiscard]] QString playerName() const;

    [[nodiscard]] int groupNumber() const { return m_groupNumber; }
    /// Returns the selected chains of the current group, in the group's order.
    [[nodiscard]] std::vector<const Chain*> selectedChains() const;
    /// Returns the values that the set's game knows for a chain's field, or for a chain's name if
    /// `key` is empty. An empty list means that any name is allowed.
    [[nodiscard]] QStringList knownNames(const QString& key = {}) const;

    /// Returns the playhead's position in fractional ticks.
    [[nodiscard]] float ticks() const {
        return static_cast<float>(playhead.frame()) / framesPerTick;
    }
    [[nodiscard]] int tick() const { return playhead.frame() / framesPerTick; }

    /// These two add to the scenario at the next tick, and start playback.
    void request(RequestKind kind, const QString& name);
    void changeSituation(const std::function<void(Situation&)>& change);
    /// Returns the scenario's situation as it will be on the next tick.
    [[nodiscard]] Situation situation() const;

    /// These two edit the current set or group as one undo step called `name`.
    void changeSet(const QString& name, const std::function<void(ChainSet&)>& change);
    void changeGroup(const QString& name, const std::function<void(ChainGroup&)>& change);

    Playhead playhead;

signals:
    /// Emitted when the set, its model, the group or the selection changes. `moved` follows.
    void changed();
    /// Emitted when the playhead moves, or what is playing may have changed.
    void moved();

private:
    void followSelection();
    /// Returns the set that should be current, given the selection and the mode, or null.
    [[nodiscard]] const Record* wantedSet() const;

    /// Returns the inspected unit's playback of the current group. It is null if the unit does not
    /// play that group, or if the battle lags behind an edit of the set.
    [[nodiscard]] const ChainPlay* playInBattle() const;
    [[nodiscard]] int nextTick() const { return std::min(tick() + 1, lastScriptedTick); }

    Workbench& m_bench;
    EditorMode m_mode = EditorMode::Closed;
    RecordPtr m_setRecord;     ///< The project's record of the set that `m_preview` was built from.
    ModelPtr m_previewedModel; ///< The model whose clips gave the preview its periods.
    int m_groupNumber = 0;
    std::unique_ptr<ChainPreview> m_preview;
};

} // namespace sandtable::editors
