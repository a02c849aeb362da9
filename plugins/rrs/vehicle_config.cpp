#include "plugins/rrs/vehicle_config.h"

#include "model/core/record_type.h"
#include "model/core/text.h"
#include "plugins/rrs/curve_set_origin.h"
#include "plugins/rrs/game_paths.h"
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

/// The keys of the set's fields for one cab.
struct CabFields {
    const char* eye;
    const char* heading;
};

constexpr CabFields firstCab{"driver", "driverHeading"};
constexpr CabFields secondCab{"secondDriver", "secondHeading"};

class VehiclePatcher {
public:
    VehiclePatcher(const Markup& markup, const CurveSet& set, const AnimationFolders& folders)
        : m_markup(markup), m_set(set), m_folders(folders),
          m_splices(markup, {0, markup.text.size()}), m_vehicle(*markup.root.child("Vehicle")) {}

    QByteArray patch(const std::vector<NamedModel>& models, std::optional<int> axles) {
        setValue(m_vehicle, "WheelDiameter", "wheelDiameter");
        if (axles && m_markup.textIn(m_vehicle, "NumAxis").toInt() != *axles) {
            put(m_vehicle, "NumAxis", QString::number(*axles));
        }
        if (*m_set.engine == Engine::Current) {
            setCabs();
        } else {
            setCab(m_vehicle, firstCab);
        }
        const bool usesSections = *m_set.engine == Engine::Current &&
                                  (!m_markup.root.all("Model").empty() || models.size() > 2 ||
                                   !m_vehicle.child("ExtModelName"));
        if (!models.empty()) {
            usesSections ? nameInSections(models) : nameInVehicle(models);
        }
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

    void setCab(const Element& section, CabFields fields) {
        setValue(section, "DriverPos", fields.eye);
        setValue(section, "DriverDir", fields.heading);
    }

    void addCab(CabFields fields) {
        const auto line = [&](const char* name, const char* key) {
            const Field& field = fieldOf(key);
            return m_splices.lineBreakWithin(m_vehicle) +
                   tagged(name, spelling(field, field.get(m_set).value_or(field.fallback)));
        };
        const QString lineBreak = m_splices.lineBreakBefore(m_vehicle);
        m_added[&m_markup.root] +=
            m_splices.newline() + lineBreak +
            tagged("Cabine",
                   line("DriverPos", fields.eye) + line("DriverDir", fields.heading) + lineBreak);
    }

    /// Current reads the eye only from `Cabine` sections. An eye that is as it was imported from
    /// the `Vehicle` section gets none, so that the config stays as it was.
    void setCabs() {
        const std::vector<const Element*> cabs = m_markup.root.all("Cabine");
        const VehicleSettings& settings = VehicleSettings::of(m_set);
        const Element* legacyEye =
            SetFiles::of(m_set).original.isSet() ? m_vehicle.child("DriverPos") : nullptr;
        if (!cabs.empty()) {
            setCab(*cabs[0], firstCab);
        } else if (settings.secondDriver.isSet() ||
                   (settings.driver.isSet() &&
                    (!legacyEye || shiftIn(legacyEye) != *settings.driver))) {
            addCab(firstCab);
        }
        if (cabs.size() > 1) {
            setCab(*cabs[1], secondCab);
        } else if (settings.secondDriver.isSet()) {
            addCab(secondCab);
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
        if (m_folders.own != m_folders.former || m_vehicle.child("AnimationsConfigDir") ||
            *m_set.engine == Engine::Current) {
            setPath(m_vehicle, "AnimationsConfigDir", m_folders.own);
        }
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

/// If the set moves the eye of a config's first cab and says nothing of its second, the second
/// mirrors the first.
CurveSet withSecondCab(CurveSet set, const Markup& config) {
    const std::vector<const Element*> cabs = config.root.all("Cabine");
    VehicleSettings& settings = VehicleSettings::edit(set);
    const auto mirrored = [](glm::dvec3 eye) { return eye * glm::dvec3(-1, -1, 1) + 0.0; };
    if (cabs.size() == 2 && settings.driver.isSet() && !settings.secondDriver.isSet() &&
        shiftIn(cabs[0]->child("DriverPos")) != *settings.driver) {
        settings.secondDriver.set(mirrored(*settings.driver));
    }
    return set;
}

} // namespace

std::optional<QString> liveryOf(const ModelRecord& record, Engine engine) {
    if (engine != Engine::Legacy) {
        return std::nullopt;
    }
    if (!record.all<TextureFile>().empty()) {
        return QString();
    }
    return record.textures.isSet()
               ? std::optional(pathUnder(record.textures->absolute, modelsFolder))
               : std::nullopt;
}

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
    if (const std::vector<const Element*> cabs = config.root.all("Cabine"); cabs.size() > 1) {
        read(cabs[1], "DriverPos", secondCab.eye);
        read(cabs[1], "DriverDir", secondCab.heading);
    }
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
                                  const std::vector<NamedModel>& models, std::optional<int> axles,
                                  const QString& path) {
    const Markup markup(config);
    if (!markup.root.child("Vehicle")) {
        return failure(Text::tr("the file has no section Vehicle; choose a config in cfg/vehicles"),
                       path, 1);
    }
    return VehiclePatcher(markup, withSecondCab(set, markup), folders).patch(models, axles);
}

} // namespace sandtable::rrs
