#include "model/units/kit.h"

#include "model/assembly/assembly.h"
#include "model/assets/name_words.h"
#include "model/core/images.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

void addOption(Kit& kit, const QString& group, const QString& part, double weight = 1) {
    const auto option = std::make_shared<KitOption>();
    option->name = part;
    option->group.set(group);
    if (weight != 1) {
        option->weight.set(weight);
    }
    kit.children.push_back(option);
}

/// The kind of thing that a part is: the last word of its name.
QString kindOf(const Node& node) {
    return wordsOf(node.name).value(wordsOf(node.name).size() - 1);
}

} // namespace

const RecordType& KitOption::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "option",
            .label = Text::tr("Option"),
            .create = createRecord<KitOption>,
            .fields =
                {field(&KitOption::group,
                       {.key = "group",
                        .label = Text::tr("Group"),
                        .help =
                            Text::tr("Each man gets one of the options that have the same group."),
                        .isFreeText = true}),
                 field(
                     &KitOption::weight,
                     {.key = "weight",
                      .label = Text::tr("Weight"),
                      .help = Text::tr(
                          "How often this option is chosen, relative to the others of its group."),
                      .range = {0, 1'000'000}}),
                 field(
                     &KitOption::material,
                     {.key = "material",
                      .label = Text::tr("Material"),
                      .help = Text::tr("The material that takes this option's texture or colour."),
                      .whenUnset = Text::tr("All with a texture")}),
                 field(&KitOption::texture,
                       {.key = "texture",
                        .label = Text::tr("Texture"),
                        .help = Text::tr("An image in place of the material's texture."),
                        .whenUnset = Text::tr("The model's own"),
                        .filePatterns = imagePatterns}),
                 field(&KitOption::color, {.key = "color",
                                           .label = Text::tr("Colour"),
                                           .help = Text::tr("A colour in place of the material's, "
                                                            "by which its texture is multiplied."),
                                           .whenUnset = Text::tr("The model's own")})},
            .caption = [](const Record& record) {
                const auto& option = static_cast<const KitOption&>(record);
                return option.texture.isSet() || option.color.isSet() ? Text::tr("Other look")
                                                                      : Text::tr("Nothing");
            }};
    });
}

const RecordType& Kit::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "kit",
            .label = Text::tr("Kit"),
            .create = createRecord<Kit>,
            .fields =
                {field(&Kit::tintFrom,
                       {.key = "tintFrom",
                        .label = Text::tr("Tint from"),
                        .help = Text::tr("Each man's colours are multiplied by a colour between "
                                         "the two tints. White changes nothing.")}),
                 field(&Kit::tintTo, {.key = "tintTo",
                                      .label = Text::tr("Tint to"),
                                      .help = Text::tr("The other end of the range of tints.")}),
                 field(&Kit::buildFrom,
                       {.key = "buildFrom",
                        .label = Text::tr("Build from"),
                        .help = Text::tr(
                            "Each man's breadth and depth are multiplied by a number between the "
                            "two builds. The body that is hit stays as it is."),
                        .range = {0.5, 2},
                        .step = 0.02}),
                 field(&Kit::buildTo, {.key = "buildTo",
                                       .label = Text::tr("Build to"),
                                       .help = Text::tr("The other end of the range of builds."),
                                       .range = {0.5, 2},
                                       .step = 0.02})},
            .childTypes = {&KitOption::recordType()}};
    });
}

Kit guessKit(const Assembly& assembly) {
    Kit kit;
    kit.tintTo.set(QColor(0xcf, 0xc8, 0xbe));
    kit.buildFrom.set(0.92);
    kit.buildTo.set(1.1);
    if (!assembly.model) {
        return kit;
    }
    const std::vector<Node>& nodes = assembly.model->nodes;
    for (const Mesh& shown : assembly.model->meshes) {
        const Node& node = nodes[shown.node];
        if (!shown.joints.empty() || kit.child(KitOption::recordType(), node.name)) {
            continue;
        }
        QStringList others;
        for (const Mesh& hidden : assembly.hiddenMeshes) {
            if (nodes[hidden.node].parent == node.parent &&
                kindOf(nodes[hidden.node]) == kindOf(node)) {
                others << nodes[hidden.node].name;
            }
        }
        others.removeDuplicates();
        const bool isOptional = hasWord(node.name, {"helmet", "hat", "cape", "cloak", "backpack"});
        if (isOptional || !others.isEmpty()) {
            addOption(kit, kindOf(node), node.name, isOptional ? 3 : 1);
        }
        for (const QString& other : isOptional ? others << QString() : others) {
            addOption(kit, kindOf(node), other);
        }
    }
    return kit;
}

} // namespace sandtable
