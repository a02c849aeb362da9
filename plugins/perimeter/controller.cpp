#include "plugins/perimeter/controller.h"

#include "model/core/text.h"
#include "plugins/perimeter/chains/aiming.h"
#include "plugins/perimeter/chains/turret.h"

namespace sandtable::perimeter {
namespace {

using Member = Setting<QString> Turret::*;

/// A field of the game's: one name, or an array of the yaw's and the pitch's.
struct Naming {
    const char* field;
    const char* prefix;
    std::vector<Member> members;
};

const std::vector<Naming>& namings() {
    static const std::vector<Naming> all{
        {"objectName", "", {&Turret::yawNode, &Turret::pitchNode}},
        {"logicObjectName", logicPrefix, {&Turret::logicYawNode, &Turret::logicPitchNode}},
        {"targetingObjectName", logicPrefix, {&Turret::targetingNode}}};
    return all;
}

const Value* controllerOf(const Archive& archive, const Value* body) {
    return archive.field(archive.field(body, "weaponSetup"), "controllerSetup");
}

/// One for each of its members.
QStringList namesIn(const Archive& archive, const Value* controller, const Naming& naming) {
    const Value* value = archive.field(controller, naming.field);
    QStringList names;
    for (std::size_t index = 0; index < naming.members.size(); ++index) {
        names << archive.string(!value || value->kind != Value::Kind::Array ? value
                                : index < value->items.size()               ? &value->items[index]
                                                                            : nullptr);
    }
    return names;
}

QStringList overlaid(QStringList names, const Naming& naming, const ChainSet& set) {
    for (int index = 0; index < names.size(); ++index) {
        const Setting<QString>& own = Turret::of(set).*naming.members[index];
        names[index] = own.isSet() ? *own : names[index];
    }
    return names;
}

/// In the game's layout, as if it stood at the margin.
Result<QByteArray> textOf(const QStringList& names) {
    return quoted(names.front()).and_then([&](const QByteArray& first) {
        return quoted(names.back()).map([&](const QByteArray& second) -> QByteArray {
            return names.size() == 1 ? first : "{\n\t2;\n\t" + first + ",\n\t" + second + "\n}";
        });
    });
}

} // namespace

void readController(const Archive& archive, const Value& body, ChainSet& set) {
    for (const Naming& naming : namings()) {
        const QStringList names = namesIn(archive, controllerOf(archive, &body), naming);
        for (int index = 0; index < names.size(); ++index) {
            if (!names[index].isEmpty() && isPrintable(names[index])) {
                (Turret::edit(set).*naming.members[index]).set(names[index]);
            }
        }
    }
}

Status patchController(Splices& splices, const Archive& archive, const Value& body,
                       const ChainSet& set) {
    const Value* controller = controllerOf(archive, &body);
    QByteArray fresh;
    for (const Naming& naming : namings()) {
        const QStringList own = namesIn(archive, controller, naming);
        const QStringList wanted = overlaid(own, naming, set);
        if (wanted == own) {
            continue;
        }
        Result<QByteArray> text = textOf(wanted);
        if (!text) {
            return Failure(text.error());
        }
        if (controller && controller->kind == Value::Kind::Struct) {
            splices.setField(*controller, "", naming.field,
                             laidOut(*text, archive, fieldIndent(archive, *controller)));
        } else {
            fresh += ' ' + QByteArray(naming.field) + " = " +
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
    for (const Naming& naming : namings()) {
        for (const QString& name :
             overlaid(namesIn(archive, controllerOf(archive, body), naming), naming, set)) {
            nodes += name.isEmpty() ? QStringList() : QStringList(naming.prefix + name);
        }
    }
    return nodes;
}

} // namespace sandtable::perimeter
