#include "plugins/models/fbx/geometry.h"

#include "model/core/text.h"
#include "plugins/models/common/mesh_cleanup.h"

#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace sandtable::models::fbx {
namespace {

std::vector<glm::vec3> vectorsIn(const Element& element, Reading& reading) {
    const std::vector<double> numbers = element.array(reading);
    std::vector<glm::vec3> vectors;
    for (std::size_t first = 0; first + 3 <= numbers.size(); first += 3) {
        vectors.emplace_back(glm::make_vec3(&numbers[first]));
    }
    return vectors;
}

/// Converts an index that was read as a double. One that is out of any range stays so.
std::uint32_t indexFrom(double number) {
    return number >= 0 && number < UINT32_MAX ? static_cast<std::uint32_t>(number) : UINT32_MAX;
}

void readSkin(const Object& skin, const QString& name, const std::map<const Object*, int>& nodeOf,
              Geometry& geometry, Reading& reading) {
    if (const QByteArray type = (*skin.element)["SkinningType"].text();
        type == "DualQuaternion" || type == "Blend") {
        reading.warn(
            Text::tr("the dual quaternion skin of \"%1\" is blended linearly, so its joints may "
                     "pinch; use linear skinning")
                .arg(name));
    }
    SkinWeights weights(geometry.points.size());
    geometry.joints = {Joint()}; // For vertices that no bone moves.
    for (const Object* cluster : skin.sources("Deformer", "Cluster")) {
        const Element& element = *cluster->element;
        const std::vector<const Object*> bones = cluster->sources("Model");
        std::vector<double> meshToBone = element["Transform"].array(reading);
        if (bones.empty() || !nodeOf.contains(bones.front()) || meshToBone.size() != 16) {
            continue;
        }
        const std::vector<double> points = element["Indexes"].array(reading);
        const std::vector<double> shares = element["Weights"].array(reading);
        for (std::size_t index = 0; index < std::min(points.size(), shares.size()); ++index) {
            weights.add(indexFrom(points[index]), geometry.joints.size(),
                        static_cast<float>(shares[index]));
        }
        geometry.joints.push_back({nodeOf.at(bones.front()), glm::make_mat4(meshToBone.data())});
    }
    geometry.influences = weights.finish(name, reading);
}

Morph morphOf(const Element& shape, std::size_t pointCount, Reading& reading) {
    const std::vector<double> points = shape["Indexes"].array(reading);
    const auto spread = [&](const std::vector<glm::vec3>& offsets) {
        std::vector<glm::vec3> all(pointCount, glm::vec3(0));
        for (std::size_t index = 0; index < std::min(points.size(), offsets.size()); ++index) {
            if (indexFrom(points[index]) < pointCount) {
                all[indexFrom(points[index])] = offsets[index];
            }
        }
        return all;
    };
    return {spread(vectorsIn(shape["Vertices"], reading)),
            spread(vectorsIn(shape["Normals"], reading))};
}

void readChannel(const Object& channel, Geometry& geometry, Reading& reading) {
    const std::vector<const Object*> shapes = channel.sources("Geometry", "Shape");
    std::vector<double> percents = (*channel.element)["FullWeights"].array(reading);
    percents.resize(shapes.size(), 100);
    const double rest =
        channel.number("DeformPercent", (*channel.element)["DeformPercent"].number());
    for (std::size_t index = 0;
         index < shapes.size() && reading.spend(geometry.points.size(), 2 * sizeof(glm::vec3));
         ++index) {
        // Some exporters write a weight for each vertex here, so that of a lone shape means
        // nothing.
        BlendShape shape{&channel,
                         morphOf(*shapes[index]->element, geometry.points.size(), reading),
                         shapes.size() == 1 ? 100 : percents[index]};
        shape.below = index == 0 ? std::nullopt : std::optional(percents[index - 1]);
        shape.above =
            index + 1 == shapes.size() ? std::nullopt : std::optional(percents[index + 1]);
        shape.morph.restWeight = shape.weightAt(rest);
        geometry.shapes.push_back(std::move(shape));
    }
}

template <class T> std::vector<T> byVertex(const std::vector<T>& byPoint, const Mesh& mesh) {
    std::vector<T> values;
    for (std::size_t vertex = 0; vertex < mesh.positions.size() && !byPoint.empty(); ++vertex) {
        values.push_back(byPoint[mesh.sourceOf(vertex)]);
    }
    return values;
}

} // namespace

float BlendShape::weightAt(double percent) const {
    const bool isFalling = above && percent > full;
    const double zero = isFalling ? *above : below.value_or(0);
    const double weight = full == zero ? 0 : (percent - zero) / (full - zero);
    return static_cast<float>(isFalling || below ? std::max(0.0, weight) : weight);
}

Geometry::Geometry(const Object& object, const std::map<const Object*, int>& nodeOf,
                   Reading& reading)
    : points(vectorsIn((*object.element)["Vertices"], reading)), polygons(1) {
    // The last corner of each polygon has its bits inverted.
    for (const double corner : (*object.element)["PolygonVertexIndex"].array(reading)) {
        polygons.back().push_back(indexFrom(corner < 0 ? -corner - 1 : corner));
        if (polygons.back().back() >= points.size()) {
            reading.failAsDamaged(Text::tr("an index is out of range"));
        }
        polygons.resize(polygons.size() + (corner < 0 ? 1 : 0));
    }
    const std::vector<const Object*> skins = object.sources("Deformer", "Skin");
    if (skins.size() > 1) {
        reading.warn(
            Text::tr(
                "\"%1\" has several skins, and only the first moves it; bind it to one skeleton")
                .arg(object.name()));
    }
    if (!skins.empty()) {
        readSkin(*skins.front(), object.name(), nodeOf, *this, reading);
    }
    for (const Object* deformer : object.sources("Deformer", "BlendShape")) {
        for (const Object* channel : deformer->sources("Deformer", "BlendShapeChannel")) {
            readChannel(*channel, *this, reading);
        }
    }
}

bool Geometry::deform(Mesh& mesh) {
    std::vector<std::uint32_t> numbers;
    std::vector<std::vector<std::uint32_t>*> taken;
    const auto isAt = [this](std::uint32_t point, glm::vec3 position) {
        // Assimp parses the numbers of a text file less exactly.
        return glm::distance(points[point], position) <= 1e-5F * glm::length(position) + 1e-20F;
    };
    for (std::vector<std::uint32_t>& polygon : polygons) {
        const std::span next = std::span(mesh.positions).subspan(numbers.size());
        if (polygon.size() <= next.size() &&
            std::ranges::equal(polygon, next.first(polygon.size()), isAt)) {
            numbers.insert(numbers.end(), polygon.begin(), polygon.end());
            taken.push_back(&polygon);
        }
    }
    if (numbers.size() != mesh.positions.size()) {
        return false;
    }
    std::ranges::for_each(taken, [](auto* polygon) { polygon->clear(); });
    mesh.sourceVertices = std::move(numbers);
    weld(mesh);
    if (joints.size() > 1) {
        mesh.joints = joints;
        mesh.joints.front().node = mesh.node;
        mesh.influences = byVertex(influences, mesh);
    }
    for (const BlendShape& shape : shapes) {
        mesh.morphs.push_back({byVertex(shape.morph.positions, mesh),
                               byVertex(shape.morph.normals, mesh), shape.morph.restWeight});
    }
    return true;
}

} // namespace sandtable::models::fbx
