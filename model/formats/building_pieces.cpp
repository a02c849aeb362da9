#include "model/formats/building_pieces.h"

#include "model/core/record_tree.h"

namespace sandtable {

std::vector<const Mesh*> BuildingPieces::Shape::meshes() const {
    std::vector<const Mesh*> own;
    for (const Mesh& mesh : model->meshes) {
        own.insert(own.end(), mesh.node == node ? 1 : 0, &mesh);
    }
    return own;
}

BuildingPieces::BuildingPieces(const Battle& battle, const ExportScope& scope) : m_battle(battle) {
    std::map<const CompiledStructure::MergedModel*, int> firstShapes;
    for (const BuildingInstance& building : battle.buildings.all()) {
        const QString& name = findRecord(*battle.project, building.record)->name;
        for (const CompiledStructure::MergedModel* mergedModel :
             {&building.structure->standing, &building.structure->wrecked}) {
            if (!mergedModel->bakedSkin || !scope.hasBuildings) {
                continue;
            }
            m_bodies.push_back({&building, mergedModel, static_cast<int>(props.size())});
            const auto [first, isNew] = firstShapes.try_emplace(mergedModel, shapes.size());
            for (int node = 0; node < std::ssize(mergedModel->ofNode); ++node) {
                if (isNew) {
                    shapes.push_back({mergedModel->bakedSkin->model.get(), node});
                }
                props.push_back(
                    {name + ' ' +
                         building.structure->members()[mergedModel->ofNode[node].member].name,
                     first->second + node});
            }
        }
    }
    m_last.resize(props.size());
}

bool BuildingPieces::mayHaveMoved(const BuildingInstance& building, const Frame& frame) const {
    constexpr float longestFall = 10; // Seconds.
    return !m_lastFrame ||
           std::ranges::any_of(
               std::span(frame.parts).subspan(building.firstPart, building.partCount()),
               [&](const PartState& part) {
                   return part.fallsOn <= frame.number &&
                          static_cast<float>(*m_lastFrame - part.fallsOn) * m_battle.stepSeconds <
                              longestFall;
               });
}

std::vector<BuildingPieces::Move> BuildingPieces::movesOn(const Frame& frame) {
    std::vector<Move> moves;
    for (const auto& [building, mergedModel, firstProp] : m_bodies) {
        if (!mayHaveMoved(*building, frame)) {
            continue;
        }
        const BuildingPose pose(m_battle, frame, *building);
        const Transform site = pose.worldTransform();
        int prop = firstProp;
        for (const Transform& own : pose.nodeTransforms(*mergedModel, m_collapses)) {
            const Transform was = std::exchange(m_last[prop], own);
            if (!m_lastFrame || was.translation != own.translation ||
                was.rotation != own.rotation || was.scale != own.scale) {
                moves.push_back({prop,
                                 {site.translation + site.rotation * own.translation,
                                  site.rotation * own.rotation},
                                 own.scale.x != 0});
            }
            ++prop;
        }
    }
    m_lastFrame = frame.number;
    return moves;
}

} // namespace sandtable
