#pragma once

#include "editors/common/view/tool.h"
#include "editors/common/widgets/widgets.h"

namespace sandtable::editors {

/// Makes a mouse tool. The caller owns it.
using ToolFactory = std::function<Tool*(Workbench&, const ToolSettings&)>;

/// A mouse tool of the battle view, as a feature describes it to the toolbox.
struct ToolInfo {
    ActionInfo action; ///< The action that activates the tool.
    ToolFactory make;
};

/// Returns a factory that constructs a `T` from the workbench, the settings and these arguments.
template <class T, class... Arguments> ToolFactory toolFactory(const Arguments&... arguments) {
    return [arguments...](Workbench& bench, const ToolSettings& settings) {
        return new T(bench, settings, arguments...);
    };
}

/// The mouse tools of all features.
struct ToolCatalogue {
    /// Tools with buttons. A separator follows each group.
    std::vector<std::vector<ToolInfo>> buttonGroups;
    /// Tools that only Workbench::toolWanted activates.
    std::vector<ToolInfo> withoutButtons;
};

} // namespace sandtable::editors
