# How everything is compiled, and where it goes.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(CMAKE_UNITY_BUILD "Compile sources in batches" ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden) # See model/platform/export.h.
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  # Without fused multiply-add, a battle comes out the same on every processor. All targets are
  # position-independent in the same way, so that they can share precompiled headers.
  add_compile_options(-ffp-contract=off -fPIC -fno-semantic-interposition)
  # These change no result, and spare a step many branches.
  add_compile_options(-fno-math-errno -fno-trapping-math)
  # In a large unity batch, GCC otherwise leaves glm's smallest operators as calls.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=early-inlining-insns=14>)
  # For the tests and the widgets, whose time is spent in the model and in Qt. It compiles faster.
  set(SANDTABLE_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-O1>)
  set(SANDTABLE_WARNINGS -Wall -Wextra -Werror)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX)
endif()
if(MINGW)
  # GCC does not align the stack for AVX on Windows. The stack is as large as on Linux.
  add_compile_options(-Wa,-mbig-obj,-muse-unaligned-vector-move)
  add_link_options(LINKER:--stack,8388608)
endif()

set(SANDTABLE_SANITIZE "" CACHE STRING "What Clang's -fsanitize takes, such as address,undefined")
if(SANDTABLE_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only")
  set(SANDTABLE_WARNINGS -w) # GCC's build is the one that heeds them.
  add_compile_options(-fsanitize=${SANDTABLE_SANITIZE} -fno-sanitize-recover=all
    -fpch-instantiate-templates "SHELL:-Xclang -fno-pch-timestamp")
  add_compile_definitions(SANDTABLE_SANITIZED _GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SANDTABLE_SANITIZE})
elseif(LINUX)
  # A layer that calls into one above it fails to link.
  add_link_options(LINKER:--no-undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_DEPEND=1
    CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
