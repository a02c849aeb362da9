#include "model/formats/import.h"

#include "model/assembly/size_check.h"
#include "model/units/unit_guess.h"

#include <QFileInfo>

namespace sandtable {
namespace {

/// Reads one file in the format that was asked for, and all others in their own.
class ChosenLoader final : public ModelLoader {
public:
    ChosenLoader(const FormatRegistry& formats, const Format& chosen, QString path)
        : m_formats(formats), m_chosen(chosen), m_path(std::move(path)) {}

    [[nodiscard]] Result<LoadedModel> loadModel(const QString& path,
                                                QStringList& sideFiles) const override {
        if (path != m_path || !m_chosen.readModel) {
            return m_formats.loadModel(path, sideFiles);
        }
        return checkReadable(path).and_then([&] { return m_chosen.readModel(path, sideFiles); });
    }

    [[nodiscard]] Status saveModel(const Model& model, const QString& path,
                                   OutputFiles& output) const override {
        return m_formats.saveModel(model, path, output);
    }

private:
    const FormatRegistry& m_formats;
    const Format& m_chosen;
    QString m_path;
};

Result<Imported> readRecords(const QString& path, const Format& format,
                             const FormatRegistry& formats) {
    if (format.readRecords) {
        return format.readRecords(path, formats);
    }
    auto record = std::make_shared<ModelRecord>();
    record->name = QFileInfo(path).completeBaseName();
    record->file.set({path});
    return Imported{{record}};
}

/// Fills in the guesses for imported models and units. Fails if a model has nothing to show.
Result<Imported> guessAll(Imported imported, const ModelLoader& loader) {
    AssetCache assets(loader);
    FileVersions files;
    std::map<QString, UnitTemplate> unitOfModel;
    // Keeps shared files in the cache, so that each is read once.
    std::vector<AssemblyPtr> held;
    for (RecordPtr& record : imported.records) {
        if (const auto* model = dynamic_cast<const ModelRecord*>(record.get())) {
            const AssemblyPtr bare = assets.assembly(*model, files);
            // A model that its importer has oriented needs no guesses, and its errors do not stop
            // the import.
            for (Diagnostic problem : bare->problems) {
                problem.severity = model->up.isSet() ? Severity::Warning : problem.severity;
                appendNew(imported.problems, {unattributed(problem)});
            }
            if (model->up.isSet()) {
                held.push_back(bare);
                continue;
            }
            if (!bare->model) {
                return Failure(imported.problems.back());
            }
            const auto guessed = std::make_shared<ModelRecord>(withGuesses(*model, *bare));
            unitOfModel[guessed->name] = unitForModel(*guessed, *assets.assembly(*guessed, files));
            if (const auto question = guessed->height.isSet() && !model->height.isSet()
                                          ? questionAboutGuess(*guessed, *bare)
                                          : questionAboutSize(*guessed, *bare)) {
                imported.sizeQuestions.push_back(*question);
                imported.problems.push_back(question->asProblem());
            }
            record = guessed;
        } else if (const auto* unit = dynamic_cast<const UnitTemplate*>(record.get());
                   unit && unit->children.empty() && unitOfModel.contains(unit->model->name)) {
            record = unitOfModel[unit->model->name].clone();
        }
    }
    return imported;
}

} // namespace

std::shared_ptr<ModelRecord> recordAsAuthored(const QString& path) {
    ModelRecord record;
    record.name = QFileInfo(path).completeBaseName();
    record.file.set({path});
    return std::make_shared<ModelRecord>(record.asAuthored());
}

Result<Imported> importPath(const QString& path, const FormatRegistry& formats,
                            const Format* format) {
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    return (format ? Result<const Format*>(format) : formats.recognise(path))
        .and_then([&](const Format* chosen) {
            return readRecords(absolute, *chosen, formats).and_then([&](const Imported& imported) {
                return guessAll(imported, ChosenLoader(formats, *chosen, absolute));
            });
        })
        .map_error([&](Diagnostic error) {
            // Errors name the path as the user gave it.
            error.file = error.file == absolute ? path : error.file;
            return error;
        });
}

} // namespace sandtable
