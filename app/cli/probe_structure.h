#pragma once

#include "app/cli/command.h"
#include "model/document/project.h"

#include <QJsonObject>

namespace sandtable {
struct Structure;
}

namespace sandtable::app::cli {

QCommandLineOption destroyOption();

/// Returns which slots support which, and which fall when the slots of `--destroy` are destroyed.
QJsonObject probeStructure(const Invocation& call, const Project& project,
                           const Structure& structure);

} // namespace sandtable::app::cli
