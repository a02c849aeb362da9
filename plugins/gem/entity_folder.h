#pragma once

#include "model/formats/format.h"
#include "plugins/gem/entity_files.h"

namespace sandtable::gem {

/// The folder of an export or a mod, into which entities' files are written with all that they
/// name. After a failure it writes nothing more.
class EntityFolder {
public:
    EntityFolder(const ExportJob& job, OutputFiles& output) : m_job(job), m_output(output) {}

    /// Writes an entity's files into `folder`. `before` is the imported entity that they are a
    /// patch of, or null.
    void addFiles(const EntityFiles& files, const EntityFiles* before, const QString& folder,
                  const QString& name);

    /// Like `addFiles`, and copies the files that the entity names.
    void addImportedFiles(const EntityFiles& files, const EntityFiles& before,
                          const QString& folder, const QString& name);

    /// Copies from disk the files that `files` refers to but does not hold. Files that many
    /// entities share are copied only into a mod, and only if the game lacks them.
    void copySideFiles(const EntityFiles& files, const QString& folder);

    /// Copies a model with the definition that lies beside it, or else with a minimal definition.
    void copyModel(const QString& path, const QString& folder, const QString& name,
                   const Assembly* addedClips = nullptr);

    void copyEntity(const EntityFiles& files, const QString& folder, const QString& name,
                    const Assembly* addedClips = nullptr);

    void write(const QString& relative, const QByteArray& bytes, Origin origin = {});

    void fail(const Status& outcome) { status = status ? outcome : status; }

    [[nodiscard]] bool isEmpty() const { return m_written.empty(); }

    QString base; ///< The folder within the job's target from which relative paths count.
    Status status;

private:
    void copySharedFile(const QString& path);

    const ExportJob& m_job;
    OutputFiles& m_output;
    std::map<QString, QByteArray> m_written;
};

} // namespace sandtable::gem
