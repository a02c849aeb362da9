#pragma once

#include "model/battle/battle.h"
#include "model/core/record_tree.h"

#include <QObject>

namespace sandtable::editors {

/// Identifies one unit by its army and its place in it, so that edits to other armies do not change
/// which unit is meant.
struct SoldierId {
    RecordId placement = RecordId::None;
    int place = 0;

    /// Returns the unit's number in the battle, or `noUnit` if it is not there.
    [[nodiscard]] UnitNumber numberIn(const Battle& battle) const;
    /// Returns the unit's name for display. The project must contain its army.
    [[nodiscard]] QString nameIn(const Record& project) const;

    bool operator==(const SoldierId&) const = default;
};

/// The records that are selected, shared by every dock and the viewport.
class Selection : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const std::vector<RecordId>& records() const { return m_records; }
    [[nodiscard]] const RecordIds& ids() const { return m_ids; }
    [[nodiscard]] bool contains(RecordId id) const { return m_ids.contains(id); }

    /// Returns the unit that was clicked to select its army, if there was one.
    [[nodiscard]] const std::optional<SoldierId>& soldier() const { return m_soldier; }

    void select(std::vector<RecordId> records, std::optional<SoldierId> soldier = {});
    void toggle(RecordId id);

    /// Deselects records that are no longer in the project. If undo or redo brings them back
    /// before anything else is selected, they are selected again.
    void keepOnlyThoseIn(const Project& project);

signals:
    void changed();

private:
    std::vector<RecordId> m_records; ///< In the order in which they were selected.
    RecordIds m_ids;
    std::vector<RecordId> m_removed; ///< What was selected when an edit removed all of it.
    std::optional<SoldierId> m_soldier;
};

} // namespace sandtable::editors
