#include "app/cli/probe_chains.h"

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "model/chains/chain.h"
#include "model/chains/chain_preview.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sandtable::app::cli {
namespace {

constexpr int mostTicks = 100'000;

std::shared_ptr<ChainRequest> requestOf(const QString& option, const QString& text,
                                        RequestKind kind) {
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^0*([1-9]\d{0,8}):(.+?)(?:[@:]([\d.]+))?$)").match(text);
    const auto request = std::make_shared<ChainRequest>();
    const Result<FieldValue> phase = parseField(*request->type().field("phase"), match.captured(3));
    if (!match.hasMatch() || (match.hasCaptured(3) && (!phase || kind != RequestKind::Chain))) {
        wrongUsage(Text::tr("--%1 takes a tick from 1 and a name, as in 3:MOVE; --request may add "
                            "a phase to stop at, as in 3:CHARGE@0.5")
                       .arg(option));
    }
    request->name = match.captured(2);
    request->tick.set(match.captured(1).toInt());
    request->kind.set(kind);
    if (phase) {
        request->phase.set(std::get<double>(*phase));
    }
    return request;
}

/// Returns the requests on the command line, in the order in which they were given.
std::vector<RecordPtr> requestsOf(const Invocation& call, const ChainGroup& group) {
    const std::map<QString, RequestKind> kinds{{"request", RequestKind::Chain},
                                               {"request-node", RequestKind::Node},
                                               {"jump", RequestKind::Set}};
    std::map<QString, int> taken;
    std::vector<RecordPtr> requests;
    for (const QString& option : call.options.optionNames()) {
        if (!kinds.contains(option)) {
            continue;
        }
        const QString name =
            requests
                .emplace_back(requestOf(option, call.options.values(option).at(taken[option]++),
                                        kinds.at(option)))
                ->name;
        if (kinds.at(option) == RequestKind::Node ? !group.nodeNames().contains(name)
                                                  : !group.child(Chain::recordType(), name)) {
            report({{.severity = Severity::Warning,
                     .message = Text::tr("the group has no %1, so the request fails in silence, as "
                                         "it would in the game")
                                    .arg(name)}});
        }
    }
    return requests;
}

template <class R> void removeAll(Record& parent) {
    std::erase_if(parent.children,
                  [](const RecordPtr& child) { return &child->type() == &R::recordType(); });
}

} // namespace

QList<QCommandLineOption> chainOptions() {
    return {
        {"ticks", Text::tr("The ticks of a group to play. The default is 20."), "N"},
        {"request",
         Text::tr("Requests a chain just before that tick, to stop at a phase if one is given. "
                  "Repeatable."),
         "TICK:CHAIN[@PHASE]"},
        {"request-node", Text::tr("Requests a node. Repeatable."), "TICK:NODE"},
        {"jump", Text::tr("Sets a chain at once, whatever the graph says. Repeatable."),
         "TICK:CHAIN"},
        {"scenario", Text::tr("Also plays the requests and situations that the set has saved.")}};
}

QJsonObject probeGroup(const Invocation& call, const Project& project, const ChainGroup& group) {
    auto set = static_cast<const ChainSet&>(*parentOf(project, group.id));
    const std::vector<const ChainGroup*> groups = set.all<ChainGroup>();
    const auto number = static_cast<int>(std::ranges::find(groups, &group) - groups.begin());
    if (group.all<Chain>().empty()) {
        badInput(Text::tr("the group has no chain to play; add one"));
    }
    const bool playsScenario = call.options.isSet("scenario");
    if (!playsScenario) {
        removeAll<Situation>(set);
    }
    changeRecord(set, group.id, [&](Record& own) {
        if (!playsScenario) {
            removeAll<ChainRequest>(own);
        }
        std::ranges::move(requestsOf(call, group), std::back_inserter(own.children));
    });

    const ChainPreview preview(
        set, *project.seed,
        static_cast<int>(integerValue(call, "ticks", {0, mostTicks}).value_or(20)));
    QJsonArray ticks;
    for (int tick = 1; tick <= preview.lastTick(); ++tick) {
        const ChainPreview::Step& step = preview.stepsOf(number)[tick];
        ticks << QJsonObject{{"tick", tick},
                             {"chain", step.played.chain().name},
                             {"phase", shortest(step.played.now().phase)},
                             {"done", step.played.isDone()},
                             {"sounds", QJsonArray::fromStringList(step.sounds)}};
    }
    return {{"ticks", ticks}};
}

} // namespace sandtable::app::cli
