#pragma once

#include "model/document/project_file.h"
#include "model/platform/export.h"

#include <QObject>
#include <QUndoStack>
#include <functional>

namespace sandtable {

/// A change to a project, made in place on a copy.
using Edit = std::function<void(Project&)>;

/// Whether a step of history joins the one before it, if that has the same name and may join too.
enum class StepMerging { Separate, WithLast };

/// The project being edited, with its undo history and its file. Use the document on one thread
/// only, and hand snapshots to other threads.
class SANDTABLE_API Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Returns the project, including the effect of a transaction in progress. The reference is
    /// valid until the next change.
    [[nodiscard]] const Project& project() const { return *m_shown; }
    [[nodiscard]] const ProjectPtr& snapshot() const { return m_shown; }

    /// Returns the project without the effect of a transaction in progress.
    [[nodiscard]] const ProjectPtr& committed() const { return m_committed; }

    [[nodiscard]] const SourceMap& source() const { return m_source; }
    [[nodiscard]] const QString& path() const { return m_source.file; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// Makes one named step of history, unless the edit changes nothing.
    void transact(const QString& name, const Edit& edit,
                  StepMerging merging = StepMerging::Separate);

    /// Whether a transaction in progress has changed anything.
    [[nodiscard]] bool isInTransaction() const { return m_shown != m_committed; }

    /// Cancels a transaction in progress that has changed anything, or else undoes a step.
    void undo();

    /// Whether a project that is passed to `reset` counts as modified.
    enum class State { AsSaved, Unsaved };

    /// Starts afresh with another project and no history.
    void reset(OpenedProject opened, State state = State::AsSaved);

    /// Replaces the project with the present content of its file, as an undoable step.
    void reload(const QString& name, OpenedProject opened);

    /// All that another document needs to take this one's place.
    struct Memory {
        SourceMap source;
        std::vector<ProjectPtr> projects; ///< Before the first step of history, and after each.
        QStringList stepNames;
        int current = 0; ///< Index in `projects` of the one that is being edited.
        int saved = -1;  ///< Index in `projects` of the one that the file holds, or -1.
    };

    [[nodiscard]] Memory memory() const;
    void restore(const Memory& memory);

    /// Saves the project. Afterwards the project and every step of its history use the copies in
    /// the new data folder. On failure the document stays modified and keeps its path.
    Status saveAs(const QString& path);

signals:
    /// Emitted when the project has a new value. Untouched records are still the same objects.
    void changed();
    void wasReset();
    void saved();

private:
    friend class Transaction;
    class Swap;

    void followMovedFiles(const MovedFiles& moved);
    void show(ProjectPtr project);

    ProjectPtr m_committed;
    ProjectPtr m_shown;
    SourceMap m_source;
    QUndoStack m_history;
};

/// An edit that is shown while it is still being made, such as a drag. It becomes one step of
/// history when committed, and leaves no trace otherwise. Any other change to the document ends it.
class SANDTABLE_API Transaction {
public:
    Transaction(Document& document, QString name, StepMerging merging = StepMerging::Separate);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Applies the edit to the project as it was at the start, and shows the result in place of any
    /// earlier update.
    void update(const Edit& edit);

    void commit();

private:
    [[nodiscard]] bool isCurrent() const { return m_document.m_committed == m_start; }

    Document& m_document;
    QString m_name;
    StepMerging m_merging;
    ProjectPtr m_start;
};

} // namespace sandtable
