#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/library.h"

namespace sandtable::perimeter {

/// A library with the sets that go into it.
struct Shipment {
    ChainLibrary record;
    LibraryPtr library;
    std::map<QString, const ChainSet*> sets;
};

/// Each shipment of the job in turn, until one fails. It warns of the sets that are left out.
Status ship(const ExportJob& job, const std::function<Status(const Shipment&)>& write);

/// Refuses a second file of one name, which would replace the first.
class Folder {
public:
    Folder(const QString& root, OutputFiles& output) : m_root(root), m_output(output) {}

    Status write(const QString& relative, const QByteArray& bytes) {
        const auto [earlier, isNew] = m_written.try_emplace(relative.toLower(), bytes);
        if (!isNew && earlier->second != bytes) {
            return failure(Text::tr("two different files would both be %1; export them one at a "
                                    "time, or give them different paths")
                               .arg(relative));
        }
        return isNew ? m_output.write(m_root.filePath(relative), bytes) : Status();
    }

private:
    QDir m_root;
    OutputFiles& m_output;
    std::map<QString, QByteArray> m_written;
};

} // namespace sandtable::perimeter
