#include "model/environment/sound.h"

#include "model/core/record_type.h"
#include "model/core/text.h"

namespace sandtable {

const RecordType& Sound::recordType() {
    return perLanguage([] {
        return RecordType{
            .element = "sound",
            .label = Text::tr("Sound"),
            .pluralLabel = Text::tr("Sounds"),
            .create = createRecord<Sound>,
            .fields = afterTriggerFields(
                {field(&Sound::file, {.key = "file",
                                      .label = Text::tr("File"),
                                      .help = Text::tr("A WAV, FLAC, Ogg or MP3 file."),
                                      .whenUnset = Text::tr("No file"),
                                      .filePatterns = "*.wav *.flac *.ogg *.opus *.mp3 *.aiff"}),
                 field(&Sound::volume, {.key = "volume",
                                        .label = Text::tr("Loudness"),
                                        .help = Text::tr("A factor on the file's own level."),
                                        .range = {0, 10},
                                        .step = 0.1}),
                 field(
                     &Sound::reach,
                     {.key = "reach",
                      .label = Text::tr("Full within"),
                      .help = Text::tr("The distance from the camera within which it has its full "
                                       "volume. At twice that it has half."),
                      .unit = Text::tr("m"),
                      .range = {0.5, 10'000}}),
                 field(&Sound::pitchJitter,
                       {.key = "pitchJitter",
                        .label = Text::tr("Pitch jitter"),
                        .help = Text::tr("The share by which its pitch varies at random."),
                        .range = {0, 0.5},
                        .step = 0.02})})};
    });
}

} // namespace sandtable
