#include "model/formats/props.h"

#include "model/core/record_tree.h"

namespace sandtable {

std::vector<const Mesh*> Props::Shape::meshes() const {
    std::vector<const Mesh*> own;
    for (const Mesh& mesh : model->meshes) {
        own.insert(own.end(), mesh.node == node ? 1 : 0, &mesh);
    }
    return own;
}

Props::Props(const Battle& battle, const Scope& scope) : m_battle(battle) {
    std::map<const Blueprint::Body*, int> firstShapes;
    for (const House& house : battle.town.houses()) {
        const QString& name = findRecord(*battle.project, house.building)->name;
        for (const Blueprint::Body* body : {&house.plan->standing, &house.plan->wrecked}) {
            if (!body->figure || !scope.hasBuildings) {
                continue;
            }
            m_bodies.push_back({&house, body, static_cast<int>(props.size())});
            const auto [first, isNew] = firstShapes.try_emplace(body, shapes.size());
            for (int node = 0; node < std::ssize(body->ofNode); ++node) {
                if (isNew) {
                    shapes.push_back({body->figure->model.get(), node});
                }
                props.push_back({name + ' ' + house.plan->members()[body->ofNode[node].member].name,
                                 first->second + node});
            }
        }
    }
    m_last.resize(props.size());
}

bool Props::mayHaveMoved(const House& house, const Frame& frame) const {
    constexpr float longestFall = 10; // Seconds.
    return !m_lastFrame ||
           std::ranges::any_of(std::span(frame.parts).subspan(house.firstPart, house.partCount()),
                               [&](const PartState& part) {
                                   return part.fallsOn <= frame.number &&
                                          static_cast<float>(*m_lastFrame - part.fallsOn) *
                                                  m_battle.stepSeconds <
                                              longestFall;
                               });
}

std::vector<Props::Move> Props::movesOn(const Frame& frame) {
    std::vector<Move> moves;
    for (const auto& [house, body, firstProp] : m_bodies) {
        if (!mayHaveMoved(*house, frame)) {
            continue;
        }
        const Transform site = stanceOf(*house);
        int prop = firstProp;
        for (const Transform& own : poseOf(m_battle, frame, *house, *body)) {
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
