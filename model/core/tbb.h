#pragma once

// The headers of oneTBB that the model uses.
#pragma push_macro("emit")
#undef emit // Qt's keyword is a function's name in oneTBB.
#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>
#pragma pop_macro("emit")

// On Windows, oneTBB includes windows.h, which defines these as macros.
#undef near
#undef far
#undef small
