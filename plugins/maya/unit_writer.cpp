#include "plugins/maya/unit_writer.h"

#include "model/presentation/unit_pose.h"
#include "plugins/maya/cache_writer.h"
#include "plugins/maya/unit_files.h"

namespace sandtable::maya {
namespace {

/// Returns the value of the Maya attribute `state` for a unit's state.
float numberOf(UnitState state) {
    return state == UnitState::Attack ? 1.0F
           : state == UnitState::Run  ? 3.0F
           : state == UnitState::Dead ? 4.0F
                                      : 2.0F;
}

} // namespace

MayaUnitWriter::MayaUnitWriter(const Battle& battle, const CrowdBake& crowd,
                               CrowdBake::Instance instance, Spool& keys)
    : m_battle(&battle), m_character(&crowd.kinds[instance.kind].character), m_instance(instance),
      m_keys(&keys),
      m_pieces(m_character->pieces.size(), {TransformCurves(keys), TimeCurve(keys)}) {}

void MayaUnitWriter::playCache(int frameIndex, Piece& piece,
                               BakedCharacter::ChannelState channelState) const {
    constexpr double ticksPerSecond = 6000;
    const int spans = channelState.baked < 0 ? 0 : m_character->clips[channelState.baked].rows - 1;
    piece.time.add(static_cast<float>(double{channelState.phase} * spans * ticksPerSample /
                                      ticksPerSecond * *m_battle->project->fps));
    if (const auto [weight, isNew] = piece.weights.try_emplace(channelState.baked, *m_keys);
        isNew && frameIndex > 0) {
        weight->second.add(0, 0);
    }
    for (auto& [baked, weight] : piece.weights) {
        weight.add(frameIndex, baked == channelState.baked ? 1 : 0);
    }
}

void MayaUnitWriter::add(int frameIndex, const Frame& frame) {
    const UnitNumber unit = m_instance.unit;
    const KeyedProperties keyed = m_battle->keyedPropertiesOf(unit, frame.number);
    m_firstSide = frameIndex == 0 ? keyed.side : m_firstSide;
    for (const auto& [name, value] :
         {std::pair<const char*, float>("team", static_cast<float>(keyed.side + 1)),
          {"speed", keyed.speed * m_battle->constants.pace[unit] * centimetresPerMetre},
          {"rov", keyed.sight * centimetresPerMetre},
          {"range", keyed.range * centimetresPerMetre},
          {"rot", keyed.heading.value_or(m_battle->constants.start[unit].heading)},
          {"static", keyed.isStatic ? 1 : 0},
          {"state", numberOf(frame.units.state[unit])},
          {"visibility", m_battle->isSeen(unit, frame) ? 1 : 0}}) {
        m_attributes.try_emplace(name, *m_keys).first->second.add(frameIndex, value);
    }

    // The appearance's scale is baked into the mesh's vertices.
    const float scale = m_character->appearance->scale;
    BakedCharacter::BakedPose bakedPose;
    m_character->read(UnitPose(*m_battle, frame, unit), bakedPose);
    const std::vector<glm::mat4> matrices = m_character->matricesOf(bakedPose);
    for (std::size_t number = 0; number < m_pieces.size(); ++number) {
        Transform own = number == 0 ? UnitPose(*m_battle, frame, unit).worldTransform()
                                    : Transform::fromMatrix(matrices[number]);
        own.translation *= centimetresPerMetre * (number == 0 ? 1 : scale);
        own.scale /= number == 0 ? scale : 1;
        m_pieces[number].motion.add(own);
        if (const BakedCharacter::Piece& piece = m_character->pieces[number]; isCached(piece)) {
            playCache(frameIndex, m_pieces[number], bakedPose.channels[piece.channel]);
        }
    }
}

QByteArray MayaUnitWriter::cachesOf(std::size_t number, const QByteArray& node) const {
    const Piece& piece = m_pieces[number];
    QByteArray text = "$stBlend = stBlend(\"" + node + "Shape\");\n";
    int slot = 0;
    for (const auto& [baked, weight] : piece.weights) {
        const QByteArray slotText = QByteArray::number(slot);
        text += "$stCache = stCache($stBlend, " + slotText + ", \"kind" +
                QByteArray::number(m_instance.kind) + "\", \"" +
                cacheName(*m_character, number, baked) + "\", \"" + nodeOf(number) + "Shape\");\n" +
                weight.script("($stBlend + \".cacheData[" + slotText + "].weight\")");
        text +=
            slot++ == 0
                ? piece.time.script("($stCache + \".time\")") + "$stClock = $stCurve;\n"
                : QByteArray("connectAttr -f ($stClock + \".output\") ($stCache + \".time\");\n");
    }
    return text;
}

QByteArray MayaUnitWriter::script() const {
    const QByteArray nameSpace = 'u' + QByteArray::number(m_instance.unit + 1);
    QByteArray text = "\nstUnit(\"" + nameSpace + "\", \"kind" +
                      QByteArray::number(m_instance.kind) + "/team" +
                      QByteArray::number(m_firstSide + 1) + ".ma\", " +
                      quoted(m_battle->batchOf(m_instance.unit).name) + ");\n";
    for (const auto& [name, curve] : m_attributes) {
        text += curve.script('"' + nameSpace + ":unit." + name + '"');
    }
    for (std::size_t number = 0; number < m_pieces.size(); ++number) {
        const QByteArray node = nameSpace + ':' + nodeOf(number);
        text += m_pieces[number].motion.script(node);
        text += m_pieces[number].weights.empty() ? QByteArray() : cachesOf(number, node);
    }
    return text;
}

} // namespace sandtable::maya
