#pragma once

#include "tests/gui/support/editor.h"

#include <random>

namespace sandtable {

/// A monkey tester: does at random what a user can do in the window, but never opens or writes a
/// file. It needs a `WindowManager`.
class Monkey {
public:
    Monkey(Editor& editor, int seed);

    /// Performs one random action.
    void act();

    /// Stops playback, presses Esc to cancel whatever is under way, and waits for background jobs.
    void finish();

    [[nodiscard]] bool hasSeenPlayback() const { return m_hasSeenPlayback; }
    [[nodiscard]] bool hasFloatedADock() const { return m_hasFloatedADock; }

private:
    int below(qsizetype count);
    QPoint within(QSize size);
    /// Returns a random visible and enabled widget that `suits` accepts, from the docks or the
    /// central widget, or null if there is none.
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
    std::mt19937 m_rng;
    QTimer m_dialogTimer;
    bool m_hasSeenPlayback = false;
    bool m_hasFloatedADock = false;
};

} // namespace sandtable
