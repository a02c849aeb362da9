#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/library/library.h"

namespace sandtable::perimeter {

/// A library to be exported, with the chain sets that are written into it.
struct LibraryExport {
    ChainLibrary record;
    LibraryPtr library;
    std::map<QString, const ChainSet*> sets; ///< By entry key.
    /// The game's stock library. Null unless one of the sets needs an entry from it and it is
    /// found.
    LibraryPtr stock{};
    QString stockPath{};
};

/// Calls `write` for each library that the job exports, and stops at the first failure. Warns of
/// chain sets that are left out.
Status forEachLibraryExport(const ExportJob& job,
                            const std::function<Status(const LibraryExport&)>& write);

/// Writes an export's files under one root folder. It refuses two different files with the same
/// path and, in a mod, any file that would make the game disable the mod.
class ExportFolder {
public:
    ExportFolder(const QString& root, bool isMod, OutputFiles& output)
        : m_root(root), m_isMod(isMod), m_output(output) {}

    Status write(const QString& relative, const QByteArray& bytes, Origin origin = {});

private:
    QDir m_root;
    bool m_isMod;
    OutputFiles& m_output;
    std::map<QString, QByteArray> m_written;
};

} // namespace sandtable::perimeter
