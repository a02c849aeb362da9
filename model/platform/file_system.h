#pragma once

#include "model/platform/export.h"

#include <QString>
#include <system_error>

namespace sandtable {

/// Returns the error of this thread's last file system call. Qt's file classes give no such code,
/// so call this straight after one of them fails.
SANDTABLE_API std::error_code lastFileError();

/// Whether the error means that the user's disk quota is used up. `std::errc` has no such code.
bool isOverQuota(std::error_code error);

/// Whether the error means that another program has the file open, which only Windows minds.
bool isOpenElsewhere(std::error_code error);

/// Returns the path as a C library's `open` takes it, however long it is.
QByteArray pathForLibrary(const QString& path);

/// Fails if the file system cannot hold a file of that name.
std::error_code checkFileName(const QString& path);

/// Fails if another program keeps the file open for a few seconds, so that it cannot be replaced.
std::error_code waitUntilClosed(const QString& path);

/// Returns the name of an existing file or folder in the case in which its folder lists it.
QString nameOnDisk(const QString& path);

/// Returns the path in a form that is equal for paths that the system takes to be the same.
SANDTABLE_API QString comparablePath(const QString& path);

/// Renames a file over another in one step. Like `removeFile`, it waits a few seconds for a program
/// that has the target open, since a virus scanner or a file manager soon lets go.
std::error_code renameOver(const QString& from, const QString& to);

/// Removes a file, if there is one.
std::error_code removeFile(const QString& path);

/// Raises the limit on open files as far as the user may. The usual limit is only 1,024.
void allowManyOpenFiles();

/// Makes a write past the user's file size limit fail, instead of ending the process.
SANDTABLE_API void failWritesPastSizeLimit();

/// Starts flushing the open file's written data to disk, without waiting for it to finish.
void startWritingToDisk(int handle);

/// Waits until everything written to the open file is on the disk.
std::error_code syncToDisk(int handle);

} // namespace sandtable
