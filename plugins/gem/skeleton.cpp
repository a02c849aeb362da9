#include "plugins/gem/skeleton.h"

namespace sandtable::gem {
namespace {

void addBones(const Item& owner, int parent, const glm::mat4& above, std::vector<Bone>& bones) {
    for (const Item* block : owner.all(u"bone")) {
        const glm::mat4 matrix = bones.empty() ? glm::mat4(1) : above * transformIn(*block);
        bones.push_back(
            {block->words().isEmpty() ? QString() : block->words().back(), parent, matrix, block});
        addBones(*block, static_cast<int>(bones.size()) - 1, matrix, bones);
    }
}

} // namespace

Skeleton::Skeleton(const Item& model) {
    if (const Item* skeleton = model.last(u"skeleton"); skeleton && skeleton->last(u"bone")) {
        addBones(*skeleton, -1, glm::inverse(transformIn(*skeleton->all(u"bone").front())), bones);
    }
}

const Bone* Skeleton::find(const QString& name) const {
    const auto found = std::ranges::find_if(
        bones, [&](const Bone& bone) { return bone.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == bones.end() ? nullptr : &*found;
}

QStringList Skeleton::names() const {
    QStringList all;
    for (const Bone& bone : bones) {
        all << bone.name;
    }
    return all;
}

bool Skeleton::hasMeshes() const {
    return std::ranges::any_of(bones, [](const Bone& bone) { return !meshOf(bone).isEmpty(); });
}

glm::mat4 transformIn(const Item& block, glm::mat4 matrix) {
    for (const Item& key : block.items) {
        const int first = key.text == u"position" ? 3 : 0;
        const int end = key.text == u"position" || key.text == u"matrix34" ? 4
                        : key.text == u"orientation"                       ? 3
                                                                           : 0;
        const std::vector<double> numbers =
            key.isBlock && end > 0 ? key.numbers(12) : std::vector<double>();
        for (int index = 0; !numbers.empty() && index < 3 * (end - first); ++index) {
            matrix[first + index / 3][index % 3] = static_cast<float>(numbers[index]);
        }
    }
    return matrix;
}

QString meshOf(const Bone& bone) {
    const std::vector<const Item*> views =
        (bone.block->last(u"lodview") ? bone.block->last(u"lodview") : bone.block)
            ->all(u"volumeview");
    return views.empty() ? QString() : views.front()->words().value(0);
}

} // namespace sandtable::gem
