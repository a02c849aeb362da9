#include "plugins/models/fbx/takes.h"

#include "model/animation/pose.h"
#include "model/core/text.h"
#include "plugins/models/fbx/animation_curve.h"

#include <set>

namespace sandtable::models::fbx {
namespace {

double frameRateOf(const Object& settings) {
    constexpr double usual = 30;
    constexpr std::array<double, 19> rates{usual, 120,   100,   60,    50,    48,   30,
                                           30,    29.97, 29.97, 25,    24,    1000, 23.976,
                                           0,     96,    72,    59.94, 119.88};
    const double mode = settings.number("TimeMode", 0);
    const double rate = mode >= 0 && mode < rates.size() ? rates[static_cast<int>(mode)] : usual;
    const double custom = settings.number("CustomFrameRate", usual);
    return rate > 0 ? rate : custom >= 1 && custom <= 1000 ? custom : usual;
}

/// The curves that animate the components of one property in a take.
struct PropertyCurves {
    [[nodiscard]] glm::dvec3 at(double time, glm::dvec3 value) const {
        for (int axis = 0; axis < 3; ++axis) {
            value[axis] =
                curves[axis] ? curves[axis]->at(time) : defaults[axis].value_or(value[axis]);
        }
        return value;
    }

    std::array<std::optional<AnimationCurve>, 3> curves{};
    std::array<std::optional<double>, 3> defaults{};
};

/// Samples one take, which the file calls an animation stack.
class TakeReader {
public:
    TakeReader(const Object& stack, double ticksPerSecond, const std::vector<SceneNode>& nodes,
               Reading& reading)
        : m_stack(stack), m_ticksPerSecond(ticksPerSecond), m_nodes(nodes), m_reading(reading) {}

    Clip read(const Geometries& geometries, double fps) {
        chooseLayer();
        for (const SceneNode& node : m_nodes) {
            auto& animated = m_animated.emplace_back();
            for (const auto& [key, member] : TransformProperties::names) {
                if (const PropertyCurves* curves = curvesOf(*node.object, key)) {
                    animated.emplace_back(member, curves);
                }
            }
            curvesOf(*node.object, "Visibility");
        }
        for (const auto& [node, geometry] : geometries) {
            std::ranges::for_each(geometry.shapes, [this](const BlendShape& shape) {
                curvesOf(*shape.channel, "DeformPercent");
            });
        }
        findRange(fps);
        Clip clip{.name = m_stack.name(),
                  .seconds = static_cast<float>(m_end - m_start),
                  .fps = static_cast<float>(fps)};
        for (int node = 1; node < std::ssize(m_nodes); ++node) {
            addMotion(node, geometries.contains(node), clip);
        }
        for (const auto& [node, geometry] : geometries) {
            addMorphs(node, geometry, clip);
        }
        return clip;
    }

private:
    using Animated =
        std::vector<std::pair<glm::dvec3 TransformProperties::*, const PropertyCurves*>>;

    /// Takes the first layer that has any curves, and warns of any others.
    void chooseLayer() {
        for (const Object* layer : m_stack.sources("AnimationLayer")) {
            const std::vector<const Object*> curveNodes = layer->sources("AnimationCurveNode");
            const bool hasCurves = std::ranges::any_of(
                curveNodes, [](const Object* each) { return !each->links.empty(); });
            if (!hasCurves || layer->number("Mute", 0) != 0) {
                continue;
            }
            const bool isFirst = m_layer.empty();
            if (isFirst) {
                m_layer.insert(curveNodes.begin(), curveNodes.end());
            }
            if (!isFirst || layer->number("Weight", 100) != 100) {
                m_reading.warn(
                    Text::tr("the clip \"%1\" has animation layers, and only the first plays; bake "
                             "or merge the layers, and export it again")
                        .arg(m_stack.name()));
            }
        }
    }

    void checkExtrapolation(const Element& curve) {
        for (const char* side : {"Pre-Extrapolation", "Post-Extrapolation"}) {
            const Element& type = curve[side]["Type"];
            if (!type.values.empty() && type.text() != "C" && type.integer() != 'C') {
                m_reading.warn(
                    Text::tr("the clip \"%1\" has curves that repeat or go on beyond their keys, "
                             "and here they stop; bake the animation, and export it again")
                        .arg(m_stack.name()));
            }
        }
    }

    PropertyCurves readCurves(const Object& curveNode, const QByteArray& property) {
        PropertyCurves found;
        const std::array<QByteArray, 3> keys{
            curveNode.property("d|X") ? "d|X" : QByteArray("d|" + property), "d|Y", "d|Z"};
        for (int axis = 0; axis < 3; ++axis) {
            if (const Element* value = curveNode.property(keys[axis])) {
                found.defaults[axis] = value->number(Object::firstValue);
            }
        }
        for (const auto& [source, key] : curveNode.links) {
            const int axis = key == "d|Y" ? 1 : key == "d|Z" ? 2 : 0;
            if (AnimationCurve curve(*source, m_ticksPerSecond, m_reading);
                !curve.isEmpty() && !found.curves[axis]) {
                checkExtrapolation(*source->element);
                m_firstKey = std::min(m_firstKey, curve.start());
                m_lastKey = std::max(m_lastKey, curve.end());
                found.curves[axis] = std::move(curve);
            }
        }
        return found;
    }

    /// Returns the curves of an object's property, or null if this take does not animate it.
    const PropertyCurves* curvesOf(const Object& object, const QByteArray& property) {
        for (const Object::Link& link : object.links) {
            if (link.property == property && m_layer.contains(link.source)) {
                const auto [entry, isNew] = m_curves.try_emplace(link.source);
                return isNew ? &(entry->second = readCurves(*link.source, property))
                             : &entry->second;
            }
        }
        return nullptr;
    }

    void findRange(double fps) {
        m_start = m_stack.number("LocalStart", 0) / m_ticksPerSecond;
        m_end = m_stack.number("LocalStop", 0) / m_ticksPerSecond;
        if (m_end <= m_start) {
            m_start = m_firstKey <= m_lastKey ? m_firstKey : 0;
            m_end = std::max(m_start, m_lastKey);
        }
        // Curves are sampled on each frame, and between the frames of a slow rate.
        constexpr double leastRate = 48;
        constexpr double mostSamples = 20'000;
        m_spacing =
            std::max(1 / (fps * std::ceil(leastRate / fps)), (m_end - m_start) / mostSamples);
        m_frame = 1 / fps;
    }

    /// Returns the times at which to sample whatever depends on these curves.
    [[nodiscard]] std::vector<double>
    timesOf(const std::vector<const PropertyCurves*>& properties) const {
        std::vector<double> times{m_start, m_end};
        for (const PropertyCurves* property : properties) {
            for (const std::optional<AnimationCurve>& curve : property->curves) {
                if (curve) {
                    curve->addSampleTimes(m_start, m_end, m_frame, m_spacing, times);
                }
            }
        }
        std::ranges::sort(times);
        // Of times that differ only by rounding, the latest is kept, since it is past any step.
        const auto kept = std::unique(times.rbegin(), times.rend(),
                                      [](double a, double b) { return a - b < 1e-5; });
        times.erase(times.begin(), kept.base());
        times.resize(m_reading.spend(times.size(), sizeof(glm::mat4)) ? times.size() : 0);
        return times;
    }

    [[nodiscard]] float secondsAt(double time) const { return static_cast<float>(time - m_start); }

    /// Returns the curves on which a node's transform depends: its own, and any inherited scale's.
    [[nodiscard]] std::vector<const PropertyCurves*> curvesMoving(int node) const {
        std::vector<const PropertyCurves*> found;
        for (int each = node; each > 0; each = m_nodes[each].parent) {
            for (const auto& [member, curves] : m_animated[each]) {
                if (each == node || member == &TransformProperties::scaling) {
                    found.push_back(curves);
                }
            }
            if (m_nodes[each].properties.inheritance == TransformProperties::Inheritance::Whole) {
                break;
            }
        }
        return found;
    }

    void sampleTransform(const std::vector<double>& times, NodeMotion& motion) const {
        std::vector<LocalTransform> samples;
        samples.reserve(times.size());
        for (const double time : times) {
            samples.push_back(localTransformOf(m_nodes, motion.node, [&](int node) {
                TransformProperties properties = m_nodes[node].properties;
                for (const auto& [member, curves] : m_animated[node]) {
                    properties.*member = curves->at(time, properties.*member);
                }
                return properties;
            }));
        }
        const bool isSheared = std::ranges::any_of(samples, &LocalTransform::isSheared);
        for (std::size_t index = 0; index < times.size(); ++index) {
            isSheared ? motion.matrix.add(secondsAt(times[index]), samples[index].matrix())
                      : addKey(motion, secondsAt(times[index]), samples[index].transform());
        }
        motion.translation.dropRepeatedKeys();
        motion.rotation.dropRepeatedKeys();
        motion.scale.dropRepeatedKeys();
        motion.matrix.dropRepeatedKeys();
    }

    /// Returns whether a node and all of its groups are visible, or an empty track if they always
    /// are.
    Track<float> visibilityOf(int node) {
        std::vector<const PropertyCurves*> switches;
        for (; node > 0; node = m_nodes[node].parent) {
            const Object& object = *m_nodes[node].object;
            if (const PropertyCurves* curves = curvesOf(object, "Visibility");
                curves && object.subtype() != "LimbNode") {
                switches.push_back(curves);
            }
        }
        Track<float> shown{{}, {}, Interpolation::Step};
        for (const double time : timesOf(switches)) {
            const auto isOn = [time](const PropertyCurves* each) {
                return each->at(time, glm::dvec3(1)).x > 0;
            };
            shown.add(secondsAt(time), std::ranges::all_of(switches, isOn) ? 1 : 0);
        }
        shown.dropRepeatedKeys();
        return shown.values == std::vector{1.0F} ? Track<float>() : shown;
    }

    void addMotion(int node, bool hasMesh, Clip& clip) {
        NodeMotion motion{node};
        const std::vector<const PropertyCurves*> moving = curvesMoving(node);
        if (!moving.empty()) {
            sampleTransform(timesOf(moving), motion);
        }
        motion.shown = hasMesh ? visibilityOf(node) : Track<float>();
        if (!moving.empty() || !motion.shown.times.empty()) {
            clip.motions.push_back(std::move(motion));
        }
    }

    void addMorphs(int node, const Geometry& geometry, Clip& clip) {
        for (int index = 0; index < std::ssize(geometry.shapes); ++index) {
            const BlendShape& shape = geometry.shapes[index];
            if (const PropertyCurves* percent = curvesOf(*shape.channel, "DeformPercent")) {
                Track<float>& weight = clip.morphs.emplace_back(MorphMotion{node, index}).weight;
                for (const double time : timesOf({percent})) {
                    weight.add(secondsAt(time), shape.weightAt(percent->at(time, glm::dvec3(0)).x));
                }
                weight.dropRepeatedKeys();
            }
        }
    }

    const Object& m_stack;
    double m_ticksPerSecond;
    const std::vector<SceneNode>& m_nodes;
    Reading& m_reading;
    std::set<const Object*> m_layer;                  ///< The curve nodes that play.
    std::map<const Object*, PropertyCurves> m_curves; ///< By curve node.
    std::vector<Animated> m_animated;                 ///< By node.
    double m_firstKey = std::numeric_limits<double>::max();
    double m_lastKey = std::numeric_limits<double>::lowest();
    double m_start = 0;
    double m_end = 0;
    double m_frame = 0;   ///< The seconds between frames.
    double m_spacing = 0; ///< The seconds between samples.
};

} // namespace

std::vector<Clip> readTakes(const Objects& objects, const std::vector<SceneNode>& nodes,
                            const Geometries& geometries, Reading& reading) {
    std::vector<Clip> clips;
    for (const Object* stack : objects.all("AnimationStack")) {
        Clip clip = TakeReader(*stack, objects.ticksPerSecond, nodes, reading)
                        .read(geometries, frameRateOf(objects.scene));
        if (!clip.motions.empty() || !clip.morphs.empty()) {
            clips.push_back(std::move(clip));
        }
    }
    return clips;
}

} // namespace sandtable::models::fbx
