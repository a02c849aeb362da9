#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/cli/probe_chains.h"
#include "app/cli/probe_structure.h"
#include "model/chains/chain.h"
#include "model/core/limits.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/curves/mechanism.h"
#include "model/document/record_path.h"
#include "model/structures/structure.h"

#include <charconv>

namespace sandtable::app::cli {
namespace {

float numberValue(const Invocation& call, const QString& option, double otherwise) {
    const Result<double> number =
        call.options.isSet(option) ? parseNumber(call.options.value(option)) : otherwise;
    if (!number) {
        wrongUsage(QString("--%1: %2").arg(option, number.error().message));
    }
    return static_cast<float>(*number);
}

QJsonObject probeCurve(const Invocation& call, const OpenedProject& opened, const Curve& curve) {
    auto set = static_cast<const CurveSet&>(*parentOf(opened.project, curve.id));
    if (call.options.isSet("engine")) {
        const Field& engine = *set.type().field("engine");
        assign(set, engine,
               require(parseField(engine, call.options.value("engine")), ExitCode::WrongUsage));
    }
    const glm::vec3 values(numberValue(call, "signal", 0), numberValue(call, "signal2", 0),
                           numberValue(call, "signal3", 0));
    const float dt = numberValue(call, "dt", 1 / *set.fps);
    if (dt < 0) {
        wrongUsage(Text::tr("--dt cannot be negative"));
    }
    const qint64 steps = integerValue(call, "steps", {0, limits::frames}).value_or(1);

    const Mechanism mechanism =
        call.formats.mechanismOf(set, *battleOf(call, opened, DowngradedErrors::WithStandIns));
    const std::optional<int> index = mechanism.evaluatorOf(curve.id);
    if (!index) {
        return {{"x", 0}, {"value", 0}, {"moves", false}};
    }
    const CurveEvaluator& evaluator = mechanism.evaluators[*index];
    const glm::vec3 used(1, evaluator.signalNumbers[1].has_value(),
                         evaluator.signalNumbers[2].has_value());
    CurveState state = evaluator.start();
    for (qint64 step = 0; step < steps; ++step) {
        evaluator.step(state, values * used, dt);
    }
    const std::optional<float> value = evaluator.output(state);
    return {{"x", shortest(evaluator.input(state))},
            {"value", shortest(value.value_or(0))},
            {"moves", value.has_value()}};
}

ExitCode probe(const Invocation& call) {
    const OpenedProject opened = projectOf(call);
    const PathTarget target =
        require(resolvePath(opened.project, call.options.positionalArguments().at(1)),
                ExitCode::WrongUsage);
    const auto* curve = dynamic_cast<const Curve*>(target.record);
    const auto* group = dynamic_cast<const ChainGroup*>(target.record);
    const auto* structure = dynamic_cast<const Structure*>(target.record);
    if ((!curve && !group && !structure) || target.field) {
        wrongUsage(Text::tr(
            "only a curve, a group or a structure can be probed: curveSet/NAME/curve/NAME, "
            "chainSet/NAME/group/NAME or structure/NAME"));
    }
    if (!curve) {
        battleOf(call, opened, DowngradedErrors::WithStandIns);
    }
    print(curve   ? probeCurve(call, opened, *curve)
          : group ? probeGroup(call, opened.project, *group)
                  : probeStructure(call, opened.project, *structure));
    return ExitCode::Success;
}

} // namespace

Command probeCommand() {
    return {.name = "probe",
            .synopsis = "PROJECT PATH [--signal S] [--dt SECONDS] [--steps N] [--engine E] "
                        "[--ticks N] [--request TICK:CHAIN]… [--destroy SLOTS]",
            .summary = Text::tr(
                "Plays curveSet/S/curve/C, chainSet/S/group/G or structure/S, and prints JSON."),
            .options =
                QList<QCommandLineOption>{
                    {"signal", Text::tr("The signal's value. The default is 0."), "S"},
                    {"signal2", Text::tr("That of its second signal, if it has one."), "S"},
                    {"signal3", Text::tr("That of its third."), "S"},
                    {"dt", Text::tr("The length of a frame, instead of the set's."), "SECONDS"},
                    {"steps", Text::tr("The frames to play. The default is 1."), "N"},
                    {"engine", Text::tr("legacy or current, instead of the set's."), "E"},
                    destroyOption(),
                    setOption()} +
                chainOptions(),
            .operands = {2, 2},
            .run = probe};
}

} // namespace sandtable::app::cli
