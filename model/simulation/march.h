#pragma once

#include "model/simulation/frame.h"
#include "model/simulation/ways.h"

// Orders, as they concern a company as a whole.
namespace sandtable {

/// Where the company stands after one more step: which order is in force, and where that puts the
/// middle of its formation.
March marchOn(const Battle& battle, const Ways& ways, const Frame& previous, CompanyNumber company);

/// Null before its first order.
const Command* commandOf(const Battle& battle, const March& march, CompanyNumber company);

/// The mean position of its living units, or where it was laid out if none lives.
glm::vec2 centroidOf(const Battle& battle, const Frame& frame, CompanyNumber company);

/// Where it would flee from this frame: away from where its living units look, or on in that
/// direction if they are withdrawing already.
float wayOfFlight(const Battle& battle, const Frame& frame, CompanyNumber company);

/// Where the unit belongs in the formation, whatever ground that is.
glm::vec2 stationOf(const Battle& battle, const March& march, UnitNumber unit);

} // namespace sandtable
