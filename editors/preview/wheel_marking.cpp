#include "editors/preview/wheel_marking.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"
#include "model/document/unit_edits.h"

namespace sandtable::editors {
namespace {

const Appearance& previewedAppearance(const Preview& preview) {
    return preview.battleFrame().battle->batches.front().appearance;
}

QString radiusText(const Wheel& wheel) {
    return Text::tr("%1 m").arg(wheel.radius, 0, 'f', 2);
}

} // namespace

void markWheel(Workbench& bench, Preview& preview, const QString& node) {
    const ModelPtr model = preview.model();
    const std::optional<int> index = model->findNode(node);
    if (!index) {
        return;
    }
    Result<std::optional<Wheel>> wheel;
    bench.document.transact(Text::tr("Mark Wheel"), [&](Project& project) {
        wheel = toggleWheel(project, preview.unit()->id, *model, *index,
                            previewedAppearance(preview).scale);
    });
    emit bench.announced(
        !wheel   ? sentence(wheel.error().message)
        : *wheel ? Text::tr("\"%1\" rolls at a radius of %2.").arg(node, radiusText(**wheel))
                 : Text::tr("\"%1\" no longer rolls.").arg(node));
    if (wheel && preview.mode().state != UnitState::Run) {
        preview.setMode({PreviewMode::Kind::State, {}, UnitState::Run});
    }
}

void drawWheels(const Workbench& bench, const Preview& preview, viewport::Overlay& overlay) {
    const UnitTemplate unit = withInherited(*preview.unit(), bench.project());
    const CurveSet* set = unit.curveSet->in(bench.project());
    const Appearance& appearance = previewedAppearance(preview);
    const Model& model = *appearance.bakedSkin->model;
    std::set<QString> radii;
    for (const QString& name :
         set ? rollingCurvesOf(*set, feedsOf(unit, bench.project(), *set)) : QStringList()) {
        const std::optional<int> node = model.findNode(name);
        if (const Result<Wheel> wheel =
                node ? measureWheel(model, *node, appearance.scale) : failure({})) {
            overlay.markers.push_back(
                {.at = wheel->centre * appearance.scale,
                 .text = radii.insert(radiusText(*wheel)).second ? radiusText(*wheel) : QString(),
                 .pixels = 8});
        }
    }
}

} // namespace sandtable::editors
