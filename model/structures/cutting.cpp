#include "model/structures/cutting.h"

#include "model/animation/pose.h"
#include "model/core/record_tree.h"
#include "model/core/record_type.h"
#include "model/core/text.h"
#include "model/geometry/trigonometry.h"
#include "model/structures/building_materials.h"
#include "model/structures/fitting.h"
#include "model/structures/fracture.h"
#include "model/structures/hollowing.h"
#include "model/structures/part_edits.h"
#include "model/structures/wrecks.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QCryptographicHash>
#include <QRegularExpression>

namespace sandtable {
namespace {

constexpr float storeyHeight = 3;

/// Returns each piece with its floor, from 1, sorted by floor and then by angle round the building.
std::vector<std::pair<int, const Shape::Piece*>>
inOrderOfPlace(const std::vector<Shape::Piece>& pieces, const Bounds& whole,
               std::vector<double> floors) {
    for (int floor = floors.empty() ? 1 : mostCutParts;
         floor < std::min<double>(mostCutParts, whole.size().y / storeyHeight); ++floor) {
        floors.push_back(whole.low.y + storeyHeight * static_cast<float>(floor));
    }
    std::multimap<std::pair<int, double>, const Shape::Piece*> byPlace;
    for (const Shape::Piece& piece : pieces) {
        const Bounds bounds = boundsOf(piece.solid);
        const glm::vec3 aside = bounds.centre() - whole.centre();
        const auto floor =
            std::ranges::upper_bound(floors, std::min(bounds.centre().y, bounds.low.y + 0.5F)) -
            floors.begin();
        byPlace.emplace(std::pair(static_cast<int>(floor) + 1, arcTangent(aside.x, aside.z)),
                        &piece);
    }
    std::vector<std::pair<int, const Shape::Piece*>> inOrder;
    for (const auto& [place, piece] : byPlace) {
        inOrder.emplace_back(place.first, piece);
    }
    return inOrder;
}

QString warningFor(const Solid& whole, const Caps& caps) {
    if (!isClosed(whole)) {
        return Text::tr(
            "the model's mesh is open, so its cut faces are capped by guesswork; look them over");
    }
    return caps.foundSelfIntersection || overlap(shellsOf(whole))
               ? Text::tr("the model's mesh intersects itself, so some cut faces lie over each "
                          "other; look them over")
               : QString();
}

class PartMaker {
public:
    PartMaker(const Structure& structure, const PartModel& partModel, const CutPlan& plan,
              const Bounds& whole)
        : m_structure(structure), m_partModel(partModel), m_plan(plan), m_ground(whole.low.y),
          m_materials(materialsWith(*partModel.model, *plan.material)), m_caps{m_materials.second,
                                                                               plan.hollows()} {}

    [[nodiscard]] Caps& caps() { return m_caps; }

    /// Reserves the names of the existing slots, except those whose pieces are gone.
    void keepNamesOf(const std::vector<Shape::Piece>& pieces) {
        for (const Slot* slot : m_structure.all<Slot>()) {
            if (!slot->piece.isSet() ||
                std::ranges::count(pieces, *slot->piece, &Shape::Piece::name) > 0) {
                m_named.children.push_back(slot->clone());
            }
        }
    }

    /// Makes later parts from a hollow house. `walls` is what the plan's cuts leave of its walls.
    void useHollow(const HollowHouse& house, std::vector<Shape::Piece> walls) {
        m_hollow = &house;
        m_walls = std::move(walls);
    }

    void add(const Shape::Piece& piece, int floor, CutParts& cut) {
        const Slot* earlier = m_structure.slotOfPiece(piece.name);
        const QString name = earlier ? earlier->name : newName(piece.name, floor);
        const Bounds bounds = boundsOf(piece.solid);
        const glm::vec3 foot = earlier
                                   ? transformed(toMetres(*m_structure.space), *earlier->position)
                                   : glm::vec3(withoutFloatNoise({hundredths(bounds.centre().x),
                                                                  hundredths(bounds.low.y),
                                                                  hundredths(bounds.centre().z)}));
        const Solid own = moved(piece.solid, glm::translate(glm::mat4(1), -foot));
        Part& part = cut.parts.emplace_back();
        part.name = m_structure.name + '_' + name;
        part.model = cut.plan.model;

        part.debris.set(
            BulkOf(wreckOf(own, m_materials.first, m_caps, bounds.low.y < m_ground + 0.5F,
                           *m_plan.seed + cut.parts.size())));
        if (m_hollow) {
            shapeHollow(part, piece, name, foot);
        } else {
            part.shape.set(BulkOf(Shape({{name, own}}, m_materials.first)));
            const Solid opaque = withoutGlass(own, *m_partModel.model);
            replaceContactVolumes(part,
                                  fitVolumes(opaque.empty() ? own : opaque, m_ground - foot.y));
        }
        pluginBehaviour<BuildingMaterials>().applyToCutPart(part);
        Slot& slot = cut.places.emplace_back(slotFor(name, part));
        slot.position.set(withoutFloatNoise(foot));
        slot.piece.set(piece.name);
        m_named.children.push_back(slot.clone());
    }

private:
    void shapeHollow(Part& part, const Shape::Piece& piece, const QString& name,
                     glm::vec3 foot) const {
        std::vector<Shape::Piece> pieces = m_hollow->splitAtEaves({name, piece.solid}, m_caps);
        const auto walls = std::ranges::find(m_walls, piece.name, &Shape::Piece::name);
        std::vector<Volume> volumes =
            m_hollow->volumesOf(pieces, walls == m_walls.end() ? Solid() : walls->solid, m_ground);
        if (volumes.empty()) {
            volumes = fitVolumes(piece.solid, m_ground, 1);
        }
        for (Volume& volume : volumes) {
            volume.position.set(withoutFloatNoise(*volume.position - glm::dvec3(foot)));
        }
        for (Shape::Piece& each : pieces) {
            each.solid = moved(each.solid, glm::translate(glm::mat4(1), -foot));
        }
        part.shape.set(BulkOf(Shape(pieces, m_materials.first)));
        replaceContactVolumes(part, volumes);
    }

    /// Names a new slot. A breach or a kept node gives its own name, and other pieces are named by
    /// floor and number.
    [[nodiscard]] QString newName(const QString& key, int floor) const {
        static const QRegularExpression unfit("[^a-z0-9]+");
        const bool isNamed = m_plan.child(Breach::recordType(), key) ||
                             m_plan.child(KeptWhole::recordType(), key.section(' ', 1));
        const QString own = key.section("node ", -1).toLower().replace(unfit, "_");
        if (!isNamed || own == "_") {
            return freeName(m_named, Slot::recordType(), QString("f%1c").arg(floor));
        }
        return m_named.child(Slot::recordType(), own) ? freeName(m_named, Slot::recordType(), own)
                                                      : own;
    }

    const Structure& m_structure;
    const PartModel& m_partModel;
    const CutPlan& m_plan;
    float m_ground;
    std::pair<QStringList, int> m_materials;
    Structure m_named; ///< Holds the slots whose names are taken.

    Caps m_caps;
    const HollowHouse* m_hollow = nullptr;
    std::vector<Shape::Piece> m_walls;
};

} // namespace

CutPlan likelyPlan(const PartModel& partModel) {
    constexpr double leastStorey = 1.9;
    const Solid solid = partModel.solid();
    const Bounds bounds = boundsOf(solid);
    std::map<double, double> areas;
    for (const Triangle& triangle : solid) {
        areas[std::round(triangle.corners[0].position.y * 1e4) / 1e4] +=
            triangle.area().y > 0.999 * glm::length(triangle.area()) ? triangle.area().y : 0;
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

QString fingerprintOf(const PartModel& partModel, const CutPlan& plan) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto addAll = [&hash]<class T>(const std::vector<T>& values) {
        hash.addData(QByteArrayView(reinterpret_cast<const char*>(values.data()),
                                    std::ssize(std::as_bytes(std::span(values)))));
    };
    const std::vector<glm::mat4> rest = restMatrices(*partModel.model);
    for (const Mesh& mesh : partModel.model->meshes) {
        addAll(std::vector{partModel.matrix() * rest[mesh.node]});
        std::apply([&](const auto&... arrays) { (addAll(arrays), ...); },
                   std::tie(mesh.positions, mesh.normals, mesh.uvs, mesh.secondUvs, mesh.colors,
                            mesh.indices));
        hash.addData((partModel.model->materials[mesh.material].name +
                      partModel.model->nodes[mesh.node].name)
                         .toUtf8());
    }
    forEachRecord(plan, [&](const Record& record) {
        hash.addData(record.name.toUtf8());
        for (const Field& field : record.type().fields) {
            // A solid plan keeps the fingerprint that it has in projects without these fields.
            const bool isUnused =
                !plan.hollows() && QStringList{"hollow", "wall", "panes"}.contains(field.key);
            if (field.key != "applied" && field.key != "model" && !isUnused) {
                hash.addData(
                    (fieldText(field.get(record).value_or(field.fallback)) + '\n').toUtf8());
            }
        }
    });
    return hash.result().toHex().left(16);
}

Result<CutParts> cutIntoParts(const Structure& structure, const PartModel& partModel,
                              const CutPlan& plan, const std::function<bool(double)>& progress) {
    bool isCancelled = false;
    const auto reportProgress = [&](double share) {
        isCancelled = isCancelled || (progress && !progress(share));
        return !isCancelled;
    };
    const Solid solid = partModel.solid();
    if (solid.empty()) {
        return failure(Text::tr("the structure has no model to cut; choose one in Properties"));
    }
    PartMaker maker(structure, partModel, plan, boundsOf(solid));
    const Result<HollowHouse> hollow = plan.hollows() ? hollowOut(partModel, plan) : HollowHouse();
    if (!hollow) {
        return Failure(hollow.error());
    }
    Result<Fracture> fractured =
        fracture(plan.hollows() ? hollow->drawn : partModel, plan, maker.caps(),
                 [&](double share) { return reportProgress(share / 2); });
    if (!fractured) {
        return Failure(fractured.error());
    }
    CutParts cut{{}, {}, fractured->merged, plan, {}};
    cut.plan.model = plan.model.isSet() ? plan.model : structure.model;
    if (!fractured->sites.isEmpty()) {
        cut.plan.sites.set(fractured->sites);
    }
    cut.plan.applied.set(fingerprintOf(partModel, cut.plan));
    maker.keepNamesOf(fractured->pieces);
    if (plan.hollows()) {
        Caps caps;
        maker.useHollow(*hollow,
                        fracture(hollow->walls, cut.plan, caps, [](double) { return true; })
                            .value_or(Fracture())
                            .pieces);
        cut.openings = hollow->openings;
    }
    const bool hasFloors = *plan.method == CutMethod::Planes;
    for (const auto& [floor, piece] :
         inOrderOfPlace(fractured->pieces, boundsOf(solid),
                        hasFloors ? *plan.cutsAcross(1) : std::vector<double>())) {
        if (!reportProgress(0.5 + 0.5 * static_cast<double>(cut.parts.size()) /
                                      static_cast<double>(fractured->pieces.size()))) {
            break;
        }
        maker.add(*piece, floor, cut);
    }
    if (isCancelled) {
        return failure(Text::tr("the cut was cancelled"));
    }
    // A defect of the mesh is reported only on the first cut.
    if (*plan.method != CutMethod::Meshes && !plan.hollows() && !plan.applied.isSet()) {
        fractured->warnings << warningFor(solid, maker.caps());
    }
    fractured->warnings.removeAll(QString());
    cut.warning = fractured->warnings.join("; ");
    return cut;
}

Diagnostics problemsOfCuts(const PartModels& models) {
    Diagnostics problems;
    for (const Structure* structure : models.project.all<Structure>()) {
        const CutPlan* plan = structure->plan();
        const PartModel partModel = plan ? models.of(*plan->model) : PartModel();
        if (partModel.model && fingerprintOf(partModel, *plan) != *plan->applied) {
            problems.push_back(warningAt(plan->id, "applied",
                                         Text::tr("the model or the recipe has changed since the "
                                                  "parts were cut; press Cut Again")));
        }
    }
    return problems;
}

} // namespace sandtable
