#include "editors/world/sound_player.h"

#include "editors/common/widgets/widgets.h"
#include "model/environment/sound.h"

#include <QAction>

namespace sandtable::editors {

SoundPlayer::SoundPlayer(Workbench& bench, std::function<Listener()> listener, QObject* owner)
    : QObject(owner),
      toggle(makeAction(
          this, {"playSound", tr("Play S&ound"), "sound", {}, tr("Hear the battle while it plays")},
          [this] { playFrame(); })),
      m_bench(bench), m_listener(std::move(listener)) {
    toggle->setCheckable(true);
    toggle->setChecked(true);
    bench.toolsFor(Sound::recordType()).actions
        << makeAction(this, {"previewSound", tr("Listen"), "play"}, [this] { playSelected(); });
    connect(&bench.live, &LiveBattle::frameChanged, this, &SoundPlayer::playFrame);
    connect(&bench.playhead, &Playhead::playingChanged, this, &SoundPlayer::playFrame);
}

void SoundPlayer::playSelected() {
    const BattlePtr battle = m_bench.live.battle();
    for (const CuedSound& sound : battle ? battle->world.sounds : std::vector<CuedSound>()) {
        if (m_bench.selection.contains(sound.record->id) &&
            m_previewSpeaker.emplace(sound.clip->rate).isOpen()) {
            std::vector<float> stereo;
            for (const float sample : sound.clip->samples) {
                stereo.insert(stereo.end(), 2,
                              std::clamp(sample * toFloat(sound.record->volume), -1.0F, 1.0F));
            }
            m_previewSpeaker->queue(stereo);
        }
    }
}

void SoundPlayer::playFrame() {
    const auto& [battle, frame, past] = m_bench.live.battleFrame();
    if (!frame || battle->world.sounds.empty() || !toggle->isChecked() ||
        !m_bench.playhead.isPlaying()) {
        if (m_mixer) {
            m_speaker->clear();
        }
        m_mixer.reset();
        return;
    }
    if (!m_speaker) {
        m_speaker.emplace(SoundMixer::rate);
    }
    if (!m_speaker->isOpen()) {
        return;
    }
    if (!m_mixer || m_mixer->battle() != battle || frame->number < m_mixer->lastHeard() ||
        battle->secondsIn(frame->number - m_mixer->lastHeard()) > 1) {
        m_mixer.emplace(battle, frame->number - 1);
        m_sinceFrame.start();
    }
    m_mixer->hear(*frame, m_listener());
    // The queue must last until the next frame, which comes late when pictures are slow.
    const double secondsAhead =
        std::clamp(2 * static_cast<double>(m_sinceFrame.restart()) / 1000, 0.12, 0.6);
    const auto wanted = static_cast<std::size_t>(secondsAhead * SoundMixer::rate);
    m_speaker->queue(m_mixer->take(wanted - std::min(wanted, m_speaker->queued())));
}

} // namespace sandtable::editors
