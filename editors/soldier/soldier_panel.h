#pragma once

#include "editors/common/workbench.h"
#include "model/placement/army_key.h"

#include <QWidget>

class QLabel;

namespace sandtable::editors {

/// Shows what the selected soldier is doing at the playhead and why, with buttons that key changes
/// to him from that frame on.
class SoldierPanel : public QWidget {
    Q_OBJECT

public:
    SoldierPanel(Workbench& bench, QAction* follow);

private:
    QAction* makeToggle(const char* id, const QString& text, const QString& help,
                        Setting<bool> ArmyKey::*flag);
    void addKey();
    void refresh();
    /// Follows a link in the panel's text to a frame, a record or another soldier.
    void goTo(const QString& link);

    Workbench& m_bench;
    QLabel* m_facts;
    QWidget* m_buttons;
    QAction* m_hide;
    QAction* m_protect;
    QAction* m_kill;
};

} // namespace sandtable::editors
