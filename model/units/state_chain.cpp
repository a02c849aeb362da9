#include "model/units/state_chain.h"

#include "model/assets/model.h"
#include "model/chains/chain.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/soldier_chains.h"
#include "model/units/unit_template.h"

namespace sandtable {
namespace {

bool canPlay(const ChainSet& set, const StateChain& request) {
    const std::optional<int> group = request.groupIn(set);
    return group && set.all<ChainGroup>()[*group]->child(Chain::recordType(), request.name);
}

Diagnostic faultOf(const StateChain& request, const ChainSet& set) {
    return request.groupIn(set)
               ? warningAt(
                     request.id, {},
                     Text::tr("the group %1 has no chain named \"%2\", so it plays on as it was; "
                              "choose one that it has")
                         .arg(set.all<ChainGroup>()[*request.groupIn(set)]->name, request.name))
               : warningAt(request.id, "group",
                           Text::tr("\"%1\" has no group named \"%2\", so nothing is requested; "
                                    "choose one that it has")
                               .arg(set.name, *request.group),
                           Fix{Text::tr("Reset")});
}

std::vector<Choice> eventChoices() {
    std::vector<Choice> choices = unitStateChoices();
    choices.insert(choices.end(), {{"flying", Text::tr("Flying")},
                                   {"shot", Text::tr("For a shot")},
                                   {"afterShot", Text::tr("After a shot")},
                                   {"producing", Text::tr("Producing")},
                                   {"opening", Text::tr("Letting a unit out")}});
    for (const UnitAction action : unitActions()) {
        if (isFinerThanState(action) && hasEvent(action)) {
            choices.push_back(describe(action));
        }
    }
    return choices;
}

} // namespace

const RecordType& StateChain::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "play",
            .label = Text::tr("Chain"),
            .create = createRecord<StateChain>,
            .fields = {
                field(&StateChain::event,
                      {.key = "on",
                       .label = Text::tr("When"),
                       .help = Text::tr(
                           "The state or event on which the chain of this name is requested."),
                       .choices = eventChoices()}),
                field(&StateChain::group,
                      {.key = "group",
                       .label = Text::tr("Group"),
                       .help = Text::tr("The group (the graph) that plays the chain."),
                       .whenUnset = Text::tr("The first")})}};
    });
}

std::optional<int> StateChain::groupIn(const ChainSet& set) const {
    return indexOf(set.all<ChainGroup>(), [this](const ChainGroup* each) {
        return group->isEmpty() || each->name == *group;
    });
}

std::vector<StateChain> usualRequests(const ChainSet& set) {
    std::vector<StateChain> requests;
    const auto addFirstOf = [&](AnimationEvent event, const QStringList& names,
                                const QString& group = {}) {
        StateChain request;
        request.event.set(event);
        if (!group.isEmpty()) {
            request.group.set(group);
        }
        for (const QString& name : names) {
            if (request.name = name; canPlay(set, request)) {
                requests.push_back(request);
                return true;
            }
        }
        return false;
    };
    if (isSoldierSet(set)) {
        for (const UnitAction action : unitActions()) {
            if (hasEvent(action)) {
                addFirstOf(eventOf(action), {describe(action).key});
            }
        }
        return requests;
    }
    const QStringList standing{"STOP", "SWITCHED_ON", "ATTACHED"};
    addFirstOf(AnimationEvent::Idle, standing);
    addFirstOf(AnimationEvent::Run, {"MOVE", "DETACHED"});
    addFirstOf(AnimationEvent::Attack, standing);
    addFirstOf(AnimationEvent::Dead, {"DIE"});
    addFirstOf(AnimationEvent::Flying, {"MOVE"});
    if (addFirstOf(AnimationEvent::Shot, {"FIRE"}, "FIRE")) {
        addFirstOf(AnimationEvent::AfterShot, {"SWITCHED_OFF"}, "FIRE");
    } else {
        addFirstOf(AnimationEvent::Shot, {"FIRE"});
    }
    addFirstOf(AnimationEvent::Producing, {"PRODUCTION"});
    addFirstOf(AnimationEvent::Opening, {"OPEN"});
    return requests;
}

std::vector<StateChain> requestsOf(const Record& unit, const Record& project, const ChainSet& set) {
    std::vector<StateChain> requests;
    for (const StateChain* listed : listedFor<StateChain>(unit, project)) {
        requests.push_back(*listed);
    }
    return requests.empty() ? usualRequests(set) : requests;
}

void checkRequests(const Record& unit, const Record& project, Diagnostics& problems) {
    const UnitTemplate filled = withInherited(static_cast<const UnitTemplate&>(unit), project);
    const ChainSet* set = filled.chainSet->in(project);
    if (!set) {
        return;
    }
    const std::vector<StateChain> requests = requestsOf(unit, project, *set);
    for (const StateChain& request : requests) {
        if (!canPlay(*set, request)) {
            appendNew(problems, {faultOf(request, *set)});
        }
    }
    const auto isForRunning = [](const StateChain& each) {
        return *each.event == AnimationEvent::Run;
    };
    if (!*filled.isStatic && std::ranges::none_of(requests, isForRunning)) {
        problems.push_back(warningAt(
            unit.id, "chainSet",
            Text::tr("no chain is requested when it runs, so it glides; give \"%1\" a chain MOVE, "
                     "name another in the Unit workspace, or make the unit static")
                .arg(set->name)));
    }
}

} // namespace sandtable
