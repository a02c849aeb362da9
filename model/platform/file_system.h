#pragma once

#include <system_error>

namespace sandtable {

/// Why the last call into the file system failed on this thread. Qt's file classes give no such
/// code, so ask straight after their failure.
std::error_code lastFileError();

/// Whether the error says that the user's share of the disk is used up. `std::errc` has no such
/// code.
bool isOverQuota(std::error_code error);

/// Raises the limit on open files as far as the user may. The usual limit is only 1,024.
void allowManyOpenFiles();

/// Makes a write past the user's limit on file size fail, where it would end the process.
void failWritesPastSizeLimit();

/// Has the disk start on what has been written to the open file, without waiting for it.
void startWritingToDisk(int handle);

/// Waits until all that was written to the open file is on the disk.
std::error_code syncToDisk(int handle);

} // namespace sandtable
