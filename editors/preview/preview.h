#pragma once

#include "editors/common/workbench.h"
#include "editors/preview/preview_project.h"
#include "model/units/unit_template.h"

namespace sandtable::editors {

/// A spot on the previewed model that was clicked.
struct SurfaceClick {
    QString bone; ///< The name of the node that moves the spot the most.
    QColor color;

    bool operator==(const SurfaceClick&) const = default;
};

/// The model or unit that the Unit workspace shows (its subject), and what that is shown doing. The
/// subject follows the selection, and is kept while the selection has no model or unit.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Workbench& bench);

    /// An inactive preview neither follows the selection nor plays.
    void setActive(bool active);

    /// Each of these returns null if there is none. The model is the subject itself, or the model
    /// that the subject uses.
    [[nodiscard]] const Record* subject() const;
    [[nodiscard]] const UnitTemplate* unit() const;
    [[nodiscard]] const ModelRecord* modelRecord() const;
    [[nodiscard]] AssemblyPtr assembly() const;
    [[nodiscard]] ModelPtr model() const;

    [[nodiscard]] const PreviewMode& mode() const { return m_mode; }
    /// Returns the record of the clip being shown, or null if that is not a keyed clip.
    [[nodiscard]] const KeyedClip* keyedClip() const;

    /// Switches to the mode, and plays it from its start.
    void setMode(const PreviewMode& mode);

    /// The name of the model's node that is selected; empty for none.
    [[nodiscard]] const QString& node() const { return m_node; }
    /// `click` says more about the spot, if the node was chosen by a click on it.
    void selectNode(const QString& name, const std::optional<SurfaceClick>& click = {});
    [[nodiscard]] const std::optional<SurfaceClick>& click() const { return m_click; }

    /// Returns what to draw. Its frame is null until the first preview battle has been prepared.
    [[nodiscard]] const BattleFrame& battleFrame() const { return m_battleFrame; }
    /// Returns whether `battleFrame` is up to date with the subject and the mode.
    [[nodiscard]] bool isCurrent() const { return m_live.isCurrent(); }
    /// Returns the number that the playhead's frame 0 has in the clip's source file.
    [[nodiscard]] int firstFrame() const;
    /// Returns a sentence on how the duel ends, or an empty string until that is known.
    [[nodiscard]] QString duelResult() const;

    Playhead playhead;

signals:
    /// Emitted when the subject, its model, the mode or the selected node changes.
    void changed();
    void frameChanged();

private:
    void followSelection();
    /// Rebuilds the preview project from the document, the subject and the mode.
    void rebuildProject();
    void showBattleFrame();
    [[nodiscard]] const Clip* clipShown() const;
    [[nodiscard]] std::optional<int> lastFrameOfDuel() const;

    Workbench& m_bench;
    LiveBattle m_live;
    bool m_isActive = false;
    RecordId m_subject = RecordId::None;
    std::vector<RecordId> m_selected; ///< The selection when it was last followed.
    PreviewMode m_mode;
    QString m_node;
    std::optional<SurfaceClick> m_click;
    BattleFrame m_battleFrame;
};

} // namespace sandtable::editors
