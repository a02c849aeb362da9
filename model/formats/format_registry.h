#pragma once

#include "model/formats/format.h"
#include "model/platform/export.h"
#include "model/curves/curve.h"

namespace sandtable {

/// The formats that plugins have brought. Once loaded, any thread may use it.
class SANDTABLE_API FormatRegistry final : public ModelLoader {
public:
    /// Loads every plugin in the folder, and returns a warning for each that fails. Plugins add
    /// translated fields to records, so call it after `useLanguage` and before opening a project.
    Diagnostics loadPlugins(const QString& folder);

    void add(Format format);

    [[nodiscard]] const std::vector<Format>& formats() const { return m_formats; }

    /// "*.glb *.gltf" and so on.
    [[nodiscard]] QString importPatterns() const;

    /// The first format that recognises the file or the folder.
    [[nodiscard]] Result<const Format*> recognise(const QString& path) const;

    /// What each format's game would get wrong about the battle's project.
    [[nodiscard]] Diagnostics gameProblemsOf(const Battle& battle) const;

    /// Says of each problem where it stands in a game's own file, if it does.
    [[nodiscard]] Diagnostics traced(Diagnostics problems, const Project& project) const;
    /// See `Format::vocabulary`.
    [[nodiscard]] QStringList vocabulary(const RecordType& type, const QString& key = {}) const;

    /// The set as its engine would read and bind it, with the battle's models.
    [[nodiscard]] Mechanism mechanismOf(const CurveSet& set, const Battle& battle) const;

    using ModelLoader::loadModel;
    [[nodiscard]] Result<LoadedModel> loadModel(const QString& path,
                                                QStringList& sideFiles) const override;

    [[nodiscard]] Status saveModel(const Model& model, const QString& path,
                                   OutputFiles& output) const override;

private:
    Status loadPlugin(const QFileInfo& file);

    /// Reading a curve's file is slow beside playing it, so that is done once for each record.
    [[nodiscard]] std::vector<Curve> asRead(const RecordPtr& curve, Engine engine) const;

    using Readings = std::map<std::weak_ptr<const Record>, std::map<Engine, std::vector<Curve>>,
                              std::owner_less<>>;

    std::vector<Format> m_formats;
    std::unique_ptr<std::mutex> m_mutex = std::make_unique<std::mutex>(); ///< Guards the readings.
    mutable Readings m_readings;
};

/// Where the running program's plugins lie.
SANDTABLE_API QString pluginFolder();

/// Whether a file is to be opened as a project rather than imported, by its name or its content.
SANDTABLE_API bool isProjectFile(const QString& path);

} // namespace sandtable
