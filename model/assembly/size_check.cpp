#include "model/assembly/size_check.h"

#include "model/core/field.h"
#include "model/core/text.h"

namespace sandtable {
namespace {

double roundedHeight(double metres) {
    return QString::number(metres, 'g', 3).toDouble();
}

} // namespace

Diagnostic SizeQuestion::asProblem() const {
    const QString offer = numberText(likely);
    return warningAt(model, "height",
                     Text::tr("the model is %1 m tall, so its file may be in another unit; should "
                              "its height be %2 m?")
                         .arg(numberText(height), offer),
                     Fix{Text::tr("Make it %1 m").arg(offer), offer});
}

std::optional<SizeQuestion> questionAboutGuess(const ModelRecord& guessed,
                                               const Assembly& assembly) {
    // The box of a person with outstretched arms and a weapon has a diagonal of up to twice the
    // height.
    if (!guessed.height.isSet() || assembly.length <= 2 * assembly.height || assembly.height <= 0) {
        return std::nullopt;
    }
    return SizeQuestion{guessed.id,
                        roundedHeight(assembly.height * assembly.scaleFor(ModelRecord())),
                        *guessed.height};
}

std::optional<SizeQuestion> questionAboutSize(const ModelRecord& record, const Assembly& assembly) {
    if (!assembly.model || record.height.isSet() || !*record.grounded || assembly.height <= 0) {
        return std::nullopt;
    }
    const float scale = assembly.scaleFor(record);
    const double height = assembly.height * scale;
    const double length = assembly.length * scale;
    // Only a skyscraper is taller than this, and only a bullet is shorter from end to end. Artists
    // often model in metres in a scene that is set to centimetres, so such a file is doubted
    // sooner.
    const Range plausible{scale < 1 ? 0.3 : 0.05, 60};
    if (height <= plausible.high && length >= plausible.low) {
        return std::nullopt;
    }
    const double likely = height > 100 * plausible.high ? height / 1000
                          : height > plausible.high     ? height / 100
                                                        : height * 100;
    return SizeQuestion{record.id, roundedHeight(height),
                        roundedHeight(std::clamp(likely, 0.001, 10'000.0))};
}

} // namespace sandtable
