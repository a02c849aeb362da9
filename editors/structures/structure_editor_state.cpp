#include "editors/structures/structure_editor_state.h"

#include "model/core/record_tree.h"
#include "model/structures/building.h"

#include <set>

namespace sandtable::editors {
namespace {

bool places(const Structure& structure, const Part& part) {
    return std::ranges::any_of(structure.all<Slot>(), [&](const Slot* slot) {
        return std::ranges::any_of(slot->all<Variant>(), [&](const Variant* variant) {
            return variant->part->name == part.name;
        });
    });
}

} // namespace

StructureEditorState::StructureEditorState(Workbench& bench) : m_bench(bench) {
    connect(&playhead, &Playhead::moved, this, &StructureEditorState::moved);
    connect(&bench.live, &LiveBattle::frameChanged, this, [this] {
        if (isInBattle()) {
            m_falls = fallsInBattle();
            emit moved();
        }
    });
    bench.follow(this, [this] { followSelection(); });
}

float StructureEditorState::seconds() const {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    return isInBattle() && battleFrame.frame
               ? static_cast<float>(battleFrame.frame->number) * battleFrame.battle->stepSeconds
               : static_cast<float>(playhead.frame()) / fps;
}

void StructureEditorState::setMode(EditorMode mode) {
    if (std::exchange(m_mode, mode) == mode) {
        return;
    }
    playhead.setPlaying(false);
    followSelection();
    if (mode == EditorMode::Preview && structure() && m_bench.inFocus<Structure>().empty() &&
        m_bench.inFocus<Part>().empty()) {
        pick(std::nullopt);
    }
}

const Structure* StructureEditorState::structure() const {
    return findRecord<Structure>(m_bench.project(), m_structureId);
}

const std::vector<Member>& StructureEditorState::members() const {
    static const std::vector<Member> none;
    return m_supports ? m_supports->members() : none;
}

PartModels StructureEditorState::models() const {
    static const Assemblies none;
    return {m_bench.project(), m_bench.live.battle() ? m_bench.live.battle()->models : none};
}

std::vector<int> StructureEditorState::selectedMembers() const {
    std::set<RecordId> focus;
    for (const Record* record : m_bench.inFocus<Record>()) {
        focus.insert(record->id);
    }
    const int picked = m_supports ? m_supports->flat.find(m_pickedMember).value_or(0) : 0;
    std::vector<int> selected;
    for (int member = 1; member < std::ssize(members()); ++member) {
        const Member& own = members()[member];
        const bool isOtherInstance = picked != member && members()[picked].record == own.record;
        if (focus.contains(own.slot->id) ||
            (own.part() && focus.contains(own.record->id) && !isOtherInstance)) {
            selected.push_back(member);
        }
    }
    return selected;
}

void StructureEditorState::pick(std::optional<int> member, bool adds) {
    const Member& own = members()[member.value_or(0)];
    const RecordId id = own.part()    ? own.record->id
                        : own.slot    ? own.slot->id
                        : structure() ? m_structureId
                                      : members().back().record->id;
    m_pickedMember = own.name;
    adds&& own.slot&& m_bench.selected<Structure>().empty() ? m_bench.selection.toggle(id)
                                                            : m_bench.selection.select({id});
    emit changed();
    emit moved();
}

void StructureEditorState::hover(std::optional<int> member) {
    if (std::exchange(m_hovered, member) == member) {
        return;
    }
    m_threatened.clear();
    if (member > 0) {
        std::map<int, float> gone = destroyed();
        std::erase_if(gone, [this](const auto& knock) { return knock.second > seconds(); });
        const FallTimes before = collapse(*m_supports, gone);
        gone.emplace(*member, seconds());
        const FallTimes after = collapse(*m_supports, gone);
        for (int other = 0; other < std::ssize(after); ++other) {
            m_threatened.insert(m_threatened.end(),
                                after[other] && !before[other] && other != member ? 1 : 0, other);
        }
    }
    emit moved();
}

void StructureEditorState::knockOut(int member) {
    if (member == 0) {
        emit m_bench.announced(tr("The outermost frame never breaks."));
        return;
    }
    if (isInBattle()) {
        emit m_bench.announced(tr("In the battle only shots break parts. Give an army the order "
                                  "Bombard, or knock it out in the Structure workspace."));
        return;
    }
    m_knockOutTimes[members()[member].name] = seconds();
    hover(std::nullopt);
    updateFalls();
    playhead.setPlaying(true);
}

void StructureEditorState::repair() {
    m_knockOutTimes.clear();
    playhead.setPlaying(false);
    updateFalls();
}

void StructureEditorState::showPlan(const std::optional<CutPlan>& plan) {
    m_plan = plan;
    emit moved();
}

std::map<int, float> StructureEditorState::destroyed() const {
    std::map<int, float> byMember;
    if (isInBattle()) {
        for (int member = 0; member < std::ssize(m_falls); ++member) {
            if (m_falls[member]) {
                byMember[member] = *m_falls[member];
            }
        }
        return byMember;
    }
    for (const auto& [name, time] : m_knockOutTimes) {
        if (const std::optional<int> member = m_supports->flat.find(name)) {
            byMember[*member] = time;
        }
    }
    return byMember;
}

/// Members are matched by name, because the battle may lag behind an edit.
FallTimes StructureEditorState::fallsInBattle() const {
    const BattleFrame& battleFrame = m_bench.live.battleFrame();
    const BuildingInstance* instance =
        battleFrame.battle ? battleFrame.battle->buildings.find(m_building) : nullptr;
    FallTimes falls(members().size());
    for (std::size_t member = 1; member < falls.size() && instance; ++member) {
        const std::optional<int> own =
            instance->structure->supports.flat.find(members()[member].name);
        if (own && !battleFrame.frame->intactParts().has(instance->firstPart + *own)) {
            falls[member] =
                static_cast<float>(battleFrame.frame->parts[instance->firstPart + *own].fallsOn) *
                battleFrame.battle->stepSeconds;
        }
    }
    return falls;
}

void StructureEditorState::updateFalls() {
    constexpr float settling = 7.5F; // The most seconds that debris moves for.
    m_falls = isInBattle() ? fallsInBattle()
              : m_supports ? collapse(*m_supports, destroyed())
                           : FallTimes();
    const std::optional<float> last = m_falls.empty() ? std::nullopt : std::ranges::max(m_falls);
    {
        const QSignalBlocker quiet(this);
        playhead.setSpan(last ? qRound((*last + settling) * fps) : 0, fps);
    }
    emit changed();
    emit moved();
}

std::optional<Structure> StructureEditorState::wantedStructure() const {
    if (isInBattle()) {
        const auto* building = findRecord<Building>(m_bench.project(), m_bench.inspected.building);
        const Structure* usual = building ? building->structure->in(m_bench.project()) : nullptr;
        return usual ? std::optional(building->chosenFrom(*usual)) : std::nullopt;
    }
    std::vector<const Structure*> choices = m_bench.inFocus<Structure>();
    const auto isWithin = [&](const Member& member) {
        return !choices.empty() && member.record->id == choices.front()->id;
    };
    // Selecting something inside a nested structure keeps the outer structure current.
    if (structure() && (choices.empty() || (m_bench.selected<Structure>().empty() &&
                                            std::ranges::any_of(members(), isWithin)))) {
        choices = {structure()};
    }
    std::ranges::copy(m_bench.project().all<Structure>(), std::back_inserter(choices));
    const std::vector<const Part*> parts = m_bench.inFocus<Part>();
    if (parts.empty() || (structure() && std::ranges::any_of(members(), [&](const Member& member) {
                              return member.record->id == parts.front()->id;
                          }))) {
        return choices.empty() ? std::nullopt : std::optional(*choices.front());
    }
    if (const auto owner = std::ranges::find_if(
            choices, [&](const Structure* each) { return places(*each, *parts.front()); });
        owner != choices.end()) {
        return **owner;
    }
    Structure alone;
    // The id is the same on every call, and belongs to no record.
    alone.id = RecordId{~static_cast<std::uint64_t>(parts.front()->id)};
    alone.children = {slotFor(parts.front()->name, *parts.front()).clone()};
    return alone;
}

void StructureEditorState::followSelection() {
    if (m_mode == EditorMode::Closed) {
        return;
    }
    std::optional<Structure> wanted = wantedStructure();
    const RecordId variant = m_bench.selected<Variant>().empty()
                                 ? RecordId::None
                                 : m_bench.selected<Variant>().front()->id;
    if (const Record* slot = wanted ? parentOf(*wanted, variant) : nullptr) {
        const int number = *indexOf(slot->all<Variant>(), [variant](const Variant* each) {
            return each->id == variant;
        }) + 1;
        changeRecord(*wanted, slot->id,
                     [number](Record& own) { static_cast<Slot&>(own).shown.set(number); });
    }
    const RecordId building = isInBattle() ? m_bench.inspected.building : RecordId::None;
    const bool isOtherBuilding = std::exchange(m_building, building) != building;
    if (std::exchange(m_variant, variant) != variant || isOtherBuilding) {
        m_project = nullptr;
    }
    const RecordId id = wanted ? wanted->id : RecordId::None;
    if (id != m_structureId) {
        m_knockOutTimes.clear();
    }
    if (std::exchange(m_structureId, id) != id || m_project != m_bench.document.snapshot()) {
        m_project = m_bench.document.snapshot();
        m_supports = wanted ? std::make_unique<Supports>(FlatStructure(*wanted, *m_project),
                                                         m_supports.get())
                            : nullptr;
        m_hovered.reset();
        m_threatened.clear();
    }
    updateFalls();
}

} // namespace sandtable::editors
