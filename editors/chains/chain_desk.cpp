#include "editors/chains/chain_desk.h"

#include "model/document/edits.h"

namespace sandtable {

ChainDesk::ChainDesk(Workbench& bench) : m_bench(bench) {
    playhead.setLooping(true);
    connect(&playhead, &Playhead::moved, this, &ChainDesk::moved);
    bench.follow(this, [this] { followSelection(); });
}

void ChainDesk::setActive(bool active) {
    m_isActive = active;
    playhead.setPlaying(false);
    followSelection();
    if (active && set() && m_bench.inFocus<ChainSet>().empty()) {
        m_bench.selection.select({set()->id});
    }
}

const ChainGroup* ChainDesk::group() const {
    const std::vector<const ChainGroup*> groups =
        set() ? set()->all<ChainGroup>() : std::vector<const ChainGroup*>();
    return m_groupNumber < std::ssize(groups) ? groups[m_groupNumber] : nullptr;
}

ModelPtr ChainDesk::model() const {
    const AssemblyPtr assembly =
        set() ? m_bench.assemblyOf(set()->model->in(m_bench.project())) : nullptr;
    return assembly ? assembly->model : nullptr;
}

const ChainPlayer* ChainDesk::player() const {
    return group() && !m_rehearsal->stepsOf(m_groupNumber).empty()
               ? &m_rehearsal->stepsOf(m_groupNumber)[std::min(tick(), m_rehearsal->lastTick())]
                      .played
               : nullptr;
}

std::vector<const Chain*> ChainDesk::selectedChains() const {
    std::vector<const Chain*> chains =
        group() ? group()->all<Chain>() : std::vector<const Chain*>();
    std::erase_if(chains,
                  [this](const Chain* chain) { return !m_bench.selection.contains(chain->id); });
    return chains;
}

QStringList ChainDesk::knownNames(const QString& key) const {
    return set() && set()->targetsGame() ? m_bench.formats.vocabulary(Chain::recordType(), key)
                                         : QStringList();
}

void ChainDesk::request(RequestKind kind, const QString& name) {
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

Situation ChainDesk::situation() const {
    const Situation* current = m_rehearsal ? m_rehearsal->situationAt(nextTick()) : nullptr;
    return current ? *current : Situation();
}

void ChainDesk::changeSituation(const std::function<void(Situation&)>& change) {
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

void ChainDesk::changeSet(const QString& name, const std::function<void(ChainSet&)>& change) {
    m_bench.document.transact(name, [&, id = set()->id](Project& project) {
        changeRecord(project, id, [&](Record& record) { change(static_cast<ChainSet&>(record)); });
    });
}

void ChainDesk::changeGroup(const QString& name, const std::function<void(ChainGroup&)>& change) {
    changeSet(name, [&, id = group()->id](ChainSet& set) {
        changeRecord(set, id, [&](Record& record) { change(static_cast<ChainGroup&>(record)); });
    });
}

void ChainDesk::followSelection() {
    if (!m_isActive) {
        return;
    }
    const Project& project = m_bench.project();
    const RecordId before = m_played ? m_played->id : RecordId::None;
    const RecordId groupBefore = group() ? group()->id : RecordId::None;
    const std::vector<const ChainSet*> inFocus = m_bench.inFocus<ChainSet>();
    const std::vector<const ChainSet*> all = project.all<ChainSet>();
    const Record* kept = findRecord(project, before);
    const Record* wanted = !inFocus.empty()      ? inFocus.front()
                           : kept || all.empty() ? kept
                                                 : all.front();
    if (wanted != m_played.get()) {
        m_played = wanted ? *std::ranges::find(project.children, wanted, &RecordPtr::get) : nullptr;
        m_rehearsal = wanted ? std::make_unique<Rehearsal>(static_cast<const ChainSet&>(*wanted),
                                                           *project.seed)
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
        playhead.setSpan(wanted ? m_rehearsal->lastTick() * framesPerTick : 0,
                         framesPerTick * 1000 / tickMilliseconds);
    }
    emit changed();
    emit moved();
}

} // namespace sandtable
