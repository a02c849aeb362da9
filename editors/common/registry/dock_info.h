#pragma once

#include "editors/common/inspected_objects.h"

#include <QStringList>
#include <functional>
#include <optional>

class QDockWidget;
class QWidget;

namespace sandtable::editors {

/// Tells an editor when to work. Its mode is Preview in its own workspace, Battle while its dock is
/// in front in the Battle workspace, and Closed otherwise.
struct EditorModeLink {
    QString workspace; ///< Id of the editor's own workspace.
    std::function<void(EditorMode)> setMode;
};

/// A dock, as a feature describes it to the window.
struct DockInfo {
    QString id; ///< The dock's object name. Saved layouts refer to it, so it must not change.
    QString title;
    Qt::DockWidgetArea area;
    /// Rank among the docks of all features. Lower comes first in an area and in a row of tabs.
    int order;
    /// Ids of the workspaces that show the dock by default. Empty means all of them.
    QStringList workspaces{};
    int width = 0; ///< Default width in pixels. With 0, the dock's neighbours decide.

    /// Called once, after every feature has registered.
    std::function<QWidget*()> makeContents;
    /// Optional. Called once the dock holds its contents.
    std::function<void(QDockWidget&)> connectDock{};
    /// Set for a dock of the Battle workspace that shows an editor with a workspace of its own.
    std::optional<EditorModeLink> editor{};
};

} // namespace sandtable::editors
