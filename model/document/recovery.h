#pragma once

#include "model/document/project_file.h"
#include "model/platform/export.h"

#include <QDateTime>
#include <QLockFile>

namespace sandtable {

/// A folder in which one editor keeps a copy of its unsaved work. The folder is locked while that
/// editor runs, so a folder that can be locked again was left by a crash.
class SANDTABLE_API Recovery {
public:
    /// Starts a new recovery folder under `root`.
    explicit Recovery(const QString& root);

    /// Removes the folder, unless it holds a copy.
    ~Recovery();
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Locks and returns the folders under `root` that hold a copy and have no owner, newest first.
    static std::vector<std::unique_ptr<Recovery>> claimAbandoned(const QString& root);

    /// Replaces the copy. `origin` is the project's own file, or empty if it has none.
    Status keep(const Project& project, const QString& origin);

    /// Deletes the copy. Its side files stay until destruction, since a recovered project uses
    /// them.
    void clear();

    /// Opens the copy as if it had been read from the project's own file.
    [[nodiscard]] Result<OpenedProject> open() const;
    [[nodiscard]] QString origin() const;
    [[nodiscard]] QDateTime keptAt() const;

private:
    Recovery(const QString& root, const QString& name);

    [[nodiscard]] QString copyPath() const;
    void removeStaleData() const;

    QDir m_folder;
    QLockFile m_lock;
};

} // namespace sandtable
