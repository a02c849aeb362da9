#include "plugins/rrs/binding_problems.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QRegularExpression>

namespace sandtable::rrs {
namespace {

Diagnostic unboundWarning(const Mechanism& mechanism, const CurveEvaluator& evaluator) {
    const Curve& curve = evaluator.curve;
    const bool wantsClip = evaluator.type == CurveType::Model;
    if (wantsClip && evaluator.engine == Engine::Legacy) {
        return warningAt(curve.id, {},
                         Text::tr("no node with a baked path has a name that starts so, and the "
                                  "game ignores the file; rename it"));
    }
    QStringList names;
    for (const ModelPtr& model : mechanism.models) {
        const auto add = [&](const auto& named) { names << named.name; };
        wantsClip ? void(std::ranges::for_each(model->clips, add))
                  : void(std::ranges::for_each(model->nodes, add));
    }
    if (names.contains(curve.name)) {
        return warningAt(curve.id, {},
                         Text::tr("the node of this name is no transform, so the game cannot move "
                                  "it; name the transform above it"));
    }
    for (const QString& name : names) {
        if (name.compare(curve.name, Qt::CaseInsensitive) == 0) {
            return warningAt(curve.id, {},
                             Text::tr("the model spells it \"%1\", which Windows forgives and "
                                      "Linux does not; rename it")
                                 .arg(name),
                             Fix{.label = Text::tr("Use \"%1\"").arg(name),
                                 .edit = [name](Record& record) { record.name = name; }});
        }
    }
    return warningAt(
        curve.id, {},
        wantsClip
            ? Text::tr("the model has no animation of this name, so the game ignores the file; "
                       "rename it")
            : Text::tr(
                  "the model has no node of this name, so the game ignores the file; rename it"));
}

/// Returns a fix that assigns the lowest signal number that no curve of the set uses.
std::optional<Fix> freeSignal(const CurveSet& set) {
    std::vector<bool> isUsed(legacySignals);
    for (const Curve* curve : set.all<Curve>()) {
        if (*curve->signal >= 0 && *curve->signal < legacySignals) {
            isUsed[*curve->signal] = true;
        }
    }
    const auto free = std::find(isUsed.begin(), isUsed.end(), false);
    const QString number = QString::number(free - isUsed.begin());
    return free == isUsed.end() ? std::nullopt
                                : std::optional(Fix{Text::tr("Use %1").arg(number), number});
}

/// Returns the evaluator that takes the signal from the evaluator at `index`, or null. Without a
/// model the load order is unknown, so any other curve with the same signal counts.
const CurveEvaluator* conflictOf(const Mechanism& mechanism, int index) {
    const auto shares = [&](int other) {
        return *mechanism.evaluators[other].curve.signal ==
               *mechanism.evaluators[index].curve.signal;
    };
    for (int other = 0; other < std::ssize(mechanism.evaluators) && mechanism.models.empty();
         ++other) {
        if (mechanism.evaluators[other].curve.id != mechanism.evaluators[index].curve.id &&
            shares(other)) {
            return &mechanism.evaluators[other];
        }
    }
    const bool isSilenced = std::ranges::any_of(mechanism.bindings, [&](const Binding& each) {
        return each.evaluator == index && each.isSilenced;
    });
    for (const Binding& binding : mechanism.bindings) {
        if (isSilenced && !binding.isSilenced && shares(binding.evaluator)) {
            return &mechanism.evaluators[binding.evaluator];
        }
    }
    return nullptr;
}

} // namespace

bool isExportersHelper(const QString& node) {
    return node.endsWith("-OFFSET") || node.endsWith("-GEODE");
}

Diagnostics problemsOfName(const Curve& curve, const CurveSet& set) {
    if (const QString part = curve.name.section('-', 0, -2);
        isExportersHelper(curve.name) && curve.isMotion()) {
        return {warningAt(curve.id, {},
                          Text::tr("this node is the exporter's helper, and is not at the part's "
                                   "pivot; put the curve on \"%1\"")
                              .arg(part),
                          Fix{.label = Text::tr("Use \"%1\"").arg(part),
                              .edit = [part](Record& record) { record.name = part; }})};
    }
    if (set.child(Curve::recordType(), curve.name) != &curve) {
        return {warningAt(
            curve.id, {},
            curve.name.isEmpty()
                ? Text::tr("it has no name, so it is not exported; name it after its node")
                : Text::tr("an earlier curve has this name, so this one is not exported; name it "
                           "after another node"))};
    }
    if (curve.name.contains('/') || curve.name.contains('\\')) {
        return {warningAt(
            curve.id, {},
            Text::tr("no file can have this name, so the game will not find it; rename the node"))};
    }
    if (!isWindowsName(curve.name + ".xml")) {
        return {warningAt(curve.id, {},
                          Text::tr("no file on Windows can have this name; rename the node"))};
    }
    return {};
}

Diagnostics problemsOfBinding(const Mechanism& mechanism, int evaluator, const CurveSet& set,
                              bool lacksAModel) {
    const CurveEvaluator& own = mechanism.evaluators[evaluator];
    const auto binding = std::ranges::find(mechanism.bindings, evaluator, &Binding::evaluator);
    Diagnostics problems;
    if (binding == mechanism.bindings.end()) {
        if (!mechanism.models.empty() && !lacksAModel) {
            problems.push_back(unboundWarning(mechanism, own));
        }
    } else if (own.engine == Engine::Current && own.curve.isMotion() &&
               mechanism.models[binding->model]->nodes[binding->nodes[0]].local == glm::mat4(1)) {
        problems.push_back(
            warningAt(own.curve.id, {},
                      Text::tr("its node has no transform of its own, so Current may not move it; "
                               "move its pivot, or export an add-on, which gives each node one")));
    }
    if (const CurveEvaluator* conflict =
            own.engine == Engine::Legacy ? conflictOf(mechanism, evaluator) : nullptr) {
        problems.push_back(
            warningAt(own.curve.id, "signal",
                      conflict == &own
                          ? Text::tr("several nodes have this name, and under Legacy only the last "
                                     "of them moves; rename the others")
                          : Text::tr("\"%1\" has signal %2 too, and under Legacy only the last one "
                                     "loaded moves; give each its own")
                                .arg(conflict->curve.name, QString::number(*own.curve.signal)),
                      conflict == &own ? std::nullopt : freeSignal(set)));
    }
    return problems;
}

} // namespace sandtable::rrs
