#include "editors/common/record_actions.h"

#include "editors/common/theme.h"
#include "editors/common/widgets.h"
#include "model/core/text.h"
#include "model/document/edits.h"

#include <QAction>

namespace sandtable {
namespace {

void duplicateSelected(Workbench& bench) {
    std::vector<RecordId> duplicates;
    bench.document.transact(Text::tr("Duplicate"), [&](Project& project) {
        for (const RecordId id : bench.selection.records()) {
            duplicates.push_back(duplicateRecord(project, id));
        }
    });
    std::erase(duplicates, RecordId::None);
    bench.selection.select(duplicates);
}

void removeSelected(Workbench& bench) {
    bench.document.transact(Text::tr("Delete"), [&](Project& project) {
        for (const RecordId id : bench.selection.records()) {
            removeRecord(project, id);
        }
    });
}

} // namespace

RecordActions::RecordActions(Workbench& bench)
    : rename(makeAction(&bench, {"rename", Text::tr("Re&name"), "rename", Qt::Key_F2},
                        [&bench] { emit bench.fieldWanted({}); })),
      duplicate(makeAction(&bench,
                           {"duplicate", Text::tr("D&uplicate"), "duplicate", Qt::CTRL | Qt::Key_D},
                           [&bench] { duplicateSelected(bench); })),
      remove(makeAction(&bench, {"delete", Text::tr("&Delete"), "delete", Qt::Key_Delete},
                        [&bench] { removeSelected(bench); })) {
    bench.follow(&bench, [&bench, actions = *this] {
        const std::vector<const Record*> selected = bench.selected();
        const auto count = std::ranges::count_if(
            selected, [](const Record* record) { return isOptional(*record); });
        actions.rename->setEnabled(count == 1 && selected.size() == 1);
        actions.duplicate->setEnabled(count > 0);
        actions.remove->setEnabled(count > 0);
    });
}

QList<QAction*> recordMakers(Workbench& bench) {
    QList<QAction*> actions;
    for (const RecordType* type : Project::recordType().childTypes) {
        actions << bench.toolsFor(*type).add;
    }
    actions.removeAll(nullptr);
    return actions;
}

Status rename(Workbench& bench, RecordId id, const QString& name) {
    Status status;
    bench.document.transact(Text::tr("Rename"),
                            [&](Project& project) { status = renameRecord(project, id, name); });
    return status;
}

QString displayName(const Record& record) {
    return record.name.isEmpty() ? record.type().label : record.name;
}

QIcon iconOf(Workbench& bench, const Record& record) {
    const RecordTools& tools = bench.toolsFor(record.type());
    return themedIcon(record.type().element, tools.color ? tools.color(record) : QColor());
}

} // namespace sandtable
