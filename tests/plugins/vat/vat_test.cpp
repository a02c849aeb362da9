#include "model/animation/pose.h"
#include "model/animation/rig.h"
#include "tests/support/exports.h"
#include "tests/support/models.h"

#include <glm/gtc/type_ptr.hpp>
#include <gtest/gtest.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sandtable {
namespace {

float numberOf(const QJsonValue& value) {
    return static_cast<float>(value.toDouble());
}

glm::vec3 vectorOf(const QJsonValue& array, int first = 0) {
    return {numberOf(array[first]), numberOf(array[first + 1]), numberOf(array[first + 2])};
}

template <class T> const T* at(const QByteArray& bytes, qsizetype offset = 0) {
    return reinterpret_cast<const T*>(bytes.constData() + offset);
}

/// A player that follows docs/vat.md, and shares no code with the writer.
class VatReader {
public:
    explicit VatReader(const QString& folder)
        : m_files(filesUnder(folder)),
          m_manifest(QJsonDocument::fromJson(m_files.at("manifest.json")).object()) {}

    /// Every vertex that is shown.
    std::vector<glm::vec3> verticesOn(int frame) {
        m_points.clear();
        const auto* next =
            at<quint16>(m_files.at("data/tracks.bin"), m_manifest["frameStarts"][frame].toInt());
        for (qsizetype unit = 0; unit < m_manifest["units"].toInt(); ++unit) {
            const auto* row = at<qint32>(m_files.at("data/units.bin"), 32 * unit);
            if (row[2] < 0 || frame < row[2]) {
                continue;
            }
            const auto* sizes = at<float>(m_files.at("data/units.bin"), 32 * unit + 24);
            const QJsonValue kind = m_manifest["kinds"][row[0]];
            const quint16* record = frame > row[3]
                                        ? at<quint16>(m_files.at("data/rests.bin")) + row[4]
                                        : std::exchange(next, next + kind["words"].toInt());
            if (record[5] != 0xFFFF) {
                addUnit(kind, record + 5,
                        glm::scale(placeOf(record), sizes[0] * glm::vec3(1, sizes[1], 1)));
            }
        }
        addProps(frame);
        addScenery();
        return m_points;
    }

private:
    [[nodiscard]] glm::mat4 placeOf(const quint16* record) const {
        const glm::vec3 steps(record[0] + (record[3] & 7) * 65536, record[2],
                              record[1] + (record[3] >> 3 & 7) * 65536);
        const glm::vec2 lean = glm::vec2(record[4] & 255, record[4] >> 8) / 127.0F - 1.0F;
        return Transform{
            vectorOf(m_manifest["origin"]) + steps * vectorOf(m_manifest["step"]),
            glm::quat(std::sqrt(1 - glm::dot(lean, lean)), lean.x, 0, lean.y) *
                glm::angleAxis(glm::radians(static_cast<float>(record[3] >> 6) * 360 / 1024),
                               glm::vec3(0, 1, 0))}
            .matrix();
    }

    static glm::mat4 matrixAt(const QJsonValue& numbers, int row) {
        const int first = numbers.toArray().size() == 12 ? 0 : 12 * row;
        return glm::mat4x3(vectorOf(numbers, first), vectorOf(numbers, first + 3),
                           vectorOf(numbers, first + 6), vectorOf(numbers, first + 9));
    }

    void addUnit(const QJsonValue& kind, const quint16* words, const glm::mat4& place) {
        std::vector<glm::mat4> matrices;
        for (const QJsonValue piece : kind["pieces"].toArray()) {
            const int row = words[piece["channel"].toInt()];
            const int parent = piece["parent"].toInt();
            glm::mat4 matrix =
                parent < 0 ? place
                           : matrices[parent] *
                                 matrixAt(piece["mounts"],
                                          words[kind["pieces"][parent]["channel"].toInt()]) *
                                 matrixAt(piece["locals"], row);
            for (const QJsonValue number : piece["dials"].toArray()) {
                const QJsonValue dial = kind["dials"][number.toInt()];
                const float value = glm::mix(
                    numberOf(dial["low"]), numberOf(dial["high"]),
                    static_cast<float>(words[kind["channels"].toInt() + number.toInt()]) / 65535);
                matrix = dial["type"] == "turn"
                             ? glm::rotate(matrix, glm::radians(value), vectorOf(dial["axis"]))
                         : dial["type"] == "show"
                             ? glm::scale(matrix, glm::vec3(value))
                             : glm::translate(matrix, value * vectorOf(dial["axis"]));
            }
            matrices.push_back(matrix);
            for (const QJsonValue surface : piece["surfaces"].toArray()) {
                const int first = surface["firstTexel"].toInt();
                addMesh(surface["mesh"], matrix, kind["poses"],
                        first < 0 ? -1 : first + row * piece["texelsPerRow"].toInt());
            }
        }
    }

    void addMesh(const QJsonValue& number, const glm::mat4& matrix, const QJsonValue& poses = {},
                 int firstTexel = -1) {
        const QJsonValue mesh = m_manifest["meshes"][number.toInt()];
        const auto* rest = at<glm::vec3>(m_files.at("data/meshes.bin"), mesh["positions"].toInt());
        for (int vertex = 0; vertex < mesh["vertexCount"].toInt(); ++vertex) {
            const glm::vec3 point =
                firstTexel < 0 ? rest[vertex]
                               : vectorOf(poses["origin"]) +
                                     vectorOf(poses["size"]) *
                                         (256.0F * texel(poses["high"], firstTexel + vertex) +
                                          texel(poses["low"], firstTexel + vertex)) /
                                         65535.0F;
            m_points.emplace_back(matrix * glm::vec4(point, 1));
        }
    }

    glm::vec3 texel(const QJsonValue& file, int index) {
        QImage& image = m_images[file.toString()];
        image = image.isNull() ? QImage::fromData(m_files.at(file.toString())) : image;
        const QRgb pixel = image.pixel(index % image.width(), index / image.width());
        return {qRed(pixel), qGreen(pixel), qBlue(pixel)};
    }

    void addProps(int frame) {
        const QByteArray& keys = m_files.at("data/props.bin");
        std::map<int, qsizetype> latest;
        for (qsizetype key = 0; key < keys.size() && *at<qint32>(keys, key) <= frame; key += 40) {
            latest[at<qint32>(keys, key)[1]] = key;
        }
        for (const auto& [prop, key] : latest) {
            const auto* numbers = at<float>(keys, key + 12);
            const Transform place{glm::make_vec3(numbers),
                                  {numbers[6], numbers[3], numbers[4], numbers[5]},
                                  vectorOf(m_manifest["props"][prop]["scale"])};
            for (const QJsonValue mesh : at<qint32>(keys, key)[2] != 0
                                             ? m_manifest["props"][prop]["meshes"].toArray()
                                             : QJsonArray()) {
                addMesh(mesh, place.matrix());
            }
        }
    }

    void addScenery() {
        for (const QJsonValue set : m_manifest["scenery"].toArray()) {
            for (qsizetype item = 0; item < set["count"].toInt(); ++item) {
                const glm::mat4x3 matrix = glm::transpose(*at<glm::mat3x4>(
                    m_files.at("data/scenery.bin"), 64 * (set["first"].toInt() + item)));
                for (const QJsonValue mesh : set["meshes"].toArray()) {
                    addMesh(mesh, matrix);
                }
            }
        }
    }

    const std::map<QString, QByteArray> m_files;
    const QJsonValue m_manifest;
    std::map<QString, QImage> m_images;
    std::vector<glm::vec3> m_points;
};

/// How far some 300 of the points are at most from the nearest of the others.
float gapFrom(const std::vector<glm::vec3>& points, const std::vector<glm::vec3>& others) {
    float gap = points.empty() ? 1e9F : 0;
    for (std::size_t point = 0; point < points.size(); point += 1 + points.size() / 300) {
        gap = std::max(gap, distanceToNearest(points[point], others));
    }
    return gap;
}

/// The same frames of glTF, which bakes nothing, are read by Assimp.
void expectToShowWhatGltfDoes(const BattlePtr& battle, FrameRange frames,
                              const std::vector<int>& places) {
    const Scratch folder;
    ASSERT_TRUE(Export("vat", folder.path("vat"), battle, frames, {{"poses", 120.0}}).run());
    ASSERT_TRUE(Export("gltf", folder.path("out.glb"), battle, frames).run());
    const ModelPtr model = formats().loadModel(folder.path("out.glb")).value().model;
    VatReader reader(folder.path("vat"));
    for (const int place : places) {
        const float seconds = static_cast<float>(place) / 30;
        const std::vector<glm::mat4> nodes = posedMatrices(*model, model->clips.at(0), seconds);
        Model shown = *model;
        std::erase_if(shown.meshes, [&](const Mesh& mesh) {
            return mesh.joints.empty() && glm::length(nodes[mesh.node][0]) < 0.002F;
        });
        std::vector<glm::vec3> expected = posedPositions(shown, model->clips.at(0), seconds);
        const std::vector<glm::vec3> read = reader.verticesOn(place);
        EXPECT_LT(gapFrom(read, expected), 0.06) << place;
        // glTF hides a piece by shrinking it to a point.
        std::map<std::array<float, 3>, int> copies;
        std::ranges::for_each(
            expected, [](glm::vec3& point) { point = glm::round(point * 500.0F) / 500.0F; });
        std::ranges::for_each(expected, [&](glm::vec3 point) {
            ++copies[{point.x, point.y, point.z}];
        });
        std::erase_if(expected, [&](glm::vec3 point) {
            return copies[{point.x, point.y, point.z}] > 20;
        });
        EXPECT_LT(gapFrom(expected, read), 0.06) << place;
    }
}

TEST(Vat, SoldiersRunShootAndLieAsInGltf) {
    expectToShowWhatGltfDoes(smallFight(), {0, 400}, {0, 20, 90, 400});
}

TEST(Vat, SceneryAndTracersStandAsInGltf) {
    expectToShowWhatGltfDoes(
        battleOf("<model name='oak' file=':/examples/oak.glb' height='4'/><prop name='T' "
                 "model='oak' x='9' heading='40' scale='2'/>" +
                 soldier("Red", 0, -7, "fireRate='9' shotSpeed='20'") +
                 soldier("Blue", 0, 7, dummy)),
        {0, 60}, {60});
}

TEST(Vat, ThoseWhoAreHiddenOrNotYetMadeAreAbsent) {
    const BattlePtr battle =
        battleOf("<unit name='Man'/><placement name='P' team='Red' count='1' style='lineStraight' "
                 "static='true' "
                 "produces='Man' produceCount='2' produceEvery='1'/><placement name='Q' team='Red' "
                 "count='1' x='30'><key time='2.5' hidden='true'/></placement>");
    const Scratch folder;
    ASSERT_TRUE(Export("vat", folder.path(), battle, {0, 90}).run());
    VatReader reader(folder.path());
    const std::size_t each = reader.verticesOn(0).size() / 2;
    ASSERT_GT(each, 0U);
    for (const auto& [frame, seen] : {std::pair(29, 2U), {31, 3U}, {61, 4U}, {90, 3U}}) {
        EXPECT_EQ(reader.verticesOn(frame).size(), seen * each) << frame;
    }
}

TEST(Vat, AGodotProjectInTheFolderIsKept) {
    const Scratch folder;
    folder.write("project.godot", "mine");
    ASSERT_TRUE(Export("vat", folder.path(), smallFight(), {0, 1}).run());
    EXPECT_EQ(folder.read("project.godot"), "mine");
    EXPECT_NE(folder.read("battle.tscn"), "");
}

TEST(Vat, TurretsWheelsAndRuinsStandAsInGltf) {
    const Scratch folder;
    const BattlePtr battle = villageOfTanks(folder);
    ASSERT_TRUE(std::ranges::any_of(frameAt(battle, 700).parts,
                                    [](const auto& part) { return part.health <= 0; }));
    expectToShowWhatGltfDoes(battle, {100, 700}, {0, 250, 600});
}

TEST(Vat, APlainSoldierTakesFourteenBytesAFrameAtMostAndTheDeadNone) {
    const auto bytesFor = [](const BattlePtr& battle, FrameRange frames) {
        const Scratch folder;
        EXPECT_TRUE(Export("vat", folder.path(), battle, frames).run());
        return folder.read("data/tracks.bin").size();
    };
    const BattlePtr battle = smallFight();
    const auto dead = std::ranges::count(frameAt(battle, 800).units.state, UnitState::Dead);
    ASSERT_GT(dead, 0);
    const auto eachInTenFrames = bytesFor(battle, {0, 9}) / 3;
    EXPECT_LE(eachInTenFrames, 10 * 14);
    EXPECT_EQ(bytesFor(battle, {0, 900}) - bytesFor(battle, {0, 890}),
              (3 - dead) * eachInTenFrames);
}

} // namespace
} // namespace sandtable
