#pragma once

#include "model/core/output_files.h"
#include "model/formats/resolved_material.h"

namespace sandtable::maya {

constexpr float centimetres = 100; ///< In a metre.

/// A MEL string, whatever it holds.
QByteArray quoted(const QString& text);

/// Some triangles with their look.
struct Painted {
    const Mesh* mesh;
    ResolvedMaterial resolved;
};

/// The pictures of an export's scenes, each written once into its folder `textures`.
class Pictures {
public:
    Pictures(const QString& folder, OutputFiles& output) : m_folder(folder), m_output(output) {}

    /// From the export's folder.
    QString pathOf(const QImage& image);
    [[nodiscard]] const Status& status() const { return m_status; }

private:
    QDir m_folder;
    OutputFiles& m_output;
    std::map<qint64, QString> m_paths; ///< By cache key.
    Status m_status;
};

/// A .ma file being put together, in centimetres. Its nodes' names are ours, and need no quoting.
class AsciiScene {
public:
    explicit AsciiScene(Pictures& pictures) : m_pictures(pictures) {}

    /// It turns about Z, then X, then Y. `attributes` are further lines for it.
    void addTransform(const QByteArray& name, const QByteArray& parent = {},
                      const QByteArray& attributes = {});

    /// As the transform's one shape, with the vertices of one part after another, times `scale`.
    void addShape(const QByteArray& transform, const std::vector<Painted>& parts, float scale);

    [[nodiscard]] QByteArray text() const;

private:
    /// Returns its shading group's name.
    QByteArray addMaterial(const Painted& part);

    Pictures& m_pictures;
    QByteArray m_nodes;
    QByteArray m_connections;
    std::map<QByteArray, QByteArray> m_groups; ///< By what their materials have.
    int m_groupIds = 0;
};

} // namespace sandtable::maya
