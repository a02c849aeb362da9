#include "viewport/scene/crowd.h"

#include "model/core/color.h"
#include "model/simulation/animation.h"
#include "model/simulation/house_pose.h"
#include "model/simulation/stance.h"
#include "viewport/scene/detail_levels.h"

namespace sandtable {
namespace {

/// No more than this many are all drawn in full.
constexpr int smallCrowd = 300;

/// How large the copies of one figure look.
class Gauge {
public:
    Gauge(const OrbitCamera& camera, const Figure& figure)
        : m_eye(camera.eye()), m_forward(camera.forward()),
          m_cone(glm::normalize(
              glm::vec2(camera.pixelSize(1) *
                            glm::length(glm::vec2(camera.view.width(), camera.view.height())) / 2,
                        1))),
          m_span(glm::length(figure.bounds.size()) / camera.pixelSize(1)),
          m_reach(glm::length(figure.bounds.centre()) + 2 * glm::length(figure.bounds.size())) {}

    [[nodiscard]] bool sees(glm::vec3 position, float scale) const {
        const glm::vec3 offset = position - m_eye;
        const float depth = glm::dot(offset, m_forward);
        return glm::length(offset - m_forward * depth) * m_cone.y - depth * m_cone.x <
               m_reach * scale;
    }

    [[nodiscard]] float pixelsOf(glm::vec3 position, float scale) const {
        return m_span * scale / std::max(1e-3F, glm::dot(position - m_eye, m_forward));
    }

private:
    glm::vec3 m_eye;
    glm::vec3 m_forward;
    glm::vec2
        m_cone;    ///< Through the corners of the view, as the sine and cosine of its half-angle.
    float m_span;  ///< Pixels at a metre.
    float m_reach; ///< Room for any pose.
};

} // namespace

void Crowd::Sighted::look(const Moment& moment, const OrbitCamera& camera, const Figure& figure,
                          bool culls) {
    const Battle& battle = *moment.battle;
    const Gauge gauge(camera, figure);
    units.clear();
    pixels.clear();
    for (const UnitNumber unit : army->units()) {
        const glm::vec3 feet = moment.frame->units.feet(unit);
        const float scale = army->look.scale * battle.roster.size[unit];
        if ((!culls || gauge.sees(feet, scale)) && battle.isSeen(unit, *moment.frame)) {
            units.push_back(unit);
            pixels.push_back(gauge.pixelsOf(feet, scale));
        }
    }
}

void Crowd::Wearers::add(const Figure& figure, std::size_t level, const Transform& stance,
                         glm::vec4 rows, glm::vec4 tint, const Articulation* pose) {
    const glm::quat& turn = stance.rotation;
    const std::size_t posed = pose ? texels.size() / LivePoses::texelsOf(figure) : 0;
    instances[std::min(level, levels.size() - 1)].push_back({{stance.translation, stance.scale.x},
                                                             {turn.x, turn.y, turn.z, turn.w},
                                                             rows,
                                                             tint,
                                                             stance.scale.y / stance.scale.x,
                                                             static_cast<float>(posed)});
    if (pose) {
        LivePoses::append(figure, *pose, texels);
    }
}

void Crowd::Wearers::addUnit(const Figure& figure, std::size_t level, const SceneContent& content,
                             UnitNumber unit) {
    const Battle& battle = *content.moment.battle;
    const Frame& frame = *content.moment.frame;
    const Animation& animation = frame.units.animation[unit];
    const std::optional<Articulation> pose =
        poses ? std::optional(articulationOf(battle, frame, unit)) : std::nullopt;
    const float fallen = fallenShare(battle, frame, unit);
    add(figure, level, stanceOf(battle, frame, unit),
        {figure.poseRow(animation.current.index(), animation.current.phase),
         figure.poseRow(animation.previous.index(), animation.previous.phase),
         fadingShare(battle, animation, frame.number),
         battle.armyOf(unit).look.isMachine() ? 2 * fallen : fallen}, // It is burnt out.
        {channelsOf(battle.sides[content.directionsOf(unit).side].color),
         content.highlight.strength(battle, unit)},
        pose ? &*pose : nullptr);
}

void Crowd::Wearers::addHouses(const Figure& figure, const SceneContent& content,
                               const OrbitCamera& camera, bool culls) {
    constexpr float tolerance = 1;
    const Frame& frame = *content.moment.frame;
    const Gauge gauge(camera, figure);
    for (const auto& [house, body] : houses) {
        const Transform stance = stanceOf(*house);
        if ((body == &house->plan->standing || isDamaged(*house, frame)) &&
            (!culls || gauge.sees(stance.translation, 1))) {
            const Articulation pose = articulationOf(*content.moment.battle, frame, *house, *body);
            const float highlight =
                content.highlight.buildings.contains(house->building) ? 0.6F : 0;
            add(figure, levelFor(gauge.pixelsOf(stance.translation, 1), tolerance), stance,
                glm::vec4(0), {1, 1, 1, highlight}, &pose);
        }
    }
}

void Crowd::Wearers::flush() {
    for (std::size_t level = 0; level < levels.size(); ++level) {
        for (const auto& batch : levels[level].batches) {
            batch->setInstances(instances[level]);
        }
        instances[level].clear();
    }
    if (poses && !texels.empty()) {
        poses->upload(texels);
        texels.clear();
    }
    if (impostors) {
        impostors->flush();
    }
}

void Crowd::sortByFigure(const SceneContent& content) {
    for (auto& [key, wearers] : m_wearers) {
        wearers.armies.clear();
        wearers.houses.clear();
    }
    const Battle& battle = *content.moment.battle;
    for (const Army& army : battle.armies) {
        const Look& look = army.look;
        const FigurePtr& figure =
            content.detail == Detail::Editing && look.proxy ? look.proxy : look.figure;
        if (content.shows(army)) {
            m_wearers[{figure, look.isArticulated() ? Posing::Live : Posing::Baked}]
                .armies.push_back({&army});
        }
    }
    for (const House& house : battle.town.houses()) {
        for (const Blueprint::Body* body : {&house.plan->standing, &house.plan->wrecked}) {
            if (body->figure) {
                m_wearers[{body->figure, Posing::Live}].houses.emplace_back(&house, body);
            }
        }
    }
    std::erase_if(m_wearers, [](const auto& entry) {
        return entry.second.armies.empty() && entry.second.houses.empty();
    });
}

void Crowd::show(const SceneContent& content) {
    const bool isGraded =
        content.detail == Detail::Editing && content.moment.battle->unitCount() > smallCrowd;
    if (m_wires != content.wires || m_isGraded != isGraded) {
        m_wearers.clear();
    }
    m_wires = content.wires;
    m_isGraded = isGraded;
    sortByFigure(content);
    for (auto& [key, wearers] : m_wearers) {
        const auto& [figure, posing] = key;
        std::size_t most = wearers.houses.size();
        for (const Sighted& sighted : wearers.armies) {
            most += sighted.army->count;
        }
        if (wearers.levels.empty() || (wearers.poses && wearers.poses->room() < most)) {
            wearers.levels.clear();
            if (posing == Posing::Live && !figure->model->meshes.empty()) {
                wearers.poses.emplace(*figure, most);
            }
            wearers.levels = makeFigureBatches(
                m_parent, *figure, m_wires, std::span(grains).first(isGraded ? impostorLevel : 1),
                wearers.poses ? &*wearers.poses : nullptr, content.hasShadows);
            wearers.instances.resize(wearers.levels.size());
        }
        if (isGraded && !wearers.impostors && wearers.houses.empty() && most > smallCrowd / 3) {
            wearers.impostors.emplace(m_parent, *figure);
        }
    }
}

std::vector<UnitNumber> Crowd::aim(const SceneContent& content, const OrbitCamera& camera,
                                   int pixelRows, double triangles) {
    TriangleCount count;
    for (auto& [key, wearers] : m_wearers) {
        for (Sighted& sighted : wearers.armies) {
            sighted.look(content.moment, camera, *key.first, m_isGraded);
            count.add(wearers.levels, wearers.impostors.has_value(), sighted.pixels);
        }
    }
    const float tolerance = count.toleranceFor(triangles);
    std::vector<UnitNumber> near;
    std::vector<UnitNumber> far;
    for (auto& [key, wearers] : m_wearers) {
        for (const Sighted& sighted : wearers.armies) {
            far.clear();
            for (std::size_t each = 0; each < sighted.units.size(); ++each) {
                const std::size_t level = levelFor(sighted.pixels[each], tolerance);
                if (level == impostorLevel && wearers.impostors) {
                    far.push_back(sighted.units[each]);
                } else {
                    wearers.addUnit(*key.first, level, content,
                                    near.emplace_back(sighted.units[each]));
                }
            }
            if (!far.empty()) {
                wearers.impostors->add(content, *sighted.army, far, pixelRows);
            }
        }
        wearers.addHouses(*key.first, content, camera, m_isGraded);
        wearers.flush();
    }
    return near;
}

} // namespace sandtable
