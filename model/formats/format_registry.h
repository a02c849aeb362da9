#pragma once

#include "model/curves/curve.h"
#include "model/formats/format.h"
#include "model/platform/export.h"

namespace sandtable {

/// The formats that plugins have supplied. Once the plugins are loaded, any thread may use it.
class SANDTABLE_API FormatRegistry final : public ModelLoader {
public:
    /// Loads every plugin in the folder, and returns a warning for each that fails. Plugins add
    /// translated fields to records, so call it after `useLanguage` and before opening a project.
    Diagnostics loadPlugins(const QString& folder);

    void add(Format format);

    [[nodiscard]] const std::vector<Format>& formats() const { return m_formats; }

    /// Returns the file patterns of all importable formats, such as "*.glb *.gltf".
    [[nodiscard]] QString importPatterns() const;

    /// Returns the first format that recognises the file or the folder.
    [[nodiscard]] Result<const Format*> recognise(const QString& path) const;

    /// Returns what each format's game would get wrong about the battle's project.
    [[nodiscard]] Diagnostics gameProblemsOf(const Battle& battle) const;

    /// Returns the problems, each with its location in a game's own file if it has one.
    [[nodiscard]] Diagnostics traced(Diagnostics problems, const Project& project) const;
    /// Returns the names that all formats know for a field. See `Format::vocabulary`.
    [[nodiscard]] QStringList vocabulary(const RecordType& type, const QString& key = {}) const;

    /// Returns the set as its engine would read it and bind it to the battle's models.
    [[nodiscard]] Mechanism mechanismOf(const CurveSet& set, const Battle& battle) const;

    using ModelLoader::loadModel;
    [[nodiscard]] Result<LoadedModel> loadModel(const QString& path,
                                                QStringList& sideFiles) const override;

    [[nodiscard]] Status saveModel(const Model& model, const QString& path,
                                   OutputFiles& output) const override;

private:
    Status loadPlugin(const QFileInfo& file);

    /// Returns the curves that the engine would read from the record's file. Reading is much slower
    /// than playing, so the result is cached for each record.
    [[nodiscard]] std::vector<Curve> asRead(const RecordPtr& curve, Engine engine) const;

    using Readings = std::map<std::weak_ptr<const Record>, std::map<Engine, std::vector<Curve>>,
                              std::owner_less<>>;

    std::vector<Format> m_formats;
    std::unique_ptr<std::mutex> m_mutex = std::make_unique<std::mutex>(); ///< Guards `m_readings`.
    mutable Readings m_readings;
};

/// Returns the folder that holds the running program's plugins.
SANDTABLE_API QString pluginFolder();

/// Whether a file should be opened as a project rather than imported, going by its name or content.
SANDTABLE_API bool isProjectFile(const QString& path);

} // namespace sandtable
