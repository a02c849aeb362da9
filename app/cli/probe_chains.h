#pragma once

#include "app/cli/command.h"
#include "model/document/project.h"

#include <QJsonObject>

namespace sandtable {
struct ChainGroup;
}

namespace sandtable::app {}

namespace sandtable::app::cli {

QList<QCommandLineOption> chainOptions();

/// Plays the group's set through the requests on the command line, and tells of that group.
QJsonObject probeGroup(const Invocation& call, const Project& project, const ChainGroup& group);

} // namespace sandtable::app::cli
