#pragma once

#include "editors/common/file_watch.h"
#include "editors/common/inspected_objects.h"
#include "editors/common/playback/playhead.h"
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

/// What a form offers for a field, beyond what the field's table says.
struct FieldHint {
    QStringList options{}; ///< The values to offer for a text field.
    QString whenUnset{};   ///< Replaces Field::whenUnset, unless it is empty.

    bool operator==(const FieldHint&) const = default;
};

/// What a feature adds to the generic outliner and form for its kind of record. All are optional.
struct RecordTools {
    QAction* add = nullptr;                          ///< Adds a record of this type.
    QList<QAction*> actions;                         ///< Offered while such a record is selected.
    std::function<QString(const Record&)> summary;   ///< A line or two above the form's fields.
    std::function<QString(const Record&)> detail;    ///< A word beside the record's name.
    std::function<QColor(const Record&)> color;      ///< The icon's colour, unless invalid.
    std::function<QStringList(const Record&)> names; ///< The names to choose from, if any.
    std::function<FieldHint(const Record&, const Field&)> hint;
    /// Returns the top-level records that the outliner lists under this one, and not by their kind.
    std::function<std::vector<const Record*>(const Record&)> owned;
    /// Runs within an edit of a field in the form, for a record as it was before.
    std::function<void(Project& edited, const Record& before)> followEdit;
    QString workspace; ///< Id of the workspace in which this type is edited, if it has its own.
};

/// All that the docks and the viewport share: the document, what is selected in it, the playhead,
/// and the battle that follows them.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(const FormatRegistry& formatRegistry);
    ~Workbench() override;

    [[nodiscard]] const Project& project() const { return document.project(); }

    /// Returns the selected records that are of type `R`.
    template <class R = Record> [[nodiscard]] std::vector<const R*> selected() const {
        std::vector<const R*> records;
        for (const RecordId id : selection.records()) {
            if (const R* record = findRecord<R>(project(), id)) {
                records.push_back(record);
            }
        }
        return records;
    }

    /// Returns the records of type `R` that are selected, or have something selected within them.
    template <class R> [[nodiscard]] std::vector<const R*> inFocus() const {
        std::vector<const R*> records;
        RecordIds seen;
        for (const RecordId id : selection.records()) {
            for (const Record* each : routeTo(project(), id)) {
                const auto* record = dynamic_cast<const R*>(each);
                if (record && seen.insert(record->id).second) {
                    records.push_back(record);
                }
            }
        }
        return records;
    }

    /// Returns the soldier who was clicked, or else the one whose key is selected. While chains or
    /// curves are selected, it returns the inspected soldier.
    [[nodiscard]] std::optional<SoldierId> soldierId() const;

    /// Returns the number of the soldier from `soldierId` in the current frame, or `noUnit`.
    [[nodiscard]] UnitNumber soldier() const;

    /// Adds the record as one undo step, and selects it.
    void add(const Record& record, RecordId parent = RecordId::None);

    /// Returns the problems of the last battle that was prepared, in file order.
    [[nodiscard]] const Diagnostics& problems() const { return m_problems; }

    /// Whether the frame and the problems are those of the project as it is.
    [[nodiscard]] bool isCurrent() const { return live.isCurrent() && m_checksUnderWay == 0; }

    /// Whether a game's fields and buttons are shown for the selection: a record in focus belongs
    /// to a game, or the user has asked for them.
    [[nodiscard]] bool showsGameSettings() const;

    /// Shows the actions only while `showsGameSettings`.
    void showOnlyForGames(const QList<QAction*>& actions);

    /// Returns the record's loaded model. It is null for a null record, and until the first load.
    [[nodiscard]] AssemblyPtr assemblyOf(const ModelRecord* record) const;

    RecordTools& toolsFor(const RecordType& type) { return m_tools[&type]; }

    /// Returns the record whose type comes first in a project's file, among those that have a
    /// workspace of their own, or null.
    [[nodiscard]] const Record* firstWithWorkspace(const std::vector<RecordPtr>& records);

    /// Calls `update` now, and whenever the selection, the document or its assets change, or
    /// `gameSettings` is toggled.
    void follow(const QObject* context, const std::function<void()>& update);

    const FormatRegistry& formats;
    Document document;
    Selection selection;
    InspectedObjects inspected;
    Playhead playhead;
    AssetCache assets{formats};
    LiveBattle live{assets};
    QThreadPool jobs;
    /// A checkable action that shows the games' settings for records that belong to no game yet.
    QAction* const gameSettings;

signals:
    void problemsChanged();

    /// Carries a temporary message for the status bar.
    void announced(const QString& message);

    /// Asks the form to show a field of the selected record, or its name if the key is empty.
    void fieldWanted(const QString& key);

    /// Asks the window to enter a workspace.
    void workspaceWanted(const QString& id);

    /// Asks for a file or a folder to be imported into the project. If that gives a plain model,
    /// `forModel` is then triggered.
    void importWanted(const QString& path, QAction* forModel = nullptr);
    /// Asks for the folder of a whole mod to be checked.
    void modCheckWanted(const QString& folder);

    /// Asks the battle view to activate one of its mouse tools.
    void toolWanted(const QString& id);

    /// Asks the battle's view to look at that point from close by.
    void placeWanted(glm::vec3 point);

private:
    /// Has the games check the battle, off the interface thread, since they read their files again.
    void startGameChecks();
    void locateProblems();

    FileWatch m_watch;
    Diagnostics m_problems;
    Diagnostics m_gameProblems;
    Diagnostics m_findings; ///< From the last battle that ran to its end.
    std::map<const RecordType*, RecordTools> m_tools;
    int m_checksUnderWay = 0;
    std::atomic<int> m_newestCheck = 0;
    QThreadPool m_checker;
};

} // namespace sandtable::editors
