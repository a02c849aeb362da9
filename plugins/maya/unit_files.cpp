#include "plugins/maya/unit_files.h"

#include "model/core/color.h"
#include "plugins/maya/cache_writer.h"

namespace sandtable::maya {
namespace {

QByteArray unitAttributes() {
    QByteArray lines;
    for (const auto& [name, type] : {std::pair("team", "long"),
                                     {"speed", "double"},
                                     {"rov", "double"},
                                     {"range", "double"},
                                     {"rot", "double"},
                                     {"static", "bool"},
                                     {"state", "byte"}}) {
        lines += QByteArray("\taddAttr -ci true -k true -sn \"") + name + "\" -ln \"" + name +
                 "\" -at \"" + type + "\";\n";
    }
    return lines + "\taddAttr -ci true -sn \"placement\" -ln \"placement\" -dt \"string\";\n";
}

QByteArray sceneOf(const CrowdBake::Kind& kind, glm::vec3 team, TextureFiles& textures) {
    const BakedCharacter& character = kind.character;
    AsciiScene scene(textures);
    for (std::size_t piece = 0; piece < character.pieces.size(); ++piece) {
        scene.addTransform(nodeOf(piece), piece == 0 ? QByteArray() : nodeOf(0),
                           piece == 0 ? unitAttributes() : QByteArray());
        std::vector<ShapePart> parts;
        for (const BakedCharacter::Surface& surface : character.pieces[piece].surfaces) {
            parts.push_back({&surface.mesh, kind.resolvedMaterialOf(surface, team)});
        }
        scene.addShape(nodeOf(piece), parts, centimetresPerMetre * character.appearance->scale);
    }
    return scene.text();
}

Status writeCaches(const QDir& folder, const BakedCharacter& character, std::size_t piece,
                   OutputFiles& output) {
    Status status;
    for (int baked = -1; baked < std::ssize(character.clips) && status; ++baked) {
        std::vector<std::vector<glm::vec3>> samples(baked < 0 ? 2 : character.clips[baked].rows);
        for (int sample = 0; sample < std::ssize(samples); ++sample) {
            const int row = baked < 0 ? 0 : character.clips[baked].firstRow + sample;
            for (const Morph& shape : character.shapesOf(character.pieces[piece], row)) {
                std::ranges::transform(
                    shape.positions, std::back_inserter(samples[sample]), [&](glm::vec3 point) {
                        return point * centimetresPerMetre * character.appearance->scale;
                    });
            }
        }
        status = writeCache(folder.filePath(cacheName(character, piece, baked)),
                            nodeOf(piece) + "Shape", samples, output);
    }
    return status;
}

} // namespace

QByteArray nodeOf(std::size_t piece) {
    return piece == 0 ? "unit" : "piece" + QByteArray::number(qulonglong{piece});
}

QByteArray cacheName(const BakedCharacter& character, std::size_t piece, int baked) {
    constexpr std::array stems{"idle", "run", "fire", "die"};
    const QByteArray prefix = piece == 0 ? QByteArray() : nodeOf(piece) + '_';
    if (baked < 0) {
        return prefix + "rest";
    }
    for (std::size_t state = 0; state < stems.size(); ++state) {
        const std::optional<int> index = indexOf(
            character.appearance->clipsFor(static_cast<UnitState>(state)),
            [&](const WeightedClip& each) { return each.clip == character.clips[baked].clip; });
        if (index) {
            return prefix + stems[state] + QByteArray::number(*index + 1);
        }
    }
    return prefix + "clip" + QByteArray::number(baked + 1);
}

bool isCached(const BakedCharacter::Piece& piece) {
    return !piece.isStill && !piece.surfaces.empty();
}

Status writeKind(const QDir& folder, const CrowdBake::Kind& kind, const Battle& battle,
                 TextureFiles& textures, OutputFiles& output) {
    Status status;
    for (const SideNumber side : kind.sides) {
        status = status.and_then([&] {
            return output.write(folder.filePath(QString("team%1.ma").arg(side + 1)),
                                sceneOf(kind, channelsOf(battle.sides[side].color), textures));
        });
    }
    for (std::size_t piece = 0; piece < kind.character.pieces.size() && status; ++piece) {
        status = isCached(kind.character.pieces[piece])
                     ? writeCaches(folder, kind.character, piece, output)
                     : Status();
    }
    return status;
}

} // namespace sandtable::maya
