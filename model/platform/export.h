#pragma once

#include <QtGlobal>

// Marks a class or a function that the model library exports. All else in it is hidden on every
// system, so that a missing mark fails to link on Linux as it would on Windows.
#ifdef SANDTABLE_BUILDS_MODEL
#define SANDTABLE_API Q_DECL_EXPORT
#else
#define SANDTABLE_API Q_DECL_IMPORT
#endif
