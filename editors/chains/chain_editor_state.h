#pragma once

#include "editors/common/workbench.h"
#include "model/chains/bone_masks.h"

namespace sandtable::editors {

/// What the Chains workspace is about: a set and one of its groups, as they are at the desk's
/// playhead. They follow the selection, and stay while nothing else is selected.
class ChainEditorState : public QObject {
    Q_OBJECT

public:
    static constexpr int framesPerTick = 3;

    explicit ChainEditorState(Workbench& bench);

    void setMode(EditorMode mode);
    [[nodiscard]] bool isInBattle() const { return m_mode == EditorMode::Battle; }

    /// Each is null if there is none.
    [[nodiscard]] const ChainSet* set() const { return m_preview ? &m_preview->set() : nullptr; }
    [[nodiscard]] const ChainGroup* group() const;
    [[nodiscard]] const ChainPreview* preview() const { return m_preview.get(); }
    [[nodiscard]] ModelPtr model() const;
    /// The group's, after the playhead's tick; or in the battle, that of the unit that is watched.
    [[nodiscard]] const ChainPlayer* player() const;

    /// Where that is seen to be, between ticks. There must be one.
    [[nodiscard]] ChainPhase shown() const;

    /// Whose it is: the tick, or the unit.
    [[nodiscard]] QString playerName() const;

    [[nodiscard]] int groupNumber() const { return m_groupNumber; }
    /// The selected chains of the group, in its order.
    [[nodiscard]] std::vector<const Chain*> selectedChains() const;
    /// The names that the set's game knows for a chain's field, or its name. None if it may have
    /// any.
    [[nodiscard]] QStringList knownNames(const QString& key = {}) const;

    [[nodiscard]] float ticks() const {
        return static_cast<float>(playhead.frame()) / framesPerTick;
    }
    [[nodiscard]] int tick() const { return playhead.frame() / framesPerTick; }

    /// Each takes effect on the next tick, and plays on from here.
    void request(RequestKind kind, const QString& name);
    void changeSituation(const std::function<void(Situation&)>& change);
    /// As it will be on the next tick.
    [[nodiscard]] Situation situation() const;

    /// Each makes one step of history.
    void changeSet(const QString& name, const std::function<void(ChainSet&)>& change);
    void changeGroup(const QString& name, const std::function<void(ChainGroup&)>& change);

    Playhead playhead;

signals:
    /// The set, its model, the group or the selection. `moved` follows.
    void changed();
    void moved();

private:
    void followSelection();
    [[nodiscard]] const Record* wantedSet() const;

    /// Null unless the watched unit plays the group as it now is.
    [[nodiscard]] const ChainPlay* playInBattle() const;
    [[nodiscard]] int nextTick() const { return std::min(tick() + 1, lastScriptedTick); }

    Workbench& m_bench;
    EditorMode m_mode = EditorMode::Closed;
    RecordPtr m_played; ///< The set as the project had it when it was last rehearsed.
    int m_groupNumber = 0;
    std::unique_ptr<ChainPreview> m_preview;
};

} // namespace sandtable::editors
