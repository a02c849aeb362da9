#pragma once

#include "editors/common/registry/tool_info.h"

class QActionGroup;
class QLabel;
class QSlider;
class QToolBar;

namespace sandtable::editors {

/// The battle view's row of mouse tools. It holds the active tool and the settings that all tools
/// share.
class Toolbox : public QObject {
    Q_OBJECT

public:
    /// Puts the selecting tools and the sliders into the bar.
    Toolbox(Workbench& bench, QToolBar* bar);

    /// Adds the features' tools, with their buttons between the selecting tools and the sliders.
    void addTools(const ToolCatalogue& tools);

    [[nodiscard]] Tool& activeTool() const { return *m_activeTool; }
    [[nodiscard]] bool isSelecting() const;
    /// Activates the first tool, which selects.
    void resetTool();

    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    [[nodiscard]] QAction* snapping() const { return m_snapping; }

signals:
    /// Emitted when another tool becomes active, or the active tool has something new to draw.
    void changed();

private:
    /// A labelled slider, with the actions that show and hide its two widgets in the bar.
    struct Slider {
        QLabel* label;
        QSlider* slider;
        QList<QAction*> inBar;
    };

    /// Takes ownership of the tool, and returns the action that activates it.
    QAction* adopt(const ActionInfo& info, Tool* tool);
    Slider addSlider(const char* id, float ToolSettings::*setting);
    void activate(Tool* tool);

    Workbench& m_bench;
    QToolBar* m_bar;
    ToolSettings m_settings;
    QActionGroup* m_buttons;
    QAction* m_snapping;
    Slider m_size{};
    Slider m_strength{};
    Tool* m_activeTool = nullptr;
};

} // namespace sandtable::editors
