#pragma once

#include "model/document/project_file.h"

#include <QDateTime>
#include <QLockFile>

namespace sandtable {

/// A folder in which one editor keeps a copy of its unsaved work. It is locked while that editor
/// lives, so one that can be claimed was left by a crash.
class Recovery {
public:
    /// A new one under `root`.
    explicit Recovery(const QString& root);

    /// Removes the folder, unless it holds a copy.
    ~Recovery();
    Q_DISABLE_COPY_MOVE(Recovery)

    /// Those under `root` that hold a copy and belong to nobody, newest first.
    static std::vector<std::unique_ptr<Recovery>> claimAbandoned(const QString& root);

    /// Replaces the copy. `origin` is the project's own file, or empty if it has none.
    Status keep(const Project& project, const QString& origin);

    /// Forgets the copy. Its side files stay until the end, since a recovered project uses them.
    void clear();

    /// The copy, as if it had been opened from its origin.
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
