#include "editors/common/view/view.h"

#include "editors/common/widgets/fitting_tool_bar.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/color.h"
#include "model/prepare/prepare_battle.h"
#include "model/simulation/first_frame.h"
#include "model/units/team.h"
#include "viewport/viewport_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace sandtable::editors {

BattleFrame emptyBattleFrame(AssetCache& assets) {
    const BattlePtr battle =
        prepareBattle(std::make_shared<const Project>(Project::empty()), assets);
    return {battle, std::make_shared<const Frame>(firstFrame(*battle))};
}

glm::vec3 previewTeamColor(const Project& project) {
    const std::vector<const Team*> teams = project.all<Team>();
    return linearColor(teams.empty() ? *nextTeam(project).color : *teams.front()->color);
}

View::View(Workbench& bench)
    : m_bench(bench), m_tools(new FittingToolBar), m_gizmos(bench.document) {
    setMinimumSize(240, 160);
    m_tools->setObjectName("viewTools");
    m_tools->setIconSize({18, 18});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_tools);
    const Result<viewport::GraphicsDriver> driver = viewport::findGraphicsDriver();
    if (!driver) {
        QLabel* notice = makeLabel("muted", sentence(driver.error().message));
        notice->setAlignment(Qt::AlignCenter);
        layout->addWidget(notice, 1);
        return;
    }
    m_viewport = new viewport::ViewportWindow(*driver);
    layout->addWidget(createWindowContainer(m_viewport), 1);
    connectViewport();
    m_menuActions = {makeAction(this,
                                {"frameSelection", tr("&Frame Selection"), "frame", Qt::Key_F,
                                 tr("Bring what is selected into view")},
                                [this] { frameSelection(); }),
                     makeAction(this, {"deselect", tr("&Deselect"), {}, Qt::Key_Escape}, [this] {
                         if (!m_gizmos.cancel()) {
                             escape();
                         }
                     })};
}

void View::connectViewport() {
    connect(m_viewport, &viewport::ViewportWindow::hovered, this, [this](QPointF pixel) {
        if (m_gizmos.hover(camera(), pixel)) {
            m_viewport->setCursor(m_gizmos.isHovered() ? Qt::OpenHandCursor : Qt::ArrowCursor);
            refresh();
        }
        hover(pixel);
    });
    connect(m_viewport, &viewport::ViewportWindow::leftPressed, this,
            [this](QPointF pixel, Qt::KeyboardModifiers modifiers) {
                // The viewport is a window of its own, so a click does not take a field's focus.
                if (QWidget* focused = QApplication::focusWidget()) {
                    focused->clearFocus();
                }
                if (!m_gizmos.press(camera(), pixel)) {
                    press(pixel, modifiers);
                } else if (m_gizmos.subject() != RecordId::None) {
                    m_bench.selection.select({m_gizmos.subject()});
                }
            });
    connect(m_viewport, &viewport::ViewportWindow::leftDragged, this, [this](QPointF pixel) {
        if (!m_gizmos.drag(camera(), pixel)) {
            drag(pixel);
        }
    });
    connect(m_viewport, &viewport::ViewportWindow::leftReleased, this, [this] {
        if (!m_gizmos.release()) {
            release();
        }
    });
    connect(m_viewport, &viewport::ViewportWindow::doubleClicked, this, [this] { doubleClick(); });
    connect(m_viewport, &viewport::ViewportWindow::filesDropped, this, &View::filesDropped);
}

void View::refresh() {
    emit hintChanged();
    std::optional<viewport::SceneContent> scene =
        m_viewport && isVisible() ? content() : std::nullopt;
    if (scene) {
        m_gizmos.set(gizmos());
        m_gizmos.draw(scene->overlay);
        m_viewport->setScene(std::move(*scene));
        if (const std::optional<Viewpoint> viewpoint =
                std::exchange(m_firstViewpoint, std::nullopt)) {
            m_viewport->setViewpoint(*viewpoint);
        }
    }
}

const viewport::OrbitCamera& View::camera() const {
    return m_viewport->camera();
}

void View::addTool(QAction* action, bool showsText) {
    m_tools->addAction(action);
    auto* button = static_cast<QToolButton*>(m_tools->widgetForAction(action));
    button->setToolButtonStyle(showsText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
}

void View::showEvent(QShowEvent* /*event*/) {
    refresh();
}

} // namespace sandtable::editors
