#pragma once

#include "model/core/diagnostic.h"

namespace sandtable {

/// A doubt about a model's size. Heights are in metres.
struct SANDTABLE_API SizeQuestion {
    /// Returns the question as a warning, with a fix that sets the likely height.
    [[nodiscard]] Diagnostic asProblem() const;

    RecordId model = RecordId::None;
    double height = 0; ///< As the file has it.
    double likely = 0;
};

} // namespace sandtable
