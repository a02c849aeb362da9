#pragma once

#include "model/formats/format.h"

// Writing an imported record's changes into the files that it came from.
namespace sandtable {

struct PendingWrite {
    enum class Kind {
        New,
        Change,
        Conflict ///< The file is not as it was imported, and writing would lose that.
    };

    /// From the file on disk to what would replace it. Each line starts with "-", "+" or a space.
    [[nodiscard]] QStringList difference() const;

    /// Whether the file stops being UTF-16, and whether that is all that changes.
    [[nodiscard]] bool converts() const;
    [[nodiscard]] bool onlyConverts() const;

    Rewrite rewrite;
    Kind kind = Kind::New;
    QByteArray onDisk{};
};

/// The files that are not as the record has them.
Result<std::vector<PendingWrite>> planWriteBack(const Format& format, const Record& record);

/// Fails if a file has changed since the plan was made.
Status checkUnchanged(const std::vector<PendingWrite>& plan);

/// All or nothing. It refuses if a file has changed since the plan was made. The caller then renews
/// the record by each rewrite.
Status writeBack(const std::vector<PendingWrite>& plan);

} // namespace sandtable
