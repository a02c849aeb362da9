#pragma once

#include "model/document/project_file.h"

#include <QObject>
#include <QUndoStack>
#include <functional>

namespace sandtable {

using Edit = std::function<void(Project&)>;

/// The project being edited, with its history and its file. Use it on one thread only, and hand
/// snapshots to others.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Includes the effect of a transaction in progress. It is valid until the next change.
    [[nodiscard]] const Project& project() const { return *m_shown; }
    [[nodiscard]] const ProjectPtr& snapshot() const { return m_shown; }

    /// Without that effect.
    [[nodiscard]] const ProjectPtr& committed() const { return m_committed; }

    [[nodiscard]] const SourceMap& source() const { return m_source; }
    [[nodiscard]] const QString& path() const { return m_source.file; }
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// Makes one named step of history, unless the edit changes nothing.
    void transact(const QString& name, const Edit& edit);

    /// Whether a transaction in progress has changed anything.
    [[nodiscard]] bool isInTransaction() const { return m_shown != m_committed; }

    /// Takes that back and ends it, or else undoes a step.
    void undo();

    enum class State { AsSaved, Unsaved };

    /// Starts afresh with another project and no history.
    void reset(OpenedProject opened, State state = State::AsSaved);

    /// Takes on what its file holds now, as a step of history.
    void reload(const QString& name, OpenedProject opened);

    /// From then on the project, and each step of its history, uses the copies in the new data
    /// folder. On failure the document stays modified and keeps its path.
    Status saveAs(const QString& path);

signals:
    /// The project is another value. Untouched records are still the same objects.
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

/// An edit that shows while it is still being made, as a drag does. It becomes one step of history
/// when committed, and leaves no trace otherwise. Any other change to the document ends it.
class Transaction {
public:
    Transaction(Document& document, QString name);
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Shows the edit applied to the project as it was at the start, in place of any earlier one.
    void update(const Edit& edit);

    void commit();

private:
    [[nodiscard]] bool isCurrent() const { return m_document.m_committed == m_start; }

    Document& m_document;
    QString m_name;
    ProjectPtr m_start;
};

} // namespace sandtable
