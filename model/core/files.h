#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <QImage>
#include <QSaveFile>
#include <memory>
#include <vector>

namespace sandtable {

/// Succeeds if the path names a readable, non-empty file within the size limit.
Status checkReadable(const QString& path);

Result<QByteArray> readFile(const QString& path);

/// The file's first few kilobytes, to recognise it by. Empty if it cannot be read.
QByteArray headOf(const QString& path);

/// Decodes an image, refusing one past the size limit before allocating it. `path` is for errors.
Result<QImage> decodeImage(const QByteArray& bytes, const QString& path);

Result<QImage> readImage(const QString& path);

/// Whether the path names something built into the program, which a project must not refer to.
inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

/// Files that are written beside their targets and only then renamed into place. Until `commit`,
/// and if it is never called, whatever stood at those paths is untouched.
class OutputFiles {
public:
    /// The stream lives as long as this object. Write errors are reported by `commit`.
    Result<QIODevice*> open(const QString& path);

    Status write(const QString& path, const QByteArray& bytes);

    /// Renames the files in the order they were opened, and none unless all were written whole.
    Status commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
};

/// Replaces one file, all or nothing.
Status writeFile(const QString& path, const QByteArray& bytes);

} // namespace sandtable
