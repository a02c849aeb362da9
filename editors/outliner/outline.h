#pragma once

#include "editors/common/workbench.h"

namespace sandtable::editors {

/// What a row of the outliner stands for. It stays the same through edits.
struct OutlineKey {
    enum class Kind {
        Record,
        Heading, ///< The top-level records of a type.
        Folder,  ///< Those of a type that are in one folder.
        Group    ///< Those of a type that one record holds or owns.
    };

    Kind kind = Kind::Record;
    RecordId record = RecordId::None; ///< The row's record, or the one that a group lies under.
    const RecordType* type = nullptr; ///< Null for a record's row.
    QString folder{};

    bool operator==(const OutlineKey&) const = default;
};

std::size_t qHash(const OutlineKey& key, std::size_t seed = 0);

struct OutlineRow {
    OutlineKey key;
    int parent = 0; ///< An index in the outline.
    int place = 0;  ///< The row's number among its parent's children.
    std::vector<int> children{};

    bool operator==(const OutlineRow&) const = default;
};

/// The outliner's rows. The first is the invisible root.
using Outline = std::vector<OutlineRow>;

/// Which records the outliner shows.
struct OutlineFilter {
    QString text; ///< Part of a name.
    QString kind; ///< The label of a type of record. Empty for any.

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && kind.isEmpty(); }
};

/// Lists the project's records by kind and folder.
Outline outlineOf(Workbench& bench);

/// Whether an edit has certainly left the outline as it was. It looks only at the
/// records that the edit has changed.
bool keepsOutline(const Record& before, const Record& after);

/// Returns the text of a row.
QString titleOf(const OutlineKey& key, const Project& project);

/// The rows that pass a filter, with all above and under them.
struct FilteredOutline {
    FilteredOutline(const Outline& whole, const OutlineFilter& filter, const Project& project);

    Outline outline;
    std::vector<int> aboveMatches; ///< The rows that must be open for every match to be seen.
};

/// Returns the records that a row stands for: its own, or else those that it lists.
std::vector<RecordId> recordsOfRow(const Outline& outline, int row);

} // namespace sandtable::editors
