#include "model/environment/effect.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

std::vector<Field> effectFields() {
    std::vector<Field> fields;
    appendGroup(
        fields, Text::tr("Particles"),
        {field(&Effect::count, {.key = "count",
                                .label = Text::tr("Count"),
                                .help = Text::tr("How many particles it gives off each time."),
                                .range = {0, 1000}}),
         field(&Effect::duration,
               {.key = "duration",
                .label = Text::tr("Goes on for"),
                .help = Text::tr(
                    "The time over which they are given off. With 0 they all come at once."),
                .unit = Text::tr("s"),
                .range = {0, 120},
                .step = 0.5}),
         field(&Effect::life, {.key = "life",
                               .label = Text::tr("Life"),
                               .help = Text::tr("How long the longest-lived particle lasts."),
                               .unit = Text::tr("s"),
                               .range = {0.05, 30},
                               .step = 0.1}),
         field(&Effect::size, {.key = "size",
                               .label = Text::tr("Size"),
                               .help = Text::tr("A new particle's radius."),
                               .unit = Text::tr("m"),
                               .range = {0.005, 50},
                               .step = 0.05}),
         field(&Effect::endSize, {.key = "endSize",
                                  .label = Text::tr("End size"),
                                  .help = Text::tr("A particle's radius at the end of its life."),
                                  .unit = Text::tr("m"),
                                  .range = {0.005, 50},
                                  .step = 0.05}),
         field(&Effect::color, {.key = "color",
                                .label = Text::tr("Colour"),
                                .help = Text::tr("A new particle's colour.")}),
         field(&Effect::endColor, {.key = "endColor",
                                   .label = Text::tr("End colour"),
                                   .help = Text::tr("A particle's colour at the end of its life."),
                                   .whenUnset = Text::tr("The same")}),
         field(&Effect::opacity,
               {.key = "opacity",
                .label = Text::tr("Opacity"),
                .help = Text::tr("How dense a new particle is. It fades to nothing."),
                .range = {0, 1},
                .step = 0.05}),
         field(&Effect::glows,
               {.key = "glows",
                .label = Text::tr("Glows"),
                .help = Text::tr("The particles give light, as flames do, instead of being lit.")}),
         field(&Effect::light,
               {.key = "light",
                .label = Text::tr("Light"),
                .help = Text::tr("How far it lights up its surroundings, in its own colour."),
                .unit = Text::tr("m"),
                .range = {0, 200}})});
    appendGroup(
        fields, Text::tr("Motion"),
        {field(&Effect::height, {.key = "height",
                                 .label = Text::tr("Height"),
                                 .help = Text::tr("How far above the event the particles start."),
                                 .unit = Text::tr("m"),
                                 .range = {-100, 100},
                                 .step = 0.1}),
         field(&Effect::spread, {.key = "spread",
                                 .label = Text::tr("Outwards"),
                                 .help = Text::tr("Their first speed in a random direction."),
                                 .unit = Text::tr("m/s"),
                                 .range = {0, 200},
                                 .step = 0.5}),
         field(
             &Effect::forward,
             {.key = "forward",
              .label = Text::tr("Forwards"),
              .help = Text::tr("Their first speed along the shot, or the way that the unit faces."),
              .unit = Text::tr("m/s"),
              .range = {-200, 200},
              .step = 0.5}),
         field(&Effect::upward, {.key = "upward",
                                 .label = Text::tr("Upwards"),
                                 .help = Text::tr("Their first speed upwards."),
                                 .unit = Text::tr("m/s"),
                                 .range = {-200, 200},
                                 .step = 0.5}),
         field(&Effect::rise, {.key = "rise",
                               .label = Text::tr("Rise"),
                               .help = Text::tr("The steady speed at which they float up."),
                               .unit = Text::tr("m/s"),
                               .range = {-50, 50},
                               .step = 0.1}),
         field(&Effect::weight,
               {.key = "weight",
                .label = Text::tr("Heaviness"),
                .help = Text::tr(
                    "From 0 for smoke, which drifts with the wind, to 1 for earth, which falls."),
                .range = {0, 1},
                .step = 0.1})});
    appendGroup(
        fields, Text::tr("Mark on the ground"),
        {field(&Effect::mark,
               {.key = "mark",
                .label = Text::tr("Radius"),
                .help = Text::tr(
                    "The radius of a mark that stays on the ground. With 0 there is none."),
                .unit = Text::tr("m"),
                .range = {0, 100},
                .step = 0.25}),
         field(&Effect::markColor, {.key = "markColor",
                                    .label = Text::tr("Mark colour"),
                                    .help = Text::tr("The colour of the mark's middle.")}),
         field(&Effect::crater,
               {.key = "crater",
                .label = Text::tr("Crater"),
                .help = Text::tr(
                    "The mark is shaded as a hollow with a rim. The ground keeps its shape.")})});
    return afterTriggerFields(fields);
}

} // namespace

const RecordType& Effect::recordType() {
    return perLanguage([] {
        return RecordType{.element = "effect",
                          .label = Text::tr("Effect"),
                          .pluralLabel = Text::tr("Effects"),
                          .create = createRecord<Effect>,
                          .fields = effectFields()};
    });
}

} // namespace sandtable
