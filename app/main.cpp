#include "app/cli/command_line.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    QCoreApplication::setOrganizationName("Sandtable");
    QCoreApplication::setApplicationName("sandtable");
    QCoreApplication::setApplicationVersion(SANDTABLE_VERSION);
    return static_cast<int>(sandtable::app::cli::run(argc, argv));
}
