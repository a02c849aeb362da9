#pragma once

#include "model/formats/format.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/m3d/items.h"

namespace sandtable::perimeter::m3d {

constexpr const char* mainFolder = "Resource/Models/Main/";
constexpr const char* textureFolder = "Textures/";

constexpr const char* baseName = "_base_";

/// From a file's space, with Z up, to ours.
constexpr glm::mat3 fromFileSpace(1, 0, 0, 0, 0, -1, 0, 1, 0);

bool isBase(const Node& node);

/// The logic model's place beside a model, whether or not it is there. Empty for a logic model
/// itself.
QString logicPathOf(const QString& path);

/// The node blocks of a channel.
std::vector<const Item*> nodesIn(const Item& channel);

bool isModel(const QString& path, const QByteArray& head);

/// With the nodes of the logic model that lies beside it, if one does.
Result<LoadedModel> readModel(const QString& path, QStringList& sideFiles);

Result<Imported> importModel(const QString& path, const ModelLoader& models);

} // namespace sandtable::perimeter::m3d
