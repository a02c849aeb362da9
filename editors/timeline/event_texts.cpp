#include "editors/timeline/event_texts.h"

#include "editors/common/record_actions.h"
#include "model/placement/trigger.h"

namespace sandtable::editors {

QString labelOf(EventKind kind) {
    switch (kind) {
    case EventKind::Death: return Text::tr("Deaths");
    case EventKind::Collapse: return Text::tr("Collapses");
    case EventKind::Order: return Text::tr("Orders");
    case EventKind::Sound: return Text::tr("Sounds");
    case EventKind::Morale: return Text::tr("Morale");
    case EventKind::Trigger: return Text::tr("Triggers");
    }
    return {};
}

QColor colorOf(EventKind kind) {
    constexpr std::array<QRgb, 6> colors{0xd9584a, 0xe6a23c, 0x45b3d6,
                                         0x9a8fd0, 0xe07bb5, 0x7cc96b};
    return colors[static_cast<std::size_t>(kind)];
}

QString moraleText(const MoraleState& morale) {
    switch (morale.status) {
    case MoraleStatus::Steady:
        return morale.ralliedOn == morale.since ? Text::tr("Rallied") : Text::tr("Steady");
    case MoraleStatus::Wavering: return Text::tr("Wavering from %1").arg(causesText(morale.stress));
    case MoraleStatus::Broken: return Text::tr("Broken by %1").arg(causesText(morale.stress));
    }
    return {};
}

QString textOf(const Event& event, const Battle& battle) {
    const Record& record = *findRecord(*battle.project, event.record);
    const QString who =
        event.count == 1 && event.unit != noUnit
            ? SoldierId{event.record, battle.indexInArmy(event.unit)}.nameIn(*battle.project)
            : Text::tr("%1 of %2").arg(QString::number(event.count), record.name);
    switch (event.kind) {
    case EventKind::Death: return Text::tr("Killed: %1").arg(who);
    case EventKind::Collapse: return Text::tr("%1 loses %2").arg(record.name, event.detail);
    case EventKind::Order:
        return Text::tr("%1: %2").arg(parentOf(*battle.project, record.id)->name,
                                      displayName(record));
    case EventKind::Sound: return Text::tr("%1 from %2").arg(event.detail, who);
    case EventKind::Morale: return Text::tr("%1: %2").arg(record.name, moraleText(event.morale));
    case EventKind::Trigger:
        return Text::tr("%1: triggered %2")
            .arg(parentOf(*battle.project, record.id)->name,
                 textWithTrigger(static_cast<const Order&>(record)));
    }
    return {};
}

void goTo(Workbench& bench, const Event& listed) {
    // The event is copied because seeking may change the list that holds it.
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
    const Event event = listed;
    const Battle& battle = *bench.live.battle();
    const std::optional<SoldierId> soldier =
        event.unit == noUnit
            ? std::nullopt
            : std::optional(SoldierId{event.record, battle.indexInArmy(event.unit)});
    bench.playhead.setPlaying(false);
    bench.playhead.seek(event.frame);
    if (findRecord(bench.project(), event.record)) {
        bench.selection.select({event.record}, soldier);
    }
    emit bench.placeWanted(event.place);
}

} // namespace sandtable::editors
