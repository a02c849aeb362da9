#include "editors/common/graphs/graph_view.h"
#include "tests/gui/support/editor.h"

#include <QPainter>
#include <QWheelEvent>

// The shared graph view on its own, with a made-up graph.

namespace sandtable {
namespace {

/// Two nodes side by side, joined by a labelled edge with handles. It records the gestures.
class SampleGraph : public GraphView {
public:
    SampleGraph() : GraphView({}) {
        setBounds({0, 0, 300, 40});
        resize(500, 300);
        show();
        EXPECT_TRUE(QTest::qWaitForWindowExposed(this));
    }

    using GraphView::invalidate;
    using GraphView::setBounds;

    [[nodiscard]] GraphHit hitAtPoint(QPointF point) const { return hitAt(mapFromScene(point)); }

    void turnWheel(QPoint pixel, int notches) const {
        QWheelEvent event(pixel, mapToGlobal(pixel), {}, {0, 120 * notches}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(viewport(), &event);
    }

    QColor fill = Qt::red;
    GraphHit hovered;
    std::vector<GraphDrag> finished;
    int reverted = 0;
    std::vector<GraphHit> menus;

protected:
    [[nodiscard]] GraphDrawing describe() const override {
        const GraphNode first{.box = {.rect = {0, 0, 80, 40}, .fill = fill},
                              .port = QPointF(80, 20)};
        const GraphNode second{.box = {.rect = {220, 0, 80, 40}, .fill = fill}};
        const GraphEdge edge{.line = QList{QPointF(100, 20), QPointF(220, 20)},
                             .hasArrowhead = true,
                             .hasHandles = true,
                             .label = GraphBox{.rect = {150, 5, 30, 30}, .fill = fill}};
        return {.nodes = {first, second}, .edges = {edge}};
    }
    void hover(const GraphHit& hit) override { hovered = hit; }
    bool beginDrag(const GraphDrag& drag, bool /*adds*/) override { return drag.from.isOnNode(); }
    void finishDrag(const GraphDrag& drag) override { finished.push_back(drag); }
    void revertDrag() override { ++reverted; }
    void showMenu(const GraphHit& hit, QPoint /*pixel*/) override { menus.push_back(hit); }
};

TEST(GraphView, EachPartOfAGraphIsHit) {
    using enum GraphHit::Kind;
    SampleGraph graph;
    EXPECT_EQ(graph.hitAtPoint({40, 20}), GraphHit({Node, 0}));
    EXPECT_EQ(graph.hitAtPoint({78, 20}), GraphHit({Port, 0}));
    EXPECT_EQ(graph.hitAtPoint({100, 20}), GraphHit({EdgeBegin, 0}));
    EXPECT_EQ(graph.hitAtPoint({130, 22}), GraphHit({Edge, 0}));
    EXPECT_EQ(graph.hitAtPoint({160, 8}), GraphHit({Edge, 0}));
    EXPECT_EQ(graph.hitAtPoint({223, 20}), GraphHit({EdgeEnd, 0}));
    EXPECT_EQ(graph.hitAtPoint({130, 30}), GraphHit());

    QTest::mouseMove(graph.windowHandle(), graph.mapFromScene({260, 20}));
    EXPECT_EQ(graph.hovered, GraphHit({Node, 1}));
}

TEST(GraphView, TheGraphIsFittedUntilItIsPanned) {
    SampleGraph graph;
    EXPECT_EQ(graph.zoom(), 1);
    EXPECT_EQ(graph.mapFromScene({150, 20}), QPoint(250, 150));
    graph.setBounds({0, 0, 972, 40}); // With its margins, twice as wide as the view.
    EXPECT_EQ(graph.zoom(), 0.5);

    const QPoint before = graph.mapFromScene({0, 0});
    drag(*graph.windowHandle(), Qt::MiddleButton, {50, 50}, {30, 20});
    graph.setBounds({0, 0, 300, 40});
    EXPECT_EQ(graph.mapFromScene({0, 0}), before + QPoint(30, 20));
    graph.fit();
    EXPECT_EQ(graph.mapFromScene({150, 20}), QPoint(250, 150));
}

TEST(GraphView, TheWheelZoomsAboutTheMouse) {
    SampleGraph graph;
    const QPoint mouse = graph.mapFromScene({40, 20});
    graph.turnWheel(mouse, 50);
    EXPECT_EQ(graph.zoom(), 3);
    EXPECT_EQ(graph.mapFromScene({40, 20}), mouse);
}

TEST(GraphView, APartIsRevealedAtALegibleSize) {
    SampleGraph graph;
    graph.reveal({0, 0, 80, 40});
    EXPECT_EQ(graph.mapFromScene({150, 20}),
              QPoint(250, 150)); // It was in sight, so nothing moved.
    graph.setBounds({0, 0, 5000, 40});
    EXPECT_LT(graph.zoom(), 0.1);
    graph.reveal({4000, 0, 80, 40});
    EXPECT_GT(graph.zoom(), 0.7);
    EXPECT_LT((graph.mapFromScene({4040, 20}) - QPoint(250, 150)).manhattanLength(), 4);
}

TEST(GraphView, TitlesKeepTheirSizeWhenZoomedOut) {
    const QFont font;
    GraphDrawing drawing;
    for (const double x : {1000, 1010, 1020, 1030}) {
        const QRectF box(x, 1000, 80, 40);
        drawing.nodes.push_back(
            {{box, 4, QPen(Qt::black), Qt::red, {{"A title", box, font, Qt::red, true}}}});
    }
    QImage image(200, 200, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    drawing.paintTitles(painter, QTransform::fromScale(0.1, 0.1), image.rect(), font);
    // Three titles find room, one above another, and the fourth is left out.
    const QSize title = QFontMetrics(font).size(0, "A title");
    EXPECT_NEAR(static_cast<double>(countPixels(image, isRed)) / (title.width() * title.height()),
                3, 0.6);
}

TEST(GraphView, ALinkIsDraggedOrCancelled) {
    SampleGraph graph;
    const QPoint port = graph.mapFromScene({80, 20});
    drag(*graph.windowHandle(), Qt::LeftButton, port, {180, 0},
         [&] { QTest::keyClick(&graph, Qt::Key_Escape); });
    EXPECT_EQ(graph.reverted, 1);
    drag(*graph.windowHandle(), Qt::LeftButton, {10, 10}, {180, 0}); // The subclass refuses this.
    EXPECT_TRUE(graph.finished.empty());

    drag(*graph.windowHandle(), Qt::LeftButton, port, {2, 0});
    drag(*graph.windowHandle(), Qt::LeftButton, port, {180, 0});
    ASSERT_EQ(graph.finished.size(), 2U);
    EXPECT_FALSE(graph.finished[0].hasMoved);
    EXPECT_TRUE(graph.finished[1].hasMoved);
    EXPECT_EQ(graph.finished[1].from, GraphHit({GraphHit::Kind::Port, 0}));
    EXPECT_EQ(graph.hitAt(graph.finished[1].now), GraphHit({GraphHit::Kind::Node, 1}));
}

TEST(GraphView, ARightClickOpensTheMenuButARightDragDoesNot) {
    SampleGraph graph;
    drag(*graph.windowHandle(), Qt::RightButton, graph.mapFromScene({40, 20}), {60, 0});
    EXPECT_TRUE(graph.menus.empty());
    QTest::mouseClick(graph.windowHandle(), Qt::RightButton, {}, graph.mapFromScene({260, 20}));
    ASSERT_EQ(graph.menus.size(), 1U);
    EXPECT_EQ(graph.menus[0], GraphHit({GraphHit::Kind::Node, 1}));
}

TEST(GraphView, TheGraphIsDescribedAgainOnceInvalidated) {
    SampleGraph graph;
    const auto colorOfNode = [&] {
        return graph.grab().toImage().pixelColor(graph.mapFromScene({40, 20})).rgb();
    };
    EXPECT_EQ(colorOfNode(), qRgb(255, 0, 0));
    graph.fill = Qt::blue;
    graph.invalidate();
    EXPECT_EQ(colorOfNode(), qRgb(0, 0, 255));
}

} // namespace
} // namespace sandtable
