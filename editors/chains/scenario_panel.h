#pragma once

#include "editors/chains/chain_editor_state.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QToolButton;

namespace sandtable::editors {

/// Edits the unit's situation from the playhead on. The game's rules make chain requests from it.
class ScenarioPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioPanel(ChainEditorState& editor);

private:
    void refresh();

    ChainEditorState& m_editor;
    std::vector<std::pair<const Field*, QCheckBox*>> m_flags;
    QLabel* m_builtLabel;
    QSlider* m_built;
    QLabel* m_note;
    QToolButton* m_start;
};

} // namespace sandtable::editors
