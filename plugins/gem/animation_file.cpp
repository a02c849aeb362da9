#include "plugins/gem/animation_file.h"

#include "model/geometry/transform.h"
#include "plugins/gem/chunks.h"

namespace sandtable::gem {
namespace {

constexpr std::uint32_t oldestVersion = 0x30000;
constexpr std::uint32_t writtenVersion = 0x60000;

enum KeyFlag : std::uint16_t {
    KeysPosition = 0x1,
    KeysRotation = 0x2,
    Mirrors = 0x4,
    Shows = 0x8,
    Hides = 0x10,
    KeysMesh = 0x20
};

const glm::mat4 mirrorOfZ(glm::mat3(1, 0, 0, 0, 1, 0, 0, 0, -1));

class AnimationReader {
public:
    AnimationReader(const QByteArray& bytes, const QString& path) : m_in(bytes, path) {}

    Result<AnimationFile> read() {
        readHeader();
        while (!m_in.atEnd()) {
            readChunk();
        }
        // The game's files key their last frame even if nothing changes on it.
        expect(!m_file.frames.empty() &&
                   std::ranges::max(m_file.frames, {}, &KeyedFrame::number).number ==
                       m_file.frameCount - 1,
               Text::tr("the file ends before the clip's last frame; it is cut short or damaged"));
        std::ranges::stable_sort(m_file.frames, {}, &KeyedFrame::number);
        return m_in.status().map([&] { return std::move(m_file); });
    }

private:
    void expect(bool isMet, const QString& message) {
        if (!isMet) {
            m_in.fail(message);
        }
    }

    void expectNumber(bool isNumber) {
        expect(isNumber,
               Text::tr("a key holds something that is no number; export the clip again"));
    }

    void readHeader() {
        const QString foreign = Text::tr("this is no clip of the GEM engine, or it is damaged");
        expect(m_in.take(4) == "EANM" && m_in.number() >= oldestVersion && m_in.take(4) == "FRMS",
               foreign);
        const std::uint32_t frames = m_in.number();
        expect(frames > 0 && frames <= mostAnimationFrames,
               Text::tr("the clip has %1 frames, which the game refuses; export it again")
                   .arg(frames));
        m_file.frameCount = static_cast<int>(frames);
        expect(m_in.take(4) == "BMAP", foreign);
        const std::uint32_t bones = m_in.number();
        expect(
            bones <= mostAnimatedBones,
            Text::tr("the clip has more than the game's limit of %1 bones").arg(mostAnimatedBones));
        while (m_in.status() && m_file.bones.size() < bones) {
            m_file.bones << decodeText(m_in.take(m_in.number()));
        }
    }

    void readChunk() {
        const QByteArray tag = m_in.take(4);
        BoneKey* key = m_file.frames.empty() || m_file.frames.back().keys.empty()
                           ? nullptr
                           : &m_file.frames.back().keys.back();
        if (tag == "FRM2") {
            addFrame(m_in.number<std::uint16_t>());
            for (int left = m_in.number<std::uint8_t>(); left > 0 && m_in.status(); --left) {
                readKey(addKey(m_in.number<std::uint8_t>()));
            }
        } else if (tag == "FRMN") {
            addFrame(m_in.number());
        } else if (tag == "BONE" && !m_file.frames.empty()) {
            addKey(m_in.number());
        } else if (tag == "MATR" && key) {
            key->setMatrix(glm::mat4(glm::mat4x3{vector(), vector(), vector(), vector()}));
        } else if (tag == "VISI" && key) {
            key->isShown = m_in.number() != 0;
        } else if (tag == "MESH" && key) {
            key->mesh = m_in.take(m_in.number());
        } else {
            m_in.fail(Text::tr("the chunk before is of an unknown kind; the file is damaged"));
        }
    }

    void addFrame(std::uint32_t number) {
        expect(std::cmp_less(number, m_file.frameCount),
               Text::tr("frame %1 lies past the clip's end; export it again").arg(number));
        m_file.frames.push_back({static_cast<int>(number)});
    }

    BoneKey& addKey(std::uint32_t bone) {
        expect(bone < m_file.bones.size(),
               Text::tr("a key is for a bone that the clip does not list; export it again"));
        return m_file.frames.back().keys.emplace_back(BoneKey{static_cast<int>(bone)});
    }

    void readKey(BoneKey& key) {
        const auto flags = m_in.number<std::uint16_t>();
        if ((flags & KeysPosition) != 0) {
            key.position = vector();
        }
        if ((flags & KeysRotation) != 0) {
            key.rotation = vector();
        }
        key.isMirrored = (flags & Mirrors) != 0;
        if ((flags & (Shows | Hides)) != 0) {
            key.isShown = (flags & Hides) == 0;
        }
        key.mesh = m_in.take((flags & KeysMesh) != 0 ? m_in.number() : 0);
    }

    glm::vec3 vector() {
        constexpr float longest = 1e9;
        const auto value = m_in.number<glm::vec3>();
        expectNumber(glm::length(value) < longest);
        return m_in.status() ? value : glm::vec3(0);
    }

    ChunkReader m_in;
    AnimationFile m_file;
};

QByteArray bytesOf(const BoneKey& key) {
    const auto flag = [](bool isSet, KeyFlag value) { return isSet ? value : 0; };
    const auto flags = static_cast<std::uint16_t>(
        flag(key.position.has_value(), KeysPosition) |
        flag(key.rotation.has_value(), KeysRotation) | flag(key.isMirrored, Mirrors) |
        flag(key.isShown == true, Shows) | flag(key.isShown == false, Hides) |
        flag(!key.mesh.isEmpty(), KeysMesh));
    return raw(static_cast<std::uint8_t>(key.bone), flags) +
           (key.position ? raw(*key.position) : QByteArray()) +
           (key.rotation ? raw(*key.rotation) : QByteArray()) +
           (key.mesh.isEmpty() ? QByteArray()
                               : raw(static_cast<std::uint32_t>(key.mesh.size())) + key.mesh);
}

} // namespace

void BoneKey::setMatrix(const glm::mat4& matrix) {
    isMirrored = glm::determinant(matrix) < 0;
    const glm::quat turn = Transform::fromMatrix(isMirrored ? matrix * mirrorOfZ : matrix).rotation;
    position = matrix[3];
    rotation = glm::vec3(turn.x, turn.y, turn.z) * (turn.w < 0 ? -1.0F : 1.0F);
}

glm::mat4 BoneKey::matrix() const {
    // Near a half turn, w is too sensitive for single precision.
    const glm::dvec3 xyz = *rotation;
    const glm::quat turn(glm::dquat(std::sqrt(std::abs(1 - glm::dot(xyz, xyz))), xyz));
    return Transform{*position, glm::normalize(turn), {1, 1, isMirrored ? -1 : 1}}.matrix();
}

Result<AnimationFile> readAnm(const QByteArray& bytes, const QString& path) {
    return AnimationReader(bytes, path).read();
}

QByteArray anmOf(const AnimationFile& animation) {
    QByteArray bytes = "EANM" + raw(writtenVersion) + "FRMS" +
                       raw(static_cast<std::uint32_t>(animation.frameCount)) + "BMAP" +
                       raw(static_cast<std::uint32_t>(animation.bones.size()));
    for (const QString& bone : animation.bones) {
        const QByteArray name = encodeWindows1251(bone).value_or(bone.toUtf8());
        bytes += raw(static_cast<std::uint32_t>(name.size())) + name;
    }
    for (const KeyedFrame& frame : animation.frames) {
        bytes += "FRM2" + raw(static_cast<std::uint16_t>(frame.number),
                              static_cast<std::uint8_t>(frame.keys.size()));
        for (const BoneKey& key : frame.keys) {
            bytes += bytesOf(key);
        }
    }
    return bytes;
}

} // namespace sandtable::gem
