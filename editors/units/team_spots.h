#pragma once

#include "editors/preview/preview.h"
#include "model/units/team_coloring.h"

#include <QWidget>

class QVBoxLayout;

namespace sandtable::editors {

/// Lists the parts and the swatches on which the previewed unit takes its team's colour, and adds
/// the part or the colour that was last clicked in the view.
class TeamSpots : public QWidget {
    Q_OBJECT

public:
    TeamSpots(Workbench& bench, Preview& preview);

private:
    void refresh();
    void change(const std::function<void(TeamColoring&)>& edit);
    void addEntry(const QString& text, const QIcon& icon,
                  const std::function<void(TeamColoring&)>& remove);

    Workbench& m_bench;
    Preview& m_preview;
    QAction* m_addPart;
    QAction* m_addSwatch;
    QVBoxLayout* m_entries;
    std::optional<TeamColoring> m_shown;
};

} // namespace sandtable::editors
