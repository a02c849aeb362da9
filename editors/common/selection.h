#pragma once

#include "model/battle/battle.h"

#include <QObject>

namespace sandtable::editors {

/// One unit, named so that edits to other armies do not change who is meant.
struct SoldierId {
    RecordId placement = RecordId::None;
    int place = 0;

    /// Its number in that battle, or none if it is not there.
    [[nodiscard]] UnitNumber numberIn(const Battle& battle) const;
    /// The project must have his army.
    [[nodiscard]] QString nameIn(const Record& project) const;

    bool operator==(const SoldierId&) const = default;
};

/// The records that are selected, shared by every dock and the viewport.
class Selection : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const std::vector<RecordId>& records() const { return m_records; }
    [[nodiscard]] bool contains(RecordId id) const;

    /// The unit that was clicked to select its army, if one was.
    [[nodiscard]] const std::optional<SoldierId>& soldier() const { return m_soldier; }

    void select(std::vector<RecordId> records, std::optional<SoldierId> soldier = {});
    void toggle(RecordId id);

    /// Lets go of records that have left the project.
    void keepOnlyThoseIn(const Project& project);

signals:
    void changed();

private:
    std::vector<RecordId> m_records;
    std::optional<SoldierId> m_soldier;
};

} // namespace sandtable::editors
