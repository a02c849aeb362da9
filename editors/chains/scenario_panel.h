#pragma once

#include "editors/chains/chain_desk.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;
class QToolButton;

namespace sandtable {

/// What befalls the unit from the playhead on, so that the game makes its own requests.
class ScenarioPanel : public QWidget {
    Q_OBJECT

public:
    explicit ScenarioPanel(ChainDesk& desk);

private:
    void refresh();

    ChainDesk& m_desk;
    std::vector<std::pair<const Field*, QCheckBox*>> m_flags;
    QLabel* m_builtLabel;
    QSlider* m_built;
    QLabel* m_note;
    QToolButton* m_start;
};

} // namespace sandtable
