#include "editors/structures/rules_list.h"

#include "model/core/frame_time.h"

#include <QTreeWidget>

namespace sandtable::editors {
namespace {

void fill(QTreeWidget& list, const StructureEditorState& editor) {
    const std::vector<int> selected = editor.selectedMembers();
    const int count = std::max(0, static_cast<int>(editor.members().size()) - 1);
    while (list.topLevelItemCount() > count) {
        delete list.topLevelItem(count);
    }
    for (int member = 1; member <= count; ++member) {
        QTreeWidgetItem* item = member <= list.topLevelItemCount() ? list.topLevelItem(member - 1)
                                                                   : new QTreeWidgetItem(&list);
        item->setText(0, editor.members()[member].name);
        item->setText(1, editor.falls()[member] ? timeText(*editor.falls()[member]) : QString());
        item->setText(2, ruleText(*editor.supports(), member));
        item->setSelected(std::ranges::count(selected, member) > 0);
    }
    list.resizeColumnToContents(0);
}

} // namespace

QWidget* makeRulesList(StructureEditorState& editor) {
    auto* list = new QTreeWidget;
    list->setObjectName("rules");
    list->setHeaderLabels({Text::tr("Slot"), Text::tr("Falls at"), Text::tr("Rule")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);

    QObject::connect(&editor, &StructureEditorState::changed, list,
                     [list, &editor] { fill(*list, editor); });
    QObject::connect(list, &QTreeWidget::itemClicked, list, [list, &editor](QTreeWidgetItem* item) {
        const int member = list->indexOfTopLevelItem(item) + 1;
        editor.pick(member);
        if (const std::optional<float> time = editor.falls()[member]) {
            editor.playhead.seek(frameAtTime(*time, StructureEditorState::fps));
        }
    });
    return list;
}

} // namespace sandtable::editors
