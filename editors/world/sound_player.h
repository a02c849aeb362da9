#pragma once

#include "editors/common/workbench.h"
#include "editors/world/speaker.h"
#include "model/presentation/sound_mixer.h"

namespace sandtable::editors {

/// Plays the battle's sounds while its timeline plays.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    SoundPlayer(Workbench& bench, std::function<Listener()> listener, QObject* owner);

    /// A checkable action that turns the sound on and off.
    QAction* const toggle;

private:
    void playFrame();
    void playSelected();

    Workbench& m_bench;
    std::function<Listener()> m_listener;
    std::optional<Speaker> m_speaker; ///< Opened when there is first something to hear.
    std::optional<Speaker> m_previewSpeaker;
    std::optional<SoundMixer> m_mixer;
    QElapsedTimer m_sinceFrame;
};

} // namespace sandtable::editors
