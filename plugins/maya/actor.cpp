#include "plugins/maya/actor.h"

#include "model/simulation/stance.h"
#include "plugins/maya/cache_writer.h"
#include "plugins/maya/unit_files.h"

namespace sandtable::maya {
namespace {

/// As the attribute `state` numbers them.
float numberOf(UnitState state) {
    return state == UnitState::Attack ? 1.0F
           : state == UnitState::Run  ? 3.0F
           : state == UnitState::Dead ? 4.0F
                                      : 2.0F;
}

} // namespace

Actor::Actor(const Battle& battle, const Troupe& troupe, Troupe::Player player, Spool& keys)
    : m_battle(&battle), m_puppet(&troupe.kinds[player.kind].puppet), m_player(player),
      m_keys(&keys), m_pieces(m_puppet->pieces.size(), {Motion(keys), TimeCurve(keys)}) {}

void Actor::playCache(int place, Piece& piece, Puppet::Playhead playhead) const {
    constexpr double ticksPerSecond = 6000;
    const int spans = playhead.baked < 0 ? 0 : m_puppet->clips[playhead.baked].rows - 1;
    piece.time.add(static_cast<float>(double{playhead.phase} * spans * ticksPerSample /
                                      ticksPerSecond * *m_battle->project->fps));
    if (const auto [weight, isNew] = piece.weights.try_emplace(playhead.baked, *m_keys);
        isNew && place > 0) {
        weight->second.add(0, 0);
    }
    for (auto& [baked, weight] : piece.weights) {
        weight.add(place, baked == playhead.baked ? 1 : 0);
    }
}

void Actor::add(int place, const Frame& frame) {
    const UnitNumber unit = m_player.unit;
    const Directions& directions = m_battle->directionsOf(unit, frame.number);
    m_firstSide = place == 0 ? directions.side : m_firstSide;
    for (const auto& [name, value] :
         {std::pair<const char*, float>("team", static_cast<float>(directions.side + 1)),
          {"speed", directions.speed * m_battle->roster.pace[unit] * centimetres},
          {"rov", directions.sight * centimetres},
          {"range", directions.range * centimetres},
          {"rot", directions.heading.value_or(m_battle->roster.start[unit].heading)},
          {"static", directions.isStatic ? 1 : 0},
          {"state", numberOf(frame.units.state[unit])},
          {"visibility", m_battle->isSeen(unit, frame) ? 1 : 0}}) {
        m_attributes.try_emplace(name, *m_keys).first->second.add(place, value);
    }

    // The mesh has its look's scale in it.
    const float scale = m_puppet->look->scale;
    Puppet::Setting setting;
    m_puppet->read(*m_battle, frame, unit, setting);
    const std::vector<glm::mat4> matrices = m_puppet->matricesOf(setting);
    for (std::size_t number = 0; number < m_pieces.size(); ++number) {
        Transform own = number == 0 ? stanceOf(*m_battle, frame, unit)
                                    : Transform::fromMatrix(matrices[number]);
        own.translation *= centimetres * (number == 0 ? 1 : scale);
        own.scale /= number == 0 ? scale : 1;
        m_pieces[number].motion.add(own);
        if (const Puppet::Piece& piece = m_puppet->pieces[number]; isCached(piece)) {
            playCache(place, m_pieces[number], setting.channels[piece.channel]);
        }
    }
}

QByteArray Actor::cachesOf(std::size_t number, const QByteArray& node) const {
    const Piece& piece = m_pieces[number];
    QByteArray text = "$stBlend = stBlend(\"" + node + "Shape\");\n";
    int slot = 0;
    for (const auto& [baked, weight] : piece.weights) {
        const QByteArray place = QByteArray::number(slot);
        text += "$stCache = stCache($stBlend, " + place + ", \"kind" +
                QByteArray::number(m_player.kind) + "\", \"" + cacheName(*m_puppet, number, baked) +
                "\", \"" + nodeOf(number) + "Shape\");\n" +
                weight.script("($stBlend + \".cacheData[" + place + "].weight\")");
        text +=
            slot++ == 0
                ? piece.time.script("($stCache + \".time\")") + "$stClock = $stCurve;\n"
                : QByteArray("connectAttr -f ($stClock + \".output\") ($stCache + \".time\");\n");
    }
    return text;
}

QByteArray Actor::script() const {
    const QByteArray space = 'u' + QByteArray::number(m_player.unit + 1);
    QByteArray text = "\nstUnit(\"" + space + "\", \"kind" + QByteArray::number(m_player.kind) +
                      "/team" + QByteArray::number(m_firstSide + 1) + ".ma\", " +
                      quoted(m_battle->armyOf(m_player.unit).name) + ");\n";
    for (const auto& [name, curve] : m_attributes) {
        text += curve.script('"' + space + ":unit." + name + '"');
    }
    for (std::size_t number = 0; number < m_pieces.size(); ++number) {
        const QByteArray node = space + ':' + nodeOf(number);
        text += m_pieces[number].motion.script(node);
        text += m_pieces[number].weights.empty() ? QByteArray() : cachesOf(number, node);
    }
    return text;
}

} // namespace sandtable::maya
