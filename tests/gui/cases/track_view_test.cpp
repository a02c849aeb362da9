#include "editors/common/tracks/track_view.h"
#include "tests/gui/support/editor.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QToolTip>

// The shared track view on its own, with made-up lanes.

namespace sandtable {
namespace {

/// What a track view works on. It is a base class so that it is built before the view.
struct TrackData {
    Document document;
    Selection selection;
    Playhead playhead;
};

/// Frames 0 to 100 at 4 pixels each, and two lanes. The first has a key whose frame is the
/// project's `frames`, so that a drag is a real edit. The second has a bar and a block.
class SampleTracks : public TrackData, public TrackView {
public:
    static constexpr RecordId owner{1};
    static constexpr RecordId key{2};
    static constexpr RecordId bar{3};

    SampleTracks()
        : TrackView(document, selection, playhead,
                    {.moveName = "Move",
                     .ruler = Ruler(),
                     .namesWidth = 100,
                     .rightMargin = 20,
                     .laneHeight = 20,
                     .selectsSeveral = true}) {
        playhead.setSpan(100, 30);
        document.transact("Start", [](Project& project) { project.frames.set(20); });
        connect(&document, &Document::changed, this, [this] { refresh(); });
        refresh();
        resize(520, 100);
        show();
        EXPECT_TRUE(QTest::qWaitForWindowExposed(this));
    }

    [[nodiscard]] int keyFrame() const { return *document.project().frames; }

    void click(QPoint pixel, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::mouseClick(windowHandle(), Qt::LeftButton, modifiers, pixel);
    }
    void dragBy(QPoint from, int pixels, const std::function<void()>& midway = {}) const {
        drag(*windowHandle(), Qt::LeftButton, from, {pixels, 0}, midway);
    }

    std::optional<Hit> menuHit;

protected:
    void moveItem(Project& project, const LaneItem& /*item*/, int frame) const override {
        project.frames.set(frame);
    }
    [[nodiscard]] std::vector<int> snapFrames(int /*frame*/) const override { return {50}; }
    void showMenu(const Hit& hit, QPoint /*globalPixel*/) override { menuHit = hit; }

private:
    void refresh() {
        const LaneItem mark{.frame = keyFrame(), .record = key, .tip = "a < b"};
        const LaneItem order{
            .shape = LaneItem::Shape::Bar, .frame = 10, .endFrame = 40, .record = bar};
        const LaneItem block{.shape = LaneItem::Shape::Block, .frame = 60, .endFrame = 90};
        setLanes({{.name = "Keys", .owner = owner, .items = {mark}},
                  {.name = "Spans", .items = {order, block}}});
    }
};

TEST(TrackView, TheAxisShowsLateFramesAtItsEndButReadsBeyondIt) {
    const TimeAxis axis{100, 500, 100};
    EXPECT_EQ(axis.xOf(25), 200);
    EXPECT_EQ(axis.xOf(130), 500);
    EXPECT_EQ(axis.frameAt(201), 25);
    EXPECT_EQ(axis.frameAt(540), 110);
    EXPECT_EQ(TimeAxis().frameAt(0), 0);
}

TEST(TrackView, ADragScrubsWhereNoItemCanBeMoved) {
    SampleTracks tracks;
    tracks.playhead.setPlaying(true);
    tracks.dragBy(tracks.pixelAt(1, 70), 40);
    EXPECT_FALSE(tracks.playhead.isPlaying());
    EXPECT_EQ(tracks.playhead.frame(), 80);
    tracks.click({tracks.axis().xOf(20), 8}); // On the ruler, above the key.
    EXPECT_EQ(tracks.playhead.frame(), 20);
    EXPECT_TRUE(tracks.selection.records().empty());

    tracks.clear();
    tracks.click(tracks.pixelAt(0, 70));
    EXPECT_EQ(tracks.playhead.frame(), 20);
}

TEST(TrackView, ClicksSelectItemsAndTheOwnersOfLanes) {
    SampleTracks tracks;
    tracks.click(tracks.pixelOf(SampleTracks::key).value());
    tracks.click(tracks.pixelAt(1, 30), Qt::ControlModifier);
    EXPECT_EQ(tracks.selection.records(), std::vector({SampleTracks::key, SampleTracks::bar}));
    tracks.click(tracks.pixelAt(1, 30));
    EXPECT_EQ(tracks.selection.records(), std::vector{SampleTracks::bar});
    tracks.click({30, tracks.pixelAt(0, 0).y()});
    EXPECT_EQ(tracks.selection.records(), std::vector{SampleTracks::owner});
    EXPECT_EQ(tracks.playhead.frame(), 0);

    QTest::mouseDClick(tracks.windowHandle(), Qt::LeftButton, {}, tracks.pixelAt(1, 30));
    EXPECT_EQ(tracks.playhead.frame(), 10);
}

TEST(TrackView, ADragIsOneStepOfHistoryAndEscapeCancelsIt) {
    SampleTracks tracks;
    const QPoint key = tracks.pixelOf(SampleTracks::key).value();
    tracks.dragBy(key, 3);
    EXPECT_EQ(tracks.keyFrame(), 20);
    tracks.dragBy(key, 40, [&] {
        EXPECT_EQ(tracks.keyFrame(), 30);
        QTest::keyClick(&tracks, Qt::Key_Escape);
    });
    EXPECT_EQ(tracks.keyFrame(), 20);
    EXPECT_EQ(tracks.document.history().count(), 1);

    tracks.dragBy(key, 40, [&] {
        tracks.playhead.setSpan(200, 30);
        EXPECT_EQ(tracks.axis().lastFrame, 100);
    });
    EXPECT_EQ(tracks.axis().lastFrame, 200);
    EXPECT_EQ(tracks.keyFrame(), 30);
    EXPECT_EQ(tracks.document.history().count(), 2);
    EXPECT_EQ(tracks.document.history().undoText(), "Move");
}

TEST(TrackView, ADraggedItemSnaps) {
    SampleTracks tracks;
    tracks.dragBy(tracks.pixelAt(0, 20), 4 * 29);
    EXPECT_EQ(tracks.keyFrame(), 50);
    tracks.dragBy(tracks.pixelAt(0, 50), 4 * 2);
    EXPECT_EQ(tracks.keyFrame(), 52);
}

TEST(TrackView, TheTooltipAndTheMenuKnowWhatIsUnderTheMouse) {
    SampleTracks tracks;
    const QPoint key = tracks.pixelOf(SampleTracks::key).value();
    QHelpEvent help(QEvent::ToolTip, key, tracks.mapToGlobal(key));
    QCoreApplication::sendEvent(tracks.viewport(), &help);
    EXPECT_EQ(QToolTip::text(), "<p>a &lt; b</p>");

    const QPoint bar = tracks.pixelAt(1, 30);
    QContextMenuEvent menu(QContextMenuEvent::Mouse, bar, tracks.mapToGlobal(bar));
    QCoreApplication::sendEvent(tracks.viewport(), &menu);
    ASSERT_TRUE(tracks.menuHit);
    EXPECT_EQ(tracks.menuHit->lane, 1);
    EXPECT_EQ(tracks.menuHit->record(), SampleTracks::bar);
    EXPECT_EQ(tracks.menuHit->frame, 30);
}

TEST(TrackView, ASelectedLaneIsScrolledIntoSight) {
    SampleTracks tracks;
    std::vector<Lane> lanes(10);
    lanes.back().owner = SampleTracks::owner;
    tracks.setLanes(lanes);
    tracks.selection.select({SampleTracks::owner});
    tracks.revealSelection();
    EXPECT_EQ(tracks.verticalScrollBar()->value(), 120);
    EXPECT_EQ(tracks.pixelAt(9, 0).y(), 90);
}

} // namespace
} // namespace sandtable
