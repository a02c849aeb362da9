#pragma once

#include "model/core/bulk.h"
#include "model/core/record.h"
#include "model/geometry/solid.h"
#include "model/platform/export.h"

namespace sandtable {

/// Triangles that are stored in a project, in named pieces. Its materials name those of a model.
class SANDTABLE_API Shape final : public BulkData {
public:
    struct Piece {
        QString name;
        Solid solid;
    };

    Shape() = default;

    explicit Shape(std::vector<Piece> own, QStringList materialNames = {});

    static Result<Shape> fromBytes(const QByteArray& bytes);
    /// Returns the field's shape, or null if the field has no data.
    static const Shape* in(const Setting<BulkOf<Shape>>& field) {
        return static_cast<const Shape*>(field->data.get());
    }
    [[nodiscard]] QByteArray bytes() const override;
    /// Compares to the precision of floats, which is the precision of the stored bytes.
    [[nodiscard]] bool equals(const BulkData& other) const override;

    std::vector<Piece> pieces;
    QStringList materials;
};

} // namespace sandtable
