#include "model/curves/vehicle.h"

#include "model/animation/pose.h"

#include <glm/gtc/matrix_transform.hpp>

#include <set>

namespace sandtable {

glm::mat4 VehiclePart::matrix() const {
    return glm::scale(glm::translate(glm::mat4(1), offset), glm::vec3(scale));
}

std::vector<VehiclePart> allPartsOf(const CurveSet& set, const Record& project,
                                    const Assemblies& models) {
    std::vector<VehiclePart> parts;
    const auto add = [&](const auto& holder) {
        const ModelRecord* record = holder.model->in(project);
        const auto found = record ? models.find(record->id) : models.end();
        if (found != models.end()) {
            parts.push_back({record, found->second->model, found->second->scaleFor(*record),
                             pluginBehaviour<VehicleLayout>().offsetOf(holder), &holder});
        }
    };
    add(set);
    for (const FurtherModel* further : set.all<FurtherModel>()) {
        add(*further);
    }
    return parts;
}

std::vector<VehiclePart> partsOf(const CurveSet& set, const Record& project,
                                 const Assemblies& models) {
    std::vector<VehiclePart> parts = allPartsOf(set, project, models);
    std::erase_if(parts, [](const VehiclePart& part) { return !part.model; });
    return parts;
}

std::vector<WheelSignal> wheelCurvesOf(const CurveSet& set, const std::vector<VehiclePart>& parts) {
    std::multimap<float, const Curve*, std::greater<>> byPlace;
    for (const VehiclePart& part : parts) {
        const std::vector<glm::mat4> rest = restMatrices(*part.model);
        for (const Curve* curve : set.all<Curve>()) {
            const std::optional<int> node = part.model->findNode(curve->name);
            const glm::mat4 matrix = part.matrix() * rest[node.value_or(0)];
            const glm::vec3 axis = glm::normalize(glm::mat3(matrix) * glm::vec3(*curve->axis));
            if (node && *curve->kind == CurveType::Rotation && *curve->infinity &&
                std::abs(axis.x) > 0.9F) {
                byPlace.emplace(matrix[3].z, curve);
            }
        }
    }
    constexpr float sameAxle = 0.2F; // Metres.
    std::vector<WheelSignal> wheels;

    int axle = -1;
    float last = std::numeric_limits<float>::max();
    for (const auto& [place, curve] : byPlace) {
        axle += std::exchange(last, place) - place > sameAxle ? 1 : 0;
        wheels.push_back({*curve->signal, axle, curve->name});
    }
    return wheels;
}

std::vector<WheelSignal> wheelsOf(const CurveSet& set, const std::vector<VehiclePart>& parts) {
    std::vector<WheelSignal> wheels;
    for (const WheelSignal& wheel : wheelCurvesOf(set, parts)) {
        wheels.insert(wheels.end(),
                      std::ranges::count(wheels, wheel.signal, &WheelSignal::signal) == 0 ? 1 : 0,
                      wheel);
    }
    return wheels;
}

} // namespace sandtable
