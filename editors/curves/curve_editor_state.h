#pragma once

#include "editors/common/workbench.h"
#include "model/curves/mechanism_pose.h"
#include "model/curves/vehicle.h"

namespace sandtable::editors {

/// An empty set on that model, for the engine whose kind of file it has.
CurveSet setFor(const ModelRecord& model);

/// What the Curves workspace is about: a set, one of its models, and a curve or a node, all as they
/// are at the desk's playhead. They follow the selection, and stay while nothing else is selected.
class CurveEditorState : public QObject {
    Q_OBJECT

public:
    explicit CurveEditorState(Workbench& bench);

    void setMode(EditorMode mode);
    [[nodiscard]] bool isInBattle() const { return m_mode == EditorMode::Battle; }

    /// For a model without one, a set that is not yet in the project. Null if there is neither.
    [[nodiscard]] const CurveSet* set() const { return m_set.get(); }
    [[nodiscard]] const Mechanism& mechanism() const { return m_mechanism; }

    /// Each is null if there is none.
    [[nodiscard]] const Curve* curve() const;
    [[nodiscard]] const CurveEvaluator* evaluator() const;
    [[nodiscard]] const Model* model() const;
    [[nodiscard]] const std::shared_ptr<const PosedModel>& posed() const { return m_posed; }

    /// The set's models, each where it stands in the vehicle. None in the battle.
    [[nodiscard]] const std::vector<VehiclePart>& parts() const { return m_parts; }
    /// For each of those. `posed` is that of the one in hand.
    [[nodiscard]] const std::vector<std::shared_ptr<const PosedModel>>& poses() const {
        return m_poses;
    }

    /// The curve's node in the model on show, or else the one that was picked.
    [[nodiscard]] std::optional<int> node() const;

    /// Selects that node's curve, if it has one.
    void pickNode(std::optional<int> node);

    [[nodiscard]] int modelNumber() const { return m_modelNumber; }
    void showModel(int number);

    [[nodiscard]] float signalValue(int number) const;
    /// Those of the response, which there must be.
    [[nodiscard]] const CurveState& state() const { return m_state; }
    /// What its node shows.
    [[nodiscard]] float amount() const;

    /// Holds the curve's node at an angle or a distance, until its signal or the selection changes.
    void hold(std::optional<float> amount);
    [[nodiscard]] bool isHolding() const { return m_held.has_value(); }

    /// Changes the set, which it first adds to the project if need be.
    [[nodiscard]] Edit changeSet(const std::function<void(CurveSet&)>& change) const;
    [[nodiscard]] Edit changeCurve(const std::function<void(Curve&)>& change) const;

    Playhead playhead;

signals:
    /// The set, its models, or what is in hand. `moved` follows.
    void changed();
    /// The signals and the pose.
    void moved();

private:
    void followSelection();
    void takeSubject();
    void followBattle();

    /// The watched unit if it plays the set, or else none.
    [[nodiscard]] UnitNumber unitInBattle() const;
    void play();

    Workbench& m_bench;
    EditorMode m_mode = EditorMode::Closed;
    RecordId m_subject = RecordId::None; ///< A set or a model.
    RecordId m_curve = RecordId::None;
    std::vector<RecordId> m_selected;
    QString m_picked; ///< A node's name.
    int m_modelNumber = 0;

    std::shared_ptr<const CurveSet> m_set;
    Mechanism m_mechanism;
    ProjectPtr m_project; ///< Holds the parts' records.
    std::vector<VehiclePart> m_parts;
    std::vector<std::shared_ptr<const PosedModel>> m_poses;
    std::optional<MechanismPlayer> m_player;
    CurveState m_state;
    std::shared_ptr<const PosedModel> m_posed;

    struct Held {
        float amount;
        float signal;
    };
    std::optional<Held> m_held;
};

} // namespace sandtable::editors
