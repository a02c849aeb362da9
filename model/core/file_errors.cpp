#include "model/core/file_errors.h"

#include "model/core/text.h"

namespace sandtable {

QString errorText(std::error_code error) {
    if (isOverQuota(error)) {
        return Text::tr("Disk quota exceeded");
    }
    if (isOpenElsewhere(error)) {
        return Text::tr("Another program has it open");
    }
    const std::error_condition condition = error.default_error_condition();
    switch (condition.category() == std::generic_category()
                ? static_cast<std::errc>(condition.value())
                : std::errc()) {
    case std::errc::permission_denied: return Text::tr("Permission denied");
    case std::errc::operation_not_permitted: return Text::tr("Operation not permitted");
    case std::errc::no_such_file_or_directory: return Text::tr("No such file or directory");
    case std::errc::no_space_on_device: return Text::tr("No space left on device");
    case std::errc::read_only_file_system: return Text::tr("Read-only file system");
    case std::errc::file_too_large: return Text::tr("File too large");
    case std::errc::io_error: return Text::tr("Input/output error");
    case std::errc::filename_too_long: return Text::tr("File name too long");
    case std::errc::not_a_directory: return Text::tr("Not a directory");
    case std::errc::is_a_directory: return Text::tr("Is a directory");
    case std::errc::file_exists: return Text::tr("File exists");
    case std::errc::too_many_files_open: return Text::tr("Too many open files");
    case std::errc::device_or_resource_busy: return Text::tr("Device or resource busy");
    case std::errc::too_many_symbolic_link_levels:
        return Text::tr("Too many levels of symbolic links");
    case std::errc::invalid_argument: return Text::tr("Invalid argument");
    default: return QString::fromLocal8Bit(error.message());
    }
}

Failure cannotWrite(const QString& path, std::error_code error) {
    const QString message =
        error == std::errc::no_space_on_device || isOverQuota(error)
            ? Text::tr("cannot write the file, because the disk is full (%1); free some space, or "
                       "choose another place")
        : error == std::errc::file_too_large
            ? Text::tr("cannot write the file, because the disk is full or limits the size of "
                       "files (%1); choose another place")
            : Text::tr("cannot write the file (%1); choose another place or free this one");
    return failure(message.arg(errorText(error)), path);
}

} // namespace sandtable
