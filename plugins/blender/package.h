#pragma once

#include "model/core/bytes.h"
#include "model/core/output_files.h"

#include <QJsonArray>

namespace sandtable::blender {

/// The files of an export. The first failure to open one is kept for `status`.
class Package {
public:
    Package(const QString& folder, OutputFiles& output)
        : m_folder(folder), m_output(output), m_arrays(stream("data/arrays.bin")) {}

    /// Opens a file, named relative to the export's folder. After a failure, the stream only
    /// discards what it is given.
    QIODevice& stream(const QString& name) {
        const Result<QIODevice*> opened =
            m_status.and_then([&] { return m_output.open(m_folder.filePath(name)); });
        if (opened) {
            return **opened;
        }
        m_status = Failure(opened.error());
        m_discarded.emplace_back().open(QIODevice::WriteOnly);
        return m_discarded.back();
    }

    /// Appends the values to data/arrays.bin, and returns their offset and their length in bytes.
    template <class Values> QJsonArray addArray(const Values& values) {
        const QByteArray bytes = bytesOf(values);
        m_arrays.write(bytes);
        return {std::exchange(m_arrayBytes, m_arrayBytes + bytes.size()), bytes.size()};
    }

    [[nodiscard]] const Status& status() const { return m_status; }

private:
    QDir m_folder;
    OutputFiles& m_output;
    Status m_status;
    std::list<QBuffer> m_discarded;
    QIODevice& m_arrays;
    qint64 m_arrayBytes = 0;
};

} // namespace sandtable::blender
