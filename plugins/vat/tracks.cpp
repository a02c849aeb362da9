#include "plugins/vat/tracks.h"

#include "model/core/heading.h"
#include "model/simulation/chain_play.h"
#include "model/simulation/stance.h"

namespace sandtable::vat {
namespace {

constexpr float levelSteps = (1 << 19) - 1;
constexpr float wordSteps = (1 << 16) - 1;
constexpr std::uint16_t unseen = 0xFFFF; ///< In place of the first row.

/// Rounds what is not negative, without the C library's call.
std::uint32_t stepsIn(float value, float most) {
    return static_cast<std::uint32_t>(2 * std::clamp(value, 0.0F, most) + 1) / 2;
}

std::uint16_t wordOf(const Puppet::Dial& dial, float value) {
    const float share = (value - dial.low) / std::max(1e-9F, dial.high - dial.low);
    const bool wraps = dial.kind == Puppet::Dial::Kind::Turn;
    return static_cast<std::uint16_t>(
        stepsIn((wraps ? share - std::floor(share) : share) * wordSteps, wordSteps));
}

/// The heights between which any unit may come to be.
std::pair<float, float> heightsOf(const Battle& battle) {
    const int spans = std::min(battle.ground.resolution(), 4096);
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
    for (int row = 0; row <= spans; ++row) {
        for (int column = 0; column <= spans; ++column) {
            const glm::vec2 shares = glm::vec2(column, row) / static_cast<float>(spans);
            const float height = battle.ground.heightAt((shares - 0.5F) * battle.ground.size());
            low = std::min(low, height);
            high = std::max(high, height);
        }
    }
    float altitude = 0;
    for (const Cues& part : battle.script.parts) {
        for (const Cue& cue : part) {
            altitude = std::max(altitude, cue.directions.altitude);
        }
    }
    for (const Post& post : battle.roster.posts) {
        low = std::min(low, post.y);
        high = std::max(high, post.y);
    }
    constexpr float margin = 8; // For what lies between the samples, and for hovering.
    return {low - margin, high + altitude + margin};
}

} // namespace

int wordsOf(const Puppet& puppet) {
    return 5 + puppet.channelCount + static_cast<int>(puppet.dials.size());
}

Tracks::Tracks(const Battle& battle, const Troupe& troupe, Package& package)
    : m_battle(battle), m_troupe(troupe), m_package(package), m_rows(battle.unitCount()),
      m_trails(battle.unitCount()) {
    const auto [low, high] = heightsOf(battle);
    const float half = battle.ground.halfSize() + 8;
    m_origin = {-half, low, -half};
    m_step = {2 * half / levelSteps, (high - low) / wordSteps, 2 * half / levelSteps};
    std::uint32_t words = 0;
    for (const auto [unit, kind] : troupe.players) {
        m_rows[unit].kind = kind;
        m_rows[unit].rest = std::exchange(words, words + wordsOf(troupe.kinds[kind].puppet));
        m_rows[unit].size = battle.armyOf(unit).look.scale * battle.roster.size[unit];
    }
    m_rests.resize(words);
}

void Tracks::encode(const Puppet& puppet, const Transform& stance, bool isSeen) {
    const glm::vec3 place = (stance.translation - m_origin) / m_step;
    const std::uint32_t x = stepsIn(place.x, levelSteps);
    const std::uint32_t z = stepsIn(place.z, levelSteps);

    // The rotation is a lean after a turn about the upright.
    const glm::quat& whole = stance.rotation;
    const glm::vec2 half =
        glm::vec2(whole.w, whole.y) / std::max(1e-6F, std::sqrt(squaredLength({whole.w, whole.y})));
    const float degrees = headingOf({2 * half.x * half.y, half.x * half.x - half.y * half.y});
    const std::uint32_t heading = stepsIn((degrees + 360) * 1024 / 360, 2048) % 1024;
    const auto byteOf = [](float sine) { return stepsIn(127 * (sine + 1), 254); };
    const std::uint32_t lean = byteOf(whole.x * half.x + whole.z * half.y) |
                               byteOf(whole.z * half.x - whole.x * half.y) << 8;

    for (const std::uint32_t word :
         {x, z, stepsIn(place.y, wordSteps), heading << 6 | (z >> 16) << 3 | x >> 16, lean}) {
        m_words.push_back(static_cast<std::uint16_t>(word));
    }
    for (const Puppet::Playhead& channel : m_setting.channels) {
        m_words.push_back(isSeen ? static_cast<std::uint16_t>(puppet.rowOf(channel)) : unseen);
    }
    for (std::size_t dial = 0; dial < puppet.dials.size(); ++dial) {
        m_words.push_back(wordOf(puppet.dials[dial], m_setting.dials[dial]));
    }
}

void Tracks::note(int place, const Frame& frame, UnitNumber unit, const Transform& stance) {
    Row& row = m_rows[unit];
    Trail& trail = m_trails[unit];
    const auto team = static_cast<std::uint32_t>(m_battle.directionsOf(unit, frame.number).side);
    const float squash = stance.scale.x > 0 ? stance.scale.y / stance.scale.x : trail.squash;
    if (row.first < 0) {
        row.first = place;
        row.team = team;
        row.squash = squash;
    } else if (team != trail.team || squash != trail.squash) {
        m_changes.append(QJsonArray{place, unit, static_cast<int>(team), squash});
    }
    trail.team = team;
    trail.squash = squash;
    row.last = place;
    row.diedOn = row.diedOn < 0 && !frame.units.isAlive(unit) ? place : row.diedOn;
}

bool Tracks::liesStill(const Frame& frame, UnitNumber unit) const {
    const Look& look = m_battle.armyOf(unit).look;
    const Post* post = m_battle.postOf(unit);
    const bool mayBeMoved =
        m_battle.script.parts[m_battle.script.partOf[unit]].back().frame > frame.number ||
        (post && frame.standing().has(post->part));
    if (mayBeMoved || frame.units.altitude[unit] > 0 || fallenShare(m_battle, frame, unit) < 1) {
        return false;
    }
    const bool hasPlayed =
        look.chains ? std::ranges::all_of(chainsOf(m_battle, frame, unit), &ChainPlay::isHeld)
                    : look.clipsFor(UnitState::Dead).empty() ||
                          frame.units.animation[unit].current.phase == 1;
    // Nothing tells when a curve has settled.
    return hasPlayed && (!look.curves ||
                         static_cast<float>(m_trails[unit].calmFrames) * m_battle.stepSeconds > 1);
}

void Tracks::add(int place, const Frame& frame) {
    m_words.clear();
    for (const auto [unit, kind] : m_troupe.players) {
        Trail& trail = m_trails[unit];
        if (trail.hasEnded || frame.units.state[unit] == UnitState::Unmade) {
            continue;
        }
        const Puppet& puppet = m_troupe.kinds[kind].puppet;
        const Transform stance = stanceOf(m_battle, frame, unit);
        puppet.read(m_battle, frame, unit, m_setting);
        encode(puppet, stance, stance.scale.x > 0);
        note(place, frame, unit, stance);

        const std::span record = std::span(m_words).last(wordsOf(puppet));
        const auto rest = m_rests.begin() + m_rows[unit].rest;
        if (!frame.units.isAlive(unit)) {
            trail.calmFrames =
                std::equal(record.begin(), record.end(), rest) ? trail.calmFrames + 1 : 0;
            trail.hasEnded = liesStill(frame, unit);
        }
        std::ranges::copy(record, rest);
    }
    m_starts << std::exchange(m_written, m_written + 2 * std::ssize(m_words));
    m_package.addFrame(bytesOf(m_words));
}

void Tracks::finish(QJsonObject& manifest) {
    m_package.add("data/units.bin", bytesOf(m_rows));
    m_package.add("data/rests.bin", bytesOf(m_rests));
    manifest["units"] = m_battle.unitCount();
    manifest["origin"] = QJsonArray{m_origin.x, m_origin.y, m_origin.z};
    manifest["step"] = QJsonArray{m_step.x, m_step.y, m_step.z};
    manifest["frameStarts"] = m_starts << m_written;
    manifest["changes"] = m_changes;
}

} // namespace sandtable::vat
