# Cross-compiles for 64-bit Windows with Debian's mingw-w64, against the libraries that
# build_libraries.sh put in SANDTABLE_WINDOWS_PREFIX. Debian's own Qt supplies moc and rcc.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SANDTABLE_WINDOWS_PREFIX)
set(CMAKE_FIND_ROOT_PATH ${SANDTABLE_WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

file(GLOB host_qt /usr/lib/*-linux-gnu/cmake/Qt6)
cmake_path(GET host_qt PARENT_PATH host_packages)
set(QT_HOST_PATH /usr CACHE PATH "")
set(QT_HOST_PATH_CMAKE_DIR ${host_packages} CACHE PATH "")
