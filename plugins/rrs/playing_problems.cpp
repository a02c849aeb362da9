#include "plugins/rrs/playing_problems.h"

#include "model/core/record_tree.h"
#include "model/core/text.h"
#include "model/curves/mechanism.h"

namespace sandtable::rrs {
namespace {

Fix valueFix(const QString& value) {
    return {Text::tr("Use %1").arg(value), value};
}

template <class Edit> Fix editFix(const QString& label, Edit edit) {
    return {.label = label, .edit = [edit](Record& curve) { edit(static_cast<Curve&>(curve)); }};
}

/// Negates the curve's axis and values, which turns a falling curve into a rising one with the same
/// motion.
void reverse(Curve& curve) {
    curve.axis.set(-*curve.axis + 0.0);
    for (const KeyPoint* point : curve.all<KeyPoint>()) {
        changeRecord(curve, point->id, [value = -*point->value + 0.0](Record& each) {
            static_cast<KeyPoint&>(each).value.set(value);
        });
    }
}

class PlayingCheck {
public:
    explicit PlayingCheck(const CurveEvaluator& evaluator)
        : m_evaluator(evaluator), m_curve(evaluator.curve), m_points(evaluator.points),
          m_isLegacy(evaluator.engine == Engine::Legacy) {}

    void checkSignal() {
        if (*m_curve.signal < 0 || (m_isLegacy && *m_curve.signal >= legacySignals)) {
            warn("signal",
                 m_isLegacy ? Text::tr("Legacy has signals 0 to 499 only, and reads stray memory "
                                       "for any other; use a lower number")
                            : Text::tr("a negative signal always reads as 0; use another number"));
        }
    }

    void checkDuration() {
        const float rate = m_evaluator.duration;
        if (m_evaluator.type == CurveType::Visible ||
            (!m_isLegacy && m_curve.fixedSignal.isSet())) {
            return;
        }
        if (m_isLegacy && m_evaluator.type == CurveType::Model) {
            if (m_curve.seconds.isSet() && *m_curve.seconds < longestLegacyFrame / 2) {
                warn("time", Text::tr("so short a Time makes the animation diverge; raise it"),
                     valueFix("1"));
            }
        } else if (rate <= 0) {
            warn("duration",
                 rate == 0 ? Text::tr("with a Duration of 0 nothing moves; give it one")
                           : Text::tr("a negative Duration diverges; make it positive"),
                 valueFix("10"));
        } else if (m_isLegacy && rate * longestLegacyFrame > 2) {
            warn("duration",
                 Text::tr("under Legacy a Duration of %1 diverges between 25 and %2 frames a "
                          "second; lower it")
                     .arg(rate)
                     .arg(rate / 2),
                 valueFix("25"));
        }
    }

    void checkAxis() {
        if (!m_curve.isMotion()) {
            return;
        }
        const double length = glm::length(*m_curve.axis);
        if (m_evaluator.axis == glm::vec3(0)) {
            warn("axis",
                 m_isLegacy || !m_curve.axis.isSet()
                     ? Text::tr("the axis is zero, so nothing moves; choose one")
                     : Text::tr("the axis is zero, which makes Current lose the part; choose one"),
                 valueFix("0 0 1"));
        } else if (m_evaluator.type == CurveType::Translation && std::abs(length - 1) > 0.002) {
            const QString unit = vectorText(glm::round(*m_curve.axis / length * 1e4) / 1e4 + 0.0);
            warn("axis",
                 Text::tr("the axis is %1 long, which scales the travel under Legacy but "
                          "not under Current; make it 1")

                     .arg(length, 0, 'g', 3),
                 valueFix(unit));
        }
    }

    void checkPoints() {
        const bool needsPoints =
            m_curve.isMotion() || (m_isLegacy && usesKeyPoints(m_evaluator.type));
        if (!usesKeyPoints(m_evaluator.type) || (m_points.empty() && !needsPoints)) {
            return;
        }
        const auto isNoLater = [](const CurveEvaluator::Point& a, const CurveEvaluator::Point& b) {
            return b.param - a.param < 1e-6F;
        };
        if (m_points.size() < 2) {
            warn({},
                 m_curve.isMotion()
                     ? Text::tr("with fewer than two points the part never moves; add some")
                     : Text::tr("with fewer than two points the brightness never changes, and "
                                "under Legacy it is black; add some"),
                 editFix(Text::tr("Add points"), [](Curve& curve) {
                     const double top = *curve.kind == CurveType::Rotation ? 90 : 1;
                     for (const double param : {0.0, 1.0}) {
                         const auto points = curve.all<KeyPoint>();
                         if (points.empty() || (points.size() == 1 && *points[0]->param != param)) {
                             curve.setPoint(param, param * top);
                         }
                     }
                 }));
        } else if (!m_curve.isSorted()) {
            warn({},
                 Text::tr("the points are not in order of Param, and the game does not sort them, "
                          "so it passes some over"),
                 editFix(Text::tr("Sort"), std::mem_fn(&Curve::sortPoints)));
        } else if (isNoLater(m_points[0], m_points[1]) ||
                   isNoLater(m_points.end()[-2], m_points.back())) {
            warn({}, Text::tr("the points at one end share a Param, so beyond them Legacy gives 0; "
                              "move one of them"));
        } else {
            checkLimits();
        }
    }

    Diagnostics problems;

private:
    void warn(const QString& field, const QString& message, const std::optional<Fix>& fix = {}) {
        problems.push_back(warningAt(m_curve.id, field, message, fix));
    }

    /// Warns of points that the engines' clamping would change. They clamp a motion between its
    /// first value and its last, and assume that the last is higher.
    void checkLimits() {
        const bool isLimited =
            m_evaluator.type == CurveType::Translation ||
            (m_evaluator.type == CurveType::Rotation && m_isLegacy && !*m_curve.infinity);
        const auto [low, high] = std::ranges::minmax(m_points, {}, &CurveEvaluator::Point::value);
        if (!isLimited) {
            return;
        }
        if (m_points.back().value < m_points.front().value) {
            warn({},
                 Text::tr("the curve falls, so the game jumps between its ends; make it rise, and "
                          "turn the axis round"),
                 editFix(Text::tr("Turn round"), reverse));
        } else if (low.value < m_points.front().value || high.value > m_points.back().value) {
            warn({}, Text::tr("the game cuts off whatever lies outside the first and the last "
                              "value; keep the points between them"));
        }
    }

    const CurveEvaluator& m_evaluator;
    const Curve& m_curve;
    const std::vector<CurveEvaluator::Point>& m_points;
    bool m_isLegacy;
};

} // namespace

Diagnostics problemsOfSet(const CurveSet& set) {
    if (*set.engine == Engine::Legacy && static_cast<float>(1 / *set.fps) > longestLegacyFrame) {
        return {warningAt(set.id, "fps",
                          Text::tr("under 25 frames a second Legacy moves nothing; raise the rate"),
                          valueFix("60"))};
    }
    return {};
}

Diagnostics problemsOfPlaying(const CurveEvaluator& evaluator) {
    PlayingCheck check(evaluator);
    check.checkSignal();
    check.checkDuration();
    check.checkAxis();
    check.checkPoints();
    return check.problems;
}

} // namespace sandtable::rrs
