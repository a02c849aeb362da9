#include "model/units/unit_template.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/units/carried.h"
#include "model/units/feed.h"
#include "model/units/kit.h"
#include "model/units/state_chain.h"
#include "model/units/team_coloring.h"

namespace sandtable {
namespace {

void checkTemplate(const Record& record, const Record& project, Diagnostics& problems) {
    const auto& unit = static_cast<const UnitTemplate&>(record);
    checkTraits(unit.id, unit, withInherited(unit, project), problems);
    checkRequests(unit, project, problems);
    checkFeeds(unit, project, problems);
    if (const auto suppliers = suppliersOf(unit, project);
        suppliers.size() > 1 && suppliers.back() == &unit) {
        problems.push_back(errorAt(unit.id, "base",
                                   Text::tr("its bases lead back to itself; choose another base"),
                                   Fix{Text::tr("Clear the base")}));
    }
}

} // namespace

void StateClip::playFor(UnitAction wanted) {
    state = StateClip().state;
    action = StateClip().action;
    if (isFinerThanState(wanted)) {
        action.set(wanted);
    } else {
        state.set(static_cast<UnitState>(wanted));
    }
}

const RecordType& StateClip::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "clip",
            .label = Text::tr("Clip"),
            .pluralLabel = Text::tr("Clips"),
            .create = createRecord<StateClip>,
            .fields = {
                field(&StateClip::state,
                      {.key = "state",
                       .label = Text::tr("State"),
                       .help = Text::tr("The state in which the clip plays."),
                       .choices = unitStateChoices(),
                       .appliesTo =
                           [](const Record& clip) {
                               return !static_cast<const StateClip&>(clip).action.isSet();
                           }}),
                field(&StateClip::action,
                      {.key = "action",
                       .label = Text::tr("Action"),
                       .help = Text::tr(
                           "The action for which the clip plays, in place of a whole state."),
                       .choices = unitActionChoices(),
                       .whenUnset = Text::tr("The whole state")}),
                field(&StateClip::weight,
                      {.key = "weight",
                       .label = Text::tr("Weight"),
                       .help = Text::tr("How often this clip is chosen, relative to the other "
                                        "clips of its state."),
                       .range = {0, 1'000'000}}),
                field(&StateClip::stance,
                      {.key = "pose",
                       .label = Text::tr("Pose"),
                       .help =
                           Text::tr("The pose that this clip is for. A soldier in a garrison plays "
                                    "the clips that match the pose of his firing position."),
                       .choices = {{"standing", Text::tr("Standing")},
                                   {"kneeling", Text::tr("Kneeling")},
                                   {"prone", Text::tr("Prone")}}}),
            }};
    });
}

const RecordType& UnitTemplate::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "unit",
            .label = Text::tr("Unit"),
            .pluralLabel = Text::tr("Units"),
            .create = createRecord<UnitTemplate>,
            .fields = withTraitFields(
                {field(&UnitTemplate::base,
                       {.key = "base",
                        .label = Text::tr("Based on"),
                        .help = Text::tr("Another unit, which supplies every field not set here."),
                        .whenUnset = Text::tr("Nothing")})}),
            .childTypes = {&StateClip::recordType(), &TeamMaterial::recordType(),
                           &TeamPart::recordType(), &TeamSwatch::recordType(), &Rider::recordType(),
                           &Attachment::recordType(), &Kit::recordType(), &StateChain::recordType(),
                           &Feed::recordType()},
            .baseField = "base",
            .check = checkTemplate};
    });
}

const ModelRecord* modelRecordOf(const Record& unit, const Record& project) {
    for (const Record* each : suppliersOf(unit, project)) {
        if (const auto& named = dynamic_cast<const UnitTraits&>(*each).model; named.isSet()) {
            return named->in(project);
        }
    }
    return nullptr;
}

const Record* sourceOfChildren(const RecordType& childType, const Record& unit,
                               const Record& project) {
    std::optional<QString> model;
    for (const Record* each : suppliersOf(unit, project)) {
        const auto& named = dynamic_cast<const UnitTraits&>(*each).model;
        if (named.isSet() && model.value_or(named->name) != named->name) {
            break;
        }
        model = named.isSet() ? named->name : model;
        if (!each->all(childType).empty()) {
            return each;
        }
    }
    return nullptr;
}

} // namespace sandtable
