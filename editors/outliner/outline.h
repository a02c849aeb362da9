#pragma once

#include "editors/common/workbench.h"

#include <unordered_map>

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

/// What a row and those under it are made from. It points into the project that was outlined.
struct OutlineEntry {
    OutlineKey key;
    const Record* record = nullptr; ///< Null unless the row is a record's.
    /// The records that a heading, folder or group lists, or that the row's record owns.
    std::vector<const Record*> listed{};
    bool isWithinMatch = false; ///< The row or one above it passes the filter.
    bool isAboveMatch = false;  ///< A row under it passes a filter that is not empty.

    bool operator==(const OutlineEntry&) const = default;
};

/// Which records the outliner shows.
struct OutlineFilter {
    QString text; ///< Part of a name.
    QString kind; ///< The label of a type of record. Empty for any.

    [[nodiscard]] bool isEmpty() const { return text.isEmpty() && kind.isEmpty(); }
    bool operator==(const OutlineFilter&) const = default;
};

/// Arranges the present project's records by kind and folder, one level at a time. It lists the
/// rows that pass a filter, with all above and under them.
class Outline {
public:
    Outline(Workbench& bench, OutlineFilter filter);

    [[nodiscard]] std::vector<OutlineEntry> top() const;
    [[nodiscard]] std::vector<OutlineEntry> under(const OutlineEntry& parent) const;

private:
    [[nodiscard]] OutlineEntry entryOf(const Record& record) const;
    [[nodiscard]] std::vector<OutlineEntry> byFolder(const OutlineEntry& heading) const;
    [[nodiscard]] std::vector<OutlineEntry> contentsOf(const OutlineEntry& holder) const;
    [[nodiscard]] std::vector<OutlineEntry> allUnder(const OutlineEntry& parent) const;
    [[nodiscard]] bool passes(const OutlineEntry& entry) const;
    [[nodiscard]] bool holdsMatch(const OutlineEntry& entry) const;
    [[nodiscard]] std::vector<OutlineEntry> filtered(std::vector<OutlineEntry> entries,
                                                     bool areWithinMatch) const;

    const Project& m_project;
    OutlineFilter m_filter;
    RecordIds m_claimed; ///< The top-level records that are listed under an owner.
    std::unordered_map<RecordId, std::vector<const Record*>> m_owned; ///< By owner.
};

/// Returns the text of a row.
QString titleOf(const OutlineKey& key, const Project& project);

/// Returns the labels of the kinds of record that can be filtered for, in alphabetical order.
QStringList kindsIn(const Project& project);

} // namespace sandtable::editors
