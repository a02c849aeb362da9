#include "editors/timeline/lanes_view.h"

#include "editors/timeline/survivors_plot.h"
#include "model/cameras/film.h"
#include "model/core/frame_time.h"
#include "model/core/timed.h"

#include <QMenu>

namespace sandtable::editors {
namespace {

TrackView::Options battleLaneOptions() {
    return {.moveName = LanesView::tr("Move in Time"),
            .emptyText = LanesView::tr("Select an army to give it orders and keys."),
            .nameIndent = 12,
            .fillsLanes = true,
            .selectsSeveral = true,
            .itemColor = QPalette::PlaceholderText};
}

QString emptyTextOf(const Record& owner) {
    return dynamic_cast<const Film*>(&owner)
               ? LanesView::tr(
                     "No shots yet. Select a camera, move the playhead, and press Add Shot.")
           : dynamic_cast<const Camera*>(&owner)
               ? LanesView::tr("No keys yet. Move the playhead and the view, and press Key Camera.")
               : LanesView::tr("Nothing yet. Move the playhead, and press Order or Key.");
}

bool showsInLanes(const Event& event) {
    return event.kind == EventKind::Trigger || event.kind == EventKind::Morale;
}

} // namespace

LanesView::LanesView(Workbench& bench, const RecordActions& actions, const SurvivorsPlot& plot)
    : TrackView(bench.document, bench.selection, bench.playhead, battleLaneOptions()),
      m_bench(bench), m_actions(actions), m_plot(plot) {
    setObjectName("lanes");
    connect(&plot, &SurvivorsPlot::laidOut, viewport(), qOverload<>(&QWidget::update));
    bench.follow(this, [this] { refresh(); });
    // Triggers and morale show as they are simulated.
    connect(&bench.live, &LiveBattle::historyGrew, this, [this] {
        const Events& events = m_bench.live.events();
        if (const auto count = std::ranges::count_if(events, showsInLanes);
            std::exchange(m_eventsShown, count) != count) {
            refresh();
        }
    });
    connect(&bench.live, &LiveBattle::finished, this, &LanesView::refresh);
    connect(&bench.selection, &Selection::changed, this, &TrackView::revealSelection,
            Qt::QueuedConnection);
}

void LanesView::refresh() {

    std::vector<Lane> all = m_battleLanes.update(m_bench);
    for (Lane& lane : all) {
        lane.emptyText = m_bench.selection.contains(lane.owner)
                             ? emptyTextOf(*findRecord(m_bench.project(), lane.owner))
                             : QString();
    }
    setLanes(std::move(all));
    setMaximumHeight(contentHeight());
}

QString LanesView::tooltipOf(const LaneItem& item) const {
    return item.record == RecordId::None
               ? item.label
               : tr("%1\nDrag to move it in time; Shift turns snapping off.").arg(item.label);
}

void LanesView::moveItem(Project& project, const LaneItem& item, int frame) const {
    const double fps = *project.fps;
    const int lastFrame = *project.frames;
    changeRecords(project, m_bench.selection.ids(), [&](Record& record) {
        if (auto* timed = dynamic_cast<Timed*>(&record)) {
            const int start = std::min(lastFrame, frameAtTime(*timed->time, fps));
            timed->time.set(timeOfFrame(std::clamp(start + frame - item.frame, 0, lastFrame), fps));
        }
    });
}

std::vector<int> LanesView::snapFrames(int frame) const {
    const double fps = *m_bench.project().fps;
    return {frameAtTime(std::round(frame / fps), fps), m_bench.playhead.frame()};
}

TimeAxis LanesView::layOutAxis() const {
    const int lastFrame = m_bench.playhead.lastFrame();
    return {m_plot.xOfFrame(0), m_plot.xOfFrame(std::max(1, lastFrame)), lastFrame};
}

void LanesView::showMenu(const Hit& hit, QPoint globalPixel) {
    const Record* owner =
        hit.lane ? findRecord(m_bench.project(), lanes()[*hit.lane].owner) : nullptr;
    if (!owner) {
        return;
    }
    if (!m_bench.selection.contains(hit.record())) {
        m_bench.selection.select({hit.item ? hit.item->record : owner->id});
    }
    // The menu's actions add their records at the playhead, so it moves to the mouse.
    if (!hit.isOverNames) {
        m_bench.playhead.seek(hit.frame);
    }
    QMenu menu(this);
    menu.addActions(m_bench.toolsFor(owner->type()).actions);
    if (hit.item) {
        menu.addSeparator();
        menu.addActions(m_actions.all());
    }
    menu.exec(globalPixel);
}

} // namespace sandtable::editors
