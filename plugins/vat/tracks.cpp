#include "plugins/vat/tracks.h"

#include "model/presentation/unit_pose.h"

namespace sandtable::vat {
namespace {

constexpr std::uint16_t unseen = 0xFFFF; ///< Replaces a hidden unit's pose rows.

std::uint16_t wordOf(const BakedCharacter::Dial& dial, float value) {
    const float share = (value - dial.low) / std::max(1e-9F, dial.high - dial.low);
    const bool wraps = dial.kind == BakedCharacter::Dial::Kind::Turn;
    return wordOfShare(wraps ? share - std::floor(share) : share);
}

} // namespace

int wordsOf(const BakedCharacter& character) {
    return character.channelCount + static_cast<int>(PlaceWords().size() + character.dials.size());
}

Tracks::Tracks(const Battle& battle, const CrowdBake& crowd, Package& package)
    : m_battle(battle), m_crowd(crowd), m_package(package), m_quantiser(battle),
      m_rows(battle.unitCount()), m_histories(battle.unitCount()) {
    std::uint32_t words = 0;
    for (const auto [unit, kind] : crowd.instances) {
        m_rows[unit].kind = kind;
        m_rows[unit].rest = std::exchange(words, words + wordsOf(crowd.kinds[kind].character));
        m_rows[unit].size = battle.batchOf(unit).appearance.scale * battle.constants.size[unit] *
                            buildOf(battle, unit);
    }
    m_rests.resize(words);
    m_words.resize(words);
}

void Tracks::encodePose(const BakedCharacter& character, bool isSeen,
                        std::span<std::uint16_t> words) const {
    auto word = words.begin();
    for (const BakedCharacter::ChannelState& channel : m_bakedPose.channels) {
        *word++ = isSeen ? static_cast<std::uint16_t>(character.rowOf(channel)) : unseen;
    }
    for (std::size_t dial = 0; dial < character.dials.size(); ++dial) {
        *word++ = wordOf(character.dials[dial], m_bakedPose.dials[dial]);
    }
}

void Tracks::updateRow(int frameIndex, const Frame& frame, UnitNumber unit,
                       const Transform& transform) {
    Row& row = m_rows[unit];
    UnitHistory& history = m_histories[unit];
    const auto team =
        static_cast<std::uint32_t>(m_battle.keyedPropertiesOf(unit, frame.number).side);
    const float squash =
        transform.scale.x > 0 ? transform.scale.y / transform.scale.x : history.squash;
    if (row.first < 0) {
        row.first = frameIndex;
        row.team = team;
        row.squash = squash;
    } else if (team != history.team || squash != history.squash) {
        m_changes.append(QJsonArray{frameIndex, unit, static_cast<int>(team), squash});
    }
    history.team = team;
    history.squash = squash;
    row.last = frameIndex;
    row.diedOn = row.diedOn < 0 && !frame.units.isAlive(unit) ? frameIndex : row.diedOn;
}

bool Tracks::liesStill(const Frame& frame, UnitNumber unit) const {
    const Appearance& appearance = m_battle.batchOf(unit).appearance;
    const FiringPosition* firingPosition = m_battle.firingPositionOf(unit);
    const UnitPose pose(m_battle, frame, unit);
    const bool mayBeMoved = m_battle.timeline.lastKeyedFrameOf(unit) > frame.number ||
                            (firingPosition && frame.intactParts().has(firingPosition->part));
    if (mayBeMoved || frame.units.altitude[unit] > 0 || pose.fallenShare() < 1) {
        return false;
    }
    // A curve does not report when it has settled, so wait for a second without change.
    return pose.hasFinishedDying() &&
           (!appearance.curves ||
            static_cast<float>(m_histories[unit].unchangedFrames) * m_battle.stepSeconds > 1);
}

void Tracks::addRecords(int frameIndex, const Frame& frame,
                        std::span<const CrowdBake::Instance> block) {
    PerLane<Transform> transforms{};
    std::ranges::transform(block, transforms.begin(), [&](CrowdBake::Instance instance) {
        return UnitPose(m_battle, frame, instance.unit).worldTransform();
    });
    const PerLane<PlaceWords> places = m_quantiser.wordsOfEach(transforms);
    for (std::size_t each = 0; each < block.size(); ++each) {
        const auto [unit, kind] = block[each];
        const BakedCharacter& character = m_crowd.kinds[kind].character;
        const std::span record = std::span(m_words).subspan(m_wordsUsed, wordsOf(character));
        m_wordsUsed += record.size();
        std::ranges::copy(places[each], record.begin());
        character.read(UnitPose(m_battle, frame, unit), m_bakedPose);
        encodePose(character, transforms[each].scale.x > 0, record.subspan(places[each].size()));
        updateRow(frameIndex, frame, unit, transforms[each]);

        const auto rest = m_rests.begin() + m_rows[unit].rest;
        if (!frame.units.isAlive(unit)) {
            UnitHistory& history = m_histories[unit];
            history.unchangedFrames =
                std::equal(record.begin(), record.end(), rest) ? history.unchangedFrames + 1 : 0;
            history.hasEnded = liesStill(frame, unit);
        }
        std::ranges::copy(record, rest);
    }
}

void Tracks::add(int frameIndex, const Frame& frame) {
    m_present.clear();
    std::ranges::copy_if(m_crowd.instances, std::back_inserter(m_present),
                         [&](CrowdBake::Instance instance) {
                             return !m_histories[instance.unit].hasEnded &&
                                    frame.units.state[instance.unit] != UnitState::Unmade;
                         });
    m_wordsUsed = 0;
    for (std::span left(m_present); !left.empty();) {
        const std::size_t count = std::min<std::size_t>(laneCount, left.size());
        addRecords(frameIndex, frame, left.first(count));
        left = left.subspan(count);
    }
    const QByteArray records = bytesOf(std::span(m_words).first(m_wordsUsed));
    m_starts << std::exchange(m_written, m_written + records.size());
    m_package.addFrame(records);
}

void Tracks::finish(QJsonObject& manifest) {
    m_package.add("data/units.bin", bytesOf(m_rows));
    m_package.add("data/rests.bin", bytesOf(m_rests));
    manifest["units"] = m_battle.unitCount();
    const auto [origin, step] = m_quantiser;
    manifest["origin"] = QJsonArray{origin.x, origin.y, origin.z};
    manifest["step"] = QJsonArray{step.x, step.y, step.z};
    manifest["frameStarts"] = m_starts << m_written;
    manifest["changes"] = m_changes;
}

} // namespace sandtable::vat
