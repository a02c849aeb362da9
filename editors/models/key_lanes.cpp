#include "editors/models/key_lanes.h"

#include "model/document/edits.h"

namespace sandtable::editors {
namespace {

TrackView::Options keyLaneOptions() {
    return {.moveName = KeyLanes::tr("Move Key"),
            .ruler = TrackView::Ruler(),
            .namesWidth = 130,
            .nameIndent = 6,
            .rightMargin = 16,
            .laneHeight = 20};
}

} // namespace

KeyLanes::KeyLanes(Workbench& bench, Preview& preview)
    : TrackView(bench.document, bench.selection, preview.playhead, keyLaneOptions()),
      m_preview(preview) {
    setObjectName("keyLanes");
    setFocusPolicy(Qt::StrongFocus);
    connect(&preview, &Preview::changed, this, &KeyLanes::refresh);
    // The clip's length becomes known with its first frame.
    connect(&preview, &Preview::frameChanged, viewport(), qOverload<>(&QWidget::update));
    connect(this, &TrackView::itemHeld, this, [this](int frame) {
        m_preview.playhead.setPlaying(false);
        m_preview.playhead.seek(frame);
    });
}

std::optional<int> KeyLanes::laneOf(const QString& node) const {
    return indexOf(lanes(), [&](const Lane& lane) { return lane.name == node; });
}

void KeyLanes::refresh() {
    const KeyedClip* clip = m_preview.keyedClip();
    if (!clip) {
        clear();
        return;
    }
    std::vector<Lane> all;
    const auto laneFor = [&](const QString& node) -> Lane& {
        const auto lane = std::ranges::find(all, node, &Lane::name);
        return lane != all.end()
                   ? *lane
                   : all.emplace_back(Lane{.name = node, .isDimmed = node != m_preview.node()});
    };
    for (const NodeKey* key : clip->all<NodeKey>()) {
        laneFor(key->name).items.push_back({.frame = *key->frame, .record = key->id});
    }
    if (!m_preview.node().isEmpty()) {
        laneFor(m_preview.node());
    }
    setLanes(std::move(all));
}

void KeyLanes::moveItem(Project& project, const LaneItem& item, int frame) const {
    setField(project, item.record, *NodeKey::recordType().field("frame"),
             static_cast<double>(std::clamp(frame, 0, m_preview.playhead.lastFrame())));
}

bool KeyLanes::selectLane(int lane) {
    const QString node = lanes()[lane].name; // A copy, as selecting the node replaces the lanes.
    m_preview.playhead.setPlaying(false);
    m_preview.selectNode(node);
    return true;
}

} // namespace sandtable::editors
