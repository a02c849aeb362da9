#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/m3d/items.h"

namespace sandtable::perimeter::m3d {

/// The folder of the units' models, relative to the game's folder.
constexpr const char* mainFolder = "Resource/Models/Main/";
/// The folder of a model's textures, relative to the model's folder.
constexpr const char* textureFolder = "Textures/";

/// The name of the mesh that gives a building's footprint, and is never drawn.
constexpr const char* baseName = "_base_";

/// Converts from a file's space, with Z up, to ours, with Y up.
constexpr glm::mat3 fromFileSpace(1, 0, 0, 0, 0, -1, 0, 1, 0);

bool isBase(const Node& node);

/// Returns the path of the L3D logic model beside a model, whether or not it exists. Empty if
/// `path` is itself a logic model.
QString logicPathOf(const QString& path);

/// The node blocks of a channel.
std::vector<const Item*> nodesIn(const Item& channel);

bool isModel(const QString& path, const QByteArray& head);

/// Reads a model, and adds the nodes of the logic model beside it if there is one.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles);

Result<Imported> importModel(const QString& path, const ModelLoader& models);

} // namespace sandtable::perimeter::m3d
