#pragma once

#include "app/cli/command.h"
#include "model/document/project.h"

#include <QJsonObject>

namespace sandtable {
struct Structure;
}

namespace sandtable::app {}

namespace sandtable::app::cli {

QCommandLineOption destroyOption();

/// What rests on what, and what falls when the slots on the command line are destroyed.
QJsonObject probeStructure(const Invocation& call, const Project& project,
                           const Structure& structure);

} // namespace sandtable::app::cli
