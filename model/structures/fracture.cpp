#include "model/structures/fracture.h"

#include "model/core/text.h"

#include <set>

namespace sandtable {
namespace {

/// A convex region, as the planes that bound it.
using Cell = std::vector<Plane>;

/// The part of some shells that lies in a cell. Nothing is clipped until the plan's last step has
/// been applied, since each cut through a cap would multiply its triangles.
struct Chunk {
    std::shared_ptr<const std::vector<Solid>> shells;
    Cell cell{};
    bool isKeptWhole = false;

    [[nodiscard]] Chunk within(const Cell& further) const {
        Chunk part = *this;
        part.cell.insert(part.cell.end(), further.begin(), further.end());
        return part;
    }

    [[nodiscard]] bool isEmpty() const {
        Caps unused;
        return clipped(*shells, cell, unused).empty();
    }
};

/// The chunks that will become one piece.
struct Region {
    QString key;
    std::vector<Chunk> chunks;
};

Chunk chunkOf(const Solid& solid) {
    return {std::make_shared<const std::vector<Solid>>(shellsOf(solid))};
}

Cell prismOf(const Breach& breach) {
    const std::vector<glm::dvec3> hull = hullOf(breach);
    if (hull.empty()) {
        return {};
    }
    const glm::dvec3 inward = glm::normalize(*breach.inward);
    const double face = glm::dot(inward, hull.front());
    Cell prism{{inward, face + *breach.depth}, {-inward, *breach.depth - face}};
    for (std::size_t corner = 0; corner < hull.size(); ++corner) {
        const glm::dvec3 out =
            glm::normalize(glm::cross(hull[(corner + 1) % hull.size()] - hull[corner], inward));
        prism.push_back({out, glm::dot(out, hull[corner])});
    }
    return prism;
}

class Fracturer {
public:
    Fracturer(const PartModel& partModel, const CutPlan& plan)
        : m_partModel(partModel), m_plan(plan) {}

    Status divide() {
        const Model& model = *m_partModel.model;
        std::map<int, Solid> kept;
        for (const KeptWhole* whole : m_plan.all<KeptWhole>()) {
            const std::optional<int> node = model.findNode(whole->name);
            if (!node) {
                return failure(Text::tr("the model has no node named \"%1\" to keep whole; rename "
                                        "or delete that step of the recipe")
                                   .arg(whole->name));
            }
            kept[*node];
        }
        Solid rest;
        for (int node = 0; node < std::ssize(model.nodes); ++node) {
            const Solid own = solidOf(model, m_partModel.matrix(), node);
            const auto keeper = std::ranges::find_if(
                kept, [&](const auto& each) { return model.isWithin(node, each.first); });
            Solid& solid = keeper == kept.end() ? rest : keeper->second;
            solid.insert(solid.end(), own.begin(), own.end());
            if (keeper == kept.end() && *m_plan.method == CutMethod::Meshes && !own.empty()) {
                m_regions.push_back({freeKeyOf(node), {chunkOf(own)}});
            }
        }
        Status status = *m_plan.method == CutMethod::Meshes ? Status() : divide(rest);
        for (const auto& [node, solid] : kept) {
            m_regions.push_back({freeKeyOf(node), {chunkOf(solid)}});
            m_regions.back().chunks.front().isKeptWhole = true;
        }
        return status;
    }

    void applyStep(const Breach& breach) {
        const Cell prism = prismOf(breach);
        Region inside{breach.name, {}};
        for (Region& region : m_regions) {
            for (const Chunk& chunk : std::exchange(region.chunks, {})) {
                if (prism.empty() || chunk.isKeptWhole || chunk.within(prism).isEmpty()) {
                    region.chunks.push_back(chunk);
                    continue;
                }
                inside.chunks.push_back(chunk.within(prism));
                Chunk rest = chunk;
                for (const Plane& plane : prism) {
                    // A face of the prism that separates nothing would only leave a seam.
                    if (const Chunk outside = rest.within({plane.flipped()}); !outside.isEmpty()) {
                        region.chunks.push_back(outside);
                        rest = rest.within({plane});
                    }
                }
            }
        }
        if (inside.chunks.empty()) {
            warn(Text::tr("the breach %1 meets no wall").arg(breach.name));
        }
        m_regions.push_back(std::move(inside));
    }

    void applyStep(const Recut& cut) {
        const glm::dvec3 normal =
            *cut.normal == glm::dvec3(0) ? *Recut().normal : glm::normalize(*cut.normal);
        const Plane plane{normal, glm::dot(normal, *cut.point)};
        for (const QString& key : parseKeyList(*cut.pieces)) {
            Region* region = find(key);
            if (!region) {
                continue;
            }
            Region before{key + '/' + cut.name, {}};
            for (Chunk& chunk : region->chunks) {
                before.chunks.push_back(chunk.within({plane.flipped()}));
                chunk = chunk.within({plane});
            }
            m_regions.push_back(std::move(before));
        }
    }

    void applyStep(const PieceMerge& merge) {
        const QStringList keys = parseKeyList(*merge.pieces);
        Region* into = keys.isEmpty() ? nullptr : find(keys.front());
        for (const QString& key : keys.mid(1)) {
            if (Region* other = into ? find(key) : nullptr; other && other != into) {
                std::ranges::move(std::exchange(other->chunks, {}),
                                  std::back_inserter(into->chunks));
                m_result.merged[key] = into->key;
            }
        }
    }

    Fracture finish(Caps& caps, const std::function<bool(double)>& progress) {
        for (std::size_t done = 0;
             done < m_regions.size() &&
             progress(static_cast<double>(done) / static_cast<double>(m_regions.size()));
             ++done) {
            Solid solid;
            for (const Chunk& chunk : m_regions[done].chunks) {
                std::ranges::move(clipped(*chunk.shells, chunk.cell, caps),
                                  std::back_inserter(solid));
            }
            if (!solid.empty()) {
                m_result.pieces.push_back({m_regions[done].key, std::move(solid)});
            }
        }
        return std::move(m_result);
    }

private:
    void warn(const QString& message) { m_result.warnings << message; }

    /// Returns an unused key for the node's piece. Later nodes with the same name are numbered.
    QString freeKeyOf(int node) {
        const QString wanted = keyOfNode(m_partModel.model->nodes[node].name);
        QString key = wanted;
        for (int number = 2; !m_nodeKeys.insert(key).second; ++number) {
            key = wanted + ' ' + QString::number(number);
        }
        return key;
    }

    Region* find(const QString& key) {
        const auto found = std::ranges::find(m_regions, key, &Region::key);
        if (found == m_regions.end()) {
            warn(Text::tr("a step names the piece \"%1\", which is no longer cut").arg(key));
        }
        return found == m_regions.end() ? nullptr : &*found;
    }

    Status divide(const Solid& solid) {
        if (*m_plan.method == CutMethod::Planes) {
            return divideByPlanes(chunkOf(solid));
        }
        const QString seed = QString::number(*m_plan.seed);
        std::vector<glm::dvec3> sites = parsePointList(*m_plan.sites);
        if (m_plan.sites->section(';', 0, 0) != seed || std::ssize(sites) != *m_plan.cells) {
            sites =
                parsePointList(formatPointList(scatterSites(solid, *m_plan.cells, *m_plan.seed)));
        }
        m_result.sites = seed + "; " + formatPointList(sites);
        const Chunk whole = chunkOf(solid);
        for (std::size_t site = 0; site < sites.size(); ++site) {
            m_regions.push_back(
                {QString("cell %1 of %2 by %3").arg(site + 1).arg(sites.size()).arg(seed),
                 {whole.within(voronoiCell(sites, site))}});
        }
        return {};
    }

    Status divideByPlanes(const Chunk& whole) {
        m_regions = {{"cell", {whole}}};
        for (const int axis : {1, 0, 2}) {
            const Result<std::vector<double>> cuts = m_plan.cutsAcross(axis);
            if (!cuts || m_regions.size() * (cuts->size() + 1) > mostCutParts) {
                return cuts
                           ? failure(Text::tr("that passes the limit of %1 parts; use fewer planes")
                                         .arg(mostCutParts))
                           : Failure(cuts.error());
            }
            for (const Region& region : std::exchange(m_regions, {})) {
                Chunk rest = region.chunks.front();
                int number = 0;
                for (const double cut : *cuts) {
                    const Plane plane{glm::dmat3(1)[axis], cut};
                    m_regions.push_back(
                        {region.key + ' ' + QString::number(++number), {rest.within({plane})}});
                    rest = rest.within({plane.flipped()});
                }
                m_regions.push_back({region.key + ' ' + QString::number(number + 1), {rest}});
            }
        }
        return {};
    }

    const PartModel& m_partModel;
    const CutPlan& m_plan;
    std::vector<Region> m_regions;
    std::set<QString> m_nodeKeys;
    Fracture m_result;
};

} // namespace

Result<Fracture> fracture(const PartModel& partModel, const CutPlan& plan, Caps& caps,
                          const std::function<bool(double)>& progress) {
    Fracturer fracturer(partModel, plan);
    return fracturer.divide().map([&] {
        for (const RecordPtr& step : plan.children) {
            if (const auto* breach = dynamic_cast<const Breach*>(step.get())) {
                fracturer.applyStep(*breach);
            } else if (const auto* cut = dynamic_cast<const Recut*>(step.get())) {
                fracturer.applyStep(*cut);
            } else if (const auto* merge = dynamic_cast<const PieceMerge*>(step.get())) {
                fracturer.applyStep(*merge);
            }
        }
        return fracturer.finish(caps, progress);
    });
}

QString keyOfNode(const QString& name) {
    return ("node " + name).simplified().replace(';', ',');
}

std::vector<glm::dvec3> hullOf(const Breach& breach) {
    std::vector<glm::dvec3> points = parsePointList(*breach.outline);
    if (points.size() < 3 || *breach.inward == glm::dvec3(0)) {
        return {};
    }
    // Andrew's monotone chain, in the plane across the breach.
    const glm::dquat flatten(glm::normalize(*breach.inward), glm::dvec3(0, 0, 1));
    std::ranges::sort(points, PointOrder(), [&](glm::dvec3 point) { return flatten * point; });
    std::vector<glm::dvec3> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const glm::dvec3 point : points) {
            while (
                hull.size() >= start + 2 &&
                (flatten * glm::cross(hull.back() - hull[hull.size() - 2], point - hull.back())).z <
                    1e-6) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull.size() < 3 ? std::vector<glm::dvec3>() : hull;
}

} // namespace sandtable
