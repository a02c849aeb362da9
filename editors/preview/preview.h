#pragma once

#include "editors/common/workbench.h"
#include "editors/preview/stage.h"
#include "model/units/unit_template.h"

namespace sandtable::editors {

/// The one model or unit that the Unit workspace is about, and what it is shown doing. The subject
/// follows the selection, and stays while nothing that has a model is selected.
class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Workbench& bench);

    /// Nothing is staged or played while it is inactive.
    void setActive(bool active);

    /// Each is null if there is none. The model is the subject, or the one that it wears.
    [[nodiscard]] const Record* subject() const;
    [[nodiscard]] const UnitTemplate* unit() const;
    [[nodiscard]] const ModelRecord* modelRecord() const;
    [[nodiscard]] AssemblyPtr assembly() const;
    [[nodiscard]] ModelPtr model() const;

    [[nodiscard]] const PreviewMode& mode() const { return m_mode; }
    /// The record of the clip that is on show, or null if that is not keyed.
    [[nodiscard]] const KeyedClip* keyedClip() const;

    /// Plays it from its start.
    void perform(const PreviewMode& mode);

    /// The name of the model's node that is selected; empty for none.
    [[nodiscard]] const QString& node() const { return m_node; }
    void selectNode(const QString& name);

    /// It has no frame until the first stage is ready.
    [[nodiscard]] const BattleFrame& battleFrame() const { return m_battleFrame; }
    /// Whether the moment is of the subject and the act as they are now.
    [[nodiscard]] bool isCurrent() const { return m_live.isCurrent(); }
    /// The number of the playhead's frame 0, as the clip's maker counted.
    [[nodiscard]] int firstFrame() const;
    /// How the duel ends, once that is known.
    [[nodiscard]] QString verdict() const;

    Playhead playhead;

signals:
    /// The subject, its model, the act or the node.
    void changed();
    void frameChanged();

private:
    void followSelection();
    void restage();
    void showBattleFrame();
    [[nodiscard]] const Clip* clipShown() const;
    [[nodiscard]] std::optional<int> lastFrameOfDuel() const;

    Workbench& m_bench;
    LiveBattle m_live;
    bool m_isActive = false;
    RecordId m_subject = RecordId::None;
    std::vector<RecordId> m_selected;
    PreviewMode m_mode;
    QString m_node;
    BattleFrame m_battleFrame;
};

} // namespace sandtable::editors
