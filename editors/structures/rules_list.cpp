#include "editors/structures/rules_list.h"

#include "model/core/frame_time.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace sandtable {
namespace {

void fill(QTreeWidget& list, const StructureDesk& desk) {
    const std::vector<int> selected = desk.selectedMembers();
    const int count = std::max(0, static_cast<int>(desk.members().size()) - 1);
    while (list.topLevelItemCount() > count) {
        delete list.topLevelItem(count);
    }
    for (int member = 1; member <= count; ++member) {
        QTreeWidgetItem* item = member <= list.topLevelItemCount() ? list.topLevelItem(member - 1)
                                                                   : new QTreeWidgetItem(&list);
        item->setText(0, desk.members()[member].name);
        item->setText(1, desk.falls()[member] ? timeText(*desk.falls()[member]) : QString());
        item->setText(2, ruleText(*desk.supports(), member));
        item->setSelected(std::ranges::count(selected, member) > 0);
    }
}

} // namespace

QWidget* makeRulesList(StructureDesk& desk) {
    auto* list = new QTreeWidget;
    list->setObjectName("rules");
    list->setHeaderLabels({Text::tr("Slot"), Text::tr("Falls at"), Text::tr("Rule")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setFrameShape(QFrame::NoFrame);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QObject::connect(&desk, &StructureDesk::changed, list, [list, &desk] { fill(*list, desk); });
    QObject::connect(list, &QTreeWidget::itemClicked, list, [list, &desk](QTreeWidgetItem* item) {
        const int member = list->indexOfTopLevelItem(item) + 1;
        desk.pick(member);
        if (const std::optional<float> time = desk.falls()[member]) {
            desk.playhead.seek(frameAtTime(*time, StructureDesk::fps));
        }
    });
    return list;
}

} // namespace sandtable
