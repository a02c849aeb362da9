#include "plugins/rrs/problems.h"

#include "model/core/record_tree.h"
#include "plugins/rrs/binding_problems.h"
#include "plugins/rrs/config_reader.h"
#include "plugins/rrs/config_writer.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/element_names.h"
#include "plugins/rrs/game_paths.h"
#include "plugins/rrs/modules.h"
#include "plugins/rrs/playing_problems.h"
#include "plugins/rrs/reading_problems.h"
#include "plugins/rrs/vehicle_settings.h"

namespace sandtable::rrs {
namespace {

/// Gives the problem the line of its field or point in the curve's file, unless it has a line.
void locate(Diagnostic& problem, const Curve& curve, const Markup& markup) {
    const std::vector<const KeyPoint*> points = curve.all<KeyPoint>();
    const std::vector<const Element*> elements = markup.root.all(pointName);
    const auto number = std::ranges::find(points, problem.record, &Record::id) - points.begin();
    const bool isPoint = number < std::min(std::ssize(points), std::ssize(elements));
    const Element* element = isPoint ? elements[number] : ownSection(markup.root);
    for (const FieldTag& tag : isPoint ? pointTags() : tagsOf(*curve.kind)) {
        if (element && tag.field.key == problem.field && element->child(tag.name)) {
            element = element->child(tag.name);
        }
    }
    if (problem.otherLine == 0) {
        problem.otherLine = markup.lineOf(element ? *element : markup.root);
    }
}

Diagnostics problemsOfFolderNames(const CurveSet& set) {
    Diagnostics problems;
    for (const auto& [name, field] :
         {std::pair(set.name, ""), {*VehicleSettings::of(set).vehicle, "vehicle"}}) {
        if (!name.isEmpty() && !isWindowsName(name)) {
            problems.push_back(warningAt(set.id, field,
                                         Text::tr("no folder on Windows can have this name, so it "
                                                  "is exported as %1; rename it")
                                             .arg(fileNameFor(name))));
        }
    }
    return problems;
}

} // namespace

Diagnostics checkSets(const Battle& battle, const MechanismOf& mechanismOf) {
    Diagnostics problems;
    for (const CurveSet* set : battle.project->all<CurveSet>()) {
        const Mechanism mechanism = mechanismOf(*set, battle);
        const bool lacksAModel = mechanism.models.size() < set->modelsIn(*battle.project).size();
        append(problems, problemsOfSet(*set));
        append(problems, problemsOfFolderNames(*set));
        append(problems, problemsOfModule(*set, wheelCurvesOf(*set, partsOf(*set, *battle.project,
                                                                            battle.models))));
        for (const Curve* curve : set->all<Curve>()) {
            const QByteArray bytes = configOf(*curve, *set->engine);
            const Markup markup(bytes);
            Diagnostics own = problemsOfReading(*curve, *set->engine, bytes, markup);
            append(own, problemsOfName(*curve, *set));
            if (const std::optional<int> evaluator = mechanism.evaluatorOf(curve->id)) {
                // Skip the problems of a field that is misread, since they go when its text is
                // corrected.
                const Diagnostics misread = own;
                std::ranges::copy_if(problemsOfPlaying(mechanism.evaluators[*evaluator]),
                                     std::back_inserter(own), [&](const Diagnostic& each) {
                                         return each.field.isEmpty() ||
                                                std::ranges::count(misread, each.field,
                                                                   &Diagnostic::field) == 0;
                                     });
                append(own, problemsOfBinding(mechanism, *evaluator, *set, lacksAModel));
            }
            for (Diagnostic& problem : own) {
                if (curve->original.isSet() || *curve->kind == CurveType::Other) {
                    problem.otherFile = QDir(SetFiles::of(*set).folder->absolute)
                                            .filePath(fileNameFor(curve->name + ".xml"));
                    locate(problem, *curve, markup);
                }
            }
            append(problems, own);
        }
    }
    return problems;
}

} // namespace sandtable::rrs
