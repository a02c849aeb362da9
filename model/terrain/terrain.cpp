#include "model/terrain/terrain.h"

#include "model/core/images.h"
#include "model/core/limits.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

#include <limits>

namespace sandtable {
namespace {

QString heightmapPatterns() {
    return QString(imagePatterns) + " *.exr *.raw *.r16 *.r32";
}

std::function<bool(const Record&)> when(bool (*holds)(const Terrain&)) {
    return [holds](const Record& record) { return holds(static_cast<const Terrain&>(record)); };
}

bool isRaw(const Terrain& terrain) {
    return rawSampleOf(terrain.file->absolute).has_value();
}

std::vector<Field> terrainFields() {
    return {
        field(&Terrain::size, {.key = "size",
                               .label = Text::tr("Size"),
                               .help = Text::tr("The length of each side of the square terrain."),
                               .unit = Text::tr("m"),
                               .range = {1, 100'000},
                               .step = 10}),
        field(&Terrain::file,
              {.key = "file",
               .label = Text::tr("Shape from"),
               .help = Text::tr("A mesh, or a heightmap as an image, EXR or RAW: black is low, "
                                "white is high, and the top row lies at −Z."),
               .whenUnset = Text::tr("No file"),
               .filePatterns = heightmapPatterns(),
               .takesModels = true}),
        field(&Terrain::hills,
              {.key = "hills",
               .label = Text::tr("Hills"),
               .help = Text::tr("Without a file, makes random hills about this far apart."),
               .unit = Text::tr("m"),
               .range = {1, 100'000},
               .step = 5,
               .whenUnset = Text::tr("None"),
               .appliesTo = when([](const Terrain& terrain) { return !terrain.file.isSet(); })}),
        field(&Terrain::seed, {.key = "seed",
                               .label = Text::tr("Seed"),
                               .help = Text::tr("Another seed gives other hills."),
                               .range = {0, std::numeric_limits<std::uint32_t>::max()},
                               .appliesTo = when([](const Terrain& terrain) {
                                   return !terrain.file.isSet() && terrain.hills.isSet();
                               })}),
        field(&Terrain::height,
              {.key = "height",
               .label = Text::tr("Height"),
               .help = Text::tr("The height that white stands for in a heightmap, or the greatest "
                                "height of random hills."),
               .unit = Text::tr("m"),
               .range = {0, 10'000},
               .whenUnset = Text::tr("20, or the file's metres"),
               .appliesTo = when([](const Terrain& terrain) { return !terrain.isMesh(); })}),
        field(&Terrain::meshScale,
              {.key = "meshScale",
               .label = Text::tr("Mesh scale"),
               .help = Text::tr(
                   "The length of one of the mesh's units, in metres: 0.01 for centimetres."),
               .range = {0.000001, 100'000},
               .step = 0.01,
               .whenUnset = Text::tr("As in the file"),
               .appliesTo = when([](const Terrain& terrain) { return terrain.isMesh(); })}),
        field(&Terrain::rawWidth,
              {.key = "rawWidth",
               .label = Text::tr("RAW width"),
               .help = Text::tr("The number of heights in each row of a RAW file."),
               .range = {1, limits::imageSide},
               .whenUnset = Text::tr("Square"),
               .appliesTo = when(isRaw)}),
        field(&Terrain::byteOrder,
              {.key = "byteOrder",
               .label = Text::tr("Byte order"),
               .help = Text::tr("Which byte of each height comes first in a RAW file."),
               .choices = {{"little", Text::tr("Little-endian (Windows)")},
                           {"big", Text::tr("Big-endian (Mac)")}},
               .appliesTo = when(isRaw)}),
        field(&Terrain::texture,
              {.key = "texture",
               .label = Text::tr("Texture"),
               .help = Text::tr("A picture of the ground from above, with its top row at −Z."),
               .whenUnset = Text::tr("Grass and rock"),
               .filePatterns = imagePatterns}),
        field(&Terrain::sculpt, {.key = "sculpt",
                                 .label = Text::tr("Sculpt"),
                                 .help = Text::tr("The height changes made with the brushes. The "
                                                  "terrain's source file is never changed."),
                                 .whenUnset = Text::tr("None")}),
        field(&Terrain::noGo, {.key = "noGo",
                               .label = Text::tr("No-go areas"),
                               .help = Text::tr("Painted ground that units go round."),
                               .whenUnset = Text::tr("None")}),
    };
}

} // namespace

std::optional<RawSample> rawSampleOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    return extension == "r32"                         ? std::optional(RawSample::Float32)
           : extension == "raw" || extension == "r16" ? std::optional(RawSample::Unsigned16)
                                                      : std::nullopt;
}

const RecordType& Terrain::recordType() {
    return perLanguage([] {
        return RecordType{.element = "terrain",
                          .label = Text::tr("Terrain"),
                          .create = createRecord<Terrain>,
                          .fields = terrainFields(),
                          .single = true};
    });
}

bool Terrain::isMesh() const {
    return !file->absolute.isEmpty() &&
           !QDir::match(heightmapPatterns(), QFileInfo(file->absolute).fileName());
}

} // namespace sandtable
