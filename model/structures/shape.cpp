#include "model/structures/shape.h"

#include "model/core/limits.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace sandtable {
namespace {

// The signature "SHP1" marks data without lightmap UVs, and "SHP2" data with them.
constexpr quint32 plainSignature = 0x53485031;
constexpr quint32 mappedSignature = 0x53485032;

/// Returns the numbers of a vertex that data with the signature stores.
std::span<float> storedOf(VertexFloats& numbers, quint32 signature) {
    return std::span(numbers).first(signature == plainSignature ? 11 : numbers.size());
}

bool readTriangle(QDataStream& in, Triangle& triangle, qsizetype materials, quint32 signature) {
    in >> triangle.material;
    for (Vertex& corner : triangle.corners) {
        VertexFloats own{};
        std::ranges::for_each(storedOf(own, signature), [&](float& number) { in >> number; });
        if (!std::ranges::all_of(own, [](float number) { return std::isfinite(number); })) {
            return false;
        }
        corner = {{own[0], own[1], own[2]},
                  {own[3], own[4], own[5]},
                  {own[6], own[7]},
                  {own[8], own[9], own[10]},
                  {own[11], own[12]}};
    }
    return in.status() == QDataStream::Ok && triangle.material >= 0 &&
           triangle.material < std::max<qsizetype>(1, materials);
}

void prepare(QDataStream& stream) {
    stream.setVersion(QDataStream::Qt_6_0);
    stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

} // namespace

Shape::Shape(std::vector<Piece> own, QStringList materialNames)
    : pieces(std::move(own)), materials(std::move(materialNames)) {
    for (Piece& piece : pieces) {
        for (Triangle& triangle : piece.solid) {
            triangle.material = materials.isEmpty() ? 0 : triangle.material;
        }
    }
}

Result<Shape> Shape::fromBytes(const QByteArray& bytes) {
    if (bytes.size() < 4 || qFromBigEndian<quint32>(bytes.constData()) > limits::fileBytes) {
        return damagedBulk();
    }
    QDataStream in(qUncompress(bytes));
    prepare(in);
    const auto next = [&] {
        quint32 number = 0;
        in >> number;
        return number;
    };
    const auto isSound = [&] { return in.status() == QDataStream::Ok; };
    const quint32 signature = next();
    if (signature != plainSignature && signature != mappedSignature) {
        return damagedBulk();
    }
    Shape shape;
    for (quint32 left = next(); left > 0 && isSound(); --left) {
        in >> shape.materials.emplace_back();
    }
    for (quint32 left = next(); left > 0 && isSound(); --left) {
        Piece& piece = shape.pieces.emplace_back();
        in >> piece.name;
        for (quint32 triangles = next(); triangles > 0; --triangles) {
            if (!readTriangle(in, piece.solid.emplace_back(), shape.materials.size(), signature)) {
                return damagedBulk();
            }
        }
    }
    return isSound() && in.atEnd() ? Result<Shape>(std::move(shape)) : damagedBulk();
}

QByteArray Shape::bytes() const {
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    prepare(out);
    const bool isMapped = std::ranges::any_of(pieces, [](const Piece& piece) {
        return std::ranges::any_of(piece.solid, [](const Triangle& triangle) {
            return std::ranges::count(triangle.corners, glm::vec2(0), &Vertex::lightmapUv) < 3;
        });
    });
    const quint32 signature = isMapped ? mappedSignature : plainSignature;
    out << signature << materials << static_cast<quint32>(pieces.size());
    for (const Piece& piece : pieces) {
        out << piece.name << static_cast<quint32>(piece.solid.size());
        for (const Triangle& triangle : piece.solid) {
            out << triangle.material;
            for (const Vertex& corner : triangle.corners) {
                VertexFloats own = floatsOf(corner);
                std::ranges::for_each(storedOf(own, signature),
                                      [&](float number) { out << number; });
            }
        }
    }
    return qCompress(bytes, 1);
}

bool Shape::equals(const BulkData& other) const {
    const auto* shape = dynamic_cast<const Shape*>(&other);
    const auto isSameTriangle = [](const Triangle& a, const Triangle& b) {
        return a.material == b.material &&
               std::ranges::equal(a.corners, b.corners, {}, floatsOf, floatsOf);
    };
    return shape && materials == shape->materials &&
           std::ranges::equal(pieces, shape->pieces, [&](const Piece& a, const Piece& b) {
               return a.name == b.name && std::ranges::equal(a.solid, b.solid, isSameTriangle);
           });
}

} // namespace sandtable
