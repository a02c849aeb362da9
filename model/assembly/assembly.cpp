#include "model/assembly/assembly.h"

#include "model/animation/cache_binding.h"
#include "model/animation/clip_edits.h"
#include "model/animation/gait.h"
#include "model/animation/retargeting.h"
#include "model/assembly/copying.h"
#include "model/assembly/keying.h"
#include "model/assembly/material_fixing.h"
#include "model/assembly/node_edits.h"
#include "model/assembly/node_steps.h"
#include "model/assets/textures.h"
#include "model/core/files.h"
#include "model/core/text.h"

#include <glm/gtc/matrix_transform.hpp>

#include <QFileInfo>
#include <set>
#include <utility>

namespace sandtable {
namespace {

void transform(Model& model, const glm::mat4& matrix) {
    model.nodes.front().local = matrix * model.nodes.front().local;
}

/// Returns the translation that stands a model on the origin. A model that is nearly there was
/// placed so on purpose, and is not moved.
glm::vec3 offsetToOrigin(const Bounds& bounds) {
    const bool isOffGround = std::abs(bounds.low.y) > 0.04F * bounds.size().y;
    const auto aside = [&](int axis) {
        return bounds.low[axis] > 0 || bounds.high[axis] < 0 ? -bounds.centre()[axis] : 0;
    };
    return {aside(0), isOffGround ? -bounds.low.y : 0, aside(2)};
}

Result<Clip> retargetAndBind(const Retargeting& retargeting, const Clip& clip, Model& model) {
    return retargeting.apply(clip).and_then(
        [&](const Clip& retargeted) { return bindCaches(retargeted, model); });
}

/// Adds a clip, replacing any of the same name.
void addClip(Model& model, Clip clip) {
    const std::optional<int> sameName = model.findClip(clip.name);
    (sameName ? model.clips[*sameName] : model.clips.emplace_back()) = std::move(clip);
}

/// Removes the meshes of the record's hidden parts from the model, and returns them.
std::vector<Mesh> takeHidden(Model& model, const ModelRecord& record) {
    std::vector<bool> isHidden;
    for (const Node& node : model.nodes) {
        isHidden.push_back(node.parent >= 0 && (isHidden[node.parent] ||
                                                record.child(HiddenPart::recordType(), node.name)));
    }
    std::vector<Mesh> hidden;
    for (Mesh& mesh : std::exchange(model.meshes, {})) {
        (isHidden[mesh.node] ? hidden : model.meshes).push_back(std::move(mesh));
    }
    return hidden;
}

/// Carries out `assemble` for one record, and collects its problems.
class Assembler {
public:
    Assembler(const ModelRecord& record, const AssemblySources& sources)
        : m_record(record), m_sources(sources) {}

    Assembly run() {
        std::optional<Model> model = loadWithTextures(*m_record.file, "file");
        if (!model) {
            return m_result;
        }
        for (const ClipFile* file : m_record.all<ClipFile>()) {
            addClipsOf(*file, *model);
        }
        append(m_result.problems, applyFixes(*model));
        for (const CopiedClip* clip : m_record.all<CopiedClip>()) {
            addCopy(*clip, *model);
        }
        addKeyedClips(*model, false);
        for (const Subclip* cut : m_record.all<Subclip>()) {
            addCut(*cut, *model);
        }
        addKeyedClips(*model, true);
        m_result.orientation = orientationOf(*model);
        const glm::vec3 size = standUpright(*model);
        m_result.height = size.y;
        m_result.length = glm::length(size);
        if (m_record.proxy.isSet()) {
            m_result.proxy = makeProxy(*model);
        }
        m_result.hiddenMeshes = finish(*model);
        checkNames(*model);
        m_result.bones = findHumanoid(*model, m_record.all<BoneRole>());
        append(m_result.problems, problemsOfBoneRoles(m_record, *model, m_result.bones));
        m_result.model = std::make_shared<const Model>(std::move(*model));
        return std::move(m_result);
    }

private:
    /// Adds a problem. No model changes a battle's outcome, so a stand-in covers every error here.
    void report(const Diagnostic& problem, const Record& record, const QString& field) {
        m_result.problems.push_back(attributedTo(problem, record.id, field));
        m_result.problems.back().hasStandIn = true;
    }

    [[nodiscard]] Result<LoadedModel> load(const FilePath& path) const {
        return path.absolute.isEmpty() ? failure(Text::tr("it has no file; choose one"))
                                       : m_sources.model(path.absolute);
    }

    std::optional<Model> loadWithTextures(const FilePath& path, const QString& field) {
        const Result<LoadedModel> loaded = load(path).and_then([&](const LoadedModel& each) {
            return checkHasTriangles(*each.model, path.absolute).map([&] { return each; });
        });
        if (!loaded) {
            report(loaded.error(), m_record, field);
            return std::nullopt;
        }
        for (const Diagnostic& warning : loaded->warnings) {
            const QString name = QFileInfo(warning.missingFile).fileName();
            if (!m_record.child(TextureFile::recordType(), name) &&
                inTextureFolder(name).isEmpty()) {
                report(warning, m_record, field);
            }
        }
        Model model = underNewRoot(*loaded->model);
        for (Texture& texture : model.textures) {
            replaceTexture(texture);
        }
        return model;
    }

    /// Returns the path of a file in the record's texture folder, or empty if it is not there.
    [[nodiscard]] QString inTextureFolder(const QString& name) const {
        const QString path = m_record.textures.isSet()
                                 ? resolveIgnoringCase(m_record.textures->absolute, name)
                                 : QString();
        return QFileInfo(path).isFile() ? path : QString();
    }

    void replaceTexture(Texture& texture) {
        const auto* other = static_cast<const TextureFile*>(
            m_record.child(TextureFile::recordType(), texture.name));
        const bool isChosen = other && other->file.isSet();
        const QString path = isChosen ? other->file->absolute : inTextureFolder(texture.name);
        if (path.isEmpty()) {
            return;
        }
        if (const Result<QImage> image = m_sources.image(path)) {
            texture.image = decoded(*image, texture.coding);
            texture.ktx2.clear();
        } else if (isChosen) {
            report(image.error(), *other, "file");
        } else {
            report(image.error(), m_record, "textures");
        }
    }

    void addClipsOf(const ClipFile& file, Model& model) {
        const Result<LoadedModel> loaded = load(*file.file);
        if (!loaded || loaded->model->clips.empty()) {
            report(loaded ? Diagnostic{.message = Text::tr("the file has no clips; export it with "
                                                           "its animation"),
                                       .file = file.file->absolute}
                          : loaded.error(),
                   file, "file");
            return;
        }
        const Model& source = *loaded->model;
        for (const Diagnostic& warning : source.meshes.empty() ? loaded->warnings : Diagnostics()) {
            report(warning, file, "file");
        }
        FittedClips fitted = fitClips(file, source, m_record, model);
        for (Clip& clip : fitted.clips) {
            clip.name = source.clips.size() == 1 && !file.name.isEmpty() ? file.name : clip.name;
            if (!m_result.addedClips.insert(clip.name).second) {
                m_result.problems.push_back(warningAt(
                    file.id, {},
                    Text::tr("its clip \"%1\" replaces one from another clip file; rename either")
                        .arg(clip.name)));
            }
            addClip(model, clip);
        }
        if (fitted.problem) {
            fitted.problem->file =
                fitted.problem->severity == Severity::Error ? file.file->absolute : QString();
            report(*fitted.problem, file, "file");
        }
        if (std::optional<ForeignSkeleton>& skeleton = fitted.skeleton) {
            if (skeleton->clips.size() == 1) {
                skeleton->clips = {fitted.clips.front().name};
            }
            append(m_result.problems, problemsOfBoneRoles(file, *skeleton->model, skeleton->bones));
            m_result.foreignSkeletons.push_back(std::move(*skeleton));
        }
    }

    Status applyNodeStep(const Record& step, Model& model) const {
        if (const auto* renaming = dynamic_cast<const NodeRenaming*>(&step)) {
            return apply(*renaming, model);
        }
        if (const auto* merge = dynamic_cast<const NodeMerge*>(&step)) {
            return apply(*merge, model);
        }
        if (const auto* split = dynamic_cast<const NodeSplit*>(&step)) {
            return apply(*split, model);
        }
        if (const auto* rigid = dynamic_cast<const RigidParts*>(&step)) {
            apply(*rigid, model);
        }
        const auto* copy = dynamic_cast<const CopiedNode*>(&step);
        return !copy ? Status() : load(*copy->file).and_then([&](const LoadedModel& source) {
            return apply(*copy, *source.model, model);
        });
    }

    /// Applies the record's fixes to nodes and materials. A fix that fails is skipped and reported,
    /// and stays in the record.
    Diagnostics applyFixes(Model& model) const {
        Diagnostics problems;
        for (const RecordPtr& step : m_record.children) {
            if (const Status applied = applyNodeStep(*step, model); !applied) {
                problems.push_back(attributedTo(applied.error(), step->id,
                                                applied.error().file.isEmpty() ? "" : "file"));
                problems.back().severity = Severity::Warning;
            }
        }
        append(problems, applyRigNodes(model, m_record.all<RigNode>()));
        for (const MaterialFix* material : m_record.all<MaterialFix>()) {
            append(problems, apply(*material, m_sources.image, model));
        }
        applySkin(model, *m_record.skin);
        return problems;
    }

    /// Adds the keyed clips that override a cut if `overCuts` is set, and otherwise the rest. The
    /// rest are added before the cuts, so that they can be cut.
    void addKeyedClips(Model& model, bool overCuts) {
        for (const KeyedClip* clip : m_record.all<KeyedClip>()) {
            if ((m_record.child(Subclip::recordType(), clip->name) != nullptr) == overCuts) {
                append(m_result.problems, apply(*clip, model));
                m_result.addedClips.insert(clip->name);
            }
        }
    }

    void addCopy(const CopiedClip& wanted, Model& model) {
        if (Result<Clip> clip = load(*wanted.file).and_then([&](const LoadedModel& source) {
                return copyOf(wanted, *source.model, model);
            })) {
            m_result.addedClips.insert(clip->name);
            addClip(model, std::move(*clip));
        } else {
            report(clip.error(), wanted, "file");
        }
    }

    void addCut(const Subclip& cut, Model& model) {
        const Result<const Clip*> take = takeOf(cut, model);
        if (!take) {
            report(take.error(), cut, "take");
        } else if (Result<Clip> clip = cutClip(**take, cut)) {
            clip->name = cut.name;
            m_result.addedClips.insert(cut.name);
            addClip(model, std::move(*clip));
        } else {
            report(clip.error(), cut, {});
        }
    }

    [[nodiscard]] Axis upOf(const Model& model) const {
        return m_record.up.isSet() ? *m_record.up : guessUp(model);
    }

    Orientation orientationOf(Model& model) {
        const Axis up = upOf(model);
        if (m_record.facing.isSet() && areAtRightAngles(up, *m_record.facing)) {
            return {up, *m_record.facing};
        }
        if (m_record.facing.isSet()) {
            m_result.problems.push_back(warningAt(
                m_record.id, "facing",
                Text::tr("it cannot look along the axis that it stands on; choose another"),
                Fix{Text::tr("Guess it")}));
        }
        return {up, guessFacing(model, up)};
    }

    /// Orients the model, grounds it if the record asks for that, and returns its size.
    glm::vec3 standUpright(Model& model) const {
        transform(model, m_result.orientation.matrix());
        const Bounds bounds = restBounds(model);
        if (*m_record.grounded) {
            transform(model, glm::translate(glm::mat4(1), offsetToOrigin(bounds)));
        }
        return bounds.size();
    }

    std::vector<Mesh> finish(Model& model) const {
        if (*m_record.inPlace) {
            removeRootMotion(model);
        }
        return takeHidden(model, m_record);
    }

    /// Builds the proxy model, which plays its own clips where it has them and otherwise the
    /// model's. Returns null if it cannot be loaded or cannot play some clip.
    ModelPtr makeProxy(const Model& model) {
        std::optional<Model> proxy = loadWithTextures(*m_record.proxy, "proxy");
        if (!proxy) {
            return nullptr;
        }
        // Problems are ignored, as a proxy need not have all that the model has.
        applyFixes(*proxy);
        const Retargeting retargeting(model, *proxy, directionOf(m_result.orientation.up));
        std::vector<Clip> clips;
        for (const Clip& clip : model.clips) {
            const std::optional<int> own = proxy->findClip(clip.name);
            Result<Clip> played =
                own ? proxy->clips[*own] : retargetAndBind(retargeting, clip, *proxy);
            if (!played) {
                played.error().severity = Severity::Warning;
                played.error().message.prepend(Text::tr("the proxy is not used, because "));
                report(played.error(), m_record, "proxy");
                return nullptr;
            }
            clips.push_back(std::move(*played));
        }
        proxy->clips = std::move(clips);
        if (const float height = standUpright(*proxy).y; height > 0) {
            transform(*proxy, glm::scale(glm::mat4(1), glm::vec3(m_result.height / height)));
        }
        finish(*proxy);
        return std::make_shared<const Model>(std::move(*proxy));
    }

    void checkNames(const Model& model) {
        for (const HiddenPart* part : m_record.all<HiddenPart>()) {
            if (!model.findNode(part->name)) {
                m_result.problems.push_back(warningAt(
                    part->id, {},
                    Text::tr("the model has no node named \"%1\" to hide; choose another, or "
                             "delete this")
                        .arg(part->name)));
            }
        }
    }

    const ModelRecord& m_record;
    const AssemblySources& m_sources;
    Assembly m_result;
};

} // namespace

float Assembly::scaleFor(const ModelRecord& record) const {
    if (record.height.isSet() && height > 0) {
        return static_cast<float>(*record.height) / height;
    }
    return model ? model->metresPerUnit : 1;
}

Assembly assemble(const ModelRecord& record, const AssemblySources& sources) {
    return Assembler(record, sources).run();
}

} // namespace sandtable
