#include "editors/structures/rules_list.h"

#include "editors/common/widgets/row_list.h"
#include "model/core/frame_time.h"

#include <QHeaderView>

namespace sandtable::editors {
namespace {

enum Column { SlotColumn, FallColumn, RuleColumn };

/// The first member is the structure itself, which has no row.
int memberOf(int row) {
    return row + 1;
}

QVariant cellText(const StructureEditorState& editor, int member, int column) {
    if (member >= std::ssize(editor.members())) {
        return {};
    }
    const std::optional<float> fall = editor.falls()[member];
    return column == SlotColumn   ? editor.members()[member].name
           : column == RuleColumn ? ruleText(*editor.supports(), member)
           : fall                 ? timeText(*fall)
                                  : QString();
}

void refresh(RowList& list, const StructureEditorState& editor) {
    list.setRowCount(std::max(0, static_cast<int>(editor.members().size()) - 1));
    std::vector<int> rows;
    for (const int member : editor.selectedMembers()) {
        rows.insert(rows.end(), member > 0 ? 1 : 0, member - 1);
    }
    list.showSelected(rows);
    list.resizeColumnToContents(SlotColumn);
}

} // namespace

QWidget* makeRulesList(StructureEditorState& editor) {
    auto* list = new RowList(
        "rules", {.value =
                      [&editor](int row, int column, int role) {
                          return role == Qt::DisplayRole ? cellText(editor, memberOf(row), column)
                                                         : QVariant();
                      },
                  .headings = {Text::tr("Slot"), Text::tr("Falls at"), Text::tr("Rule")}});
    list->header()->setResizeContentsPrecision(100);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QObject::connect(&editor, &StructureEditorState::changed, list,
                     [list, &editor] { refresh(*list, editor); });
    QObject::connect(list, &QTreeView::clicked, list, [&editor](const QModelIndex& index) {
        const int member = memberOf(RowModel::rowOf(index));
        editor.pick(member);
        if (const std::optional<float> time = editor.falls()[member]) {
            editor.playhead.seek(frameAtTime(*time, StructureEditorState::fps));
        }
    });
    return list;
}

} // namespace sandtable::editors
