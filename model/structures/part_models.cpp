#include "model/structures/part_models.h"

#include <mutex>

namespace sandtable {
namespace {

Model modelOf(const Shape& shape, const Model* materialSource) {
    Model model;
    model.nodes.emplace_back();
    model.textures = materialSource ? materialSource->textures : std::vector<Texture>();
    for (const QString& name :
         shape.materials.isEmpty() ? QStringList(plainCutMaterial) : shape.materials) {
        const std::optional<int> own =
            materialSource ? indexOf(materialSource->materials,
                                     [&](const Material& each) { return each.name == name; })
                           : std::nullopt;
        model.materials.push_back(own ? materialSource->materials[*own]
                                      : Material{.name = name, .color = {0.33, 0.27, 0.22, 1}});
    }
    for (const Shape::Piece& piece : shape.pieces) {
        std::ranges::move(meshesOf(piece.solid, static_cast<int>(model.nodes.size())),
                          std::back_inserter(model.meshes));
        model.nodes.push_back({piece.name, 0});
    }
    return model;
}

PartModel partModelOf(const Setting<BulkOf<Shape>>& shape, const ModelPtr& materialSource) {
    struct Made {
        ModelPtr materialSource;
        ModelPtr model;
    };
    static std::mutex mutex;
    static std::map<std::weak_ptr<const BulkData>, Made, std::owner_less<>> made;
    if (!shape->data) {
        return {};
    }
    const std::scoped_lock lock(mutex);
    if (const auto known = made.find(shape->data);
        known == made.end() || known->second.materialSource != materialSource) {
        std::erase_if(made, [](const auto& entry) { return entry.first.expired(); });
        made[shape->data] = {materialSource, std::make_shared<Model>(
                                                 modelOf(*Shape::in(shape), materialSource.get()))};
    }
    return {made.at(shape->data).model};
}

PartModel partModelOf(const Reference<ModelRecord>& reference, const PartModels& partModels) {
    const ModelRecord* record = reference.in(partModels.project);
    const auto found = record ? partModels.models.find(record->id) : partModels.models.end();
    return found == partModels.models.end()
               ? PartModel()
               : PartModel{found->second->model, found->second->scaleFor(*record)};
}

} // namespace

Solid withoutGlass(Solid solid, const Model& model) {
    std::erase_if(solid, [&](const Triangle& triangle) {
        return triangle.material < std::ssize(model.materials) &&
               model.materials[triangle.material].isTranslucent();
    });
    return solid;
}

PartModel PartModels::of(const Record& entity) const {
    const PartModel whole = partModelOf(*dynamic_cast<const Entity&>(entity).model, *this);
    const auto* part = dynamic_cast<const Part*>(&entity);
    return part && part->shape.isSet() ? partModelOf(part->shape, whole.model) : whole;
}

PartModel PartModels::of(const Reference<ModelRecord>& model) const {
    return partModelOf(model, *this);
}

PartModel PartModels::wreckOf(const Part& part) const {
    return part.debris.isSet() ? partModelOf(part.debris, partModelOf(*part.model, *this).model)
                               : partModelOf(*part.wreck, *this);
}

std::pair<QStringList, int> materialsWith(const Model& model, const QString& cap) {
    QStringList names;
    for (const Material& material : model.materials) {
        names << material.name;
    }
    names += names.contains(cap) ? QStringList() : QStringList(cap);
    return {names, static_cast<int>(names.indexOf(cap))};
}

} // namespace sandtable
