#include "plugins/perimeter/chains/aiming.h"

#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "model/assembly/node_edits.h"
#include "model/chains/bone_masks.h"
#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/geometry/trigonometry.h"
#include "plugins/perimeter/chains/turret.h"

#include <glm/gtc/matrix_transform.hpp>

namespace sandtable::perimeter {
namespace {

constexpr const char* groupPrefix = "group ";

/// Returns `logic X` for `group X`, and the reverse. Empty for any other name.
QString twinOf(const QString& name) {
    const QString rest = name.section(' ', 1);
    return name.startsWith(logicPrefix, Qt::CaseInsensitive)   ? groupPrefix + rest
           : name.startsWith(groupPrefix, Qt::CaseInsensitive) ? logicPrefix + rest
                                                               : QString();
}

/// Returns the sideways, up and forward directions in the local space of an unrotated node.
glm::mat3 localAxesIn(const Model& model) {
    const glm::mat3 axes = glm::inverse(glm::mat3(model.syntheticRootMatrix()));
    return axes / glm::length(axes[0]);
}

/// The indices in `Model::nodes` of the nodes that a `Turret` names.
struct AimNodes {
    AimNodes(const Turret& turret, const Model& model)
        : yaw{find(model, {}, *turret.yawNode), find(model, logicPrefix, *turret.logicYawNode)},
          pitch{find(model, {}, *turret.pitchNode),
                find(model, logicPrefix, *turret.logicPitchNode)},
          targeting(find(model, logicPrefix, *turret.targetingNode)) {}

    static std::optional<int> find(const Model& model, const QString& prefix, const QString& name) {
        return name.isEmpty() ? std::nullopt : findNodeInAnyCase(model, prefix + name);
    }

    /// The node that angles are measured from.
    [[nodiscard]] std::optional<int> gun() const {
        return pitch[1] ? pitch[1] : pitch[0] ? pitch[0] : yaw[1] ? yaw[1] : yaw[0];
    }

    // Each array holds the drawn model's node, and then the logic model's.
    std::array<std::optional<int>, 2> yaw;
    std::array<std::optional<int>, 2> pitch;
    std::optional<int> targeting;
};

/// Returns the set's target, or else a point straight ahead of the barrel. None if the model has no
/// aiming node.
std::optional<glm::vec3> targetOf(const ChainSet& set, const Model& model) {
    const Turret& turret = Turret::of(set);
    const std::optional<int> gun = AimNodes(turret, model).gun();
    if (!gun) {
        return std::nullopt;
    }
    if (turret.target.isSet()) {
        return glm::vec3(*turret.target);
    }
    return glm::vec3(restMatrices(model)[*gun][3]) +
           glm::vec3(0, 0, 0.8F * glm::length(restBounds(model).size()));
}

/// A field that `namesNode` takes one of the drawn model's nodes. The turret's other fields take a
/// logic node, without its prefix.
QStringList nodeChoicesFor(const Field& field, const Model& model) {
    QStringList names;
    if (!field.key.endsWith("Node")) {
        return names;
    }
    for (const Node& node : model.nodes) {
        if (!node.name.isEmpty() && isLogicNode(node) != field.namesNode) {
            names << (field.namesNode ? node.name : node.name.section(' ', 1));
        }
    }
    return names;
}

PosedModel aimed(PosedModel pose, const ChainSet& set, glm::vec3 target) {
    const Model& model = *pose.model;
    const AimNodes nodes(Turret::of(set), model);
    const glm::mat3 axes = localAxesIn(model);
    const std::vector<glm::mat4> unaimed = pose.locals;
    // The gun moves as it turns, and on each tick the game measures the angles from its new
    // position.
    for (int tick = 0; tick < 8 && nodes.gun(); ++tick) {
        const glm::vec3 toTarget = target - glm::vec3(pose.nodes[*nodes.gun()][3]);
        const auto turn = [&](std::optional<int> node, double degrees, glm::vec3 axis) {
            if (node) {
                pose.locals[*node] *= rotationMatrixAbout(axis, degrees);
            }
        };
        pose.locals = unaimed;
        for (std::size_t twin = 0; twin < nodes.yaw.size(); ++twin) {
            turn(nodes.yaw[twin], arcTangent(toTarget.x, toTarget.z), axes[1]);
            turn(nodes.pitch[twin],
                 arcTangent(toTarget.y, glm::length(glm::vec2(toTarget.x, toTarget.z))), axes[0]);
        }
        pose.nodes = inModelSpace(model, pose.locals);
    }
    return pose;
}

std::optional<LineOfFire> lineOfFire(const PosedModel& pose, const ChainSet& set) {
    const std::optional<int> node = AimNodes(Turret::of(set), *pose.model).targeting;
    if (!node) {
        return std::nullopt;
    }
    return LineOfFire{pose.nodes[*node][3],
                      glm::normalize(glm::mat3(pose.nodes[*node]) * localAxesIn(*pose.model)[2])};
}

Fix halfTurnFix(const QString& node, glm::dvec3 half) {
    return {.label = Text::tr("Turn \"%1\" round").arg(node), .edit = [=](Record& record) {
                changeChild<RigNode>(record, node, [half](RigNode& own) {
                    own.turn.set(glm::mod(*own.turn + half, 360.0));
                });
            }};
}

void checkTwins(const ModelRecord& record, const Model& model, Diagnostics& problems) {
    const std::vector<glm::mat4> places = restMatricesInRecordSpace(model);
    const float tolerance = glm::length(restBounds(model).size()) / 500;
    for (int logic = 0; logic < std::ssize(model.nodes); ++logic) {
        const QString& name = model.nodes[logic].name;
        const std::optional<int> group =
            isLogicNode(model.nodes[logic]) ? findNodeInAnyCase(model, twinOf(name)) : std::nullopt;
        if (!group || glm::distance(places[logic][3], places[*group][3]) <= tolerance) {
            continue;
        }
        const auto move = [name, place = roundedPosition(places[*group][3])](Record& own) {
            changeChild<RigNode>(own, name, [place](RigNode& node) { node.moveTo(place); });
        };
        problems.push_back(warningAt(
            record.id, {},
            Text::tr("\"%1\" and \"%2\" stand apart, so shots will not leave where they seem to; "
                     "put them on one spot")
                .arg(name, model.nodes[*group].name),
            Fix{.label = Text::tr("Move \"%1\"").arg(name), .edit = move}));
    }
}

} // namespace

bool isLogicNode(const Node& node) {
    return node.name.startsWith(logicPrefix, Qt::CaseInsensitive);
}

glm::dvec3 halfTurnIn(const Model& model) {
    return 180.0 * glm::round(glm::abs(glm::dvec3(localAxesIn(model)[1])));
}

Diagnostics problemsOfAim(const ChainSet& set, const ModelRecord& record, const Model& model) {
    Diagnostics problems;
    checkTwins(record, model, problems);
    const AimNodes nodes(Turret::of(set), model);
    const std::vector<glm::mat4> rest = restMatrices(model);
    const glm::mat3 axes = localAxesIn(model);
    const auto check = [&](std::optional<int> node, int axis, float wanted,
                           const QString& message) {
        if (node && (glm::mat3(rest[*node]) * axes[axis])[axis] * wanted < 0) {
            const QString& name = model.nodes[*node].name;
            problems.push_back(
                warningAt(record.id, {}, message.arg(name), halfTurnFix(name, halfTurnIn(model))));
        }
    };
    for (const std::optional<int> node : nodes.pitch) {
        check(node, 0, -1,
              Text::tr("the game will lower \"%1\" for a target above; turn its axes by 180°"));
    }
    check(nodes.targeting, 2, 1,
          Text::tr("\"%1\" faces back, and so will its shots; turn its axes by 180°"));
    return problems;
}

TurretAiming turretAiming() {
    return {
        .targetOf = targetOf,
        .twinOf = twinOf,
        .nodeChoicesFor = nodeChoicesFor,
        .setTarget = [](ChainSet& set, glm::dvec3 target) { Turret::edit(set).target.set(target); },
        .aimed = aimed,
        .lineOfFire = lineOfFire,
        .isLogicNode = isLogicNode};
}

} // namespace sandtable::perimeter
