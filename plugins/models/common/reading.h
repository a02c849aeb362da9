#pragma once

#include "model/assets/model_loader.h"
#include "model/core/limits.h"

namespace sandtable::models {

/// The reading of one model file: the model so far, and what has been found wrong.
class Reading {
public:
    Reading(QString file, QStringList& otherFiles) : path(std::move(file)), sideFiles(otherFiles) {}

    /// Adds a warning, unless the same one has been given.
    void warn(const QString& message);

    /// Records that the file cannot be used. Only the first failure is kept, so a reader may go on
    /// with empty data until it next checks `hasFailed`.
    void fail(const QString& message, int line = 0);
    /// Fails because the file breaks its format's rules in the way that `cause` says.
    void failAsDamaged(const QString& cause, int line = 0);
    [[nodiscard]] bool hasFailed() const { return m_failure.has_value(); }

    /// Counts memory that the file asks for, since a small file can ask for any amount. Returns
    /// false if the reading has failed, as it does once the total is over the limit.
    bool spend(std::size_t count, std::size_t bytesEach);

    /// Returns the model, with a unique name for each of its nodes, materials and clips.
    Result<LoadedModel> finish();

    QString path;
    QStringList& sideFiles;
    Model model;
    Diagnostics warnings;

private:
    std::optional<Diagnostic> m_failure;
    std::size_t m_bytesLeft = limits::modelMebibytes << 20;
};

/// The error for a file that a model needs, and that does not exist.
QString missingFileMessage(const QString& path);
QString nestingMessage();

/// Returns the first common frame rate that has a frame at every rotation key, for formats that
/// store times in seconds.
float guessFrameRate(const Clip& clip);

} // namespace sandtable::models
