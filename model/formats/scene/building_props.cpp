#include "model/formats/scene/building_props.h"

#include "model/core/record_tree.h"

namespace sandtable {

BuildingProps::BuildingProps(const Battle& battle, const ExportPreview& preview,
                             ShapeLibrary& shapes, std::vector<SceneProp>& props)
    : m_battle(battle) {
    for (std::size_t number = 0; number < battle.buildings.all().size(); ++number) {
        const BuildingInstance& building = battle.buildings.all()[number];
        const QString& name = findRecord(*battle.project, building.record)->name;
        for (const CompiledStructure::MergedModel* mergedModel :
             {&building.structure->standing, &building.structure->wrecked}) {
            if (!mergedModel->bakedSkin || !preview.keepsBuilding(number)) {
                continue;
            }
            m_bodies.push_back({&building, mergedModel, static_cast<int>(props.size())});
            for (int node = 0; node < std::ssize(mergedModel->ofNode); ++node) {
                const Member& member =
                    building.structure->members()[mergedModel->ofNode[node].member];
                props.push_back({SceneProp::Kind::Building, name, name + ' ' + member.name,
                                 shapes.ofNode(*mergedModel->bakedSkin->model, node)});
            }
        }
    }
}

bool BuildingProps::mayHaveMoved(const BuildingInstance& building, const Frame& frame) const {
    constexpr float longestFall = 10; // Seconds.
    return !m_lastFrame ||
           std::ranges::any_of(
               std::span(frame.parts).subspan(building.firstPart, building.partCount()),
               [&](const PartState& part) {
                   return part.fallsOn <= frame.number &&
                          m_battle.secondsIn(*m_lastFrame - part.fallsOn) < longestFall;
               });
}

void BuildingProps::addMoves(const Frame& frame, std::vector<PropMove>& moves) {
    for (Body& body : m_bodies) {
        if (!mayHaveMoved(*body.building, frame)) {
            continue;
        }
        const BuildingPose pose(m_battle, frame, *body.building);
        const Transform site = pose.worldTransform();
        const Pose last =
            std::exchange(body.last, pose.nodeTransforms(*body.mergedModel, m_collapses));
        for (int node = 0; node < std::ssize(body.last); ++node) {
            if (const Transform& own = body.last[node]; last.empty() || last[node] != own) {
                moves.push_back({body.firstProp + node,
                                 {site.translation + site.rotation * own.translation,
                                  site.rotation * own.rotation},
                                 own.scale.x != 0});
            }
        }
    }
    m_lastFrame = frame.number;
}

} // namespace sandtable
