#pragma once

#include "editors/preview/preview.h"

#include <QScrollArea>

class QComboBox;
class QFormLayout;
class QLabel;

namespace sandtable::editors {

/// Shows what a form cannot show of the previewed unit: its thumbnail, its states' clips, and which
/// materials take the team's colour. For a model without a unit, it offers to make one.
class TemplatePanel : public QScrollArea {
    Q_OBJECT

public:
    TemplatePanel(Workbench& bench, Preview& preview);

    [[nodiscard]] QSize sizeHint() const override { return {800, 190}; }

private:
    void refresh();
    void showMaterials();
    void showThumbnail();

    Workbench& m_bench;
    Preview& m_preview;
    QLabel* m_thumbnail;
    QWidget* m_emptyState; ///< Advice and buttons, shown unless there is a unit with a model.
    QLabel* m_advice;
    QWidget* m_states;
    QWidget* m_materials;
    QFormLayout* m_materialRows;
    /// A label and a box for the strength of team colour in each material.
    std::vector<std::pair<QLabel*, QComboBox*>> m_dyes;
    BakedSkinPtr m_thumbnailSkin; ///< The skin that the thumbnail shows or is being drawn for.
};

} // namespace sandtable::editors
