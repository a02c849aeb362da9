#include "plugins/gem/joints.h"

namespace sandtable::gem {

std::optional<Revolute> revoluteOf(const Bone* bone, const Definition& entity) {
    if (!bone || bone->block->words().size() < 2 ||
        bone->block->words().front().toLower() != "revolute") {
        return std::nullopt;
    }
    std::vector<const Item*> blocks = entity.body().all(u"bone", bone->name);
    blocks.insert(blocks.begin(), bone->block);
    Revolute joint{bone};
    for (const Item* block : blocks) {
        for (const Item& key : block->items) {
            const std::vector<double> numbers = key.numbers();
            if (key.text == u"limits" && numbers.empty()) {
                joint.limits.reset();
            } else if (key.text == u"limits") {
                const double other = numbers.size() > 1 ? numbers[1] : -numbers[0];
                joint.limits = {std::min(numbers[0], other), std::max(numbers[0], other)};
            } else if ((key.text == u"speed" || key.text == u"speed2") && !numbers.empty()) {
                joint.rate = numbers[0] * (key.text == u"speed" ? degreesPerBoneSpeed : 1);
            }
        }
    }
    return joint;
}

std::optional<double> parameterOf(const Bone& bone, const QString& name) {
    const Item* parameters = bone.block->last(u"parameters");
    for (const QString& entry :
         parameters ? parameters->words().value(0).split(';') : QStringList()) {
        const double value = entry.section('=', 1).toDouble();
        if (entry.section('=', 0, 0).trimmed().compare(name, Qt::CaseInsensitive) == 0 &&
            std::isnormal(value)) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::gem
