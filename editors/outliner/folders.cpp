#include "editors/outliner/folders.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QAction>
#include <QInputDialog>

namespace sandtable::editors {
namespace {

bool canBeInFolder(const Record& record, const Project& project) {
    return !record.type().single && parentOf(project, record.id) == &project;
}

} // namespace

void moveToFolder(Workbench& bench, const RecordIds& records, const QString& folder) {
    bench.document.transact(Text::tr("Move to Folder"), [&](Project& project) {
        changeRecords(project, records, [&](Record& record) {
            record.folder = canBeInFolder(record, bench.project()) ? folder : QString();
        });
    });
}

void askToMoveToFolder(Workbench& bench, const RecordIds& records, const QString& present,
                       QWidget* window) {
    std::set<QString> folders{QString()};
    std::ranges::transform(bench.project().children, std::inserter(folders, folders.end()),
                           &Record::folder);
    const QStringList names(folders.begin(), folders.end());
    bool isAccepted = false;
    const QString name =
        QInputDialog::getItem(
            window, Text::tr("Move to Folder"),
            Text::tr("Type a folder's name, or choose one. Empty means no folder."), names,
            static_cast<int>(names.indexOf(present)), true, &isAccepted)
            .simplified();
    if (isAccepted && isPrintable(name)) {
        moveToFolder(bench, records, name);
    }
}

QAction* makeFolderAction(Workbench& bench, QWidget* window) {
    QAction* action = makeAction(
        &bench, {"moveToFolder", Text::tr("Move to F&older…"), "folder", Qt::CTRL | Qt::Key_G},
        [&bench, window] {
            askToMoveToFolder(bench, RecordIds(bench.selection.ids()),
                              bench.selected().front()->folder, window);
        });
    bench.follow(action, [&bench, action] {
        action->setEnabled(std::ranges::any_of(bench.selected(), [&](const Record* record) {
            return canBeInFolder(*record, bench.project());
        }));
    });
    return action;
}

} // namespace sandtable::editors
