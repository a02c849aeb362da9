#include "model/environment/environment.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {

const RecordType& Environment::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "environment",
            .label = Text::tr("Environment"),
            .create = createRecord<Environment>,
            .fields =
                {field(
                     &Environment::sunElevation,
                     {.key = "sunElevation",
                      .label = Text::tr("Sun elevation"),
                      .help = Text::tr("The sun's height above the horizon. It sets the colours of "
                                       "the light and the sky."),
                      .unit = Text::tr("°"),
                      .range = {-10, 90}}),
                 field(
                     &Environment::sunHeading,
                     {.key = "sunHeading",
                      .label = Text::tr("Sun heading"),
                      .help = Text::tr("Where the sun stands: 0 is towards +Z, and 90 towards +X."),
                      .unit = Text::tr("°"),
                      .range = {-360, 360},
                      .step = 5}),
                 field(&Environment::sky, {.key = "sky",
                                           .label = Text::tr("Sky"),
                                           .help = Text::tr("The colour of the sky overhead."),
                                           .whenUnset = Text::tr("By the sun")}),
                 field(&Environment::cloud,
                       {.key = "cloud",
                        .label = Text::tr("Cloud"),
                        .help = Text::tr(
                            "The share of the sky that is clouded. Over 0.6 the sun dims."),
                        .range = {0, 1},
                        .step = 0.05}),
                 field(&Environment::haze, {.key = "haze",
                                            .label = Text::tr("Haze"),
                                            .help = Text::tr("From 0 for clear air to 1 for fog."),
                                            .range = {0, 1},
                                            .step = 0.05}),
                 field(&Environment::exposure,
                       {.key = "exposure",
                        .label = Text::tr("Exposure"),
                        .help = Text::tr("Each stop doubles the picture's brightness."),
                        .range = {-4, 4},
                        .step = 0.1}),
                 field(&Environment::wind, {.key = "wind",
                                            .label = Text::tr("Wind"),
                                            .help = Text::tr("How fast smoke and dust drift."),
                                            .unit = Text::tr("m/s"),
                                            .range = {0, 30},
                                            .step = 0.5}),
                 field(&Environment::windHeading, {.key = "windHeading",
                                                   .label = Text::tr("Wind heading"),
                                                   .help = Text::tr("Where the wind blows to."),
                                                   .unit = Text::tr("°"),
                                                   .range = {-360, 360},
                                                   .step = 5}),
                 field(&Environment::horizonHills,
                       {.key = "horizonHills",
                        .label = Text::tr("Distant hills"),
                        .help = Text::tr(
                            "The height of the hills round the terrain. Nobody can go there."),
                        .unit = Text::tr("m"),
                        .range = {0, 3000},
                        .step = 5})},
            .single = true,
            .isImplied = true};
    });
}

void LightPreset::applyTo(Environment& environment) const {
    const auto write = [&](const char* field, double value) {
        assign(environment, *environment.type().field(field), value);
    };
    write("sunElevation", sunElevation);
    write("sunHeading", sunHeading);
    write("cloud", cloud);
    write("haze", haze);
    write("exposure", exposure);
    environment.sky = Environment().sky;
}

std::vector<LightPreset> lightPresets() {
    return {{"dawn", Text::tr("Dawn"), 5, 95, 0.35, 0.62, 0.4},
            {"morning", Text::tr("Morning"), 22, 65, 0.3, 0.48, 0.15},
            {"noon", Text::tr("Noon"), 60, 0, 0.25, 0.35, -0.1},
            {"afternoon", Text::tr("Afternoon"), 34, -55, 0.4, 0.4, 0},
            {"evening", Text::tr("Evening"), 11, -80, 0.4, 0.45, 0.3},
            {"dusk", Text::tr("Dusk"), 1, -100, 0.45, 0.5, 0.6},
            {"overcast", Text::tr("Overcast"), 40, -30, 0.95, 0.6, 0.1},
            {"fog", Text::tr("Fog"), 20, 60, 0.8, 0.95, 0.2}};
}

} // namespace sandtable
