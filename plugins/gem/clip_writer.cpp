#include "plugins/gem/clip_writer.h"

#include "model/animation/pose.h"
#include "model/core/text.h"
#include "plugins/gem/animation_file.h"
#include "plugins/gem/definition.h"
#include "plugins/gem/patch.h"
#include "plugins/gem/sequences.h"

#include <QRegularExpression>

namespace sandtable::gem {
namespace {

/// Keys one bone on the frames on which it changes, and in full on the first and the last.
class BoneSampler {
public:
    explicit BoneSampler(int bone) : m_last{bone} {}

    void add(const glm::mat4& matrix, bool isShown, bool isWhole, KeyedFrame& frame) {
        constexpr float noise = 1e-6F;
        BoneKey now{.bone = m_last.bone, .isShown = isShown};
        now.setMatrix(matrix);
        BoneKey key{.bone = now.bone, .isMirrored = now.isMirrored};
        if (isWhole || glm::distance(*now.position, *m_last.position) > 100 * noise) {
            key.position = m_last.position = now.position;
        }
        if (isWhole || glm::distance(*now.rotation, *m_last.rotation) > noise) {
            key.rotation = m_last.rotation = now.rotation;
        }
        if (isWhole || now.isShown != m_last.isShown) {
            key.isShown = m_last.isShown = now.isShown;
        }
        if (key.position || key.rotation || key.isShown) {
            frame.keys.push_back(key);
        }
    }

private:
    BoneKey m_last;
};

bool isAnimated(const AnimatedBone& bone, const Clip& clip, const Model& model) {
    return std::ranges::any_of(clip.motions, [&](const NodeMotion& motion) {
        return model.isWithin(bone.node, motion.node) &&
               (bone.parent < 0 || !model.isWithin(bone.parent, motion.node));
    });
}

std::vector<AnimatedBone> bonesOf(const Skeleton& skeleton, const Model& model) {
    std::vector<AnimatedBone> bones;
    for (const Bone& bone : skeleton.bones) {
        const std::optional<int> node = model.findNode(bone.name);
        const std::optional<int> parent = bone.parent < 0
                                              ? model.syntheticRootCount() - 1
                                              : model.findNode(skeleton.bones[bone.parent].name);
        if (node && parent && skeleton.find(bone.name) == &bone) {
            bones.push_back(
                {bone.name, *node, *parent,
                 bone.parent < 0 ? transformIn(*skeleton.bones.front().block) : glm::mat4(1)});
        }
    }
    return bones;
}

bool isSameName(const QString& one, const QString& other) {
    return one.compare(other, Qt::CaseInsensitive) == 0;
}

/// Adds clips to an imported entity, each as a new sequence or in place of the one of its name.
class ClipAdder {
public:
    explicit ClipAdder(Definition& entity)
        : m_entity(entity), m_model(entity.model), m_definition(entity.definition) {
        m_list.addSkeletonsOf(entity.model, entity.files, entity.warnings);
        m_countInModel = std::ssize(m_list.sequences);
        m_list.addSkeletonsOf(entity.definition, entity.files, entity.warnings);
        std::ranges::transform(m_list.sequences, std::back_inserter(m_keys), &Sequence::key);
    }

    Status add(const Clip& clip, const WrittenClip& written) {
        const auto old = std::ranges::find_if(m_list.sequences, [&](const Sequence& each) {
            return each.block && (m_list.clipNameOf(each) == clip.name ||
                                  (each.bone.isEmpty() && isSameName(each.name, written.name)));
        });
        const bool isNew = old == m_list.sequences.end();
        const QString name = isNew ? written.name : m_list.clipNameOf(*old);
        if (m_names.contains(name, Qt::CaseInsensitive)) {
            return failure(
                Text::tr("two clips would both be the sequence %1 in the game; rename one")
                    .arg(name));
        }
        m_names << name;
        m_entity.files.put(isNew ? addSequence(written)
                                 : replaceSequence(*old, written,
                                                   old - m_list.sequences.begin() < m_countInModel
                                                       ? m_model
                                                       : m_definition),
                           written.bytes);
        return {};
    }

    Result<EntityFiles> files() {
        return store(m_definition, m_entity.definition)
            .and_then([&] { return store(m_model, m_entity.model); })
            .map([&] { return m_entity.files; });
    }

private:
    Status store(Patch& patch, const ExpandedFile& file) {
        return patch.bytes().map(
            [&](const QByteArray& bytes) { m_entity.files.put(file.key, bytes); });
    }

    /// Returns a key that no sequence plays.
    QString freeKey(const QString& stem) {
        QString key = stem + ".anm";
        for (int number = 2; m_keys.contains(key, Qt::CaseInsensitive); ++number) {
            key = QString("%1_%2.anm").arg(stem).arg(number);
        }
        return m_keys.emplace_back(key);
    }

    /// Returns the key of the clip's file.
    QString addSequence(const WrittenClip& clip) {
        const Item& skeleton = *m_entity.model.root.last(u"skeleton");
        QString key = freeKey(clip.name);
        m_model.appendIn(skeleton.all(u"animation"), skeleton, "animation",
                         clip.sequence(key == clip.name + ".anm" ? QString() : key));
        return key;
    }

    /// Returns the key of the clip's file. A file that another sequence or another entity may play
    /// is left as it is.
    QString replaceSequence(const Sequence& old, const WrittenClip& clip, Patch& patch) {
        if (std::abs(old.speed - clip.speed) > 1e-4 * clip.speed) {
            patch.set(*old.block, u"speed", "{speed " + formatNumbers({clip.speed}) + '}');
        }
        if (!old.key.contains('/') &&
            std::ranges::count_if(m_keys, std::bind_front(isSameName, old.key)) == 1) {
            return old.key;
        }
        QString key = freeKey(old.bone + (old.bone.isEmpty() ? "" : "_") + clip.name + "_own");
        patch.set(*old.block, u"file", "{file " + quoted(key) + '}');
        return key;
    }

    Definition& m_entity;
    Patch m_model;
    Patch m_definition;
    SequenceList m_list;
    std::ptrdiff_t m_countInModel = 0; ///< The list's further sequences are the definition's.
    QStringList m_keys;
    QStringList m_names; ///< Those of the sequences written so far.
};

Result<EntityFiles> addClips(Definition& entity, const Assembly& assembly) {
    const Model& model = *assembly.model;
    const std::vector<AnimatedBone> bones = bonesOf(entity.skeleton, model);
    ClipAdder adder(entity);
    Status status;
    for (const Clip& clip : model.clips) {
        if (status && assembly.addedClips.contains(clip.name)) {
            status = writeClip(clip, model, bones).and_then([&](const WrittenClip& written) {
                return adder.add(clip, written);
            });
        }
    }
    return status.and_then([&] { return adder.files(); });
}

} // namespace

QByteArray WrittenClip::sequence(const QString& file) const {
    return "{sequence " + quoted(name) +
           (file.isEmpty() ? QByteArray() : " {file " + quoted(file) + '}') + " {speed " +
           formatNumbers({speed}) + "}}";
}

Result<WrittenClip> writeClip(const Clip& clip, const Model& model,
                              const std::vector<AnimatedBone>& bones) {
    std::vector<AnimatedBone> keyed;
    std::ranges::copy_if(bones, std::back_inserter(keyed),
                         [&](const AnimatedBone& bone) { return isAnimated(bone, clip, model); });
    const double steps = clip.seconds > 0 ? std::max(1.0F, std::round(clip.seconds * clip.fps)) : 0;
    if (keyed.size() > mostAnimatedBones || steps >= mostAnimationFrames) {
        return failure(Text::tr("the clip \"%1\" passes the game's limit of %2 bones or %3 frames")
                           .arg(clip.name)
                           .arg(mostAnimatedBones)
                           .arg(mostAnimationFrames));
    }
    AnimationFile file{static_cast<int>(steps) + 1};
    std::vector<BoneSampler> samplers;
    for (const AnimatedBone& bone : keyed) {
        samplers.emplace_back(static_cast<int>(file.bones.size()));
        file.bones << bone.name;
    }
    // Every frame is written, since the game would blend across one that is left out.
    for (int number = 0; number < file.frameCount; ++number) {
        const auto seconds =
            static_cast<float>(static_cast<double>(clip.seconds) * number / std::max(1.0, steps));
        const std::vector<glm::mat4> locals = localMatrices(model, clip, seconds);
        const std::vector<bool> isShown = shownNodes(model, clip, seconds);
        KeyedFrame& frame = file.frames.emplace_back(KeyedFrame{number});
        for (std::size_t index = 0; index < keyed.size(); ++index) {
            const AnimatedBone& bone = keyed[index];
            glm::mat4 matrix = bone.after;
            for (int node = bone.node; node > bone.parent; node = model.nodes[node].parent) {
                matrix = locals[node] * matrix;
            }
            samplers[index].add(bone.before * matrix, isShown[bone.node],
                                number == 0 || number == file.frameCount - 1, frame);
        }
    }
    static const QRegularExpression unsafe("[^A-Za-z0-9_]+");
    const QString name = clip.name.section('|', -1).replace(unsafe, "_");
    if (name.count('_') == name.size()) {
        return failure(
            Text::tr("the clip \"%1\" needs a name in Latin letters for the game; rename it")
                .arg(clip.name));
    }
    return WrittenClip{name, anmOf(file), steps > 0 ? steps / (baseFrameRate * clip.seconds) : 1};
}

Result<EntityFiles> withAddedClips(EntityFiles files, const Assembly& assembly) {
    if (assembly.addedClips.empty() || !assembly.model) {
        return files;
    }
    return Definition::read(std::move(files))
        .and_then([&](const std::shared_ptr<Definition>& entity) {
            return entity->skeleton.bones.empty() ? entity->files : addClips(*entity, assembly);
        });
}

} // namespace sandtable::gem
