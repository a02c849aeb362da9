#pragma once

// The headers of oneTBB that the model uses.
#pragma push_macro("emit")
#undef emit // Qt's keyword is a function's name in oneTBB.
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#pragma pop_macro("emit")
