#include "editors/terrain/terrain_brushes.h"

#include "editors/common/gizmos.h"
#include "editors/common/widgets.h"
#include "viewport/picking.h"

#include <QActionGroup>
#include <QLabel>
#include <QSlider>
#include <QToolBar>
#include <cmath>

namespace sandtable {
namespace {

using Kind = Brush::Kind;

Kind opposite(Kind kind) {
    switch (kind) {
    case Kind::Raise: return Kind::Lower;
    case Kind::Lower: return Kind::Raise;
    case Kind::Forbid: return Kind::Allow;
    case Kind::Allow: return Kind::Forbid;
    default: return kind;
    }
}

QList<QAction*> addSlider(QToolBar* bar, const char* id, const QString& title, QSlider* slider) {
    QLabel* label = makeLabel("muted", title);
    label->setWordWrap(false);
    label->setContentsMargins(10, 0, 4, 0);
    slider->setObjectName(id);
    slider->setRange(1, 100);
    slider->setValue(50);
    slider->setMaximumWidth(130);
    slider->setFocusPolicy(Qt::NoFocus);
    return {bar->addWidget(label), bar->addWidget(slider)};
}

} // namespace

TerrainBrushes::TerrainBrushes(Workbench& bench, QToolBar* bar)
    : QObject(bar), m_bench(bench), m_buttons(new QActionGroup(this)),
      m_size(new QSlider(Qt::Horizontal)), m_strength(new QSlider(Qt::Horizontal)) {
    addButtons(bar);
    m_sizeControls = addSlider(bar, "brushSize", tr("Size"), m_size);
    m_strengthControls = addSlider(bar, "brushStrength", tr("Strength"), m_strength);
    connect(m_size, &QSlider::valueChanged, this, &TerrainBrushes::changed);
    for (const int way : {-1, 1}) {
        m_size->addAction(makeAction(
            this, {"resizeBrush", {}, {}, way < 0 ? Qt::Key_BracketLeft : Qt::Key_BracketRight},
            [this, way] { m_size->setValue(m_size->value() + 5 * way); }));
    }
    m_holding.setInterval(50);
    connect(&m_holding, &QTimer::timeout, this, &TerrainBrushes::paint);
    connect(&bench.document, &Document::wasReset, this, [this] { choose(std::nullopt); });
    choose(std::nullopt);
}

void TerrainBrushes::addButtons(QToolBar* bar) {
    const auto add = [&](const ActionInfo& info, std::optional<Kind> kind) {
        QAction* action =
            m_buttons->addAction(makeAction(this, info, [this, kind] { choose(kind); }));
        action->setCheckable(true);
        bar->addAction(action);
    };
    add({"select", tr("Select"), "select", Qt::Key_Q, tr("Select and move armies")}, std::nullopt);
    bar->addSeparator();
    add({"raise", tr("Raise"), "raise", {}, tr("Raise the ground")}, Kind::Raise);
    add({"lower", tr("Lower"), "lower", {}, tr("Lower the ground")}, Kind::Lower);
    add({"smooth", tr("Smooth"), "smooth", {}, tr("Smooth the ground")}, Kind::Smooth);
    add({"flatten",
         tr("Flatten"),
         "flatten",
         {},
         tr("Flatten the ground to the height where the stroke begins")},
        Kind::Flatten);
    add({"forbid",
         tr("Paint No-Go Area"),
         "forbid",
         {},
         tr("Paint a no-go area, which units go round")},
        Kind::Forbid);
    add({"allow", tr("Clear No-Go Area"), "erase", {}, tr("Clear a no-go area")}, Kind::Allow);
}

void TerrainBrushes::choose(std::optional<Kind> kind) {
    endStroke();
    m_kind = kind;
    m_spot.reset();
    m_buttons->actions()[kind ? static_cast<int>(*kind) + 1 : 0]->setChecked(true);
    for (QAction* control : m_sizeControls + m_strengthControls) {
        control->setVisible(kind && (Brush{*kind}.sculpts() || m_sizeControls.contains(control)));
    }
    emit changed();
}

QString TerrainBrushes::hint() const {
    const QString reverse =
        opposite(*m_kind) == *m_kind ? QString() : tr(" · Ctrl does the opposite");
    return tr("%1: drag on the terrain%2 · [ and ] change the size · Esc cancels")
        .arg(m_buttons->checkedAction()->text(), reverse);
}

/// From a two-hundredth of the terrain's side to a half, in equal ratios.
float TerrainBrushes::radius() const {
    return static_cast<float>(*m_bench.project().terrain().size / 200 *
                              std::pow(100, m_size->value() / 100.0));
}

const Heightfield* TerrainBrushes::ground() const {
    const BattlePtr& battle = m_bench.live.battle();
    return m_stroke ? &m_stroke->ground : battle ? &battle->ground : nullptr;
}

void TerrainBrushes::draw(Overlay& overlay) const {
    if (!m_spot || !m_kind) {
        return;
    }
    std::vector<glm::vec3> ring = ringAround({m_spot->x, 0, m_spot->y}, radius());
    for (glm::vec3& point : ring) {
        point = ground()->surfaceAt(ground()->clamp({point.x, point.z}));
    }
    overlay.addPath(ring, {glm::vec3(1), 1.5F, 1, true});
    overlay.markers.push_back({.at = ground()->surfaceAt(*m_spot),
                               .color = glm::vec3(1),
                               .text = tr("%1 m high").arg(ground()->heightAt(*m_spot), 0, 'f', 1),
                               .pixels = 5});
}

void TerrainBrushes::aim(const Ray& mouse) {
    const std::optional<glm::vec3> point = ground() ? pickGround(*ground(), mouse) : std::nullopt;
    m_spot = point ? std::optional(glm::vec2(point->x, point->z)) : std::nullopt;
    if (m_stroke && m_spot && m_stroke->lastDab &&
        glm::distance(*m_spot, *m_stroke->lastDab) > m_stroke->brush.radius / 4) {
        paint();
    }
    emit changed();
}

void TerrainBrushes::press(const Ray& mouse, bool reverses) {
    aim(mouse);
    if (!m_spot) {
        return;
    }
    // The battle may lag a stroke behind the document.
    Heightfield start = *ground();
    start.sculpt = m_bench.project().terrain().sculpt->value();
    start.noGo = m_bench.project().terrain().noGo->value();
    const Brush brush{reverses ? opposite(*m_kind) : *m_kind, radius(),
                      static_cast<float>(m_strength->value()) / 100, start.heightAt(*m_spot)};
    m_stroke.emplace(m_bench.document,
                     m_buttons->actions()[static_cast<int>(brush.kind) + 1]->text(),
                     std::move(start), brush);
    paint();
}

/// Dabs from the last spot to this one, closely enough to leave an even track.
void TerrainBrushes::paint() {
    m_holding.start();
    if (!m_spot) {
        return;
    }
    Stroke& stroke = *m_stroke;
    const glm::vec2 from = stroke.lastDab.value_or(*m_spot);
    const float dabs =
        std::max(1.0F, std::floor(glm::distance(from, *m_spot) / (stroke.brush.radius / 4)));
    for (int count = 1; count <= static_cast<int>(dabs); ++count) {
        dab(stroke.ground, stroke.brush, glm::mix(from, *m_spot, static_cast<float>(count) / dabs));
    }
    stroke.lastDab = m_spot;
    stroke.transaction.update([&](Project& project) {
        changeRecord(project, project.terrain().id, [&](Record& record) {
            auto& terrain = static_cast<Terrain&>(record);
            const bool sculpts = stroke.brush.sculpts();
            (sculpts ? terrain.sculpt : terrain.noGo)
                .set(BulkOf(sculpts ? stroke.ground.sculpt : stroke.ground.noGo));
        });
    });
}

void TerrainBrushes::release() {
    if (m_stroke) {
        m_stroke->transaction.commit();
    }
    endStroke();
}

void TerrainBrushes::escape() {
    if (m_stroke) {
        endStroke();
    } else {
        choose(std::nullopt);
    }
}

void TerrainBrushes::endStroke() {
    m_holding.stop();
    m_stroke.reset();
}

} // namespace sandtable
