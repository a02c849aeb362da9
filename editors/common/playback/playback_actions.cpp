#include "editors/common/playback/playback_actions.h"

#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QAction>

namespace sandtable::editors {

QList<QAction*> makePlaybackActions(Playhead& playhead) {
    const auto stepBy = [&playhead](int frames) {
        return [&playhead, frames] {
            playhead.setPlaying(false);
            playhead.seek(playhead.frame() + frames);
        };
    };
    QAction* play = makeAction(
        &playhead, {"play", Text::tr("&Play"), "play", Qt::Key_Space, Text::tr("Play or pause")},
        [&playhead] { playhead.setPlaying(!playhead.isPlaying()); });
    QObject::connect(&playhead, &Playhead::playingChanged, play, [play](bool isPlaying) {
        play->setText(isPlaying ? Text::tr("&Pause") : Text::tr("&Play"));
        play->setIcon(themedIcon(isPlaying ? "pause" : "play"));
    });
    QAction* loop = makeAction(&playhead, {"loop", Text::tr("&Loop"), "loop", Qt::Key_L}, [] {});
    loop->setCheckable(true);
    loop->setChecked(playhead.isLooping());
    QObject::connect(loop, &QAction::toggled, &playhead, &Playhead::setLooping);

    return {makeAction(&playhead, {"toStart", Text::tr("To the &Start"), "to-start", Qt::Key_Home},
                       [&playhead] { playhead.seek(0); }),
            makeAction(&playhead, {"stepBack", Text::tr("Step &Back"), "step-back", Qt::Key_Left},
                       stepBy(-1)),
            play,
            makeAction(&playhead,
                       {"stepForward", Text::tr("Step &Forward"), "step-forward", Qt::Key_Right},
                       stepBy(1)),
            makeAction(&playhead, {"toEnd", Text::tr("To the &End"), "to-end", Qt::Key_End},
                       [&playhead] { playhead.seek(playhead.lastFrame()); }),
            loop};
}

} // namespace sandtable::editors
