#include "model/chains/bone_masks.h"
#include "model/chains/chain_problems.h"
#include "model/chains/graph_edits.h"
#include "model/chains/graph_layout.h"
#include "model/core/record_tree.h"
#include "tests/support/perimeter.h"

#include <gmock/gmock.h>

#include <set>

namespace sandtable {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

ChainGroup groupOf(const QByteArray& chains) {
    return *projectWithGroup(chainsOf(chains)).all<ChainSet>().at(0)->all<ChainGroup>().at(0);
}

std::vector<std::string> messagesOf(const Diagnostics& problems) {
    std::vector<std::string> messages;
    for (const Diagnostic& problem : problems) {
        messages.push_back(problem.message.toStdString());
    }
    return messages;
}

std::vector<std::string> problemsIn(const QByteArray& chains) {
    return messagesOf(problemsOfGraphs(*projectWithGroup(chainsOf(chains)).all<ChainSet>().at(0)));
}

TEST(ChainProblems, NameWhatWouldNotPlay) {
    EXPECT_THAT(problemsIn(soldierChains), ElementsAre());
    EXPECT_THAT(problemsIn("STOP a 0 0 A A"), ElementsAre(HasSubstr("period 0")));
    EXPECT_THAT(problemsIn("STOP a 0 1 A A; STOP b 0 1 A A"), ElementsAre(HasSubstr("repeated")));
    EXPECT_THAT(problemsIn("RESET a 0 -500 A B"), ElementsAre(HasSubstr("backwards from phase 0")));
}

TEST(GraphEdits, AReverseChainPlaysTheSameClipBack) {
    ChainGroup group = groupOf("TAKEOFF on 0 500 GROUND FLIGHT; MOVE fly 0 1 FLIGHT FLIGHT");
    addReverse(group, *group.all<Chain>().front(), {});
    const Chain& reverse = *group.all<Chain>().at(1);
    EXPECT_EQ(QStringList({reverse.name, *reverse.clip, *reverse.begin, *reverse.end}).join(' '),
              "LANDING on FLIGHT GROUND");
    EXPECT_EQ(*reverse.period, -500);
    EXPECT_EQ(*reverse.phase, 1);
}

TEST(GraphEdits, ChainsAreReorderedPastOtherRecordsAndNodesRenamedAndRemoved) {
    ChainGroup group = groupOf("A a 0 1 X Y");
    placeNode(group, "Y", {5, 6});
    group.children.push_back(groupOf("B a 0 1 Y Z").children.front());
    reorder(group, group.children.back()->id, -3);
    renameNode(group, "Y", "W");
    EXPECT_EQ(group.nodeNames().join(' '), "W Z X");
    EXPECT_EQ(group.all<NodePlace>().at(0)->name, "W");
    removeNode(group, "Z");
    EXPECT_EQ(group.nodeNames().join(' '), "X W");
}

TEST(GraphLayout, PutsEachStageNextToTheOneBefore) {
    QByteArray chains = "ON a 0 1 ON ON; OPEN a 0 1 ON OPENED; UP a 0 1 ON UPGRADE";
    for (int stage = 1; stage <= 8; ++stage) {
        chains += QString("; B a 0 1 B%1 B%2").arg(stage - 1).arg(stage).toLatin1();
    }
    const ChainGroup group = groupOf(chains);
    const std::map<QString, QPoint> cells = gridLayoutOf(group);
    std::set<std::pair<int, int>> taken;
    for (const auto& [name, cell] : cells) {
        taken.emplace(cell.x(), cell.y());
    }
    EXPECT_EQ(taken.size(), 12U);
    for (const Chain* chain : group.all<Chain>()) {
        EXPECT_LE((cells.at(*chain->begin) - cells.at(*chain->end)).manhattanLength(), 1)
            << chain->end->toStdString();
    }
}

/// Each node slides by 1 in the first clip, and by 10 in the second.
ModelPtr slidingModel() {
    auto model = std::make_shared<Model>();
    model->nodes = {{"hull", -1}, {"Group Gun", 0}, {"barrel", 1}, {"group dish", 0}};
    for (const float way : {1.0F, 10.0F}) {
        Clip& clip = model->clips.emplace_back(Clip{way == 1 ? "Main" : "fire", 2});
        for (int node = 0; node < 4; ++node) {
            clip.motions.push_back({node, {{0, 2}, {{0, 0, 0}, {way, 0, 0}}}});
        }
    }
    return model;
}

/// Of each node from its parent, at the end of that tick.
auto slidesOf(const QByteArray& groups, float tick) {
    const ModelPtr model = slidingModel();
    const PosedModel pose = poseModel(
        model,
        ChainPreview(
            *projectOf("<chainSet name='S'>" + groups + "</chainSet>").all<ChainSet>().at(0), 1),
        tick + 1);
    std::vector<int> hundredths;
    for (std::size_t node = 0; node < 4; ++node) {
        hundredths.push_back(
            qRound(100 * (pose.nodes[node][3].x -
                          (node == 0 ? 0 : pose.nodes[model->nodes[node].parent][3].x))));
    }
    return hundredths;
}

TEST(BoneMasks, EachGroupDrivesItsOwnPart) {
    const QByteArray root = chainsOf("STOP fire 0 1000 A A") + "</group>";
    const QByteArray gun = "<group node='BARREL'>" + chainsOf("FIRE main 0 500 A A") + "</group>";
    EXPECT_THAT(slidesOf("<group>" + root + gun, 2), ElementsAre(200, 40, 40, 0));
    EXPECT_THAT(slidesOf("<group setPhaseRecursive='true'>" + root + gun, 2),
                ElementsAre(200, 40, 40, 20));
}

TEST(BoneMasks, AnUnknownClipLeavesTheOneBeforeInPlace) {
    EXPECT_THAT(slidesOf("<group>" + chainsOf("STOP fire 0 1 A A; MOVE Main 0 1000 A A") +
                             "<request name='MOVE'/></group>",
                         5),
                ElementsAre(300, 0, 0, 0));
    const Project project = projectOf("<chainSet name='S'><group/><group node='group tail'>" +
                                      chainsOf("STOP wag 0 1 A A") + "</group></chainSet>");
    EXPECT_THAT(
        messagesOf(problemsWithModel(*project.all<ChainSet>().at(0), *slidingModel())),
        ElementsAre(HasSubstr("no node named \"group tail\""), HasSubstr("\"wag\" is unknown")));
}

} // namespace
} // namespace sandtable
