#include "model/terrain/terrain.h"

#include "model/core/images.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {

const RecordType& Terrain::recordType() {
    static const RecordType type{
        .element = "terrain",
        .label = Text::tr("Terrain"),
        .create = createRecord<Terrain>,
        .fields = {field(&Terrain::size, {.key = "size",
                                          .label = Text::tr("Size"),
                                          .help = Text::tr("The side of the square of ground."),
                                          .unit = Text::tr("m"),
                                          .range = {1, 100'000},
                                          .step = 10}),
                   field(&Terrain::file,
                         {.key = "file",
                          .label = Text::tr("Heightmap"),
                          .help = Text::tr("A greyscale image: black is low, white is high, and "
                                           "the top row lies at −Z."),
                          .whenUnset = Text::tr("Flat"),
                          .filePatterns = imagePatterns}),
                   field(&Terrain::height,
                         {.key = "height",
                          .label = Text::tr("Height"),
                          .help = Text::tr("The height of the heightmap's white."),
                          .unit = Text::tr("m"),
                          .range = {0, 10'000}})},
        .single = true};
    return type;
}

} // namespace sandtable
