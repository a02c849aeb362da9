#include "model/structures/cutting.h"

#include "model/structures/fitting.h"
#include "model/structures/part_edits.h"
#include "model/structures/slicing.h"
#include "model/structures/wrecks.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QRegularExpression>
#include <map>
#include <numbers>

namespace sandtable {
namespace {

constexpr int mostParts = 1000;
constexpr float storeyHeight = 3;

using Cell = std::vector<Plane>;

Result<std::vector<Cell>> cellsOf(const CutPlan& plan, const Solid& solid) {
    std::vector<Cell> cells;
    if (*plan.method == CutMethod::Cells) {
        const std::vector<glm::dvec3> sites = sitesOn(solid, *plan.cells, *plan.seed);
        for (std::size_t site = 0; site < sites.size(); ++site) {
            cells.push_back(voronoiCell(sites, site));
        }
        return cells;
    }
    cells.emplace_back();
    for (const int axis : {1, 0, 2}) {
        const Result<std::vector<double>> cuts = plan.cutsAcross(axis);
        if (!cuts || cells.size() * (cuts->size() + 1) > mostParts) {
            return cuts ? failure(Text::tr("that passes the limit of %1 parts; use fewer planes")
                                      .arg(mostParts))
                        : Failure(cuts.error());
        }
        for (Cell rest : std::exchange(cells, {})) {
            for (const double cut : *cuts) {
                const Plane plane{glm::dmat3(1)[axis], cut};
                cells.emplace_back(rest).push_back(plane);
                rest.push_back(plane.flipped());
            }
            cells.push_back(rest);
        }
    }
    return cells;
}

/// By floor, and then by corner round the building.
void nameByPlace(std::vector<Shape::Piece>& pieces, const Bounds& whole,
                 std::vector<double> floors) {
    for (int floor = floors.empty() ? 1 : mostParts;
         floor < std::min<double>(mostParts, whole.size().y / storeyHeight); ++floor) {
        floors.push_back(whole.low.y + storeyHeight * static_cast<float>(floor));
    }
    std::multimap<std::pair<int, float>, Shape::Piece> inOrder;
    for (Shape::Piece& piece : pieces) {
        const glm::vec3 centre = boundsOf(piece.solid).centre();
        const auto floor =
            static_cast<int>(std::ranges::upper_bound(
                                 floors, std::min(centre.y, boundsOf(piece.solid).low.y + 0.5F)) -
                             floors.begin());
        inOrder.emplace(std::pair(floor + 1, std::atan2(centre.x - whole.centre().x,
                                                        centre.z - whole.centre().z)),
                        std::move(piece));
    }
    pieces.clear();
    std::map<int, int> corners;
    for (auto& [place, piece] : inOrder) {
        pieces.push_back({QString("f%1c%2").arg(place.first).arg(++corners[place.first]),
                          std::move(piece.solid)});
    }
}

Result<std::vector<Shape::Piece>> piecesOf(const PartModel& body, const Solid& solid,
                                           const CutPlan& plan, Caps& cap,
                                           const std::function<bool(double)>& goesOn) {
    std::vector<Shape::Piece> pieces;
    if (*plan.method == CutMethod::Meshes) {
        for (int node = 0; node < std::ssize(body.model->nodes); ++node) {
            pieces.push_back({{}, solidOf(*body.model, body.matrix(), node)});
        }
        return pieces;
    }
    return cellsOf(plan, solid).map([&](const std::vector<Cell>& cells) {
        const std::vector<Solid> shells = shellsOf(solid);
        for (std::size_t cell = 0; cell < cells.size() && goesOn(0.5 * static_cast<double>(cell) /
                                                                 static_cast<double>(cells.size()));
             ++cell) {
            pieces.push_back({{}, clipped(shells, cells[cell], cap)});
        }
        return std::move(pieces);
    });
}

QString warningFor(const Solid& whole, const Caps& caps) {
    if (!isClosed(whole)) {
        return Text::tr(
            "the model's mesh is open, so its cut faces are capped by guesswork; look them over");
    }
    return caps.haveCrossed || overlap(shellsOf(whole))
               ? Text::tr("the model's mesh intersects itself, so some cut faces lie over each "
                          "other; look them over")
               : QString();
}

} // namespace

const RecordType& CutPlan::recordType() {
    const auto is = [](CutMethod wanted) {
        return [wanted](const Record& plan) {
            return *static_cast<const CutPlan&>(plan).method == wanted;
        };
    };
    const auto list = [&](Setting<QString> CutPlan::*member, const char* key, const QString& label,
                          const QString& help) {
        return field(member, {.key = key,
                              .label = label,
                              .help = help,
                              .unit = Text::tr("m"),
                              .whenUnset = Text::tr("None"),
                              .isTyped = true,
                              .appliesTo = is(CutMethod::Planes)});
    };
    static const RecordType type{
        .element = "cutPlan",
        .label = Text::tr("Cut"),
        .create = createRecord<CutPlan>,
        .fields =
            {field(&CutPlan::method, {.key = "method",
                                      .label = Text::tr("Parts are"),
                                      .help = Text::tr("How the model is divided."),
                                      .choices = {{"planes", Text::tr("Cut by floors and planes")},
                                                  {"cells", Text::tr("Cut into Voronoi cells")},
                                                  {"meshes", Text::tr("Its separate meshes")}}}),
             list(&CutPlan::floors, "floors", Text::tr("Floors at"),
                  Text::tr("The heights at which it is cut, parted by spaces.")),
             list(&CutPlan::planesX, "planesX", Text::tr("Planes at X"),
                  Text::tr("Where upright planes cut across X, parted by spaces.")),
             list(&CutPlan::planesZ, "planesZ", Text::tr("Planes at Z"),
                  Text::tr("Where upright planes cut across Z, parted by spaces.")),
             field(&CutPlan::cells, {.key = "cells",
                                     .label = Text::tr("Cells"),
                                     .help = Text::tr("How many parts to make."),
                                     .range = {1, mostParts},
                                     .appliesTo = is(CutMethod::Cells)}),
             field(&CutPlan::seed, {.key = "seed",
                                    .label = Text::tr("Seed"),
                                    .help = Text::tr("Another seed gives other cells."),
                                    .range = {0, std::numeric_limits<std::uint32_t>::max()},
                                    .appliesTo = is(CutMethod::Cells)}),
             field(&CutPlan::material,
                   {.key = "material",
                    .label = Text::tr("Cut faces"),
                    .help = Text::tr(
                        "The material that caps the cuts: one of the model's, or a plain one.")})},
        .single = true};
    return type;
}

Result<std::vector<double>> CutPlan::cutsAcross(int axis) const {
    std::vector<double> cuts;
    for (const QString& word :
         (axis == 0   ? planesX
          : axis == 1 ? floors
                      : planesZ)
             ->split(QRegularExpression(R"(,?\s+|;\s*)"), Qt::SkipEmptyParts)) {
        const Result<double> number = parseNumber(word);
        if (!number) {
            return Failure(number.error());
        }
        cuts.push_back(*number);
    }
    std::ranges::sort(cuts);
    return cuts;
}

CutPlan likelyPlan(const PartModel& body) {
    constexpr double leastStorey = 1.9;
    const Solid solid = body.solid();
    const Bounds bounds = boundsOf(solid);
    std::map<double, double> areas;
    for (const Facet& facet : solid) {
        areas[std::round(facet.corners[0].position.y * 1e4) / 1e4] +=
            facet.area().y > 0.999 * glm::length(facet.area()) ? facet.area().y : 0;
    }
    QStringList heights;
    double last = bounds.low.y;
    for (const auto& [height, area] : areas) {
        if (area > 0.3 * bounds.size().x * bounds.size().z && height > last + leastStorey &&
            height < bounds.high.y - 0.5) {
            heights << numberText(last = height);
        }
    }
    CutPlan plan;
    plan.floors.set(heights.isEmpty() ? numberText(hundredths(bounds.centre().y))
                                      : heights.join(' '));
    plan.planesX.set(numberText(hundredths(bounds.centre().x)));
    plan.planesZ.set(numberText(hundredths(bounds.centre().z)));
    return plan;
}

Result<CutParts> cutIntoParts(const Structure& structure, const PartModel& body,
                              const CutPlan& plan, const std::function<bool(double)>& goesOn) {
    bool isCancelled = false;
    const auto carriesOn = [&](double share) {
        isCancelled = isCancelled || (goesOn && !goesOn(share));
        return !isCancelled;
    };
    const Solid solid = body.solid();
    if (solid.empty()) {
        return failure(Text::tr("the structure has no model to cut; choose one in Properties"));
    }
    const Bounds whole = boundsOf(solid);
    const std::pair<QStringList, int> materials = materialsWith(*body.model, *plan.material);
    Caps caps{materials.second};
    return piecesOf(body, solid, plan, caps, carriesOn)
        .and_then([&](std::vector<Shape::Piece> pieces) -> Result<CutParts> {
            std::erase_if(pieces, [](const Shape::Piece& piece) { return piece.solid.empty(); });
            nameByPlace(pieces, whole,
                        *plan.method == CutMethod::Planes ? *plan.cutsAcross(1)
                                                          : std::vector<double>());
            CutParts cut;
            for (const Shape::Piece& piece : pieces) {
                if (!carriesOn(0.5 + 0.5 * static_cast<double>(cut.parts.size()) /
                                         static_cast<double>(pieces.size()))) {
                    break;
                }
                const Bounds bounds = boundsOf(piece.solid);
                const glm::vec3 foot =
                    tidied({hundredths(bounds.centre().x), hundredths(bounds.low.y),
                            hundredths(bounds.centre().z)});
                const Solid own = moved(piece.solid, glm::translate(glm::mat4(1), -foot));
                Part& part = cut.parts.emplace_back();
                part.name = structure.name + '_' + piece.name;
                part.model = structure.model;
                part.shape.set(BulkOf(Shape({{piece.name, own}}, materials.first)));
                part.debris.set(
                    BulkOf(wreckOf(own, materials.first, caps, bounds.low.y < whole.low.y + 0.5F,
                                   *plan.seed + cut.parts.size())));
                const Solid opaque = withoutGlass(own, *body.model);
                replaceContactVolumes(
                    part, fitVolumes(opaque.empty() ? own : opaque, whole.low.y - foot.y));
                applyFabric(part, Fabric::Brick);
                cut.places.emplace_back(slotFor(piece.name, part)).position.set(tidied(foot));
            }
            if (isCancelled) {
                return failure(Text::tr("the cut was cancelled"));
            }
            cut.warning = *plan.method == CutMethod::Meshes ? QString() : warningFor(solid, caps);
            return cut;
        });
}

} // namespace sandtable
