#include "tests/support/acting.h"

#include "model/animation/baked_skin.h"
#include "model/presentation/unit_pose.h"

namespace sandtable {

QByteArray exampleModels() {
    QByteArray text;
    for (const QByteArray name :
         {"soldier", "swordsman", "archer", "horse", "banner", "arrow", "tank"}) {
        text += "<model name='" + name + "' file=':/examples/" + name + ".glb'/>";
    }
    return text;
}

QByteArray slopeOf(float degrees, const Scratch& folder) {
    constexpr int side = 65;
    QImage ramp(side, side, QImage::Format_Grayscale16);
    for (int y = 0; y < side; ++y) {
        std::fill_n(reinterpret_cast<quint16*>(ramp.scanLine(y)), side, y * 65'535 / (side - 1));
    }
    ramp.save(folder.path("ramp.png"));
    return QString("<terrain size='100' height='%1' file='%2'/>")
        .arg(100 * std::tan(glm::radians(degrees)))
        .arg(folder.path("ramp.png"))
        .toUtf8();
}

const Model& modelOf(const Battle& battle, UnitNumber unit) {
    return *battle.batchOf(unit).appearance.bakedSkin->model;
}

Figure::Figure(const Battle& battle, const Frame& frame, UnitNumber unit, RagdollCache& ragdolls)
    : pose(hasClosePoses(battle.batchOf(unit)) ? closePoseOf(battle, frame, unit, ragdolls)
                                               : UnitPose(battle, frame, unit).posedModel()),
      outfit(outfitOf(battle, unit)) {
    for (glm::mat4& node : pose.nodes) {
        node = UnitPose(battle, frame, unit).worldTransform().matrix() * node;
    }
}

Figure::Figure(const Battle& battle, const Frame& frame, UnitNumber unit)
    : Figure(battle, frame, unit, *std::make_unique<RagdollCache>(RagdollCache::Timing::AtOnce)) {}

glm::vec3 Figure::positionOf(const QString& node) const {
    return pose.nodes[pose.model->findNode(node).value()][3];
}

std::vector<glm::vec3> Figure::verticesOf(const QString& node) const {
    const Model& model = *pose.model;
    const int top = node.isEmpty() ? 0 : model.findNode(node).value();
    std::vector<glm::vec3> points;
    for (const Mesh& mesh : model.meshes) {
        for (std::size_t vertex = 0; vertex < mesh.positions.size() && mesh.isPartOf(outfit);
             ++vertex) {
            if (!model.isWithin(mesh.nodeMoving(vertex), top)) {
                continue;
            }
            const glm::mat4 matrix = mesh.influences.empty()
                                         ? pose.nodes[mesh.node]
                                         : mesh.influences[vertex].blend([&](int joint) {
                                               return pose.nodes[mesh.joints[joint].node] *
                                                      mesh.joints[joint].inverseBind;
                                           });
            points.emplace_back(matrix * glm::vec4(mesh.positions[vertex], 1));
        }
    }
    return points;
}

} // namespace sandtable
