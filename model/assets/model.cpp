#include "model/assets/model.h"

#include <algorithm>

namespace sandtable {

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const Mesh& mesh : meshes) {
        count += mesh.indices.size() / 3;
    }
    return count;
}

std::optional<int> Model::findClip(const QString& name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - clips.begin()));
}

} // namespace sandtable
