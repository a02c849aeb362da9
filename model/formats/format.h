#pragma once

#include "model/assets/model_loader.h"
#include "model/battle/frame.h"
#include "model/core/limits.h"
#include "model/core/output_files.h"
#include "model/core/record_extension.h"
#include "model/platform/export.h"

#include <QFileInfo>
#include <QStringList>
#include <QtPlugin>

// The plugin interface. Members are added to its structs, and never renamed or removed, so that a
// plugin's source keeps compiling. Its binary belongs to one version, which its IID names.
namespace sandtable {

// A plugin that uses one of these includes its header: see docs/plugins.md.
enum class Engine;
struct Curve;
struct CurveSet;
struct Mechanism;
struct ModelRecord;

/// What an importer makes of a file or a folder.
struct Imported {
    std::vector<RecordPtr> records; ///< Of top-level kinds, each after those that it refers to.
    Diagnostics problems{};         ///< Errors among them did not keep the rest from being read.
};

/// What an exporter is asked for.
struct ExportJob {
    BattlePtr battle;
    FrameRange frames;
    QString target;          ///< The file or folder that the user named.
    const Record* only{};    ///< The one record of `battle->project` to export, or null for all.
    const Record* options{}; ///< Of the format's own `options` type; null if it has none.

    /// Gives a frame, valid until the next call. Numbers must not descend. It fails when the user
    /// cancels, and the exporter then returns that failure.
    std::function<Result<const Frame*>(int number)> frameAt{};

    /// Tells the user of something that the file lacks.
    std::function<void(const QString& message)> warn{};

    QString projectFile{};       ///< Empty for a project that has none yet.
    const ModelLoader* models{}; ///< For an exporter that needs a model as its file has it.

    /// The user insists on replacing files that are not Sandtable's, or whose edits collide with
    /// the project's. The host sees to this.
    bool isForced = false;
};

/// One of a game's files, as a record would have it.
struct Rewrite {
    QString path;
    QByteArray original; ///< As it was imported or last written back. Empty for a new one.
    QByteArray bytes;
    std::function<void(Record& project)> renew; ///< Makes `bytes` the record's original.
    QString
        landmark{}; ///< What is in each line of a long file that says whose the following ones are.
    bool isRemoval = false;                           ///< The file is to go, and `bytes` is empty.
    std::function<bool(const QByteArray&)> isSound{}; ///< See `Origin`.
};

/// What an exporter would like the user to look over before it writes one record.
struct Proposal {
    std::vector<RecordPtr> rows; ///< Children for the record, of the format's `rowType`.
    std::shared_ptr<Record> options;
    QString note{};
    std::function<Status(const std::vector<RecordPtr>& rows)>
        check{}; ///< Whether they could be written.
};

/// A game whose folder can be remembered, browsed and installed into.
struct Game {
    QString key; ///< In the user's settings. Never rename one.
    QString title;
    QStringList landmarks;   ///< Its folder has at least one of these paths.
    QStringList suffixes;    ///< How the names of the files that are worth browsing end.
    QString installFolder{}; ///< An export's target, from its folder. `%1` is the add-on's name.
    QString archiveSuffix{}; ///< Of its zip archives, if it has any.
    QString globalSuffix{};  ///< Of files that it knows by name alone, whatever their folder.
    /// The file that marks a folder as an add-on, if the game allows no files of ours in that.
    QString addonMarker{};
};

/// Files that must keep their places among each other when a project is collected.
struct SourceTree {
    QString name;
    /// The path of each file or folder within the tree, by its present path. One that does not
    /// exist is not copied, and a field that names it is given its place all the same.
    std::map<QString, QString> places{};
};

using MechanismOf = std::function<Mechanism(const CurveSet&, const Battle&)>;

/// A file format, as its plugin describes it. Its functions may be called on any thread.
struct Format {
    QString name; ///< What `--format` takes.
    QString label;
    QStringList extensions{}; ///< Without the dot, the usual one first. None for a folder.

    /// Whether it can read the file, given its path and its first few kilobytes, or the folder.
    std::function<bool(const QString& path, const QByteArray& head)> recognises{};

    /// See `ModelLoader`. Importing such a file makes a record that refers to it.
    std::function<Result<LoadedModel>(const QString& path, QStringList& sideFiles)> readModel{};

    /// What importing makes, if it is more than that.
    std::function<Result<Imported>(const QString& path, const ModelLoader& models)> readRecords{};

    /// Writes to `output` only. The host commits that once the export has succeeded.
    std::function<Status(const ExportJob& job, OutputFiles& output)> write{};
    const RecordType* options = nullptr; ///< The fields that `--option` sets.

    /// For a file dialog, where it reads files but writes a folder.
    QString filePatterns{};

    /// The kind of record that it writes, if not the battle. It then needs no frames and no models.
    const RecordType* subject = nullptr;

    /// What its game would get wrong about the project's records.
    std::function<Diagnostics(const Battle& battle, const MechanismOf& mechanismOf)> check{};

    /// The files that a record of its `subject` came from, as they would now be written back.
    std::function<Result<std::vector<Rewrite>>(const Record& subject)> rewrites{};

    /// What an engine would make of a curve's file. That may be no curve, or several with its id.
    std::function<std::vector<Curve>(const Curve& curve, Engine engine)> curvesAsRead{};

    /// Its subjects share their files. The editor exports them all at once, and `rewrites` is given
    /// the project.
    bool isWhole = false;
    /// The names that its game knows for a field of that record, or for its name if the key is
    /// empty.
    std::function<QStringList(const RecordType& type, const QString& key)> vocabulary{};
    /// Adds to the problems of its records where they stand in the game's own files.
    std::function<void(Diagnostics& problems, const Project& project)> trace{};
    /// The children of a subject that say how it is exported, and a start for them.
    const RecordType* rowType = nullptr;
    std::function<Proposal(const ExportJob& job)> propose{};
    /// Children that give a model the nodes which the game looks for, as far as it lacks them.
    /// One that has the id of a child takes its place.
    std::function<std::vector<RecordPtr>(const ModelRecord& record, const Assembly& assembly)>
        rig{};

    /// For a format of battles: what it cannot carry of what the viewport shows, and the numbers of
    /// units that it suits.
    QStringList lacks{};
    Range suitsUnits{0, limits::units};

    /// Refuses a job before any work, as when its file would be too large.
    std::function<Status(const ExportJob& job)> admit{};

    /// The game that what it writes is installed into, or null.
    const Game* game = nullptr;

    /// See `ModelLoader`.
    std::function<Status(const Model& model, const QString& path, OutputFiles& output)>
        writeModel{};

    /// For a format of battles that writes several files: whether the one at `path` is from an
    /// export into that target. It is asked of a file that is not in the user's history of exports.
    std::function<bool(const QString& target, const QString& path)> isOwnOutput{};

    /// The game's files that the project's records came from, with all that an export reads.
    std::function<std::vector<SourceTree>(const Project& project, const ModelLoader& models)>
        sources{};

    [[nodiscard]] bool imports() const { return recognises && (readModel || readRecords); }

    /// Whether the path has one of its extensions, if it has any.
    [[nodiscard]] bool suits(const QString& path) const {
        return extensions.isEmpty() ||
               extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
    }
};

/// The root object of a plugin.
class SANDTABLE_API FormatPlugin {
public:
    virtual ~FormatPlugin() = default;
    [[nodiscard]] virtual std::vector<Format> formats() const = 0;

    /// The fields, checks, presets and behaviour that its game adds to records.
    [[nodiscard]] virtual std::vector<RecordExtension> recordExtensions() const { return {}; }
};

} // namespace sandtable

#define SANDTABLE_PLUGIN_IID "org.sandtable.FormatPlugin/" SANDTABLE_VERSION
Q_DECLARE_INTERFACE(sandtable::FormatPlugin, SANDTABLE_PLUGIN_IID)
