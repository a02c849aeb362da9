#pragma once

#include "model/core/diagnostic.h"
#include "model/core/id.h"
#include "model/core/type_map.h"
#include "model/platform/export.h"

#include <QString>
#include <atomic>
#include <memory>
#include <vector>

namespace sandtable {

class Record;
struct RecordIndex;
struct RecordType;

/// A shared, immutable record. Snapshots share records, so a record in a project is never changed.
using RecordPtr = std::shared_ptr<const Record>;

/// An attribute exactly as the project file spelt it.
struct RawAttribute {
    QString key;
    QString text;

    bool operator==(const RawAttribute&) const = default;
};

/// Owns a record's `RecordIndex`, if it has one. A copy has none, since a copy may be changed.
class SANDTABLE_API RecordIndexSlot {
public:
    RecordIndexSlot() = default;
    RecordIndexSlot(const RecordIndexSlot& /*other*/) noexcept {}
    RecordIndexSlot& operator=(const RecordIndexSlot& other) noexcept;
    ~RecordIndexSlot();

    [[nodiscard]] const RecordIndex* get() const { return m_index.load(); }

    /// Builds the record's index, unless another thread does so first.
    void fill(const Record& record) const;

private:
    mutable std::atomic<const RecordIndex*> m_index{nullptr};
};

/// The base of every element of a project. A record's own fields are described by its `RecordType`.
class SANDTABLE_API Record {
public:
    virtual ~Record() = default;

    [[nodiscard]] virtual const RecordType& type() const = 0;

    /// Returns a changeable copy that has the same id and shares the children.
    [[nodiscard]] virtual std::shared_ptr<Record> clone() const = 0;

    /// Returns the children of one type, in file order.
    [[nodiscard]] std::vector<const Record*> all(const RecordType& childType) const;
    template <class R> [[nodiscard]] std::vector<const R*> all() const {
        std::vector<const R*> found;
        for (const Record* each : all(R::recordType())) {
            found.push_back(static_cast<const R*>(each));
        }
        return found;
    }

    /// Returns the first child with the given type and name, or null. An empty name matches
    /// nothing.
    [[nodiscard]] const Record* child(const RecordType& childType, const QString& childName) const;

    /// Returns the attribute in `unread` that has the key, or null.
    [[nodiscard]] const RawAttribute* unreadAttribute(const QString& key) const;

    RecordId id = freshRecordId();
    QString name;
    QString folder; ///< The outliner's folder that a top-level record is in. Empty for none.
    std::vector<RecordPtr> children;
    /// Unknown attributes, and known ones with an invalid value. They are saved as they were read.
    std::vector<RawAttribute> unread;
    /// The members that plugins have added to this kind of record. See `ExtensionData`.
    TypeMap extensions;

    RecordIndexSlot index;

protected:
    Record() = default;
    Record(const Record&) = default;
    Record(Record&&) = default;
    Record& operator=(const Record&) = default;
    Record& operator=(Record&&) = default;
};

/// The base of a record struct `R`, which supplies `static const RecordType& recordType()`.
template <class R> class RecordOf : public Record {
public:
    [[nodiscard]] const RecordType& type() const final { return R::recordType(); }
    [[nodiscard]] std::shared_ptr<Record> clone() const final {
        return std::make_shared<R>(static_cast<const R&>(*this));
    }
};

/// The base of a struct `Data` of `Setting`s that a plugin adds to a kind of record. The struct is
/// copied with its record, and `field` describes its members as it does the record's own.
template <class Data> struct ExtensionData {
    /// Returns the record's struct. All its settings are unset if it has never been edited.
    static const Data& of(const Record& record) { return record.extensions.get<Data>(); }
    static Data& edit(Record& record) { return record.extensions.edit<Data>(); }
};

/// The member that holds a field's value. It is either set or unset, and reads as its default while
/// unset. A value from a file or from the user is stored only if it is valid.
template <class T> class Setting {
public:
    Setting() = default;
    explicit Setting(T fallback) : m_value(std::move(fallback)) {}

    void set(T value) {
        m_value = std::move(value);
        m_isSet = true;
    }
    [[nodiscard]] bool isSet() const { return m_isSet; }
    const T& operator*() const { return m_value; }
    const T* operator->() const { return &m_value; }

    bool operator==(const Setting&) const = default;

private:
    T m_value{};
    bool m_isSet = false;
};

/// A reference to a top-level record of type `R`, by name. A dangling reference keeps its name.
template <class R> struct Reference {
    QString name;

    /// Returns the target, or null if the reference is empty or dangling.
    [[nodiscard]] const R* in(const Record& project) const {
        return static_cast<const R*>(project.child(R::recordType(), name));
    }

    bool operator==(const Reference&) const = default;
};

/// The value of a file field. The path is absolute in memory, so that the undo history stays valid
/// after Save As, and relative in the project file.
struct FilePath {
    QString absolute;
};

} // namespace sandtable
