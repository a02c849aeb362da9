#include "editors/chains/graph_panel.h"

#include "editors/chains/chain_tools.h"
#include "editors/chains/graph_editor.h"
#include "editors/common/record_actions.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/widgets.h"
#include "model/chains/chain_presets.h"
#include "model/chains/graph_edits.h"
#include "model/core/record_tree.h"
#include "model/units/soldier_chains.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace sandtable::editors {

GraphPanel::GraphPanel(Workbench& bench, ChainEditorState& editor, const RecordActions& records)
    : m_bench(bench), m_editor(editor), m_tabs(new QTabBar),
      m_graph(new GraphEditor(bench, editor)) {
    setAutoFillBackground(true);
    m_graph->setObjectName("graph");
    m_tabs->setObjectName("groups");
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->setExpanding(false);
    makeActions();
    QAction* addGroup =
        makeAction(this,
                   {"addGroup",
                    tr("Add Group"),
                    "add",
                    {},
                    tr("Add a group: a further graph, for a part that moves by itself")},
                   [this] { addChainGroup(m_bench, *m_editor.set()); });
    addGroup->setEnabled(editor.set() != nullptr);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(0);
    row->addWidget(m_tabs);
    row->addWidget(makeButton(addGroup));
    row->addStretch();
    for (QAction* action :
         {m_request, m_reverse, m_earlier, m_later, m_addNode, m_presets, m_arrange, m_fit}) {
        QToolButton* button = makeButton(action);
        const bool hasText = action == m_request || action == m_reverse || action == m_presets;
        button->setToolButtonStyle(hasText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(row);
    layout->addWidget(m_graph, 1);

    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0) {
            m_bench.selection.select({m_editor.set()->all<ChainGroup>()[index]->id});
        }
    });
    connect(&editor, &ChainEditorState::changed, this, [this, addGroup] {
        addGroup->setEnabled(m_editor.set() != nullptr);
        showGroups();
    });
    connect(m_graph, &GraphEditor::selectionChanged, this, &GraphPanel::enableActions);
    connect(m_graph, &GraphEditor::menuWanted, this,
            [this, &records](QPoint pixel) { showMenu(pixel, records); });
    enableActions();
}

void GraphPanel::makeActions() {
    m_addNode = makeAction(this,
                           {"addNode",
                            tr("Add Node"),
                            "node",
                            {},
                            tr("Add a node; or double-click where it should be")},
                           [this] {
                               const QRectF taken = m_graph->shapes().bounds();
                               const QPoint beside = m_graph->mapFromScene(
                                   QPointF(taken.right() + 120, taken.center().y()));
                               const QRect room = m_graph->rect().adjusted(60, 30, -60, -60);
                               m_graph->addNode(!m_menuPixel.isNull()   ? m_menuPixel
                                                : taken.isNull()        ? room.center()
                                                : room.contains(beside) ? beside
                                                                        : room.bottomRight());
                           });
    m_addLoop = makeAction(this, {"addLoop", tr("Add Loop"), "loop"}, [this] {
        m_graph->addChain(m_graph->selectedNodes().front(), m_graph->selectedNodes().front(),
                          m_menuPixel);
    });
    m_request = makeAction(this,
                           {"request",
                            tr("Request"),
                            "request",
                            {},
                            tr("Play the way to the selected chain or node; or double-click it")},
                           [this] { request(RequestKind::Chain); });
    m_jump = makeAction(this,
                        {"jump",
                         tr("Jump Here"),
                         "to-end",
                         {},
                         tr("Set the chain at once, whatever the graph says")},
                        [this] { request(RequestKind::Set); });
    m_reverse = makeAction(this,
                           {"reverse",
                            tr("Reverse"),
                            "reverse",
                            {},
                            tr("Add the chain that plays the selected one backwards")},
                           [this] { reverse(); });
    const QString why =
        tr("The first chain plays at the start, and the order decides between equal routes");
    m_earlier = makeAction(
        this,
        {"earlier", tr("Move Earlier"), "earlier", {}, tr("Move the chain earlier. %1").arg(why)},
        [this] { move(-1); });
    m_later = makeAction(
        this, {"later", tr("Move Later"), "later", {}, tr("Move the chain later. %1").arg(why)},
        [this] { move(1); });
    m_rename = makeAction(this,
                          {"renameInGraph",
                           tr("Rename"),
                           "rename",
                           {},
                           tr("Rename what is selected in the chain graph")},
                          [this] { m_graph->renameSelected(); });
    m_remove = makeAction(this,
                          {"deleteInGraph",
                           tr("Delete"),
                           "delete",
                           {},
                           tr("Delete what is selected in the chain graph")},
                          [this] { m_graph->removeSelected(); });
    m_presets = makePresets();
    m_fit = makeAction(this, {"fitGraph", tr("Fit"), "frame", {}, tr("Show the whole graph")},
                       [this] { m_graph->fit(); });
    m_arrange = makeAction(
        this, {"arrange", tr("Arrange"), "grid", {}, tr("Lay the graph out afresh")}, [this] {
            m_editor.changeGroup(tr("Arrange"), [](ChainGroup& group) {
                std::erase_if(group.children, [](const RecordPtr& child) {
                    return &child->type() == &NodePlace::recordType();
                });
            });
            m_graph->fit();
        });
}

QAction* GraphPanel::makePresets() {
    auto* menu = new QMenu(this);
    std::vector<ChainPreset> all = pluginBehaviour<ChainPresets>().all;
    all.push_back(soldierPreset());
    for (const ChainPreset& preset : all) {
        if (preset.startsSection) {
            menu->addSeparator();
        }
        menu->addAction(makeAction(&m_bench, {preset.id, preset.label}, [this, preset] {
            RecordId group = RecordId::None;
            m_editor.changeSet(tr("Make %1").arg(preset.label), [&](ChainSet& set) {
                group = preset.apply(set, m_editor.model().get());
            });
            m_bench.selection.select({group});
            emit m_bench.announced(
                tr("The preset has replaced the group's graph. Undo brings the old one back."));
            m_graph->fit();
        }));
    }
    QAction* presets =
        makeAction(this,
                   {"chainPresets",
                    tr("Preset"),
                    "chainSet",
                    {},
                    tr("Replace the first group's graph with a usual one, or add a weapon's")},
                   [] {});
    presets->setMenu(menu);
    return presets;
}

void GraphPanel::showGroups() {
    const std::vector<const ChainGroup*> groups =
        m_editor.set() ? m_editor.set()->all<ChainGroup>() : std::vector<const ChainGroup*>();
    while (m_tabs->count() > std::ssize(groups)) {
        m_tabs->removeTab(0);
    }
    for (int index = 0; index < std::ssize(groups); ++index) {
        m_tabs->setTabText(index < m_tabs->count() ? index : m_tabs->addTab({}),
                           displayName(*groups[index]).replace('&', "&&"));
    }
    m_tabs->setCurrentIndex(m_editor.groupNumber());
}

void GraphPanel::enableActions() {
    const std::vector<const Chain*> chains = m_editor.selectedChains();
    const qsizetype nodes = m_graph->selectedNodes().size();
    const bool isOne = std::ssize(chains) + nodes == 1;
    for (QAction* action : {m_addNode, m_arrange, m_fit}) {
        action->setEnabled(m_editor.group() != nullptr);
    }
    for (QAction* action : {m_jump, m_earlier, m_later}) {
        action->setEnabled(chains.size() == 1);
    }
    m_presets->setEnabled(m_editor.set() != nullptr);
    m_addLoop->setEnabled(isOne && nodes == 1);
    m_request->setEnabled(isOne && m_editor.player() && !m_editor.isInBattle());
    m_rename->setEnabled(isOne);
    m_remove->setEnabled(!chains.empty() || nodes > 0);
    m_reverse->setEnabled(!chains.empty());
}

void GraphPanel::showMenu(QPoint globalPixel, const RecordActions& records) {
    QMenu menu(this);
    for (const QList<QAction*>& part :
         m_remove->isEnabled()
             ? QList<QList<QAction*>>{{m_request, m_jump},
                                      {m_addLoop, m_reverse, m_earlier, m_later},
                                      {records.copy, m_rename, m_remove}}
             : QList<QList<QAction*>>{{m_addNode, m_presets, records.paste}, {m_arrange, m_fit}}) {
        menu.addSeparator();
        menu.addActions(part);
    }
    m_menuPixel = m_graph->mapFromGlobal(globalPixel);
    menu.exec(globalPixel);
    m_menuPixel = {};
}

void GraphPanel::request(RequestKind kindForChain) {
    const std::vector<const Chain*> chains = m_editor.selectedChains();
    const QString name = chains.empty() ? m_graph->selectedNodes().front() : chains.front()->name;
    m_editor.request(chains.empty() ? RequestKind::Node : kindForChain, name);
}

void GraphPanel::reverse() {
    std::vector<RecordId> added;
    m_editor.changeGroup(tr("Add Reverse Chain"), [&](ChainGroup& group) {
        for (const Chain* chain : m_editor.selectedChains()) {
            added.push_back(addReverse(group, *chain, m_editor.knownNames()));
        }
    });
    m_graph->select(added, {});
}

void GraphPanel::move(int places) {
    const NodePlaces shown = m_graph->shapes().places();
    m_editor.changeGroup(tr("Reorder Chains"),
                         [&, id = m_editor.selectedChains().front()->id](ChainGroup& group) {
                             reorder(group, id, places);
                             for (const auto& [name, place] : shown) {
                                 placeNode(group, name, place);
                             }
                         });
}

} // namespace sandtable::editors
