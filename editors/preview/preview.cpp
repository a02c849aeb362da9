#include "editors/preview/preview.h"

#include "model/placement/placement.h"
#include "model/units/carried.h"
#include "model/units/kit.h"

#include <utility>

namespace sandtable::editors {
namespace {

/// Returns the model or unit template that `id` is or lies within. For an army or its child,
/// returns the army's unit template. Null if there is none.
const Record* subjectFor(const Project& project, RecordId id) {
    const std::vector<const Record*> route = routeTo(project, id);
    const Record* top = route.size() > 1 ? route[1] : nullptr;
    if (const auto* army = dynamic_cast<const Placement*>(top)) {
        return army->unit->in(project);
    }
    return dynamic_cast<const ModelRecord*>(top) || dynamic_cast<const UnitTemplate*>(top)
               ? top
               : nullptr;
}

const Record* firstSubject(const Project& project) {
    const std::vector<const UnitTemplate*> units = project.all<UnitTemplate>();
    const std::vector<const ModelRecord*> models = project.all<ModelRecord>();
    if (!units.empty()) {
        return units.front();
    }
    return models.empty() ? nullptr : models.front();
}

bool namesClip(const Record* record) {
    return dynamic_cast<const StateClip*>(record) || dynamic_cast<const Subclip*>(record) ||
           dynamic_cast<const ClipFile*>(record) || dynamic_cast<const CopiedClip*>(record) ||
           dynamic_cast<const KeyedClip*>(record);
}

/// A kit is shown on a line-up, and a rider or an attachment on one unit that stands still.
PreviewMode modeForShowing(const Record* record, PreviewMode mode) {
    if (dynamic_cast<const Kit*>(record) || dynamic_cast<const KitOption*>(record)) {
        mode.kind = PreviewMode::Kind::LineUp;
    } else if (dynamic_cast<const Mounting*>(record) && mode.isPlayed()) {
        mode = {PreviewMode::Kind::State};
    }
    return mode;
}

} // namespace

Preview::Preview(Workbench& bench) : m_bench(bench), m_live(bench.assets) {
    playhead.setLooping(true);
    connect(&m_live, &LiveBattle::frameChanged, this, &Preview::showBattleFrame);
    connect(&m_live, &LiveBattle::historyGrew, this, &Preview::showBattleFrame);
    connect(&playhead, &Playhead::moved, this, [this](int frame) {
        if (m_mode.isPlayed()) {
            m_live.seek(frame);
        } else {
            showBattleFrame();
        }
    });
    bench.follow(this, [this] { followSelection(); });
}

void Preview::setActive(bool active) {
    m_isActive = active;
    playhead.setPlaying(false);
    followSelection();
    if (active && subject() && m_bench.selection.records().empty()) {
        m_bench.selection.select({m_subject});
    }
}

const Record* Preview::subject() const {
    return findRecord(m_bench.project(), m_subject);
}

const UnitTemplate* Preview::unit() const {
    return dynamic_cast<const UnitTemplate*>(subject());
}

const ModelRecord* Preview::modelRecord() const {
    return unit() ? modelRecordOf(*unit(), m_bench.project())
                  : dynamic_cast<const ModelRecord*>(subject());
}

AssemblyPtr Preview::assembly() const {
    return m_bench.assemblyOf(modelRecord());
}

ModelPtr Preview::model() const {
    return assembly() ? assembly()->model : nullptr;
}

const KeyedClip* Preview::keyedClip() const {
    return modelRecord() && m_mode.kind == PreviewMode::Kind::Clip
               ? static_cast<const KeyedClip*>(
                     modelRecord()->child(KeyedClip::recordType(), m_mode.name))
               : nullptr;
}

void Preview::followSelection() {
    if (!m_isActive) {
        return;
    }
    const Project& project = m_bench.project();
    const std::vector<RecordId>& selected = m_bench.selection.records();
    const Record* wanted = selected.empty() ? nullptr : subjectFor(project, selected.front());
    wanted = wanted ? wanted : subject() ? subject() : firstSubject(project);
    const RecordId id = wanted ? wanted->id : RecordId::None;
    const bool isNewSubject = std::exchange(m_subject, id) != id;
    const bool isNewSelection = std::exchange(m_selected, selected) != selected;
    const Record* first = selected.empty() ? nullptr : findRecord(project, selected.front());
    m_node = isNewSubject ? QString() : m_node;
    m_click = isNewSubject ? std::nullopt : m_click;
    if (dynamic_cast<const RigNode*>(first) || dynamic_cast<const CopiedNode*>(first) ||
        dynamic_cast<const NodeKey*>(first)) {
        m_node = isNewSelection ? first->name : m_node;
    }
    if (dynamic_cast<const NodeKey*>(first) && isNewSelection) {
        m_mode = {PreviewMode::Kind::Clip, parentOf(project, first->id)->name};
        rebuildProject();
        return;
    }
    // A selected clip plays, and goes on playing when it is renamed.
    const bool isRenamed =
        m_mode.kind == PreviewMode::Kind::Clip && model() && !model()->findClip(m_mode.name);
    if (namesClip(first) && (isNewSelection || (isRenamed && m_mode.name != first->name))) {
        setMode({PreviewMode::Kind::Clip, first->name});
        return;
    }
    if (isNewSubject) {
        m_mode = {unit() ? PreviewMode::Kind::State : PreviewMode::Kind::Rest};
        playhead.setPlaying(false);
        playhead.seek(0);
    }
    m_mode = isNewSelection ? modeForShowing(first, m_mode) : m_mode;
    rebuildProject();
}

void Preview::setMode(const PreviewMode& mode) {
    m_mode = mode;
    playhead.seek(0);
    m_live.seek(0);
    rebuildProject();
    playhead.setPlaying(mode.kind != PreviewMode::Kind::Rest &&
                        !(keyedClip() && keyedClip()->children.empty()));
}

void Preview::selectNode(const QString& name, const std::optional<SurfaceClick>& click) {
    if (std::exchange(m_click, click) != click || m_node != name) {
        m_node = name;
        emit changed();
    }
}

void Preview::rebuildProject() {
    m_live.setProject(
        std::make_shared<const Project>(previewProjectFor(m_bench.project(), subject(), m_mode)));
    emit changed();
}

const Clip* Preview::clipShown() const {
    const BattlePtr& battle = m_live.battleFrame().battle;
    if (!battle || battle->unitCount() != 1) {
        return nullptr;
    }
    const Appearance& appearance = battle->batches.front().appearance;
    const std::vector<WeightedClip>& clips = appearance.clipsFor(m_mode.state);
    return clips.size() == 1 ? &appearance.bakedSkin->model->clips[clips.front().clip] : nullptr;
}

int Preview::firstFrame() const {
    return clipShown() ? clipShown()->firstFrame : 0;
}

std::optional<int> Preview::lastFrameOfDuel() const {
    return indexOf(m_live.history(), [](const FrameSummary& frame) {
        return frame.winner || std::ranges::count(frame.survivors, 0) > 0;
    });
}

QString Preview::duelResult() const {
    const BattlePtr& battle = m_live.battle();
    if (m_mode.kind != PreviewMode::Kind::Duel || !battle || battle->batches.size() < 2) {
        return {};
    }
    const std::optional<int> end = lastFrameOfDuel();
    if (!end) {
        return std::ssize(m_live.history()) > *battle->project->frames ? tr("Neither wins")
                                                                       : QString();
    }
    const std::optional<SideNumber> winner = m_live.history()[*end].winner;
    const QString seconds = QString::number(*end / *battle->project->fps, 'f', 1);
    return winner ? tr("%1 (%2) wins in %3 s")
                        .arg(battle->batches[*winner].name, battle->sides[*winner].name, seconds)
                  : tr("Both fall at %1 s").arg(seconds);
}

void Preview::showBattleFrame() {
    const BattleFrame& live = m_live.battleFrame();
    if (!live.frame) {
        return;
    }
    const Project& project = *live.battle->project;
    if (live.battle->unitCount() == 1) {
        const double fps = clipShown() ? clipShown()->fps : *project.fps;
        playhead.setSpan(qRound(stateDuration(*live.battle, m_mode) * fps), fps);
        m_battleFrame =
            previewFrameAt(live.battle, m_mode.state, static_cast<float>(playhead.frame() / fps));
    } else {
        constexpr int framesAfterwards = 90;
        playhead.setSpan(std::min(*project.frames,
                                  lastFrameOfDuel().value_or(*project.frames) + framesAfterwards),
                         *project.fps);
        m_battleFrame = live;
    }
    emit frameChanged();
}

} // namespace sandtable::editors
