#include "editors/chains/chain_editor_state.h"

#include "model/battle/chain_rig.h"
#include "model/chains/bone_masks.h"
#include "model/document/edits.h"
#include "model/simulation/animation/chain_playback.h"

namespace sandtable::editors {

ChainEditorState::ChainEditorState(Workbench& bench) : m_bench(bench) {
    playhead.setLooping(true);
    connect(&playhead, &Playhead::moved, this, &ChainEditorState::moved);
    connect(&bench.live, &LiveBattle::frameChanged, this, [this] {
        if (isInBattle() && wantedSet() != m_setRecord.get()) {
            followSelection();
        } else if (isInBattle()) {
            emit moved();
        }
    });
    bench.follow(this, [this] { followSelection(); });
}

void ChainEditorState::setMode(EditorMode mode) {
    if (std::exchange(m_mode, mode) == mode) {
        return;
    }
    playhead.setPlaying(false);
    followSelection();
    if (mode == EditorMode::Preview && set() && m_bench.inFocus<ChainSet>().empty()) {
        m_bench.selection.select({set()->id});
    }
}

const ChainGroup* ChainEditorState::group() const {
    const std::vector<const ChainGroup*> groups =
        set() ? set()->all<ChainGroup>() : std::vector<const ChainGroup*>();
    return m_groupNumber < std::ssize(groups) ? groups[m_groupNumber] : nullptr;
}

ModelPtr ChainEditorState::model() const {
    const AssemblyPtr assembly =
        set() ? m_bench.assemblyOf(set()->model->in(m_bench.project())) : nullptr;
    return assembly ? assembly->model : nullptr;
}

const ChainPlay* ChainEditorState::playInBattle() const {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    const Appearance* appearance = m_bench.inspected.appearanceIn(battleFrame);
    if (!appearance || !appearance->chains ||
        findRecord(*battleFrame.battle->project, appearance->chains->set) != m_setRecord.get()) {
        return nullptr;
    }
    const std::optional<int> track =
        indexOf(appearance->chains->tracks,
                [this](const ChainRig::Track& each) { return each.group == m_groupNumber; });
    return track ? &chainsOf(*battleFrame.battle, *battleFrame.frame,
                             m_bench.inspected.unitIn(battleFrame))[*track]
                 : nullptr;
}

ChainPhase ChainEditorState::shownPhase() const {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    return isInBattle() ? shownPhaseOf(*battleFrame.battle,
                                       *m_bench.inspected.appearanceIn(battleFrame)->chains,
                                       *playInBattle(), battleFrame.frame->number)
                        : m_preview->shownAt(m_groupNumber, ticks())->now;
}

QString ChainEditorState::playerName() const {
    return isInBattle()
               ? m_bench.inspected.soldier->nameIn(*m_bench.live.battleFrame().battle->project)
               : tr("Tick %1").arg(tick());
}

const ChainPlayer* ChainEditorState::player() const {
    if (isInBattle()) {
        const ChainPlay* play = playInBattle();
        return play ? &play->player : nullptr;
    }
    return group() && !m_preview->stepsOf(m_groupNumber).empty()
               ? &m_preview->stepsOf(m_groupNumber)[std::min(tick(), m_preview->lastTick())].played
               : nullptr;
}

std::vector<const Chain*> ChainEditorState::selectedChains() const {
    std::vector<const Chain*> chains =
        group() ? group()->all<Chain>() : std::vector<const Chain*>();
    std::erase_if(chains,
                  [this](const Chain* chain) { return !m_bench.selection.contains(chain->id); });
    return chains;
}

QStringList ChainEditorState::knownNames(const QString& key) const {
    return set() && set()->targetsGame() ? m_bench.formats.vocabulary(Chain::recordType(), key)
                                         : QStringList();
}

void ChainEditorState::request(RequestKind kind, const QString& name) {
    if (isInBattle()) {
        emit m_bench.announced(
            tr("In the battle the unit makes the requests. Try your own in the Chains workspace."));
        return;
    }
    ChainRequest request;
    request.name = name;
    request.tick.set(nextTick());
    if (kind != *request.kind) {
        request.kind.set(kind);
    }
    changeGroup(tr("Request %1").arg(name),
                [&](ChainGroup& group) { group.children.push_back(request.clone()); });
    playhead.setPlaying(true);
}

Situation ChainEditorState::situation() const {
    const Situation* current = m_preview ? m_preview->situationAt(nextTick()) : nullptr;
    return current ? *current : Situation();
}

void ChainEditorState::changeSituation(const std::function<void(Situation&)>& change) {
    const auto next = std::make_shared<Situation>(situation());
    next->id = *next->tick == nextTick() ? next->id : freshRecordId();
    next->tick.set(nextTick());
    change(*next);
    changeSet(tr("Change Situation"), [&](ChainSet& set) {
        const auto own = std::ranges::find(set.children, next->id, &Record::id);
        (own == set.children.end() ? set.children.emplace_back() : *own) = next;
    });
    playhead.setPlaying(true);
}

void ChainEditorState::changeSet(const QString& name,
                                 const std::function<void(ChainSet&)>& change) {
    m_bench.document.transact(name, [&, id = set()->id](Project& project) {
        changeRecord(project, id, [&](Record& record) { change(static_cast<ChainSet&>(record)); });
    });
}

void ChainEditorState::changeGroup(const QString& name,
                                   const std::function<void(ChainGroup&)>& change) {
    changeSet(name, [&, id = group()->id](ChainSet& set) {
        changeRecord(set, id, [&](Record& record) { change(static_cast<ChainGroup&>(record)); });
    });
}

const Record* ChainEditorState::wantedSet() const {
    const Project& project = m_bench.project();
    if (const auto inFocus = m_bench.inFocus<ChainSet>(); !inFocus.empty()) {
        return inFocus.front();
    }
    if (isInBattle()) {
        const Appearance* appearance = m_bench.inspected.appearanceIn(m_bench.live.battleFrame());
        return appearance && appearance->chains ? findRecord(project, appearance->chains->set)
                                                : nullptr;
    }
    const Record* kept = m_setRecord ? findRecord(project, m_setRecord->id) : nullptr;
    const std::vector<const ChainSet*> all = project.all<ChainSet>();
    return kept || all.empty() ? kept : all.front();
}

void ChainEditorState::followSelection() {
    if (m_mode == EditorMode::Closed) {
        return;
    }
    const Project& project = m_bench.project();
    const RecordId before = m_setRecord ? m_setRecord->id : RecordId::None;
    const RecordId groupBefore = group() ? group()->id : RecordId::None;
    const Record* wanted = wantedSet();
    const auto* written = static_cast<const ChainSet*>(wanted);
    const AssemblyPtr assembly =
        written ? m_bench.assemblyOf(written->model->in(project)) : nullptr;
    const ModelPtr timing = assembly && !written->targetsGame() ? assembly->model : nullptr;
    if (std::exchange(m_previewedModel, timing) != timing || wanted != m_setRecord.get()) {
        m_setRecord =
            wanted ? *std::ranges::find(project.children, wanted, &RecordPtr::get) : nullptr;
        m_preview =
            written ? std::make_unique<ChainPreview>(
                          timing ? withPeriodsOfClips(*written, *timing) : *written, *project.seed)
                    : nullptr;
    }
    const std::vector<const ChainGroup*> groups =
        wanted ? wanted->all<ChainGroup>() : std::vector<const ChainGroup*>();
    const std::vector<const ChainGroup*> chosen = m_bench.inFocus<ChainGroup>();
    m_groupNumber = indexOf(groups, [id = chosen.empty() ? groupBefore : chosen.front()->id](
                                        const ChainGroup* each) {
                        return each->id == id;
                    }).value_or(0);
    {
        const QSignalBlocker quiet(this);
        if (!wanted || wanted->id != before) {
            playhead.seek(0);
        }
        playhead.setSpan(wanted ? m_preview->lastTick() * framesPerTick : 0,
                         framesPerTick * 1000 / tickMilliseconds);
    }
    emit changed();
    emit moved();
}

} // namespace sandtable::editors
