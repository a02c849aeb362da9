#include "editors/curves/curve_editor_state.h"

#include "model/assets/stand_in.h"
#include "model/battle/curve_rig.h"
#include "model/curves/curve_set.h"
#include "model/curves/vehicle_files.h"
#include "model/document/edits.h"
#include "model/simulation/animation/curve_playback.h"

namespace sandtable::editors {
namespace {

/// Returns the first curve set that moves the model, or else the model itself.
const Record* subjectFor(const Project& project, const ModelRecord* model) {
    for (const CurveSet* set : project.all<CurveSet>()) {
        if (std::ranges::count(set->modelsIn(project), model) > 0) {
            return set;
        }
    }
    return model;
}

/// Returns the project's own record and no copy, which would lack its index.
std::shared_ptr<const CurveSet> sharedSet(const Project& project, RecordId id) {
    return std::static_pointer_cast<const CurveSet>(
        *std::ranges::find(project.children, id, &Record::id));
}

template <class R> const R* firstOf(const std::vector<const R*>& records) {
    return records.empty() ? nullptr : records.front();
}

} // namespace

CurveSet curveSetFor(const ModelRecord& model) {
    CurveSet set;
    set.name = model.name;
    set.model.set({model.name});
    if (const Engine engine = pluginBehaviour<VehicleFiles>().likelyEngine(model.file->absolute);
        engine != *set.engine) {
        set.engine.set(engine);
    }
    return set;
}

CurveEditorState::CurveEditorState(Workbench& bench) : m_bench(bench) {
    playhead.setLooping(true);
    connect(&playhead, &Playhead::moved, this, &CurveEditorState::evaluate);
    connect(&bench.live, &LiveBattle::frameChanged, this, [this] {
        const Appearance* appearance = m_bench.inspected.appearanceIn(m_bench.live.battleFrame());
        if (isInBattle() && !m_set && appearance && appearance->curves) {
            followBattle();
        } else if (isInBattle()) {
            evaluate();
        }
    });
    bench.follow(this, [this] { followSelection(); });
}

void CurveEditorState::setMode(EditorMode mode) {
    if (std::exchange(m_mode, mode) == mode) {
        return;
    }
    playhead.setPlaying(false);
    followSelection();
    if (mode == EditorMode::Preview && m_subject != RecordId::None &&
        m_bench.inFocus<CurveSet>().empty() && m_bench.inFocus<ModelRecord>().empty()) {
        m_bench.selection.select({m_subject});
    }
}

const Curve* CurveEditorState::curve() const {
    return m_set ? findRecord<Curve>(*m_set, m_curve) : nullptr;
}

const CurveEvaluator* CurveEditorState::evaluator() const {
    const std::optional<int> index = m_mechanism.evaluatorOf(m_curve);
    const bool isOwn = index && m_mechanism.evaluators[*index].type == *curve()->kind;
    return isOwn ? &m_mechanism.evaluators[*index] : nullptr;
}

const Model* CurveEditorState::model() const {
    return m_mechanism.models.empty() ? nullptr : m_mechanism.models[m_modelNumber].get();
}

std::optional<int> CurveEditorState::node() const {
    return model() ? model()->findNode(curve() ? curve()->name : m_pickedNode) : std::nullopt;
}

void CurveEditorState::pickNode(std::optional<int> node) {
    m_pickedNode = node ? model()->nodes[*node].name : QString();
    const Record* own = m_set ? m_set->child(Curve::recordType(), m_pickedNode) : nullptr;
    m_curve = own ? own->id : RecordId::None;
    m_held.reset();
    m_bench.selection.select({own ? own->id : m_subject});
    followSelection();
}

void CurveEditorState::showModel(int number) {
    m_modelNumber = number;
    pickNode(std::nullopt);
}

UnitNumber CurveEditorState::unitInBattle() const {
    const Appearance* appearance = m_bench.inspected.appearanceIn(m_bench.live.battleFrame());
    const bool plays =
        isInBattle() && appearance && appearance->curves && appearance->curves->set.id == m_subject;
    return plays ? m_bench.inspected.unitIn(m_bench.live.battleFrame()) : noUnit;
}

float CurveEditorState::signalValue(int number) const {
    if (const UnitNumber unit = unitInBattle(); unit != noUnit) {
        return signalValueOf(*m_bench.live.battleFrame().battle, *m_bench.live.battleFrame().frame,
                             unit, number);
    }
    return m_player ? m_player->signalAt(number, playhead.frame()) : 0;
}

float CurveEditorState::amount() const {
    const float own = evaluator()->output(m_state).value_or(0);
    return m_held ? m_held->amount : std::isfinite(own) ? own : 0;
}

void CurveEditorState::hold(std::optional<float> amount) {
    playhead.setPlaying(false);
    m_held.reset();
    if (amount && evaluator()) {
        m_held = {*amount, signalValue(*evaluator()->curve.signal)};
    }
    evaluate();
}

Edit CurveEditorState::changeSet(const std::function<void(CurveSet&)>& change) const {
    return [set = m_set, change](Project& project) {
        if (!findRecord(project, set->id)) {
            addRecord(project, *set);
        }
        changeRecord(project, set->id,
                     [&](Record& record) { change(static_cast<CurveSet&>(record)); });
    };
}

Edit CurveEditorState::changeCurve(const std::function<void(Curve&)>& change) const {
    return [id = m_curve, change](Project& project) {
        changeRecord(project, id, [&](Record& record) { change(static_cast<Curve&>(record)); });
    };
}

void CurveEditorState::updateSubject() {
    const Project& project = m_bench.project();
    const Record* wanted = firstOf(m_bench.inFocus<CurveSet>());
    if (const ModelRecord* model = firstOf(m_bench.inFocus<ModelRecord>()); model && !wanted) {
        wanted = subjectFor(project, model);
    }
    wanted = wanted ? wanted : findRecord(project, m_subject);
    wanted = wanted ? wanted : firstOf(project.all<CurveSet>());
    wanted = wanted ? wanted : firstOf(project.all<ModelRecord>());
    const auto* model = dynamic_cast<const ModelRecord*>(wanted);
    const bool isSameModel = model && m_set && m_set->model->name == model->name;
    if (std::exchange(m_subject, wanted ? wanted->id : RecordId::None) != m_subject &&
        !isSameModel) {
        m_pickedNode.clear();
        m_modelNumber = 0;
    }
    if (model) {
        m_set = std::make_shared<CurveSet>(curveSetFor(*model));
    } else {
        m_set = wanted ? sharedSet(project, wanted->id) : nullptr;
    }
}

void CurveEditorState::followBattle() {
    const Appearance* appearance = m_bench.inspected.appearanceIn(m_bench.live.battleFrame());
    const CurveSet* set = firstOf(m_bench.inFocus<CurveSet>());
    if (!set && appearance && appearance->curves) {
        set = findRecord<CurveSet>(m_bench.project(), appearance->curves->set.id);
    }

    m_player.reset();
    m_held.reset();
    m_modelNumber = 0;
    m_parts.clear();
    m_subject = set ? set->id : RecordId::None;
    m_set = set ? sharedSet(m_bench.project(), set->id) : nullptr;
    m_mechanism =
        set ? CurveRig(*set, {}, appearance ? appearance->bakedSkin->model : standInModel())
                  .mechanism
            : Mechanism();
    const Curve* chosen = firstOf(m_bench.inFocus<Curve>());
    chosen = chosen ? chosen : curve() || !set ? curve() : firstOf(set->all<Curve>());
    m_curve = chosen ? chosen->id : RecordId::None;
    emit changed();
    evaluate();
}

void CurveEditorState::followSelection() {
    const BattlePtr& battle = m_bench.live.battle();
    if (m_mode == EditorMode::Closed || !battle) {
        return;
    }
    if (isInBattle()) {
        followBattle();
        return;
    }
    m_player.reset();
    updateSubject();
    m_mechanism = m_set ? m_bench.formats.mechanismOf(*m_set, *battle) : Mechanism();
    m_project = battle->project;
    m_parts = m_set ? partsOf(*m_set, *m_project, battle->models) : std::vector<VehiclePart>();
    m_modelNumber = m_modelNumber < std::ssize(m_mechanism.models) ? m_modelNumber : 0;

    const bool isNewSelection =
        std::exchange(m_selected, m_bench.selection.records()) != m_selected;
    const Curve* chosen = firstOf(m_bench.inFocus<Curve>());
    if (chosen ? chosen->id != m_curve : isNewSelection && !m_bench.selected<CurveSet>().empty()) {
        m_curve = chosen ? chosen->id : RecordId::None;
        m_held.reset();
        if (m_set && m_set->child(Curve::recordType(), m_pickedNode)) {
            m_pickedNode.clear(); // Otherwise that node would seem to have no curve.
        }
    }
    if (curve() && !node()) {
        const auto holds = [this](const ModelPtr& each) {
            return each->findNode(curve()->name).has_value();
        };
        m_modelNumber = indexOf(m_mechanism.models, holds).value_or(m_modelNumber);
    }
    if (m_set) {
        m_player.emplace(m_mechanism, *m_set, battle->recordings, *m_set->fps);
    }
    playhead.setSpan(m_set ? qRound(*m_set->seconds * *m_set->fps) : 0, m_set ? *m_set->fps : 1);
    emit changed();
    evaluate();
}

void CurveEditorState::evaluate() {
    m_posed.reset();
    m_poses.clear();
    m_state = {};
    if (const UnitNumber unit = unitInBattle(); unit != noUnit) {
        const BattleFrame& battleFrame = m_bench.live.battleFrame();
        if (const auto own = m_bench.inspected.appearanceIn(battleFrame)
                                 ->curves->mechanism.evaluatorOf(m_curve)) {
            m_state = curvesOf(*battleFrame.battle, *battleFrame.frame, unit)[*own];
        }
    } else if (m_player) {
        const std::vector<CurveState>& states = m_player->statesAt(playhead.frame());
        const std::optional<int> own = m_mechanism.evaluatorOf(m_curve);
        if (!evaluator() || (m_held && m_held->signal != signalValue(*evaluator()->curve.signal))) {
            m_held.reset();
        }
        m_state = own ? states[*own] : CurveState();
        for (int part = 0; part < std::ssize(m_parts); ++part) {
            PosedModel pose = poseModel(m_mechanism, part, states,
                                        m_held ? std::optional(MotionOverride{*own, m_held->amount})
                                               : std::nullopt);
            std::ranges::for_each(pose.nodes, [place = m_parts[part].matrix()](glm::mat4& node) {
                node = place * node;
            });
            m_poses.push_back(std::make_shared<PosedModel>(std::move(pose)));
        }
        m_posed = m_poses.empty() ? nullptr : m_poses[m_modelNumber];
    }
    emit moved();
}

} // namespace sandtable::editors
