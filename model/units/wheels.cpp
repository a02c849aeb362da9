#include "model/units/wheels.h"

#include "model/assets/mesh_edits.h"
#include "model/core/text.h"
#include "model/curves/presets.h"

#include <numbers>

namespace sandtable {
namespace {

Feed distanceFeed(int signal, double scale) {
    Feed feed;
    feed.signal.set(signal);
    feed.source.set(UnitSignal::Distance);
    feed.scale.set(std::round(scale * 1e6) / 1e6);
    return feed;
}

bool turnsWithoutEnd(const Curve& curve) {
    return *curve.kind == CurveType::Rotation && *curve.infinity && !curve.fixedSignal.isSet();
}

/// Returns how often the curve turns its node for each 1 of its signal.
double turnsPerSignal(const Curve& curve) {
    const std::vector<const KeyPoint*> points = curve.all<KeyPoint>();
    const double span = points.empty() ? 0 : *points.back()->param - *points.front()->param;
    return span == 0 ? 0 : (*points.back()->value - *points.front()->value) / span / 360;
}

} // namespace

double Wheel::turnsPerMetre() const {
    return 1 / (2 * std::numbers::pi * radius);
}

Result<Wheel> measureWheel(const Model& model, int node, float scale) {
    const glm::mat4 rest = restMatrices(model)[node];
    Bounds box;
    for (const glm::vec3 point : pointsUnder(model, node)) {
        box.add(glm::vec3(rest * glm::vec4(point, 1)));
    }
    const glm::mat3 axes(rest);
    const glm::vec3 size = box.isEmpty() ? glm::vec3(0) : box.size();
    if (size.y <= 0 || std::abs(size.y - size.z) > 0.2F * size.y || glm::determinant(axes) == 0) {
        return failure(Text::tr("\"%1\" is not round from the side, so it is no wheel; if the "
                                "wheel is a piece of it, use Split in the Parts dock first")
                           .arg(model.nodes[node].name));
    }
    const glm::vec3 offset = box.centre() - glm::vec3(rest[3]);
    // The box round a wheel of few sides is a little off its axle.
    return Wheel{.centre = box.centre(),
                 .axle = glm::normalize(glm::inverse(axes) * glm::vec3(1, 0, 0)) *
                         glm::sign(glm::determinant(axes)),
                 .radius = std::max(size.y, size.z) / 2 * scale,
                 .turnsAboutCentre = glm::length(glm::vec2(offset.y, offset.z)) < 0.05F * size.y};
}

std::vector<Feed> wheelFeedsOf(const CurveSet& set, const Model& model, float scale) {
    std::vector<Feed> feeds;
    std::set<int> fed;
    for (const Curve* curve : set.all<Curve>()) {
        const std::optional<int> node =
            turnsWithoutEnd(*curve) ? model.findNode(curve->name) : std::nullopt;
        if (!node || turnsPerSignal(*curve) == 0) {
            continue;
        }
        const Result<Wheel> wheel = measureWheel(model, *node, scale);
        const float along =
            wheel ? glm::dot(wheel->axle, glm::normalize(glm::vec3(*curve->axis))) : 0;
        if (std::abs(along) > 0.9F && fed.insert(*curve->signal).second) {
            feeds.push_back(distanceFeed(*curve->signal, glm::sign(along) * wheel->turnsPerMetre() /
                                                             turnsPerSignal(*curve)));
        }
    }
    return feeds;
}

QStringList rollingCurvesOf(const CurveSet& set, const std::vector<Feed>& feeds) {
    QStringList names;
    for (const Curve* curve : set.all<Curve>()) {
        if (turnsWithoutEnd(*curve) && std::ranges::any_of(feeds, [&](const Feed& feed) {
                return *feed.signal == *curve->signal && *feed.source == UnitSignal::Distance;
            })) {
            names << curve->name;
        }
    }
    return names;
}

Status addWheel(FedCurves& curves, const Model& model, int node, float scale) {
    const QString& name = model.nodes[node].name;
    const Result<Wheel> wheel = measureWheel(model, node, scale);
    if (!wheel) {
        return Failure(wheel.error());
    }
    if (const auto* own = static_cast<const Curve*>(curves.set.child(Curve::recordType(), name))) {
        const std::vector<Feed> fitting = wheelFeedsOf(curves.set, model, scale);
        const auto isItsFeed = [own](const Feed& feed) { return *feed.signal == *own->signal; };
        const auto feed = std::ranges::find_if(fitting, isItsFeed);
        if (feed == fitting.end()) {
            return failure(
                Text::tr("\"%1\" has a curve of another kind; change that in the Curves workspace")
                    .arg(name));
        }
        std::erase_if(curves.feeds, isItsFeed);
        curves.feeds.push_back(*feed);
        return {};
    }
    int signal = curves.set.nextSignal();
    for (const Feed& feed : curves.feeds) {
        signal = std::max(signal, *feed.signal + 1);
    }
    const auto curve = std::make_shared<Curve>();
    curve->name = name;
    applyPreset(*curve, Preset::Wheel, nullptr);
    curve->axis.set(glm::round(glm::dvec3(wheel->axle) * 1e4) / 1e4 + 0.0);
    curve->signal.set(signal);
    curves.set.children.push_back(curve);
    curves.feeds.push_back(distanceFeed(signal, wheel->turnsPerMetre()));
    return {};
}

} // namespace sandtable
