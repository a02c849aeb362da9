#pragma once

#include "model/core/result.h"
#include "model/core/spool.h"

#include <QBuffer>
#include <QByteArray>
#include <QDir>
#include <QSaveFile>
#include <QStringList>
#include <list>
#include <map>
#include <memory>
#include <vector>

namespace sandtable {

/// Succeeds if the path names a readable, non-empty file within the size limit.
Status checkReadable(const QString& path);

Result<QByteArray> readFile(const QString& path);

/// The same, but an empty file is no fault.
Result<QByteArray> readWholeFile(const QString& path);

/// Whether it can be a file's name on any system, and so leads into no other folder.
bool isPlainName(const QString& name);

/// The file's first few kilobytes, to recognise it by. Empty if it cannot be read.
QByteArray headOf(const QString& path);

/// The path that `text` means in a file that lies in `folder`.
QString absolutePath(QString text, const QDir& folder);

/// The opposite, which `absolutePath` reads back.
QString relativePath(const QString& absolute, const QDir& folder);

/// The path from the folder, with each step in whatever letter case it has on disk, as Windows
/// would find it. Steps that are not there stay as they are.
QString inAnyCase(const QDir& folder, QString relative);

/// Whether the path names something built into the program, which a project must not refer to.
inline bool isBuiltIn(const QString& path) {
    return path.startsWith(":/");
}

/// Files that are written beside their targets and only then renamed into place. Until `commit`,
/// and if it is never called, whatever stood at those paths is untouched, and no new folder stays.
class OutputFiles {
public:
    enum class Keep { OnDisk, InMemory };

    enum class Order {
        AtOnce,  ///< A kill leaves all the old files or all the new, where `switchOver` works.
        AsOpened ///< For files of which each is of use without the later ones.
    };

    /// None of `needed` will be replaced. What is kept in memory is never committed.
    explicit OutputFiles(QStringList needed = {}, Keep keep = Keep::OnDisk)
        : m_needed(std::move(needed)), m_keep(keep) {}
    ~OutputFiles();
    Q_DISABLE_COPY_MOVE(OutputFiles)

    /// The stream lives as long as this object. Write errors are reported by `commit`.
    Result<QIODevice*> open(const QString& path);

    Status write(const QString& path, const QByteArray& bytes);

    /// It lives as long as this object, and its failure is this one's. The path must have been
    /// opened.
    Spool& spoolBeside(const QString& path);

    /// Fails once a write has, so that long work need not go on to `commit`.
    [[nodiscard]] Status status() const;

    /// Puts the files in place, and none unless all were written whole.
    Status commit(Order order = Order::AtOnce);

    /// By path, those that are in memory.
    [[nodiscard]] std::map<QString, QByteArray> kept() const;

private:
    QStringList m_needed;
    Keep m_keep;
    std::map<QString, QBuffer> m_buffers;
    std::vector<std::unique_ptr<QSaveFile>> m_files;
    std::list<Spool> m_spools;
    QStringList m_newFolders; ///< Each before the one that it lies in.
};

/// Replaces one file, all or nothing.
Status writeFile(const QString& path, const QByteArray& bytes, const QStringList& needed = {});

} // namespace sandtable
