#include "editors/models/parts_panel.h"

#include "editors/common/widgets/widgets.h"
#include "model/document/edits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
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
      m_tree(new RowList("parts", {std::bind_front(&PartsPanel::cell, this),
                                   [this](int row, int /*column*/, const QVariant& state) {
                                       setHidden(QString(m_rows[row].node),
                                                 state.toInt() == Qt::Unchecked);
                                   }})) {
    styleAsList(*m_tree);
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

    connect(m_tree, &RowList::picked, this, [this] {
        const std::optional<int> row = m_tree->selectedRow();
        const QString name = row ? m_rows[*row].node : QString();
        if (const Record* own = row && !m_preview.unit() && !m_preview.keyedClip()
                                    ? m_preview.modelRecord()->child(RigNode::recordType(), name)
                                    : nullptr) {
            m_bench.selection.select({own->id});
        }
        m_preview.selectNode(name);
    });
    connect(m_tree, &QTreeView::doubleClicked, m_nodeActions->all().front(), &QAction::trigger);
    connect(&preview, &Preview::changed, this, &PartsPanel::refresh);
}

void PartsPanel::refresh() {

    const AssemblyPtr assembly = m_preview.assembly();
    m_useAsMuzzle->setEnabled(m_preview.unit() && !m_preview.node().isEmpty());

    if (!m_preview.model()) {
        m_tree->setRowCount(0);
        m_rows.clear();
        m_total->setText(tr("A model's parts are listed here."));
        return;
    }
    fill(*assembly);
    const std::optional<int> current =
        indexOf(m_rows, [this](const Row& row) { return row.node == m_preview.node(); });
    m_tree->showSelected(current ? std::vector{*current} : std::vector<int>());
    const std::vector<qsizetype> counts = trianglesByNode(*assembly);
    m_total->setText(tr("%L1 of %L2 triangles shown")
                         .arg(assembly->model->triangleCount())
                         .arg(std::reduce(counts.begin(), counts.end())));
}

void PartsPanel::fill(const Assembly& assembly) {
    const std::vector<Node>& nodes = assembly.model->nodes;
    const std::vector<qsizetype> counts = trianglesByNode(assembly);
    const bool isWhole = m_wholeTree->isChecked();

    std::vector<bool> holdsMeshes(nodes.size());
    std::vector<bool> isListed(nodes.size());
    for (std::size_t node = nodes.size() - 1; node > 0; --node) {
        isListed[node] =
            !nodes[node].name.isEmpty() &&
            (isWhole || counts[node] > 0 ||
             m_preview.modelRecord()->child(RigNode::recordType(), nodes[node].name) ||
             m_preview.modelRecord()->child(CopiedNode::recordType(), nodes[node].name));
        holdsMeshes[node] = holdsMeshes[node] || counts[node] > 0;
        holdsMeshes[nodes[node].parent] = holdsMeshes[nodes[node].parent] || holdsMeshes[node];
    }
    m_tree->setRootIsDecorated(isWhole);
    m_tree->header()->setSectionResizeMode(NameColumn, isWhole ? QHeaderView::ResizeToContents
                                                               : QHeaderView::Stretch);
    m_rows.clear();
    std::vector<int> parents;
    std::vector<int> rowAtOrAbove(nodes.size(), RowModel::noParent);
    for (std::size_t node = 1; node < nodes.size(); ++node) { // Node 0 is the synthetic root.
        rowAtOrAbove[node] = rowAtOrAbove[nodes[node].parent];
        if (isListed[node]) {
            parents.push_back(isWhole ? rowAtOrAbove[node] : RowModel::noParent);
            rowAtOrAbove[node] = static_cast<int>(m_rows.size());
            m_rows.push_back({nodes[node].name, counts[node], holdsMeshes[node]});
        }
    }
    m_tree->setParents(std::move(parents));
}

QVariant PartsPanel::cell(int row, int column, int role) const {
    if (row >= std::ssize(m_rows) || !m_preview.modelRecord()) {
        return {};
    }
    const Row& own = m_rows[row];
    if (role == Qt::CheckStateRole && column == NameColumn && own.holdsMeshes) {
        return m_preview.modelRecord()->child(HiddenPart::recordType(), own.node) ? Qt::Unchecked
                                                                                  : Qt::Checked;
    }
    return listCell(own.node, own.triangles > 0 ? QString("%L1").arg(own.triangles) : QString(),
                    column, role);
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
