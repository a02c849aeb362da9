#include "model/formats/scene/event_list.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/environment/effect.h"
#include "model/environment/sound.h"
#include "model/formats/battle_export.h"
#include "model/geometry/heading.h"
#include "model/placement/order.h"
#include "model/playback/events.h"

namespace sandtable {
namespace {

struct EventRow {
    const char* kind;
    QString record;
    UnitNumber unit;
    int count;
    glm::vec3 position;
    QString detail;
};

QByteArray textOfRow(int place, const EventRow& row) {
    QByteArray text = QByteArray::number(place) + ',' + row.kind + ',' +
                      csvCell(row.record).toUtf8() + ',' + QByteArray::number(row.unit) + ',' +
                      QByteArray::number(row.count) + ',';
    for (int axis = 0; axis < 3; ++axis) {
        appendNumber(text, row.position[axis], 2);
        text += ',';
    }
    return text + csvCell(row.detail).toUtf8() + '\n';
}

EventRow rowOfEvent(const Event& event, const Project& project) {
    constexpr std::array kinds{"death", "collapse", "order", "sound", "morale", "trigger"};
    constexpr std::array statuses{"steady", "wavering", "broken"};
    const Record* record = event.kind == EventKind::Order || event.kind == EventKind::Trigger
                               ? parentOf(project, event.record)
                               : findRecord(project, event.record);
    const auto* order = findRecord<Order>(*record, event.record);
    return {kinds[static_cast<std::size_t>(event.kind)],
            record->name,
            event.unit,
            event.count,
            event.place,
            event.kind == EventKind::Morale
                ? statuses[static_cast<std::size_t>(event.morale.status)]
            : order ? describe(*order->kind).key
                    : event.detail};
}

/// Returns none for the cue of a mark, whose effect has a cue of its own.
std::optional<EventRow> rowOfCue(const Cue& cue, const World& world) {
    if (const auto effect = std::ranges::find(world.effects, cue.rule, &CuedEffect::rule);
        effect != world.effects.end()) {
        const int heading = (qRound(headingOf(cue.direction)) + 360) % 360;
        return EventRow{"effect",  effect->record->name, noUnit,
                        cue.count, cue.position,         QString::number(heading)};
    }
    if (const auto sound = std::ranges::find(world.sounds, cue.rule, &CuedSound::rule);
        sound != world.sounds.end()) {
        return EventRow{"audio",      sound->record->name,
                        noUnit,       cue.count,
                        cue.position, QFileInfo(sound->record->file->absolute).fileName()};
    }
    return std::nullopt;
}

} // namespace

QString EventList::pathBeside(const QString& file) {
    const QFileInfo info(file);
    return info.dir().filePath(info.completeBaseName() + "_events.csv");
}

EventList::EventList(const Battle& battle, QIODevice& stream) : m_battle(battle), m_stream(stream) {
    stream.write(header);
}

void EventList::add(int place, const Frame& frame) {

    Events events;
    addEvents(m_battle, frame, events);
    QByteArray text;
    for (const Event& event : events) {
        text += textOfRow(place, rowOfEvent(event, *m_battle.project));
    }
    for (const Cue& cue : frame.cues) {
        if (const std::optional<EventRow> row =
                cue.frame == frame.number ? rowOfCue(cue, m_battle.world) : std::nullopt) {
            text += textOfRow(place, *row);
        }
    }
    m_stream.write(text);
}

} // namespace sandtable
