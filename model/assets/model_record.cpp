#include "model/assets/model_record.h"

#include "model/assets/rig.h"
#include "model/core/record_type.h"
#include "model/core/text.h"

#include <QFileInfo>

namespace sandtable {

const RecordType& ModelRecord::recordType() {
    static const RecordType type{
        .element = "model",
        .label = Text::tr("Model"),
        .pluralLabel = Text::tr("Models"),
        .create = createRecord<ModelRecord>,
        .fields = {
            field(&ModelRecord::file,
                  {.key = "file",
                   .label = Text::tr("File"),
                   .help = Text::tr("The model's file. It is referred to, not copied."),
                   .whenUnset = Text::tr("None"),
                   .filePatterns = "*.glb *.gltf *.fbx *.obj *.dae"}),
            field(&ModelRecord::height,
                  {.key = "height",
                   .label = Text::tr("Height"),
                   .help = Text::tr("Scales the model so that it stands this tall."),
                   .unit = Text::tr("m"),
                   .range = {0.001, 10'000},
                   .step = 0.1,
                   .whenUnset = Text::tr("As in the file")}),
        }};
    return type;
}

ModelRecord recordForModel(const QString& path, const Model& model) {
    constexpr Range humanHeights{1.4, 2.2};
    const QFileInfo file(path);
    ModelRecord record;
    record.name = file.completeBaseName();
    record.file.set({file.absoluteFilePath()});
    const float height = restBounds(model).size().y;
    if (!model.clips.empty() && (height < humanHeights.low || height > humanHeights.high)) {
        record.height.set(*record.height);
    }
    return record;
}

} // namespace sandtable
