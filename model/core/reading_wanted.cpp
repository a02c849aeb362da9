#include "model/core/reading_wanted.h"

#include <utility>

namespace sandtable {
namespace {

thread_local const ReadingWanted* innermostReading = nullptr;

} // namespace

ReadingWanted::ReadingWanted(std::function<bool()> isWanted)
    : m_isWanted(std::move(isWanted)), m_outer(std::exchange(innermostReading, this)) {}

ReadingWanted::~ReadingWanted() {
    innermostReading = m_outer;
}

bool ReadingWanted::onThisThread() {
    return !innermostReading || innermostReading->m_isWanted();
}

} // namespace sandtable
