#include "model/units/turret_rig.h"

#include "model/animation/pose.h"
#include "model/chains/bone_masks.h"
#include "model/curves/curve.h"

namespace sandtable {
namespace {

// The nodes have the names that Perimeter uses, where `bashnia` is a turret and `dulo` a barrel.
constexpr const char* rigTurret = "group bashnia";
constexpr const char* rigBarrel = "group dulo";
constexpr const char* rigMuzzle = "group fire";

/// A node that turns by as many degrees as a signal has.
struct Swivel {
    const char* node;
    UnitSignal source;
    glm::vec3 axis; ///< In the model's space.
    Range degrees;
    double rate; ///< As `Curve::duration`.
};

void addSwivel(const Swivel& swivel, const Model& model, FedCurves& curves) {
    const std::optional<int> node = findNodeInAnyCase(model, swivel.node);
    if (!node) {
        return;
    }
    const glm::mat3 axes(restMatrices(model)[*node]);
    if (glm::determinant(axes) == 0) {
        return;
    }
    const auto signal = static_cast<int>(curves.feeds.size());
    const auto curve = std::make_shared<Curve>();
    curve->name = model.nodes[*node].name;
    curve->signal.set(signal);
    curve->duration.set(swivel.rate);
    curve->axis.set(glm::normalize(glm::inverse(axes) * swivel.axis) *
                    glm::sign(glm::determinant(axes)));
    curve->infinity.set(swivel.source == UnitSignal::AimYaw);
    curve->setPoint(swivel.degrees.low, swivel.degrees.low);
    curve->setPoint(swivel.degrees.high, swivel.degrees.high);
    curves.set.children.push_back(curve);
    curves.feeds.emplace_back().signal.set(signal);
    curves.feeds.back().source.set(swivel.source);
}

} // namespace

std::optional<FedCurves> turretCurvesOf(const Model& model, bool isEased) {
    FedCurves curves;
    addSwivel({rigTurret, UnitSignal::AimYaw, {0, 1, 0}, {-180, 180}, isEased ? 3.0 : 30.0}, model,
              curves);
    addSwivel({rigBarrel, UnitSignal::AimPitch, {-1, 0, 0}, {-15, 80}, 3}, model, curves);
    return curves.feeds.empty() ? std::nullopt : std::optional(curves);
}

void useTurretRig(UnitTemplate& unit, const Model& model) {
    if (!unit.turret.isSet() && findNodeInAnyCase(model, rigTurret)) {
        unit.turret.set(true);
    }
    if (const std::optional<int> muzzle = findNodeInAnyCase(model, rigMuzzle);
        muzzle && !unit.muzzle.isSet() && findNodeInAnyCase(model, rigBarrel)) {
        unit.muzzle.set(model.nodes[*muzzle].name);
    }
}

} // namespace sandtable
