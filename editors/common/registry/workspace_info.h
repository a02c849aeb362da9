#pragma once

#include <QStringList>
#include <functional>
#include <vector>

class QAction;
class QWidget;

namespace sandtable::editors {

class View;

/// How a workspace arranges its docks by default. Docks are named by id. Those in the bottom area
/// always become tabs, and any others stand one above another unless they are listed here.
struct DockLayout {
    struct Pair {
        QString first;
        QString second;
    };

    struct Size {
        QString dock;
        int pixels;
    };

    std::vector<Pair> tabbed{}; ///< The second dock becomes a tab beside the first.
    std::vector<Pair> split{};  ///< The second dock moves to just below the first.
    int bottomHeight = 0;       ///< Height of the bottom area, in pixels.
    std::vector<Size> widths{}; ///< These override DockInfo::width.
    std::vector<Size> heights{};
    QStringList inFront{}; ///< The docks whose tabs are current.
};

/// A workspace, as a feature describes it to the window.
struct WorkspaceInfo {
    /// The id of the workspace in which the window starts, and whose view the editors can inspect.
    static constexpr const char* mainId = "battle";

    QString id; ///< Saved layouts and shortcuts refer to it, so it must not change.
    QString title;
    int order;                ///< Rank among the workspaces' tabs. Lower comes first.
    QList<QAction*> playback; ///< What `makePlaybackActions` gives for the workspace's playhead.

    /// Called once, after the workspace's docks have been made.
    std::function<View*()> makeView;
    /// Makes the window's central widget, if the view is in a dock. Otherwise the view is central.
    std::function<QWidget*()> makeCentre{};
    std::function<DockLayout(int windowHeight)> defaultLayout;
};

} // namespace sandtable::editors
