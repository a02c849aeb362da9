#include "editors/models/parts_panel.h"

#include "editors/common/widgets/widgets.h"
#include "model/document/edits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>
#include <utility>

namespace sandtable::editors {
namespace {

enum Column { NameColumn, TrianglesColumn };

/// Returns the number of triangles in each node's own meshes, including hidden meshes.
std::vector<qsizetype> trianglesByNode(const Assembly& assembly) {
    std::vector<qsizetype> counts(assembly.model->nodes.size());
    for (const auto* meshes : {&assembly.model->meshes, &assembly.hiddenMeshes}) {
        for (const Mesh& mesh : *meshes) {
            counts[mesh.node] += std::ssize(mesh.indices) / 3;
        }
    }
    return counts;
}

} // namespace

PartsPanel::PartsPanel(Workbench& bench, Preview& preview)
    : m_bench(bench), m_preview(preview),
      m_wholeTree(makeAction(this,
                             {"wholeTree",
                              tr("All nodes"),
                              "skeleton",
                              {},
                              tr("Show the whole tree of nodes, bones included")},
                             [this] { refresh(); })),
      m_useAsMuzzle(makeAction(
          this,
          {"useAsMuzzle",
           tr("Use as Muzzle"),
           "reach",
           {},
           tr("Let the unit's tracers leave from the selected node")},
          [this] {
              m_bench.document.transact(tr("Change Muzzle"), [this](Project& project) {
                  setField(project, m_preview.unit()->id,
                           *UnitTemplate::recordType().field("muzzle"), m_preview.node());
              });
          })),
      m_nodeActions(new NodeActions(bench, preview, this)), m_total(makeLabel("muted")),
      m_tree(makeList("parts")) {
    m_wholeTree->setCheckable(true);
    m_tree->setIndentation(9);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_tree->addActions(m_nodeActions->all() << m_useAsMuzzle);
    QToolButton* fix = makeActionButton(m_nodeActions->menu);
    fix->setPopupMode(QToolButton::InstantPopup);
    QToolButton* wholeTree = makeButton(m_wholeTree);
    wholeTree->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* top = new QHBoxLayout;
    top->addWidget(wholeTree);
    top->addStretch();
    top->addWidget(fix);
    top->addWidget(makeButton(m_useAsMuzzle));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 4);
    layout->setSpacing(2);
    layout->addLayout(top);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_total);

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QTreeWidgetItem* item = m_tree->selectedItems().value(0);
        const QString name = item ? item->text(NameColumn) : QString();
        if (const Record* own = item && !m_preview.unit() && !m_preview.keyedClip()
                                    ? m_preview.modelRecord()->child(RigNode::recordType(), name)
                                    : nullptr) {
            m_bench.selection.select({own->id});
        }
        m_preview.selectNode(name);
    });
    connect(m_tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        setHidden(item->text(NameColumn), item->checkState(NameColumn) == Qt::Unchecked);
    });
    connect(m_tree, &QTreeWidget::itemDoubleClicked, m_nodeActions->all().front(),
            &QAction::trigger);
    connect(&preview, &Preview::changed, this, &PartsPanel::refresh);
}

void PartsPanel::refresh() {
    const QSignalBlocker quiet(m_tree);
    const AssemblyPtr assembly = m_preview.assembly();
    m_useAsMuzzle->setEnabled(m_preview.unit() && !m_preview.node().isEmpty());

    if (!m_preview.model()) {
        m_tree->clear();
        m_rowsSignature.clear();
        m_total->setText(tr("A model's parts are listed here."));
        return;
    }
    fill(*assembly);
    for (QTreeWidgetItemIterator item(m_tree); *item; ++item) {
        const QString name = (*item)->text(NameColumn);
        if ((*item)->data(NameColumn, Qt::CheckStateRole).isValid()) {
            const bool isHidden = m_preview.modelRecord()->child(HiddenPart::recordType(), name);
            (*item)->setCheckState(NameColumn, isHidden ? Qt::Unchecked : Qt::Checked);
        }
        if (name == m_preview.node() && !(*item)->isSelected()) {
            m_tree->scrollToItem(*item);
        }
        (*item)->setSelected(name == m_preview.node());
    }
    const std::vector<qsizetype> counts = trianglesByNode(*assembly);
    m_total->setText(tr("%L1 of %L2 triangles shown")
                         .arg(assembly->model->triangleCount())
                         .arg(std::reduce(counts.begin(), counts.end())));
}

void PartsPanel::fill(const Assembly& assembly) {
    const std::vector<Node>& nodes = assembly.model->nodes;
    const std::vector<qsizetype> counts = trianglesByNode(assembly);
    const bool isWhole = m_wholeTree->isChecked();
    QString description = QString::number(isWhole);
    std::vector<bool> holdsMeshes(nodes.size());
    std::vector<bool> isListed(nodes.size());
    for (std::size_t node = nodes.size() - 1; node > 0; --node) {
        isListed[node] =
            !nodes[node].name.isEmpty() &&
            (isWhole || counts[node] > 0 ||
             m_preview.modelRecord()->child(RigNode::recordType(), nodes[node].name) ||
             m_preview.modelRecord()->child(CopiedNode::recordType(), nodes[node].name));
        description +=
            QString(" %1 %2 %3 ").arg(nodes[node].parent).arg(counts[node]).arg(isListed[node]) +
            nodes[node].name;
        holdsMeshes[node] = holdsMeshes[node] || counts[node] > 0;
        holdsMeshes[nodes[node].parent] = holdsMeshes[nodes[node].parent] || holdsMeshes[node];
    }
    if (std::exchange(m_rowsSignature, description) == description) {
        return;
    }
    m_tree->clear();
    m_tree->setRootIsDecorated(isWhole);
    m_tree->header()->setSectionResizeMode(NameColumn, isWhole ? QHeaderView::ResizeToContents
                                                               : QHeaderView::Stretch);
    std::vector<QTreeWidgetItem*> items(nodes.size(), m_tree->invisibleRootItem());
    for (std::size_t node = 1; node < nodes.size(); ++node) { // Node 0 is the synthetic root.
        if (!isListed[node]) {
            items[node] = items[nodes[node].parent];
            continue;
        }
        QTreeWidgetItem* item = items[node] =
            new QTreeWidgetItem(items[isWhole ? nodes[node].parent : 0]);
        setRow(*item, nodes[node].name,
               counts[node] > 0 ? QString("%L1").arg(counts[node]) : QString());
        if (holdsMeshes[node]) {
            item->setCheckState(NameColumn, Qt::Checked);
        }
    }
    m_tree->expandAll();
}

void PartsPanel::setHidden(const QString& node, bool isHidden) {
    const ModelRecord model = *m_preview.modelRecord();
    m_bench.document.transact(isHidden ? tr("Hide Part") : tr("Show Part"), [&](Project& project) {
        for (const HiddenPart* part : model.all<HiddenPart>()) {
            removeRecord(project, part->name == node ? part->id : RecordId::None);
        }
        if (isHidden) {
            HiddenPart part;
            part.name = node;
            addRecord(project, part, model.id);
        }
    });
}

} // namespace sandtable::editors
