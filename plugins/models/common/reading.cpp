#include "plugins/models/common/reading.h"

#include "model/core/text.h"

#include <QSet>

namespace sandtable::models {
namespace {

// Projects refer to nodes, materials and clips by name, so these names are never translated, and
// the rules that make them must not change.

/// Among nodes that share a name, the first without a mesh keeps it, since that is usually a bone.
void nameNodes(Model& model) {
    std::vector<bool> hasMesh(model.nodes.size());
    std::ranges::for_each(model.meshes, [&](const Mesh& mesh) { hasMesh[mesh.node] = true; });
    QSet<QString> taken;
    for (const bool withMesh : {false, true}) {
        for (int index = 0; index < std::ssize(model.nodes); ++index) {
            QString& name = model.nodes[index].name;
            if (hasMesh[index] != withMesh) {
                continue;
            }
            if (name.isEmpty() || !isPrintable(name)) {
                name = "node" + QString::number(index);
            }
            while (taken.contains(name)) {
                name += ' ' + QString::number(index);
            }
            taken << name;
        }
    }
}

void nameMaterials(Model& model) {
    QSet<QString> taken;
    for (std::size_t index = 0; index < model.materials.size(); ++index) {
        QString& name = model.materials[index].name;
        if (name.isEmpty() || !isPrintable(name) || taken.contains(name)) {
            name = QString("material%1").arg(index + 1);
        }
        taken << name;
    }
}

void nameClips(Model& model) {
    QSet<QString> taken;
    for (std::size_t index = 0; index < model.clips.size(); ++index) {
        QString& name = model.clips[index].name;
        if (name.isEmpty() || !isPrintable(name)) {
            name = "clip" + QString::number(index + 1);
        } else if (taken.contains(name)) {
            name += ' ' + QString::number(index + 1);
        }
        taken << name;
    }
}

} // namespace

void Reading::warn(const QString& message) {
    appendNew(warnings, {{.severity = Severity::Warning, .message = message, .file = path}});
}

void Reading::fail(const QString& message, int line) {
    m_failure = m_failure.value_or(Diagnostic{.message = message, .file = path, .line = line});
}

void Reading::failAsDamaged(const QString& cause, int line) {
    fail(Text::tr("the model is damaged or incomplete (%1); export or copy it again").arg(cause),
         line);
}

bool Reading::spend(std::size_t count, std::size_t bytesEach) {
    if (bytesEach > 0 && count > m_bytesLeft / bytesEach) {
        fail(Text::tr("the model's vertices and keys are over the limit of %1 MiB; simplify it")
                 .arg(limits::modelMebibytes));
    }
    m_bytesLeft -= hasFailed() ? 0 : count * bytesEach;
    return !hasFailed();
}

Result<LoadedModel> Reading::finish() {
    if (m_failure) {
        return Failure(*m_failure);
    }
    if (const Status hasTriangles = checkHasTriangles(model, path);
        !hasTriangles && model.clips.empty()) {
        // A warning about what was left out says more than that nothing is left.
        const bool isExplained = !warnings.empty() && warnings.front().missingFile.isEmpty();
        return isExplained
                   ? failure(
                         Text::tr("the model has no triangles: %1").arg(warnings.front().message),
                         path)
                   : Failure(hasTriangles.error());
    }
    nameNodes(model);
    nameMaterials(model);
    nameClips(model);
    return LoadedModel{std::make_shared<const Model>(std::move(model)), warnings};
}

QString missingFileMessage(const QString& path) {
    return Text::tr("the model needs the file %1, which does not exist; put it back, or export the "
                    "model again")
        .arg(path);
}

QString nestingMessage() {
    return Text::tr("the model's nodes nest deeper than the limit of %1 levels")
        .arg(limits::nesting);
}

float guessFrameRate(const Clip& clip) {
    for (const float fps : {30.0F, 24.0F, 25.0F, 60.0F}) {
        if (std::ranges::all_of(clip.motions, [fps](const NodeMotion& motion) {
                return std::ranges::all_of(motion.rotation.times, [fps](float seconds) {
                    return std::abs(std::remainder(seconds * fps, 1.0F)) < 0.02F;
                });
            })) {
            return fps;
        }
    }
    return clip.fps;
}

} // namespace sandtable::models
