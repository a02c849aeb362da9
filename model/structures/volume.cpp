#include "model/structures/volume.h"

#include "model/assets/mesh_edits.h"
#include "model/geometry/heading.h"
#include "model/structures/solid_meshes.h"

namespace sandtable {
namespace {

int upAxisOf(Space space) {
    return space == Space::Game ? 2 : 1;
}

/// Returns the surface swept round an axis by a profile of (radius, height), listed from the
/// bottom.
Solid surfaceOfRevolution(const std::vector<glm::dvec2>& profile, int axis) {
    constexpr int sides = 16;
    const auto at = [&](std::size_t ring, int side) {
        const glm::dvec2 way = directionOf(360.0F * static_cast<float>(side % sides) / sides);
        glm::dvec3 point(profile[ring].y);
        point[(axis + 1) % 3] = way.y * profile[ring].x;
        point[(axis + 2) % 3] = way.x * profile[ring].x;
        return Vertex{point};
    };
    Solid solid;
    for (std::size_t ring = 1; ring < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            solid.push_back({{at(ring - 1, side), at(ring - 1, side + 1), at(ring, side + 1)}});
            solid.push_back({{at(ring - 1, side), at(ring, side + 1), at(ring, side)}});
        }
    }
    std::erase_if(solid, [](const Triangle& triangle) { return triangle.area() == glm::dvec3(0); });
    return solid;
}

const Solid& polyhedronOf(const Volume& volume) {
    static const Solid none;
    const Shape* shape = Shape::in(volume.mesh);
    return shape && !shape->pieces.empty() ? shape->pieces.front().solid : none;
}

std::vector<Field> shapeFields() {
    const auto is = [](std::vector<VolumeShape> shapes) {
        return [shapes = std::move(shapes)](const Record& record) {
            return std::ranges::count(shapes, *static_cast<const Volume&>(record).shape) > 0;
        };
    };
    constexpr Range length{0, 1e9};
    return {
        field(&Volume::shape,
              {.key = "shape",
               .label = Text::tr("Shape"),
               .help = Text::tr("The volume's shape, which is centred on the volume's position."),
               .choices = {{"box", Text::tr("Box")},
                           {"cylinder", Text::tr("Cylinder")},
                           {"sphere", Text::tr("Sphere")},
                           {"polyhedron", Text::tr("Polyhedron")}}}),
        field(&Volume::size, {.key = "size",
                              .label = Text::tr("Size"),
                              .help = Text::tr("The box's full size along each axis."),
                              .range = length,
                              .appliesTo = is({VolumeShape::Box})}),
        field(&Volume::radius, {.key = "radius",
                                .label = Text::tr("Radius"),
                                .help = Text::tr("The radius of the cylinder or the sphere."),
                                .range = length,
                                .step = 0.1,
                                .appliesTo = is({VolumeShape::Cylinder, VolumeShape::Sphere})}),
        field(&Volume::height,
              {.key = "height",
               .label = Text::tr("Height"),
               .help = Text::tr("The height of the cylinder, which stands upright."),
               .range = length,
               .step = 0.1,
               .appliesTo = is({VolumeShape::Cylinder})}),
        field(&Volume::mesh,
              {.key = "mesh",
               .label = Text::tr("Mesh"),
               .help = Text::tr("The polyhedron's triangles, as they were imported or fitted."),
               .whenUnset = Text::tr("None"),
               .appliesTo = is({VolumeShape::Polyhedron})})};
}

std::vector<Field> flagFields() {
    const auto flag = [](Setting<bool> Volume::*member, const char* key, const QString& label,
                         const QString& help) {
        return field(member,
                     {.key = key, .label = label, .help = help, .group = Text::tr("Flags")});
    };
    return {flag(&Volume::contact, "contact", Text::tr("Contact"),
                 Text::tr("The volume supports other parts' fix bones that lie inside it.")),
            flag(&Volume::bullet, "bullet", Text::tr("Bullet"),
                 Text::tr("Sets the game's volume flag of the same name.")),
            flag(&Volume::obstacle, "obstacle", Text::tr("Obstacle"),
                 Text::tr("If the volume has the tag body, it is exported with an obstacle that "
                          "units walk round.")),
            flag(&Volume::hole, "hole", Text::tr("Hole"),
                 Text::tr("The volume cuts an opening in volumes that have the Holed flag.")),
            flag(&Volume::holed, "holed", Text::tr("Holed"),
                 Text::tr("Volumes that have the Hole flag cut openings through this volume.")),
            flag(&Volume::touch, "touch", Text::tr("Touch"),
                 Text::tr("A player can click the volume, for example at a firing position.")),
            flag(&Volume::window, "window", Text::tr("Window"),
                 Text::tr("The volume is a pane of glass."))};
}

std::vector<Field> volumeFields() {
    std::vector<Field> fields = shapeFields();
    std::ranges::move(placedFields(), std::back_inserter(fields));
    fields.push_back(
        field(&Volume::tags,
              {.key = "tags",
               .label = Text::tr("Tags"),
               .help = Text::tr("Words for the game's scripts, such as: body, or attach 1."),
               .whenUnset = Text::tr("None"),
               .isFreeText = true}));
    std::ranges::move(flagFields(), std::back_inserter(fields));
    return fields;
}

} // namespace

const RecordType& Volume::recordType() {
    return perLanguage([] {
        return RecordType{.element = "volume",
                          .label = Text::tr("Volume"),
                          .pluralLabel = Text::tr("Volumes"),
                          .create = createRecord<Volume>,
                          .fields = volumeFields()};
    });
}

VolumeRole Volume::role() const {
    return *hole      ? VolumeRole::Hole
           : *window  ? VolumeRole::Window
           : *contact ? VolumeRole::Contact
           : *touch   ? VolumeRole::Touch
                      : VolumeRole::Other;
}

void Volume::clearFlags() {
    for (const Field& row : type().fields) {
        if (row.kind == FieldKind::Flag) {
            row.set(*this,
                    std::get<bool>(row.fallback) ? std::optional<FieldValue>(false) : std::nullopt);
        }
    }
}

QString Volume::firingPosition() const {
    const QStringList words = splitWordList(*tags);
    return words.contains("attach") ? words.value(words.indexOf("attach") + 1) : QString();
}

Volume Volume::converted(Space from, Space to) const {
    Volume other = *this;
    if (from == to) {
        return other;
    }
    const glm::mat4 change = glm::inverse(toMetres(to)) * toMetres(from);
    other.setMatrix(sandtable::converted(matrix(), from, to));
    const glm::dvec3 lengths =
        withoutFloatNoise(glm::dvec3(*radius, *height, 0) * double{glm::length(change[0])});
    other.size.set(withoutFloatNoise(transformed(change, *size)));
    other.radius.set(lengths.x);
    other.height.set(lengths.y);
    if (mesh.isSet()) {
        other.mesh.set(BulkOf(Shape({{name, moved(polyhedronOf(*this), change)}})));
    }
    return other;
}

Bounds Volume::boundsBy(const glm::mat4& move, Space space) const {
    const Bounds own = bounds(space);
    Bounds all;
    for (const glm::vec3 corner : own.isEmpty() ? std::vector<glm::vec3>() : own.corners()) {
        all.add(transformed(move, corner));
    }
    return all;
}

Bounds Volume::bounds(Space space) const {
    if (*shape == VolumeShape::Polyhedron) {
        return boundsOf(polyhedronOf(*this));
    }
    glm::vec3 half = *shape == VolumeShape::Box ? *size / 2.0 : glm::dvec3(*radius);
    if (*shape == VolumeShape::Cylinder) {
        half[upAxisOf(space)] = static_cast<float>(*height / 2);
    }
    return {-half, half};
}

bool Volume::contains(glm::vec3 point, Space space) const {
    if (*shape == VolumeShape::Polyhedron) {
        return encloses(polyhedronOf(*this), point);
    }
    if (!glm::all(glm::lessThanEqual(glm::abs(point), bounds(space).high))) {
        return false;
    }
    if (*shape == VolumeShape::Cylinder) {
        point[upAxisOf(space)] = 0;
    }
    return *shape == VolumeShape::Box || glm::length(point) <= *radius;
}

Solid Volume::surface(Space space) const {
    switch (*shape) {
    case VolumeShape::Box: {
        Solid box;
        addMesh(box, boxMesh(*size), glm::mat4(1));
        return box;
    }
    case VolumeShape::Cylinder:
        return surfaceOfRevolution(
            {{0, -*height / 2}, {*radius, -*height / 2}, {*radius, *height / 2}, {0, *height / 2}},
            upAxisOf(space));
    case VolumeShape::Sphere: {
        std::vector<glm::dvec2> profile;
        for (int degrees = 180; degrees >= 0; degrees -= 30) {
            profile.push_back(glm::dvec2(directionOf(static_cast<float>(degrees))) * *radius);
        }
        return surfaceOfRevolution(profile, upAxisOf(space));
    }
    case VolumeShape::Polyhedron: break;
    }
    return polyhedronOf(*this);
}

QStringList splitWordList(const QString& text) {
    return QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
}

} // namespace sandtable
