#pragma once

#include "editors/common/workbench.h"
#include "model/curves/mechanism_pose.h"
#include "model/curves/vehicle.h"

namespace sandtable::editors {

/// Returns an empty curve set for the model. Its engine is guessed from the model's file.
CurveSet curveSetFor(const ModelRecord& model);

/// The state that the curve docks share: the current curve set, model, and curve or node, evaluated
/// at the editor's own playhead. They follow the selection, and stay current until others are
/// selected.
class CurveEditorState : public QObject {
    Q_OBJECT

public:
    explicit CurveEditorState(Workbench& bench);

    void setMode(EditorMode mode);
    [[nodiscard]] bool isInBattle() const { return m_mode == EditorMode::Battle; }

    /// Returns the current set, or null. A model that has no set gets a provisional one, which is
    /// not yet in the project.
    [[nodiscard]] const CurveSet* set() const { return m_set.get(); }
    [[nodiscard]] const Mechanism& mechanism() const { return m_mechanism; }

    /// These return the current curve, its evaluator, the current model and its pose, or null.
    [[nodiscard]] const Curve* curve() const;
    [[nodiscard]] const CurveEvaluator* evaluator() const;
    [[nodiscard]] const Model* model() const;
    [[nodiscard]] const std::shared_ptr<const PosedModel>& posed() const { return m_posed; }

    /// Returns the set's models, each with its position in the vehicle. It is empty in the battle.
    [[nodiscard]] const std::vector<VehiclePart>& parts() const { return m_parts; }
    /// Returns a pose for each of `parts`, in the vehicle's space. One of them is `posed`.
    [[nodiscard]] const std::vector<std::shared_ptr<const PosedModel>>& poses() const {
        return m_poses;
    }

    /// Returns the current curve's node in the current model, or without a curve the picked node.
    [[nodiscard]] std::optional<int> node() const;

    /// Makes the node current, and selects its curve if it has one.
    void pickNode(std::optional<int> node);

    [[nodiscard]] int modelNumber() const { return m_modelNumber; }
    void showModel(int number);

    [[nodiscard]] float signalValue(int number) const;
    /// Returns the current curve's state at the playhead.
    [[nodiscard]] const CurveState& state() const { return m_state; }
    /// Returns the angle, distance or level that the current curve's node shows. `evaluator` must
    /// not be null.
    [[nodiscard]] float amount() const;

    /// Overrides the angle or distance of the current curve's node, until its signal or the
    /// selection changes. Passing none ends the override.
    void hold(std::optional<float> amount);
    [[nodiscard]] bool isHolding() const { return m_held.has_value(); }

    /// Returns an edit that changes the current set, first adding a provisional set to the project.
    [[nodiscard]] Edit changeSet(const std::function<void(CurveSet&)>& change) const;
    [[nodiscard]] Edit changeCurve(const std::function<void(Curve&)>& change) const;

    Playhead playhead;

signals:
    /// Emitted when the set, its models, or the current curve or node changes. `moved` follows.
    void changed();
    /// Emitted when the signals' values or the pose may have changed.
    void moved();

private:
    void followSelection();
    void updateSubject();
    void followBattle();

    /// Returns the inspected unit if it plays the current set in the battle, or else `noUnit`.
    [[nodiscard]] UnitNumber unitInBattle() const;
    /// Updates the curve's state and the poses for the current frame, and emits `moved`.
    void evaluate();

    Workbench& m_bench;
    EditorMode m_mode = EditorMode::Closed;
    RecordId m_subject = RecordId::None; ///< The curve set or the model that is being edited.
    RecordId m_curve = RecordId::None;
    std::vector<RecordId> m_selected;
    QString m_pickedNode; ///< The name of the node that was last picked.
    int m_modelNumber = 0;

    std::shared_ptr<const CurveSet> m_set;
    Mechanism m_mechanism;
    ProjectPtr m_project; ///< Keeps alive the records that `m_parts` points to.
    std::vector<VehiclePart> m_parts;
    std::vector<std::shared_ptr<const PosedModel>> m_poses;
    std::optional<MechanismPlayer> m_player;
    CurveState m_state;
    std::shared_ptr<const PosedModel> m_posed;

    /// An override made by `hold`, with the signal's value at the time.
    struct Held {
        float amount;
        float signal;
    };
    std::optional<Held> m_held;
};

} // namespace sandtable::editors
