#include "tests/support/structures.h"

#include <QDir>
#include <numbers>

namespace sandtable {

QByteArray cubesOf(const QByteArrayList& entries) {
    QByteArray frame;
    QByteArray parts;
    for (const QByteArray& entry : entries) {
        const QByteArrayList words = entry.split(' ');
        frame += "<slot name='" + words[0] + "' position='" + words.mid(1, 3).join(' ') +
                 "'><variant part='" + words[0] + "'/></slot>";
        parts += "<part name='" + words[0] + "'><volume name='body' position='0 0.5 0'/>" +
                 words.mid(4).join(' ') + "</part>";
    }
    return "<structure name='S'>" + frame + "</structure>" + parts;
}

Supports supportsOf(const Project& project) {
    return Supports(FlatStructure(*project.all<Structure>().at(0), project));
}

QStringList rulesOf(const Supports& supports) {
    QStringList rules;
    for (int member = 0; member < std::ssize(supports.members()); ++member) {
        QStringList groups;
        for (const std::vector<int>& group : supports.groupsOf(member)) {
            QStringList names;
            std::ranges::for_each(group,
                                  [&](int other) { names << supports.members()[other].name; });
            groups << names.join(' ');
        }
        rules += groups.isEmpty()
                     ? QStringList()
                     : QStringList(supports.members()[member].name + ": " + groups.join(" | "));
    }
    return rules;
}

std::string fallenAfter(const Supports& supports, const QStringList& destroyed) {
    std::map<int, float> destroyedAt;
    for (const QString& name : destroyed) {
        destroyedAt[supports.flat.find(name).value()] = 0;
    }
    const FallTimes falls = collapse(supports, destroyedAt);
    QStringList names;
    for (int member = 0; member < std::ssize(falls); ++member) {
        names += falls[member] && !destroyedAt.contains(member)
                     ? QStringList(supports.members()[member].name)
                     : QStringList();
    }
    return names.join(' ').toStdString();
}

PartModel partModelOf(const Solid& solid) {
    const auto model = std::make_shared<Model>();
    model->nodes = {{"whole"}};
    model->materials = {{.name = "skin"}};
    model->meshes = meshesOf(solid, 0);
    return {model};
}

Solid torusOf(int segments) {
    const auto at = [segments](int round, int side) {
        const glm::dvec2 angles =
            glm::dvec2(round % segments, side % segments) * (2 * std::numbers::pi / segments);
        const glm::dvec3 out(std::cos(angles.x), 0, std::sin(angles.x));
        const glm::dvec3 normal = out * std::cos(angles.y) + glm::dvec3(0, std::sin(angles.y), 0);
        return Vertex{out * 5.0 + normal * 2.0 + glm::dvec3(0, 2, 0), normal};
    };
    Solid solid;
    for (int round = 0; round < segments; ++round) {
        for (int side = 0; side < segments; ++side) {
            solid.push_back({{at(round, side), at(round, side + 1), at(round + 1, side + 1)}});
            solid.push_back({{at(round, side), at(round + 1, side + 1), at(round + 1, side)}});
        }
    }
    return solid;
}

QString sampleGem(const QString& relative) {
    const QString path = QDir::cleanPath(sourcePath("../shared/samples/gem/" + relative));
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace sandtable
