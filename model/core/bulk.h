#pragma once

#include "model/core/text.h"
#include "model/platform/export.h"

#include <QByteArray>
#include <memory>

namespace sandtable {

/// Data that is too large for an attribute, such as sculpted terrain. It is saved in its own file.
class SANDTABLE_API BulkData {
public:
    virtual ~BulkData() = default;

    [[nodiscard]] virtual QByteArray bytes() const = 0;
    [[nodiscard]] virtual bool equals(const BulkData& other) const = 0;
};

/// A byte-for-byte copy of another program's file.
class FileCopy final : public BulkData {
public:
    explicit FileCopy(QByteArray bytes = {}) : m_bytes(std::move(bytes)) {}
    static Result<FileCopy> fromBytes(const QByteArray& bytes) { return FileCopy(bytes); }

    [[nodiscard]] QByteArray bytes() const override { return m_bytes; }
    [[nodiscard]] bool equals(const BulkData& other) const override {
        return m_bytes == other.bytes();
    }

private:
    QByteArray m_bytes;
};

/// The failure that a `fromBytes` function returns for bytes that it cannot read.
inline Failure damagedBulk() {
    return failure(Text::tr("the file is damaged; restore it from a copy, or reset the field"));
}

/// The value of a field that holds `BulkData`.
struct Bulk {
    std::shared_ptr<const BulkData> data;

    /// When `data` is null, the file that should have supplied it and why that failed. The field
    /// keeps naming the file, so that nothing is lost.
    std::optional<Diagnostic> failure{};

    bool operator==(const Bulk& other) const {
        return data && other.data ? data == other.data || data->equals(*other.data)
                                  : failure == other.failure && data == other.data;
    }
};

/// A typed `Bulk`, for a record's member. `T` has `static Result<T> fromBytes(const QByteArray&)`.
template <class T> struct BulkOf : Bulk {
    BulkOf() = default;
    explicit BulkOf(const Bulk& bulk) : Bulk(bulk) {}
    explicit BulkOf(T value) : Bulk{std::make_shared<const T>(std::move(value))} {}

    /// Returns the data, or an empty `T` if there is none.
    [[nodiscard]] T value() const { return data ? static_cast<const T&>(*data) : T(); }
};

} // namespace sandtable
