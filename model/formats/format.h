#pragma once

#include "model/assembly/size_question.h"
#include "model/assets/model_loader.h"
#include "model/battle/frame.h"
#include "model/core/limits.h"
#include "model/core/output_files.h"
#include "model/core/record_extension.h"
#include "model/platform/export.h"

#include <QFileInfo>
#include <QStringList>
#include <QVariant>
#include <QtPlugin>

// The plugin interface: see docs/plugins.md. The host is the program that loads a plugin, which is
// the editor or the command line.
//
// Members are added to these structs, and never renamed or removed, so that a plugin's source keeps
// compiling. A plugin's binary works only with the version that its interface id (IID) names.
namespace sandtable {

// A plugin that uses one of these types includes the type's own header.
enum class Engine;
struct Curve;
struct CurveSet;
struct Mechanism;
struct ModelRecord;

/// The result of importing a file or a folder.
struct Imported {
    /// Top-level records. Each comes after the records that it refers to.
    std::vector<RecordPtr> records;
    Diagnostics problems{}; ///< Warnings, and errors that did not keep the rest from being read.
    std::vector<SizeQuestion> sizeQuestions{}; ///< The host fills these in.
};

/// A request to an exporter: what to write, and where.
struct ExportJob {
    /// The prepared battle, which also holds the project and its loaded models.
    BattlePtr battle;
    FrameRange frames;       ///< The frames to export.
    QString target;          ///< The file or folder that the user named.
    const Record* only{};    ///< The one record of `battle->project` to export, or null for all.
    const Record* options{}; ///< A record of the type `Format::options`; null if that is null.

    /// Returns a frame, which is valid until the next call. Frame numbers must not decrease from
    /// call to call. The call fails if the user cancels or a write has failed, and the exporter
    /// then returns that failure.
    std::function<Result<const Frame*>(int number)> frameAt{};

    /// Warns the user, for example of something that the exported file lacks.
    std::function<void(const QString& message)> warn{};

    QString projectFile{}; ///< The project's path. Empty if it has never been saved.
    /// For an exporter that needs a model exactly as its file has it. It may be null.
    const ModelLoader* models{};

    /// Whether the user insists on replacing files that Sandtable did not write, or whose edits on
    /// disk conflict with the project's. The host acts on this, so an exporter need not.
    bool isForced = false;

    /// Like `frameAt`, but from a playback of its own. It is for an exporter that must look through
    /// the battle before it writes, and counts as the first part of the progress.
    std::function<Result<const Frame*>(int number)> previewAt{};

    QString addon{}; ///< The add-on's name if the export is an install, and otherwise empty.

    /// In an install: whether the game has a file at a path from its folder, loose or in an
    /// archive.
    std::function<bool(const QString& path)> gameHas{};
};

/// One of a game's files, with the contents that writing a record back would give it.
struct Rewrite {
    QString path;
    /// The contents when the file was imported or last written back. Empty for a new file.
    QByteArray original;
    QByteArray bytes; ///< The new contents.
    /// Updates the project after a write, so that `bytes` becomes the record's original.
    std::function<void(Record& project)> renew;
    /// Text found in each line that starts an entry of a long file, such as "attributeID = ". The
    /// preview of the changes uses it to show which entry a change is in.
    QString landmark{};
    bool isRemoval = false; ///< The file is to be deleted, and `bytes` is empty.
    /// Tests whether the game could read a merge of `bytes` with edits on disk. See `Origin`.
    std::function<bool(const QByteArray&)> isSound{};
    QStringList warnings{}; ///< What the user should know before the file is written.
};

/// A table and options that the user reviews in a dialog before one record is exported.
struct Proposal {
    /// The table's rows: records of `Format::rowType`, which become the record's children.
    std::vector<RecordPtr> rows;
    std::shared_ptr<Record> options; ///< The export's options, of the type `Format::options`.
    QString note{};                  ///< Text that is shown above the table.
    /// Fails if the rows, as the user has edited them, could not be exported.
    std::function<Status(const std::vector<RecordPtr>& rows)> check{};
};

/// A game whose folder can be remembered, browsed and installed into.
struct Game {
    QString key;   ///< The game's key in the user's settings. Never rename one.
    QString title; ///< The name that the user sees.
    /// Relative paths that identify the game's folder, which must have at least one of them.
    QStringList landmarks;
    QStringList suffixes; ///< The endings of the names of the files that are worth browsing.
    /// The target of an installation, relative to the game's folder. `%1` is the add-on's name.
    QString installFolder{};
    QString archiveSuffix{}; ///< The suffix of the game's zip archives, if it has any.
    /// The suffix of files that the game finds by name alone, whatever their folder.
    QString globalSuffix{};
    /// The name of the file that marks a folder as an add-on. Such a folder gets no journal, and is
    /// not taken for the game's.
    QString addonMarker{};
    /// Wildcard patterns for the name of the game's folder in a Steam library.
    QStringList steamNames{};
};

/// Files that must keep their relative paths when a project is collected into one folder.
struct SourceTree {
    QString name; ///< The start of the name of the folder that the tree is copied to.
    /// Maps the present path of each file or folder to its path within the tree. A file that does
    /// not exist is not copied, but a field that names it still gets the new path.
    std::map<QString, QString> places{};
};

/// What `check` reads in the folder of a whole mod.
struct ModContents {
    QStringList paths;      ///< The files that are each imported and checked alone.
    Diagnostics problems{}; ///< What is wrong with the mod as a whole.
    /// Reads one of the paths, with what is known of the folder. If empty, the path is imported as
    /// usual.
    std::function<Result<Imported>(const QString& path)> read{};
};

/// A fact for `info`: a key, and a text, a number or a list of texts.
using Fact = std::pair<QString, QVariant>;

/// The loaded models of a project, by the ids of their records.
using Assemblies = std::map<RecordId, std::shared_ptr<const Assembly>>;

/// Returns a curve set as its engine would read it and bind it to the battle's models.
using MechanismOf = std::function<Mechanism(const CurveSet&, const Battle&)>;

/// A file format, as its plugin describes it. A plugin sets only the members that it needs. The
/// functions may be called on any thread.
struct Format {
    QString name;  ///< The value that `--format` takes.
    QString label; ///< The name that the user sees.
    /// File extensions without the dot, the usual one first. Empty if the format writes a folder.
    QStringList extensions{};

    /// Whether the format can read a file or a folder. `head` is the first few kilobytes of the
    /// file, and is empty for a folder. Importing needs this, and `readModel` or `readRecords`.
    std::function<bool(const QString& path, const QByteArray& head)> recognises{};

    /// Reads a model, as `ModelLoader::loadModel` describes. Importing such a file makes a record
    /// that refers to the file.
    std::function<Result<LoadedModel>(const QString& path, QStringList& sideFiles)> readModel{};

    /// Imports a file or a folder as records. Set it if an import makes more than a model's record.
    std::function<Result<Imported>(const QString& path, const ModelLoader& models)> readRecords{};

    /// Exports a job. It must write only to `output`, which the host commits once the export has
    /// succeeded.
    std::function<Status(const ExportJob& job, OutputFiles& output)> write{};
    /// The type of the record of export options, whose fields `--option` sets. Null for none.
    const RecordType* options = nullptr;

    /// Extra patterns for the import dialog, separated by spaces, such as "*.xml". They are for a
    /// format that reads files but writes a folder.
    QString filePatterns{};

    /// The kind of record that the format exports, or null if it exports the battle. A format with
    /// a subject needs no frames and no models.
    const RecordType* subject = nullptr;

    /// Reports what the format's game would get wrong about the project's records.
    std::function<Diagnostics(const Battle& battle, const MechanismOf& mechanismOf)> check{};

    /// Returns the files that a record of the `subject` type was imported from, as they would now
    /// be written back.
    std::function<Result<std::vector<Rewrite>>(const Record& subject)> rewrites{};

    /// Returns the curves that an engine would read from a curve's file. There may be none, or
    /// several that share the curve's id.
    std::function<std::vector<Curve>(const Curve& curve, Engine engine)> curvesAsRead{};

    /// Whether the records of the `subject` type share their files. If so, the editor exports them
    /// all at once, and `rewrites` is given the project instead of one record.
    bool isWhole = false;
    /// Returns the names that the game knows for the field `key` of a record type. An empty key
    /// asks for names of the record itself.
    std::function<QStringList(const RecordType& type, const QString& key)> vocabulary{};
    /// Adds to each problem of the format's records its location in the game's own files.
    std::function<void(Diagnostics& problems, const Project& project)> trace{};
    /// The type of a subject's children that say how the subject is exported. See `Proposal`.
    const RecordType* rowType = nullptr;
    /// Proposes the rows and options for exporting the record `job.only`. It needs `rowType`.
    std::function<Proposal(const ExportJob& job)> propose{};
    /// Returns children for a model's record that add the nodes which the game looks for and the
    /// model lacks. A returned record with the id of an existing child replaces that child.
    std::function<std::vector<RecordPtr>(const ModelRecord& record, const Assembly& assembly)>
        rig{};

    /// For a battle format: the things that the viewport shows and the format cannot hold, as
    /// phrases for the Export dialog and the command line.
    QStringList lacks{};
    /// For a battle format: the numbers of units that it suits. Outside this range, the user is
    /// advised of formats that suit better.
    Range suitsUnits{0, limits::units};

    /// Checks a job before any work. A failure refuses it, as when its file would be too large.
    std::function<Status(const ExportJob& job)> admit{};

    /// The game that the format's exports can be installed into, or null.
    const Game* game = nullptr;

    /// Writes a model, as `ModelLoader::saveModel` describes.
    std::function<Status(const Model& model, const QString& path, OutputFiles& output)>
        writeModel{};

    /// For a battle format that writes several files: whether the existing file at `path` is from
    /// an earlier export to `target`, and so may be replaced. The host asks only about files that
    /// are not in the user's history of exports.
    std::function<bool(const QString& target, const QString& path)> isOwnOutput{};

    /// Returns the game's files that the project's records were imported from, with all other files
    /// that an export reads. The `collect` command copies them.
    std::function<std::vector<SourceTree>(const Project& project, const ModelLoader& models)>
        sources{};

    /// Like `rewrites`, for a format that needs the whole project or its models. A plugin sets one
    /// of the two.
    std::function<Result<std::vector<Rewrite>>(const Record& subject, const Record& project,
                                               const Assemblies& models)>
        rewritesInProject{};

    /// Whether the format exports a record that is not of the `subject` type too.
    std::function<bool(const Record& record)> isAlsoSubject{};

    /// Returns what to check in a folder, or none if it is not the folder of one of the game's
    /// mods.
    std::function<std::optional<ModContents>(const QString& folder)> listMod{};

    /// Describes what importing one of the format's files has put into an empty project.
    std::function<std::vector<Fact>(const Battle& battle)> describe{};

    /// If a newly imported record of the `subject` type belongs in one that the project has,
    /// returns that one with the new one's children added, all with their ids. Otherwise returns
    /// null.
    std::function<RecordPtr(const Record& present, const Record& imported)> join{};

    [[nodiscard]] bool writesBack() const { return rewrites || rewritesInProject; }

    /// The format must write back.
    [[nodiscard]] Result<std::vector<Rewrite>>
    rewritesOf(const Record& record, const Record& project, const Assemblies& models) const {
        return rewrites ? rewrites(record) : rewritesInProject(record, project, models);
    }

    [[nodiscard]] bool hasAsSubject(const Record& record) const {
        return &record.type() == subject || (isAlsoSubject && isAlsoSubject(record));
    }

    /// Whether the format can be imported.
    [[nodiscard]] bool imports() const { return recognises && (readModel || readRecords); }

    /// Whether the path has one of the format's extensions. A format without any suits every path.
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

    /// Returns the fields, checks, presets and behaviour that the plugin's game adds to records.
    [[nodiscard]] virtual std::vector<RecordExtension> recordExtensions() const { return {}; }
};

} // namespace sandtable

#define SANDTABLE_PLUGIN_IID "org.sandtable.FormatPlugin/" SANDTABLE_VERSION
Q_DECLARE_INTERFACE(sandtable::FormatPlugin, SANDTABLE_PLUGIN_IID)
