#pragma once

#include "tests/gui/support/editor.h"

#include <random>

namespace sandtable {

/// Does at random what a user can in the window, but never opens or writes a file. It needs a
/// `WindowManager`.
class Monkey {
public:
    Monkey(Editor& editor, int seed);

    void act();

    /// Stops playback, and lets go of whatever it holds.
    void leave();

    [[nodiscard]] bool hasSeenPlayback() const { return m_hasSeenPlayback; }
    [[nodiscard]] bool hasFloatedADock() const { return m_hasFloatedADock; }

private:
    int below(qsizetype count);
    QPoint within(QSize size);
    /// Null if none is on show.
    QWidget* anyInADock(const std::function<bool(QWidget*)>& suits);

    void runCommand();
    void selectRecord();
    void dragInView();
    void dragInDock();
    void moveDock();
    void type();
    void pressKey();
    void answer();

    Editor& m_editor;
    std::mt19937 m_randomState;
    QTimer m_answers;
    bool m_hasSeenPlayback = false;
    bool m_hasFloatedADock = false;
};

} // namespace sandtable
