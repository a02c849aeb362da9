#pragma once

#include "app/cli/command.h"
#include "model/document/project.h"

#include <QJsonObject>

namespace sandtable {
struct ChainGroup;
}

namespace sandtable::app::cli {

QList<QCommandLineOption> chainOptions();

/// Plays the group's chain set with the requests on the command line, and returns the group's state
/// on each tick.
QJsonObject probeGroup(const Invocation& call, const Project& project, const ChainGroup& group);

} // namespace sandtable::app::cli
