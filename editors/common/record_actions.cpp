#include "editors/common/record_actions.h"

#include "editors/common/clipboard.h"
#include "editors/common/dialogs/prompts.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"
#include "model/document/edits.h"
#include "model/document/usages.h"
#include "model/placement/placement.h"

#include <QAction>

namespace sandtable::editors {
namespace {

void duplicateSelected(Workbench& bench) {
    std::vector<RecordId> duplicates;
    bench.document.transact(Text::tr("Duplicate"), [&](Project& project) {
        duplicates = duplicateRecords(project, bench.selection.ids());
    });
    bench.selection.select(duplicates);
}

bool mayRemoveSelected(const Workbench& bench, QWidget* window) {
    constexpr int mostListed = 12;
    QStringList users;
    for (const Record* user : usersOf(bench.selected(), bench.project())) {
        QStringList route; // A record inside another may have no telling name of its own.
        for (const Record* each : routeTo(bench.project(), user->id)) {
            route << displayName(*each);
        }
        users << Text::tr("• %1 \"%2\"").arg(user->type().label, route.mid(1).join(" ▸ "));
    }
    const QString rest = users.size() > mostListed
                             ? Text::tr("\nand %1 more").arg(users.size() - mostListed)
                             : QString();
    return users.isEmpty() ||
           ask(window,
               Text::tr("This is still in use by:\n\n%1\n\nWhat uses it will be left "
                        "referring to nothing. Delete it anyway?")
                   .arg(users.mid(0, mostListed).join('\n') + rest),
               {QMessageBox::Cancel, QMessageBox::Yes}) == QMessageBox::Yes;
}

void removeSelected(Workbench& bench, QWidget* window) {
    const bool meansSoldier = bench.selection.soldier() && bench.selected<Placement>().size() == 1;
    if (meansSoldier &&
        ask(window,
            Text::tr("This deletes the whole army \"%1\". To be rid of one soldier, "
                     "use Hide or Kill in the Soldier dock.\n\nDelete the army?")
                .arg(displayName(*bench.selected<Placement>().front())),
            {QMessageBox::Yes, QMessageBox::Cancel}) != QMessageBox::Yes) {
        return;
    }
    if (mayRemoveSelected(bench, window)) {
        bench.document.transact(Text::tr("Delete"), [&](Project& project) {
            removeRecords(project, bench.selection.ids());
        });
    }
}

void copySelected(const Workbench& bench) {
    putOnClipboard(copyRecords(bench.project(), bench.selection.records()));
}

void pasteRecords(Workbench& bench) {
    const std::vector<RecordId>& selected = bench.selection.records();
    const RecordId target = selected.empty() ? RecordId::None : selected.front();
    std::vector<RecordId> pasted;
    if (const std::optional<ClipboardPayload> payload = takeFromClipboard()) {
        bench.document.transact(Text::tr("Paste"), [&](Project& project) {
            pasted = paste(project, *payload, target);
        });
    }
    if (pasted.empty()) {
        emit bench.announced(Text::tr("The clipboard holds nothing that can be pasted here."));
    } else {
        bench.selection.select(pasted);
    }
}

void selectUsers(Workbench& bench) {
    std::vector<RecordId> ids;
    for (const Record* user : usersOf(bench.selected(), bench.project())) {
        ids.push_back(user->id);
    }
    if (!ids.empty()) {
        bench.selection.select(ids);
    }
    emit bench.announced(ids.empty() ? Text::tr("Nothing uses it.")
                                     : Text::tr("Its users are selected: %1.").arg(ids.size()));
}

} // namespace

RecordActions::RecordActions(Workbench& bench, QWidget* window)
    : cut(makeAction(&bench, {"cut", Text::tr("Cu&t"), {}, Qt::CTRL | Qt::Key_X},
                     [&bench, window] {
                         copySelected(bench);
                         removeSelected(bench, window);
                     })),
      copy(makeAction(&bench, {"copy", Text::tr("&Copy"), {}, Qt::CTRL | Qt::Key_C},
                      [&bench] { copySelected(bench); })),
      paste(makeAction(&bench, {"paste", Text::tr("&Paste"), {}, Qt::CTRL | Qt::Key_V},
                       [&bench] { pasteRecords(bench); })),
      rename(makeAction(&bench, {"rename", Text::tr("Re&name"), "rename", Qt::Key_F2},
                        [&bench] { emit bench.fieldWanted({}); })),
      duplicate(makeAction(&bench,
                           {"duplicate", Text::tr("D&uplicate"), "duplicate", Qt::CTRL | Qt::Key_D},
                           [&bench] { duplicateSelected(bench); })),
      remove(makeAction(&bench, {"delete", Text::tr("&Delete"), "delete", Qt::Key_Delete},
                        [&bench, window] { removeSelected(bench, window); })),
      findUsages(makeAction(
          &bench,
          {"findUsages", Text::tr("&Find Usages"), "search", Qt::CTRL | Qt::SHIFT | Qt::Key_U},
          [&bench] { selectUsers(bench); })) {
    bench.follow(&bench, [&bench, actions = *this] {
        const std::vector<const Record*> selected = bench.selected();
        const auto count = std::ranges::count_if(
            selected, [](const Record* record) { return isOptional(*record); });
        actions.rename->setEnabled(count == 1 && selected.size() == 1);
        for (QAction* action :
             {actions.cut, actions.copy, actions.duplicate, actions.remove, actions.findUsages}) {
            action->setEnabled(count > 0);
        }
    });
}

QList<QAction*> addRecordActions(Workbench& bench) {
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
    const RecordType& type = record.type();
    return !record.name.isEmpty() ? record.name : type.caption ? type.caption(record) : type.label;
}

QIcon iconOf(Workbench& bench, const Record& record) {
    const RecordTools& tools = bench.toolsFor(record.type());
    return themedIcon(record.type().element, tools.color ? tools.color(record) : QColor());
}

} // namespace sandtable::editors
