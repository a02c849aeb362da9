#pragma once

#include "editors/common/widgets/row_list.h"
#include "editors/preview/preview.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace sandtable::editors {

/// Lists the clips of the previewed model. A click plays a clip, and buttons add clips from files
/// or by cutting an existing clip.
class ClipsPanel : public QWidget {
    Q_OBJECT

public:
    ClipsPanel(Workbench& bench, Preview& preview);

private:
    void refresh();
    [[nodiscard]] QVariant cell(int row, int column, int role) const;
    void addFiles();
    void cut();
    /// Makes the selected clip the only clip of the previewed unit's `state`.
    void useFor(UnitState state);

    Workbench& m_bench;
    Preview& m_preview;
    QLineEdit* m_filter;
    RowList* m_list;
    QLabel* m_total;
    QAction* m_addFiles;
    QAction* m_cut;
    ModelPtr m_listed;               ///< The model whose clips are in the list.
    std::vector<const Clip*> m_rows; ///< Those that pass the filter.
};

} // namespace sandtable::editors
