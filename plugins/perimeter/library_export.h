#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/library.h"

namespace sandtable::perimeter {

/// A library with the sets that go into it.
struct LibraryExport {
    ChainLibrary record;
    LibraryPtr library;
    std::map<QString, const ChainSet*> sets;
    /// The game's own library, if one of the sets needs it and it can be found.
    LibraryPtr stock{};
    QString stockPath{};
};

/// Each shipment of the job in turn, until one fails. It warns of the sets that are left out.
Status ship(const ExportJob& job, const std::function<Status(const LibraryExport&)>& write);

/// Refuses a second file of one name, which would replace the first, and any file that would
/// disable the mod that it goes into.
class Folder {
public:
    Folder(const QString& root, bool isMod, OutputFiles& output)
        : m_root(root), m_isMod(isMod), m_output(output) {}

    Status write(const QString& relative, const QByteArray& bytes, Origin origin = {});

private:
    QDir m_root;
    bool m_isMod;
    OutputFiles& m_output;
    std::map<QString, QByteArray> m_written;
};

} // namespace sandtable::perimeter
