#pragma once

#include "editors/preview/preview.h"

#include <QScrollArea>

class QComboBox;
class QLabel;

namespace sandtable::editors {

/// Shows which node is each bone of a humanoid, in the previewed model or in one of its clip files,
/// and corrects that.
class BonesPanel : public QScrollArea {
    Q_OBJECT

public:
    BonesPanel(Workbench& bench, Preview& preview);

private:
    /// A skeleton, and the record that holds its corrections.
    struct Skeleton {
        const Record* record;
        ModelPtr model;
        Humanoid bones;
    };

    /// The model's skeleton, and then those of its clip files whose bones are named otherwise.
    [[nodiscard]] std::vector<Skeleton> skeletons() const;
    [[nodiscard]] std::optional<Skeleton> chosen() const;
    void refresh();
    void showBones();
    void correct(HumanBone bone);

    Workbench& m_bench;
    Preview& m_preview;
    QComboBox* m_skeleton;
    QLabel* m_verdict;
    QAction* m_reset;
    std::vector<QComboBox*> m_nodes;  ///< By `HumanBone`.
    std::vector<RecordId> m_selected; ///< The selection when it was last followed.
};

} // namespace sandtable::editors
