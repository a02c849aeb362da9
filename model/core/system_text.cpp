#include "model/core/system_text.h"

#include "model/core/text.h"

#include <array>
#include <cerrno>

namespace sandtable {
namespace {

/// As the GNU C library and libzip word them.
constexpr std::array reasons{
    QT_TRANSLATE_NOOP("sandtable::System", "Permission denied"),
    QT_TRANSLATE_NOOP("sandtable::System", "Operation not permitted"),
    QT_TRANSLATE_NOOP("sandtable::System", "No such file or directory"),
    QT_TRANSLATE_NOOP("sandtable::System", "No space left on device"),
    QT_TRANSLATE_NOOP("sandtable::System", "Disk quota exceeded"),
    QT_TRANSLATE_NOOP("sandtable::System", "Read-only file system"),
    QT_TRANSLATE_NOOP("sandtable::System", "File too large"),
    QT_TRANSLATE_NOOP("sandtable::System", "Input/output error"),
    QT_TRANSLATE_NOOP("sandtable::System", "File name too long"),
    QT_TRANSLATE_NOOP("sandtable::System", "Not a directory"),
    QT_TRANSLATE_NOOP("sandtable::System", "Is a directory"),
    QT_TRANSLATE_NOOP("sandtable::System", "File exists"),
    QT_TRANSLATE_NOOP("sandtable::System", "Too many open files"),
    QT_TRANSLATE_NOOP("sandtable::System", "Device or resource busy"),
    QT_TRANSLATE_NOOP("sandtable::System", "Too many levels of symbolic links"),
    QT_TRANSLATE_NOOP("sandtable::System", "Invalid argument"),
    QT_TRANSLATE_NOOP("sandtable::System", "Not a zip archive"),
    QT_TRANSLATE_NOOP("sandtable::System", "Zip archive inconsistent"),
    QT_TRANSLATE_NOOP("sandtable::System", "CRC error"),
    QT_TRANSLATE_NOOP("sandtable::System", "Premature end of file"),
};

} // namespace

QString inUsersLanguage(const QString& reason) {
    QString text = reason;
    for (const char* known : reasons) {
        text.replace(known, QCoreApplication::translate("sandtable::System", known));
    }
    return text;
}

Failure cannotWrite(const QString& path, const QString& reason) {
    const QString message =
        reason.contains(qt_error_string(ENOSPC)) || reason.contains("quota")
            ? Text::tr("cannot write the file, because the disk is full (%1); free some space, or "
                       "choose another place")
        : reason.contains(qt_error_string(EFBIG))
            ? Text::tr("cannot write the file, because the disk is full or limits the size of "
                       "files (%1); choose another place")
            : Text::tr("cannot write the file (%1); choose another place or free this one");
    return failure(message.arg(inUsersLanguage(reason)), path);
}

} // namespace sandtable
