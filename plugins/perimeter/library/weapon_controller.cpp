#include "plugins/perimeter/library/weapon_controller.h"

#include "model/core/text.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/chains/turret.h"

namespace sandtable::perimeter {
namespace {

using Member = Setting<QString> Turret::*;

/// A field of `controllerSetup`, and the `Turret` members that it maps to. The field holds one node
/// name, or an array of the yaw node's and the pitch node's.
struct NodeField {
    const char* field;
    const char* prefix;
    std::vector<Member> members;
};

const std::vector<NodeField>& nodeFields() {
    static const std::vector<NodeField> all{
        {"objectName", "", {&Turret::yawNode, &Turret::pitchNode}},
        {"logicObjectName", logicPrefix, {&Turret::logicYawNode, &Turret::logicPitchNode}},
        {"targetingObjectName", logicPrefix, {&Turret::targetingNode}}};
    return all;
}

const Value* controllerOf(const Archive& archive, const Value* body) {
    return archive.field(archive.field(body, "weaponSetup"), "controllerSetup");
}

/// Returns the node names in the field, one for each of `nodeField.members`.
QStringList namesIn(const Archive& archive, const Value* controller, const NodeField& nodeField) {
    const Value* value = archive.field(controller, nodeField.field);
    QStringList names;
    for (std::size_t index = 0; index < nodeField.members.size(); ++index) {
        names << archive.string(!value || value->kind != Value::Kind::Array ? value
                                : index < value->items.size()               ? &value->items[index]
                                                                            : nullptr);
    }
    return names;
}

QStringList withOverrides(QStringList names, const NodeField& nodeField, const ChainSet& set) {
    for (int index = 0; index < names.size(); ++index) {
        const Setting<QString>& own = Turret::of(set).*nodeField.members[index];
        names[index] = own.isSet() ? *own : names[index];
    }
    return names;
}

/// Formats the names as a field's value, in the game's layout and with no indent.
Result<QByteArray> textOf(const QStringList& names) {
    return quoted(names.front()).and_then([&](const QByteArray& first) {
        return quoted(names.back()).map([&](const QByteArray& second) -> QByteArray {
            return names.size() == 1 ? first : "{\n\t2;\n\t" + first + ",\n\t" + second + "\n}";
        });
    });
}

} // namespace

void readController(const Archive& archive, const Value& body, ChainSet& set) {
    for (const NodeField& nodeField : nodeFields()) {
        const QStringList names = namesIn(archive, controllerOf(archive, &body), nodeField);
        for (int index = 0; index < names.size(); ++index) {
            if (!names[index].isEmpty() && isPrintable(names[index])) {
                (Turret::edit(set).*nodeField.members[index]).set(names[index]);
            }
        }
    }
}

Status patchController(Splices& splices, const Archive& archive, const Value& body,
                       const ChainSet& set) {
    const Value* controller = controllerOf(archive, &body);
    QByteArray fresh;
    for (const NodeField& nodeField : nodeFields()) {
        const QStringList own = namesIn(archive, controller, nodeField);
        const QStringList wanted = withOverrides(own, nodeField, set);
        if (wanted == own) {
            continue;
        }
        Result<QByteArray> text = textOf(wanted);
        if (!text) {
            return Failure(text.error());
        }
        if (controller && controller->kind == Value::Kind::Struct) {
            splices.setField(*controller, "", nodeField.field,
                             reindented(*text, archive, fieldIndent(archive, *controller)));
        } else {
            fresh += ' ' + QByteArray(nodeField.field) + " = " +
                     text->replace("\n\t", " ").replace('\n', ' ') + ';';
        }
    }
    if (!fresh.isEmpty()) {
        splices.setField(body, "weaponSetup", "controllerSetup", '{' + fresh + " }");
    }
    return {};
}

QStringList controllerNodesOf(const ChainSet& set, const Archive& archive, const Value* body) {
    QStringList nodes;
    for (const NodeField& nodeField : nodeFields()) {
        for (const QString& name : withOverrides(
                 namesIn(archive, controllerOf(archive, body), nodeField), nodeField, set)) {
            nodes += name.isEmpty() ? QStringList() : QStringList(nodeField.prefix + name);
        }
    }
    return nodes;
}

} // namespace sandtable::perimeter
