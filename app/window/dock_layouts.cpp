#include "app/window/dock_layouts.h"

#include "editors/balance/balance_panel.h"
#include "editors/battle/battle_view.h"
#include "editors/chains/chain_timeline.h"
#include "editors/chains/chain_tools.h"
#include "editors/chains/chains_view.h"
#include "editors/chains/graph_panel.h"
#include "editors/chains/scenario_panel.h"
#include "editors/chains/set_list.h"
#include "editors/curves/curve_actions.h"
#include "editors/curves/curve_panel.h"
#include "editors/curves/curves_view.h"
#include "editors/curves/signal_board.h"
#include "editors/models/clips_panel.h"
#include "editors/models/keys_panel.h"
#include "editors/models/parts_panel.h"
#include "editors/outliner/outliner.h"
#include "editors/preview/preview_view.h"
#include "editors/problems/problems_panel.h"
#include "editors/properties/properties_panel.h"
#include "editors/soldier/soldier_panel.h"
#include "editors/structures/rules_list.h"
#include "editors/structures/structure_actions.h"
#include "editors/structures/structure_view.h"
#include "editors/structures/support_graph.h"
#include "editors/timeline/event_list.h"
#include "editors/timeline/playback_actions.h"
#include "editors/timeline/timeline_panel.h"
#include "editors/units/rig_panel.h"
#include "editors/units/template_panel.h"

#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QTreeWidget>

namespace sandtable::app {
namespace {

constexpr Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
constexpr Qt::DockWidgetArea right = Qt::RightDockWidgetArea;
constexpr Qt::DockWidgetArea bottom = Qt::BottomDockWidgetArea;

using Docks = QList<QDockWidget*>;

class Furnisher {
    Q_DECLARE_TR_FUNCTIONS(sandtable::app::MainWindow)

public:
    Furnisher(QMainWindow& window, Workspaces& workspaces, editors::Workbench& bench,
              const SharedEditorState& shared)
        : m_window(window), m_workspaces(workspaces), m_bench(bench), m_own(shared),
          m_curveActions(bench, shared.curves, &window) {
        window.setCorner(Qt::BottomLeftCorner, left);
        window.setCorner(Qt::BottomRightCorner, right);
        addSharedDocks();
    }

    void addBattle() {
        const QList<QAction*> playback = editors::makePlaybackActions(m_bench.playhead);
        const editors::CameraController& cameras = m_own.battleView->cameraController();
        QDockWidget* soldier = addDock("soldierDock", tr("Soldier"),
                                       new editors::SoldierPanel(m_bench, cameras.follow), left);
        QDockWidget* timeline =
            addDock("timelineDock", tr("Timeline"),
                    new editors::TimelinePanel(m_bench, m_own.recordActions, playback,
                                               {m_own.orders.give, m_own.orders.key, cameras.key}),
                    bottom);
        QDockWidget* events =
            addDock("eventsDock", tr("Events"), editors::makeEventList(m_bench), bottom);
        QDockWidget* graph =
            addDock("chainGraphDock", tr("Chain Graph"),
                    new editors::GraphPanel(m_bench, m_own.chains, m_own.recordActions), bottom);
        QDockWidget* balance =
            addDock("balanceDock", tr("Balance"), new editors::BalancePanel(m_bench), bottom);
        arrange({soldier}, {timeline, events, graph, m_curve, m_supports, balance},
                std::max(240, m_window.height() * 3 / 10));
        m_window.resizeDocks({m_outliner, soldier}, {500, 140}, Qt::Vertical);
        m_workspaces.add(
            {"battle", tr("Battle"), m_own.battleView, playback, m_window.saveState(), {timeline}});
        serve(m_own.chains, "chains", graph);
        serve(m_own.curves, "curves", m_curve);
        serve(m_own.structures, "structure", m_supports);
    }

    void addUnit() {
        editors::Preview& preview = m_own.preview;
        const QList<QAction*> playback = editors::makePlaybackActions(preview.playhead);
        QDockWidget* parts =
            addDock("partsDock", tr("Parts"), new editors::PartsPanel(m_bench, preview), left);
        QDockWidget* clips =
            addDock("clipsDock", tr("Clips"), new editors::ClipsPanel(m_bench, preview), left);
        QDockWidget* unit = addDock("templateDock", tr("Template"),
                                    new editors::TemplatePanel(m_bench, preview), bottom);
        QDockWidget* rigs = addDock("rigsDock", tr("Chains and Curves"),
                                    editors::makeRigPanel(m_bench, preview), bottom);
        QDockWidget* keys =
            addDock("keysDock", tr("Keys"), editors::makeKeysPanel(m_bench, preview), bottom);
        m_window.tabifyDockWidget(parts, clips);
        arrange({parts, clips}, {unit, rigs, keys}, 235);
        m_window.resizeDocks({m_outliner, parts}, {320, 340}, Qt::Vertical);
        m_workspaces.add({"unit",
                          tr("Unit"),
                          new editors::PreviewView(m_bench, preview, playback),
                          playback,
                          m_window.saveState(),
                          {parts, unit}});
    }

    void addCurves() {
        editors::CurveEditorState& editor = m_own.curves;
        const QList<QAction*> playback = editors::makePlaybackActions(editor.playhead);
        QDockWidget* board =
            addDock("signalsDock", tr("Signals"), new editors::SignalBoard(m_bench, editor), left);
        arrange({board}, {m_curve}, std::max(235, m_window.height() * 3 / 10));
        m_window.resizeDocks({m_outliner, board}, {320, 340}, Qt::Vertical);
        m_workspaces.add({"curves",
                          tr("Curves"),
                          new editors::CurvesView(m_bench, editor, m_curveActions, playback),
                          playback,
                          m_window.saveState(),
                          {m_curve}});
    }

    void addChains() {
        editors::ChainEditorState& editor = m_own.chains;
        const QByteArray unsplit = m_window.saveState();
        const QList<QAction*> playback = editors::makePlaybackActions(editor.playhead);
        auto* view = new editors::ChainsView(m_bench, editor);
        QDockWidget* sets =
            addDock("setsDock", tr("Chain Sets"), new editors::SetList(m_bench, editor), left);
        QDockWidget* scenario =
            addDock("scenarioDock", tr("Scenario"), new editors::ScenarioPanel(editor), left);
        QDockWidget* model = addDock("modelDock", tr("Model"), view, right);
        QDockWidget* lanes = addDock("requestsDock", tr("Requests"),
                                     editors::makeChainTimeline(m_bench, editor, playback), bottom);
        QDockWidget* table = addDock("chainTableDock", tr("Table"),
                                     editors::makeChainTable(m_bench, editor), bottom);
        const int height = m_window.height();
        m_window.tabifyDockWidget(m_outliner, sets);
        m_window.splitDockWidget(model, m_properties, Qt::Vertical);
        arrange({sets, scenario, model}, {lanes, table}, std::max(170, height / 5));
        m_window.resizeDocks({m_outliner}, {220}, Qt::Horizontal);
        m_window.resizeDocks({m_outliner, scenario, model, m_properties},
                             {500, 150, height * 35 / 100, height * 55 / 100}, Qt::Vertical);
        m_workspaces.add({"chains",
                          tr("Chains"),
                          view,
                          playback,
                          m_window.saveState(),
                          {sets, lanes},
                          new editors::GraphPanel(m_bench, editor, m_own.recordActions)});
        m_window.restoreState(unsplit);
    }

    void addStructure() {
        editors::StructureEditorState& editor = m_own.structures;
        const QList<QAction*> playback = editors::makePlaybackActions(editor.playhead);
        QDockWidget* rules =
            addDock("rulesDock", tr("Rules"), editors::makeRulesList(editor), bottom);
        arrange({}, {m_supports, rules}, std::max(265, m_window.height() * 3 / 10));
        m_workspaces.add({"structure",
                          tr("Structure"),
                          new editors::StructureView(m_bench, editor, playback),
                          playback,
                          m_window.saveState(),
                          {m_supports}});
    }

private:
    QDockWidget* addDock(const char* id, const QString& title, QWidget* contents,
                         Qt::DockWidgetArea area) {
        auto* dock = new QDockWidget(title, &m_window);
        dock->setObjectName(id);
        contents->setAutoFillBackground(true);
        dock->setWidget(contents);
        for (QWidget* list : dock->findChildren<QTreeWidget*>()) {
            list->setAccessibleName(title);
        }
        m_window.addDockWidget(area, dock);
        return dock;
    }

    void addSharedDocks() {
        editors::Workbench& bench = m_bench;
        auto* records = new editors::Outliner(bench, m_own.recordActions);
        m_outliner = addDock("outlinerDock", tr("Outliner"), records, left);
        m_properties =
            addDock("propertiesDock", tr("Properties"), new editors::PropertiesPanel(bench), right);
        m_problems =
            addDock("problemsDock", tr("Problems"), new editors::ProblemsPanel(bench), bottom);
        m_curve =
            addDock("curveDock", tr("Curve"), new editors::CurvePanel(bench, m_own.curves), bottom);
        m_supports = addDock("supportsDock", tr("Supports"),
                             editors::makeSupportsPanel(
                                 bench, m_own.structures,
                                 editors::makeStructureActions(bench, m_own.structures, &m_window)),
                             bottom);
        QObject::connect(m_outliner, &QDockWidget::visibilityChanged, records,
                         &editors::Outliner::refresh);
        QObject::connect(&bench, &editors::Workbench::fieldWanted, m_properties,
                         [dock = m_properties] {
                             dock->show();
                             dock->raise();
                         });
        QObject::connect(
            &bench, &editors::Workbench::problemsChanged, m_problems, [&bench, dock = m_problems] {
                const std::size_t count = bench.problems().size();
                dock->setWindowTitle(count == 0 ? tr("Problems") : tr("Problems (%1)").arg(count));
            });
    }

    /// Shows those with the docks that every workspace has, and no others. Those at the bottom are
    /// tabs in that order, before the problems.
    void arrange(const Docks& beside, const Docks& below, int bottomHeight) {
        const Docks tabs = below + Docks{m_problems};
        const Docks shown = beside + tabs + Docks{m_outliner, m_properties};
        for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
            dock->setVisible(shown.contains(dock));
        }
        for (QDockWidget* dock : tabs) {
            m_window.tabifyDockWidget(dock == m_problems ? below.back() : m_problems, dock);
        }
        m_window.resizeDocks({m_outliner, m_properties}, {240, 300}, Qt::Horizontal);
        m_window.resizeDocks({m_problems}, {bottomHeight}, Qt::Vertical);
    }

    /// The desk previews in its own workspace, and follows the battle while the dock is on show
    /// there.
    template <class Desk> void serve(Desk& editor, const QString& workspace, QDockWidget* dock) {
        const auto isInFront = std::make_shared<bool>(false);
        const auto update = [&editor, &workspaces = m_workspaces, workspace, isInFront] {
            const QString& current = workspaces.current().id;
            editor.setMode(current == workspace                ? editors::EditorMode::Preview
                           : current == "battle" && *isInFront ? editors::EditorMode::Battle
                                                               : editors::EditorMode::Closed);
        };
        QObject::connect(&m_workspaces, &Workspaces::entered, &editor, update);
        QObject::connect(dock, &QDockWidget::visibilityChanged, &m_workspaces,
                         [update, isInFront](bool isVisible) {
                             *isInFront = isVisible;
                             update();
                         });
    }

    QMainWindow& m_window;
    Workspaces& m_workspaces;
    editors::Workbench& m_bench;
    const SharedEditorState& m_own;
    editors::CurveActions m_curveActions;
    QDockWidget* m_outliner = nullptr;
    QDockWidget* m_properties = nullptr;
    QDockWidget* m_problems = nullptr;
    QDockWidget* m_curve = nullptr;
    QDockWidget* m_supports = nullptr;
};

} // namespace

void createDocks(QMainWindow& window, Workspaces& workspaces, editors::Workbench& bench,
                 const SharedEditorState& shared) {
    // Docks stand side by side until they become tabs, and the window must not grow to hold them
    // so.
    window.layout()->setSizeConstraint(QLayout::SetNoConstraint);
    Furnisher furnisher(window, workspaces, bench, shared);
    furnisher.addBattle();
    furnisher.addUnit();
    furnisher.addCurves();
    furnisher.addChains();
    furnisher.addStructure();
    window.layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
}

} // namespace sandtable::app
