#include "plugins/rrs/vehicle_config.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/splices.h"
#include "plugins/rrs/values.h"

namespace sandtable::rrs {
namespace {

const Field& fieldOf(const char* key) {
    return *CurveSet::recordType().field(key);
}

/// Returns the section that holds the driver's position. Current has a `Cabine` section for it.
const Element* cabOf(const Element& root) {
    return root.child("Cabine") ? root.child("Cabine") : root.child("Vehicle");
}

/// Escapes the text for XML in pure ASCII, which any encoding of the file can hold.
QString escaped(const QString& text) {
    QString plain;
    for (const char32_t letter : text.toHtmlEscaped().toUcs4()) {
        plain += letter < 128 ? QString(QChar(letter)) : QString("&#%1;").arg(uint{letter});
    }
    return plain;
}

class VehiclePatcher {
public:
    VehiclePatcher(const Markup& markup, const CurveSet& set, const AnimationFolders& folders)
        : m_markup(markup), m_set(set), m_folders(folders),
          m_splices(markup, {0, markup.text.size()}), m_vehicle(*markup.root.child("Vehicle")) {}

    QByteArray patch(const std::vector<NamedModel>& models) {
        setValue(m_vehicle, "WheelDiameter", "wheelDiameter");
        const Element& cab = *m_set.engine == Engine::Current ? *cabOf(m_markup.root) : m_vehicle;
        setValue(cab, "DriverPos", "driver");
        setValue(cab, "DriverDir", "driverHeading");
        const bool usesSections = !m_markup.root.all("Model").empty() || models.size() > 2 ||
                                  !m_vehicle.child("ExtModelName");
        *m_set.engine == Engine::Current&& usesSections ? nameInSections(models)
                                                        : nameInVehicle(models);
        for (const auto& [parent, added] : m_added) {
            m_splices.append(*parent, parent->name, added);
        }
        return m_markup.encode(m_splices.result());
    }

private:
    void put(const Element& parent, const char* name, const QString& text) {
        if (const Element* element = parent.child(name)) {
            m_splices.setText(*element, text);
        } else {
            m_added[&parent] += m_splices.lineBreakWithin(parent) + tagged(name, text);
        }
    }

    void setValue(const Element& parent, const char* name, const char* key) {
        const std::optional<FieldValue> value = fieldOf(key).get(m_set);
        if (value &&
            (!parent.child(name) || valueMeant(fieldOf(key), *parent.child(name)) != value)) {
            put(parent, name, spelling(fieldOf(key), *value));
        }
    }

    [[nodiscard]] bool holdsPath(const Element* element, const QString& path) const {
        return element && m_markup.decodedText(*element).replace('\\', '/').compare(
                              path, Qt::CaseInsensitive) == 0;
    }

    void setPath(const Element& parent, const char* name, const QString& path) {
        if (!holdsPath(parent.child(name), path)) {
            put(parent, name, escaped(path));
        }
    }

    void removeChild(const Element& parent, const char* name) {
        for (const Element* element : parent.all(name)) {
            m_splices.remove(*element);
        }
    }

    /// Returns whether the element already names the model, by its new path or its imported path.
    [[nodiscard]] bool namesModel(const Element* element, const NamedModel& model) const {
        return holdsPath(element, model.path) ||
               (!model.formerPath.isEmpty() && holdsPath(element, model.formerPath));
    }

    void setModel(const Element& parent, const char* name, const char* shift,
                  const NamedModel& model) {
        setPath(parent, name, model.path);
        if (shiftIn(parent.child(shift)) != model.shift) {
            put(parent, shift, vectorText(model.shift));
        }
    }

    void setInVehicle(const ModelTags& tags, const NamedModel& model) {
        if (model.livery && !model.livery->isEmpty()) {
            setPath(m_vehicle, tags.livery, *model.livery);
        } else if (model.livery || !namesModel(m_vehicle.child(tags.model), model)) {
            removeChild(m_vehicle, tags.livery);
        }
        setModel(m_vehicle, tags.model, tags.shift, model);
    }

    /// Returns whether to remove the config's models that the set lacks. A set without an original
    /// may lack a model only because the model was missing at the import.
    [[nodiscard]] bool dropsOtherModels(bool hasNewModel) const {
        return hasNewModel || SetFiles::of(m_set).original.isSet();
    }

    void nameInVehicle(const std::vector<NamedModel>& models) {
        const NamedModel& first = models.front();
        const bool isNewBody = !namesModel(m_vehicle.child(bodyTags.model), first);
        if (models.size() == 1 && isNewBody && namesModel(m_vehicle.child(cabTags.model), first)) {
            setInVehicle(cabTags, first);
        } else {
            setInVehicle(bodyTags, first);
            if (models.size() > 1) {
                setInVehicle(cabTags, models[1]);
            } else if (dropsOtherModels(isNewBody) && m_vehicle.child(cabTags.model) &&
                       !m_markup.decodedText(*m_vehicle.child(cabTags.model)).isEmpty()) {
                for (const char* name : {cabTags.model, cabTags.shift, cabTags.livery}) {
                    removeChild(m_vehicle, name);
                }
            }
        }
        setPath(m_vehicle, "AnimationsConfigDir", m_folders.own);
    }

    void addSection(const NamedModel& model) {
        const QString lineBreak = m_splices.lineBreakBefore(m_vehicle);
        const QString inner = m_splices.lineBreakWithin(m_vehicle);
        m_added[&m_markup.root] +=
            m_splices.newline() + lineBreak +
            tagged("Model", inner + tagged("ModelName", escaped(model.path)) + inner +
                                tagged("ModelShift", vectorText(model.shift)) + inner +
                                tagged("AnimationsConfigDir", escaped(m_folders.own)) + lineBreak);
    }

    void setInSection(const Element& section, const NamedModel& model) {
        setModel(section, "ModelName", "ModelShift", model);
        setPath(section, "AnimationsConfigDir", m_folders.own);
    }

    void nameInSections(const std::vector<NamedModel>& models) {
        const QString& folder = m_folders.own;
        const auto namesAnyOf = [this](const QStringList& folders) {
            return [this, folders](const Element* section) {
                return std::ranges::any_of(folders, [&](const QString& each) {
                    return !each.isEmpty() &&
                           holdsPath(section->child("AnimationsConfigDir"), each);
                });
            };
        };
        const auto isOwn = namesAnyOf({folder, m_folders.former});
        std::vector<const Element*> own = m_markup.root.all("Model");
        // A set that is new to the config replaces every model that no other set uses.
        std::ranges::any_of(own, isOwn) ? std::erase_if(own, std::not_fn(isOwn))
                                        : std::erase_if(own, namesAnyOf(m_folders.others));
        std::vector<NamedModel> newModels;
        for (const NamedModel& model : models) {
            const auto kept = std::ranges::find_if(own, [&](const Element* section) {
                return namesModel(section->child("ModelName"), model);
            });
            if (kept == own.end()) {
                newModels.push_back(model);
            } else {
                setInSection(**kept, model);
                own.erase(kept);
            }
        }
        for (std::size_t index = 0; index < std::max(own.size(), newModels.size()); ++index) {
            if (index >= own.size()) {
                addSection(newModels[index]);
            } else if (index < newModels.size()) {
                setInSection(*own[index], newModels[index]);
                removeChild(*own[index], "ModelRotate");
            } else if (dropsOtherModels(!newModels.empty())) {
                m_splices.remove(*own[index]);
            }
        }
    }

    const Markup& m_markup;
    const CurveSet& m_set;
    const AnimationFolders& m_folders;
    Splices m_splices;
    const Element& m_vehicle;
    std::map<const Element*, QString> m_added;
};

} // namespace

QStringList modelsNamedBy(const Markup& config) {
    QStringList paths;
    for (const Element* section : config.root.all("Model")) {
        paths << (section->child("ModelName") ? config.decodedText(*section->child("ModelName"))
                                              : QString());
    }
    const Element* vehicle = config.root.child("Vehicle");
    for (const char* field : {"ExtModelName", "CabineModel"}) {
        paths << (vehicle && vehicle->child(field) ? config.decodedText(*vehicle->child(field))
                                                   : QString());
    }
    paths.removeAll(QString());
    return paths.replaceInStrings("\\", "/");
}

glm::dvec3 shiftIn(const Element* element) {
    const std::optional<FieldValue> value =
        element ? valueMeant(fieldOf("shift"), *element) : std::nullopt;
    return value ? vectorOf(fieldText(*value)) : glm::dvec3(0);
}

void readVehicle(const Markup& config, CurveSet& set) {
    const auto read = [&](const Element* parent, const char* name, const char* key) {
        if (const Element* element = parent ? parent->child(name) : nullptr) {
            fieldOf(key).set(set, valueMeant(fieldOf(key), *element));
        }
    };
    read(config.root.child("Vehicle"), "WheelDiameter", "wheelDiameter");
    read(cabOf(config.root), "DriverPos", "driver");
    read(cabOf(config.root), "DriverDir", "driverHeading");
}

QByteArray blankVehicle(double length, int axles) {
    const std::vector<std::pair<const char*, QString>> fields{
        {"EmptyMass", QString::number(10'000 * axles)},
        {"PayloadMass", "0"},
        {"Length", numberText(hundredths(length))},
        {"WheelDiameter", numberText(*CurveSet().wheelDiameter)},
        {"NumAxis", QString::number(axles)},
        {"WheelInertia", "100"},
        {"MainResist", "default"}};
    QString text;
    for (const auto& [name, value] : fields) {
        text += "\n\t\t" + tagged(name, value);
    }
    return documentOf("\n\t" + tagged("Vehicle", text + "\n\t"));
}

Result<QByteArray> patchedVehicle(const QByteArray& config, const CurveSet& set,
                                  const AnimationFolders& folders,
                                  const std::vector<NamedModel>& models, const QString& path) {
    const Markup markup(config);
    if (!markup.root.child("Vehicle")) {
        return failure(Text::tr("the file has no section Vehicle; choose a config in cfg/vehicles"),
                       path, 1);
    }
    return VehiclePatcher(markup, set, folders).patch(models);
}

} // namespace sandtable::rrs
