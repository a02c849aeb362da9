#include "plugins/vat/tracks.h"

#include "model/simulation/chain_play.h"
#include "model/simulation/stance.h"

namespace sandtable::vat {
namespace {

constexpr std::uint16_t unseen = 0xFFFF; ///< In place of the first row.

std::uint16_t wordOf(const Puppet::Dial& dial, float value) {
    const float share = (value - dial.low) / std::max(1e-9F, dial.high - dial.low);
    const bool wraps = dial.kind == Puppet::Dial::Kind::Turn;
    return wordOfShare(wraps ? share - std::floor(share) : share);
}

} // namespace

int wordsOf(const Puppet& puppet) {
    return puppet.channelCount + static_cast<int>(PlaceWords().size() + puppet.dials.size());
}

Tracks::Tracks(const Battle& battle, const Troupe& troupe, Package& package)
    : m_battle(battle), m_troupe(troupe), m_package(package), m_lattice(battle),
      m_rows(battle.unitCount()), m_trails(battle.unitCount()) {
    std::uint32_t words = 0;
    for (const auto [unit, kind] : troupe.players) {
        m_rows[unit].kind = kind;
        m_rows[unit].rest = std::exchange(words, words + wordsOf(troupe.kinds[kind].puppet));
        m_rows[unit].size = battle.armyOf(unit).look.scale * battle.roster.size[unit];
    }
    m_rests.resize(words);
    m_words.resize(words);
}

void Tracks::encodePose(const Puppet& puppet, bool isSeen, std::span<std::uint16_t> words) const {
    auto word = words.begin();
    for (const Puppet::Playhead& channel : m_setting.channels) {
        *word++ = isSeen ? static_cast<std::uint16_t>(puppet.rowOf(channel)) : unseen;
    }
    for (std::size_t dial = 0; dial < puppet.dials.size(); ++dial) {
        *word++ = wordOf(puppet.dials[dial], m_setting.dials[dial]);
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

void Tracks::addRecords(int place, const Frame& frame, std::span<const Troupe::Player> squad) {
    PerSquad<Transform> stances{};
    std::ranges::transform(squad, stances.begin(), [&](Troupe::Player player) {
        return stanceOf(m_battle, frame, player.unit);
    });
    const PerSquad<PlaceWords> places = m_lattice.wordsOfEach(stances);
    for (std::size_t each = 0; each < squad.size(); ++each) {
        const auto [unit, kind] = squad[each];
        const Puppet& puppet = m_troupe.kinds[kind].puppet;
        const std::span record = std::span(m_words).subspan(m_wordsUsed, wordsOf(puppet));
        m_wordsUsed += record.size();
        std::ranges::copy(places[each], record.begin());
        puppet.read(m_battle, frame, unit, m_setting);
        encodePose(puppet, stances[each].scale.x > 0, record.subspan(places[each].size()));
        note(place, frame, unit, stances[each]);

        const auto rest = m_rests.begin() + m_rows[unit].rest;
        if (!frame.units.isAlive(unit)) {
            Trail& trail = m_trails[unit];
            trail.calmFrames =
                std::equal(record.begin(), record.end(), rest) ? trail.calmFrames + 1 : 0;
            trail.hasEnded = liesStill(frame, unit);
        }
        std::ranges::copy(record, rest);
    }
}

void Tracks::add(int place, const Frame& frame) {
    m_present.clear();
    std::ranges::copy_if(m_troupe.players, std::back_inserter(m_present),
                         [&](Troupe::Player player) {
                             return !m_trails[player.unit].hasEnded &&
                                    frame.units.state[player.unit] != UnitState::Unmade;
                         });
    m_wordsUsed = 0;
    for (std::span left(m_present); !left.empty();) {
        const std::size_t count = std::min<std::size_t>(squadSize, left.size());
        addRecords(place, frame, left.first(count));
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
    const auto [origin, step] = m_lattice;
    manifest["origin"] = QJsonArray{origin.x, origin.y, origin.z};
    manifest["step"] = QJsonArray{step.x, step.y, step.z};
    manifest["frameStarts"] = m_starts << m_written;
    manifest["changes"] = m_changes;
}

} // namespace sandtable::vat
