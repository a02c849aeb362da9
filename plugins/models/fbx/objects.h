#pragma once

#include "plugins/models/fbx/element.h"

namespace sandtable::models::fbx {

/// An object of an FBX file, such as a model, a geometry or an animation curve.
struct Object {
    /// A connection from another object to this one, or to one of its properties.
    struct Link {
        const Object* source = nullptr;
        QByteArray property;
    };

    /// Returns the name without its class.
    [[nodiscard]] QString name() const;
    [[nodiscard]] QByteArray subtype() const { return element->text(2); }
    /// Returns the objects of a type that are connected to this one itself, in the file's order.
    [[nodiscard]] std::vector<const Object*> sources(const char* type,
                                                     const char* subtype = nullptr) const;

    /// Returns a property's record, or that of the file's template for the type, or else null. Its
    /// values start at `firstValue`.
    [[nodiscard]] const Element* property(const QByteArray& key) const;
    [[nodiscard]] double number(const QByteArray& key, double otherwise) const;
    [[nodiscard]] glm::dvec3 vector(const QByteArray& key, glm::dvec3 otherwise) const;

    static constexpr std::size_t firstValue = 4;

    const Element* element = nullptr;
    const Element* defaults = nullptr;
    std::vector<Link> links{};
};

/// The objects of an FBX file, with their connections.
class Objects {
public:
    /// The root element must outlive this object.
    explicit Objects(const Element& root);
    Objects(const Objects&) = delete;
    Objects& operator=(const Objects&) = delete;

    /// Returns the objects of a type, in the file's order.
    [[nodiscard]] std::vector<const Object*> all(const char* type) const;

    Object scene; ///< The implicit root of the models. Its properties are the global settings.
    double ticksPerSecond = 46'186'158'000; ///< The unit of all times.

private:
    std::vector<Object> m_objects;
};

} // namespace sandtable::models::fbx
