#pragma once

#include "editors/common/tool.h"
#include "editors/common/widgets.h"

class QActionGroup;
class QLabel;
class QSlider;
class QToolBar;

namespace sandtable::editors {

/// The battle view's row of tools: which is in hand, and its settings.
class Toolbox : public QObject {
    Q_OBJECT

public:
    Toolbox(Workbench& bench, QToolBar* bar);

    [[nodiscard]] Tool& inHand() const { return *m_inHand; }
    [[nodiscard]] bool isSelecting() const;
    /// Goes back to the first tool, which selects.
    void putDown();

    [[nodiscard]] const ToolSettings& settings() const { return m_settings; }
    [[nodiscard]] QAction* snapping() const { return m_snapping; }

signals:
    /// The tool in hand, or what it draws.
    void changed();

private:
    struct Slider {
        QLabel* label;
        QSlider* slider;
        QList<QAction*> inBar;
    };

    /// Without a button, it is taken up only when some action asks for it by its id.
    QAction* keep(const ActionInfo& info, Tool* tool);
    void add(const ActionInfo& info, Tool* tool);
    void addArmyTools();
    void addTerrainTools();
    Slider addSlider(const char* id, float ToolSettings::*setting);
    void take(Tool* tool);

    Workbench& m_bench;
    QToolBar* m_bar;
    ToolSettings m_settings;
    QActionGroup* m_buttons;
    QAction* m_snapping;
    Slider m_size{};
    Slider m_strength{};
    Tool* m_inHand = nullptr;
};

} // namespace sandtable::editors
