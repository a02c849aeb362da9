#pragma once

#include "editors/common/file_watch.h"
#include "editors/common/inspected_objects.h"
#include "editors/common/playhead.h"
#include "editors/common/selection.h"
#include "model/assembly/assembly.h"
#include "model/core/record_tree.h"
#include "model/document/document.h"
#include "model/formats/format_registry.h"
#include "model/playback/live_battle.h"
#include "model/prepare/asset_cache.h"

#include <QThreadPool>

class QAction;

namespace sandtable::editors {

/// What a form can offer for a field that depends on more than its table.
struct FieldHint {
    QStringList options{}; ///< For a text that is one of a list.
    QString whenUnset{};   ///< In place of the table's.

    bool operator==(const FieldHint&) const = default;
};

/// What a feature adds to the generic outliner and form for its kind of record. All are optional.
struct RecordTools {
    QAction* add = nullptr;                          ///< Makes a new one.
    QList<QAction*> actions;                         ///< Offered while one is selected.
    std::function<QString(const Record&)> summary;   ///< A line or two above its fields.
    std::function<QString(const Record&)> detail;    ///< A word beside its name.
    std::function<QColor(const Record&)> color;      ///< Of its icon; invalid for the usual.
    std::function<QStringList(const Record&)> names; ///< If its name is one of a list.
    std::function<FieldHint(const Record&, const Field&)> hint;
    QString workspace; ///< Where one is edited, if it has a workspace of its own.
};

/// All that the docks and the viewport share: the document, what is selected in it, the playhead,
/// and the battle that follows them.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(const FormatRegistry& formatRegistry);
    ~Workbench() override;

    [[nodiscard]] const Project& project() const { return document.project(); }

    /// The selected records that are of type `R`.
    template <class R = Record> [[nodiscard]] std::vector<const R*> selected() const {
        std::vector<const R*> records;
        for (const RecordId id : selection.records()) {
            if (const R* record = findRecord<R>(project(), id)) {
                records.push_back(record);
            }
        }
        return records;
    }

    /// Those of type `R` that are selected, or have something selected within them.
    template <class R> [[nodiscard]] std::vector<const R*> inFocus() const {
        std::vector<const R*> records;
        for (const RecordId id : selection.records()) {
            for (const Record* each : routeTo(project(), id)) {
                const auto* record = dynamic_cast<const R*>(each);
                if (record && std::ranges::count(records, record) == 0) {
                    records.push_back(record);
                }
            }
        }
        return records;
    }

    /// The soldier who was clicked, or else the one whose key is selected.
    [[nodiscard]] std::optional<SoldierId> soldierId() const;

    /// His number in the moment on show, or none.
    [[nodiscard]] UnitNumber soldier() const;

    /// Adds the record as one step of history, and selects it.
    void add(const Record& record, RecordId parent = RecordId::None);

    /// As of the last battle that was prepared, in file order.
    [[nodiscard]] const Diagnostics& problems() const { return m_problems; }

    /// Null for a null record, and until it has first been read.
    [[nodiscard]] AssemblyPtr assemblyOf(const ModelRecord* record) const;

    RecordTools& toolsFor(const RecordType& type) { return m_tools[&type]; }

    /// The first of the records that has a workspace of its own, or null.
    [[nodiscard]] const Record* firstWithWorkspace(const std::vector<RecordPtr>& records);

    /// Calls `update` now, and whenever the selection, the document or its assets change.
    void follow(QObject* context, const std::function<void()>& update);

    const FormatRegistry& formats;
    Document document;
    Selection selection;
    InspectedObjects inspected;
    Playhead playhead;
    AssetCache assets{formats};
    LiveBattle live{assets};
    QThreadPool jobs;

signals:
    void problemsChanged();

    /// A passing message for the status bar.
    void announced(const QString& message);

    /// Asks the form to show a field of the selected record, or its name if the key is empty.
    void fieldWanted(const QString& key);

    void workspaceWanted(const QString& id);

    /// Asks for one of the battle view's tools to be put in hand.
    void toolWanted(const QString& id);

    /// Asks the battle's view to look at that point from close by.
    void placeWanted(glm::vec3 point);

private:
    void locateProblems();

    FileWatch m_watch;
    Diagnostics m_problems;
    Diagnostics m_gameProblems;
    Diagnostics m_findings; ///< Of the last battle that was fought to its end.
    std::map<const RecordType*, RecordTools> m_tools;
};

} // namespace sandtable::editors
