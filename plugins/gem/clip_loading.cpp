#include "plugins/gem/clip_loading.h"

#include "model/core/text.h"
#include "plugins/gem/sequences.h"
#include "plugins/gem/soldier.h"

#include <QFileInfo>

namespace sandtable::gem {
namespace {

Diagnostic warningIn(const QString& file, const QString& message) {
    return {.severity = Severity::Warning, .message = message, .file = file};
}

/// Returns the expanded `.def` of the model's name, if it declares any sequence.
std::optional<ExpandedFile> definitionWithSequences(const QString& model, EntityFiles& files) {
    const QString key = QFileInfo(model).completeBaseName() + ".def";
    Diagnostics ignored; // They are the entity's, and not the model's.
    if (!EntityFiles(files).read(key).value_or("").toLower().contains("skeleton")) {
        return std::nullopt;
    }
    Result<ExpandedFile> file = expand(files, key, ignored);
    return file ? std::optional(std::move(*file)) : std::nullopt;
}

void addStillPoses(const SequenceList& list, Model& model) {
    for (const StillPose& pose : list.poses) {
        if (const std::optional<int> clip = model.findClip(pose.sequence);
            clip && !model.findClip(pose.name)) {
            Clip still =
                stillOf(model.clips[*clip], pose.isAtEnd ? model.clips[*clip].seconds : 0, model);
            still.name = pose.name;
            model.clips.push_back(std::move(still));
        }
    }
}

} // namespace

void loadClips(const ExpandedFile& file, ClipBuilder builder, Model& model, EntityFiles& files,
               Diagnostics& warnings) {
    const bool isHuman = isSoldier(boneNamesOf(model));
    const std::optional<ExpandedFile> definition = definitionWithSequences(file.key, files);
    SequenceList list;
    list.addSkeletonsOf(file, files, warnings);
    if (definition) {
        list.addSkeletonsOf(*definition, files, warnings);
    }
    if (isHuman && !list.addList(soldierClipList, files, warnings)) {
        warnings.push_back(warningIn(
            file.source->path, Text::tr("the soldiers' clips were not found; choose the game's "
                                        "folder in the Game menu, and open this again")));
    }
    QStringList missing;
    for (const Sequence& sequence : list.sequences) {
        const QString name = list.clipNameOf(sequence);
        const Result<QByteArray> bytes = files.read(sequence.key);
        if (!bytes || model.findClip(name)) {
            // A mod has few of a shared list's files, which is no fault of this model.
            missing += !bytes && sequence.block ? QStringList(sequence.key) : QStringList();
            continue;
        }
        const QString path = files.pathOf(sequence.key);
        const Result<AnimationFile> animation = readAnm(*bytes, path);
        if (!animation) {
            warnings.push_back(warningIn(path, animation.error().message));
            continue;
        }
        model.clips.emplace_back(builder.build(*animation, sequence.speed)).name = name;
        if (builder.hasSkippedVertices) {
            warnings.push_back(warningIn(path, Text::tr("its keys of vertices do not fit the mesh, "
                                                        "and are left out; export the two again")));
        }
    }
    missing.removeDuplicates();
    if (!missing.isEmpty()) {
        warnings.push_back(
            warningIn(file.source->path, Text::tr("its sequences name clips that were not found, "
                                                  "and a missing one stops the game: %1")
                                             .arg(missing.join(", "))));
    }
    addStillPoses(list, model);
    if (isHuman) {
        joinHalves(model);
    }
}

} // namespace sandtable::gem
