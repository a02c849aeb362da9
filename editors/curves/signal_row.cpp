#include "editors/curves/signal_row.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/value_edit.h"
#include "editors/common/widgets/widgets.h"
#include "editors/curves/digits.h"
#include "model/core/arithmetic.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QWheelEvent>

namespace sandtable::editors {
namespace {

constexpr int sliderSteps = 200;

/// A slider that ignores the mouse wheel, so that the wheel scrolls the list of signals.
class Slider : public QSlider {
public:
    Slider() : QSlider(Qt::Horizontal) {}

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

const Field& fieldOf(const char* key) {
    return *Signal::recordType().field(key);
}

} // namespace

SignalRow::SignalRow(Workbench& bench, CurveEditorState& editor)
    : m_bench(bench), m_editor(editor), m_number(new QLabel), m_name(new ValueEdit),
      m_drive(makeDropDown()), m_slider(new Slider), m_value(new ValueEdit) {
    m_number->setMinimumWidth(fontMetrics().horizontalAdvance("000"));
    for (const Choice& choice : fieldOf("drive").choices) {
        m_drive->addItem(choice.label);
    }
    m_drive->setToolTip(
        tr("What drives it. A ramp, sine, step, recording or wheel plays along the timeline."));
    m_number->setToolTip(tr("Click to select its curve, and again for the next"));
    connect(m_number, &QLabel::linkActivated, this, &SignalRow::selectNextCurve,
            Qt::QueuedConnection);
    m_slider->setRange(0, sliderSteps);
    m_name->setAccessibleName(tr("Name"));
    m_drive->setAccessibleName(fieldOf("drive").label);
    m_slider->setAccessibleName(fieldOf("value").label);
    m_value->setAccessibleName(fieldOf("value").label);
    m_slider->setFocusPolicy(Qt::TabFocus);
    for (QWidget* narrow : std::initializer_list<QWidget*>{m_drive, m_value}) {
        narrow->setFixedWidth(fontMetrics().averageCharWidth() * 11);
    }
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 4, 4, 4);
    grid->setSpacing(3);
    grid->addWidget(m_number, 0, 0);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_drive, 0, 2);
    grid->addWidget(m_slider, 1, 0, 1, 2);
    grid->addWidget(m_value, 1, 2);

    connect(m_name, &ValueEdit::entered, this, [this](const QString& text) {
        if (isPrintable(text)) {
            m_bench.document.transact(
                tr("Name Signal"), change([&](Signal& signal) { signal.name = text.trimmed(); }));
        }
    });
    connect(m_drive, &QComboBox::activated, this,
            [this](int index) { chooseDrive(static_cast<Drive>(index)); });
    connect(m_value, &ValueEdit::entered, this, [this](const QString& text) {
        if (const Result<FieldValue> value = parseTyped(fieldOf("value"), text)) {
            m_bench.document.transact(tr("Set Signal"), setTo(std::get<double>(*value)));
        } else {
            emit m_bench.announced(sentence(value.error().message));
        }
    });
    connect(m_slider, &QSlider::sliderPressed, this, [this] {
        m_drag.emplace(m_bench.document, tr("Set Signal %1").arg(m_signal.number),
                       StepMerging::WithLast);
    });
    connect(m_slider, &QSlider::actionTriggered, this,
            [this] { slide(m_slider->sliderPosition()); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] {
        m_drag->commit();
        m_drag.reset();
    });
}

Edit SignalRow::change(const std::function<void(Signal&)>& change) const {
    return m_editor.changeSet(
        [number = m_signal.number, change](CurveSet& set) { set.changeSignal(number, change); });
}

/// Returns an edit that sets the signal's value, and resets its drive to the slider.
Edit SignalRow::setTo(double value) const {
    return change([value](Signal& signal) {
        signal.drive = Signal().drive;
        signal.value.set(value);
    });
}

void SignalRow::selectNextCurve() {
    const qsizetype current =
        m_editor.curve() ? m_signal.curves.indexOf(m_editor.curve()->name) : -1;
    const QString name = m_signal.curves.value(current + 1, m_signal.curves.value(0));
    if (const Record* curve =
            m_editor.set() ? m_editor.set()->child(Curve::recordType(), name) : nullptr) {
        m_bench.selection.select({curve->id});
    }
}

void SignalRow::slide(int position) {
    const double value = roundToDigits(std::lerp<double>(
        m_signal.low, m_signal.high, static_cast<double>(position) / sliderSteps));
    const Edit edit = setTo(value);
    m_drag ? m_drag->update(edit)
           : m_bench.document.transact(tr("Set Signal %1").arg(m_signal.number), edit,
                                       StepMerging::WithLast);
}

/// Sets the signal's drive, and selects the signal so that the form shows the drive's settings.
void SignalRow::chooseDrive(Drive drive) {
    const Signal* before = findSignal(*m_editor.set(), m_signal.number);
    const bool needsFile = drive == Drive::Recording && !(before && before->file.isSet());
    const QString file = needsFile ? askForFile(window(), tr("Recording"),
                                                tr("Tables (%1)").arg(fieldOf("file").filePatterns))
                                   : QString();
    RecordId id = RecordId::None;
    m_bench.document.transact(tr("Drive Signal"), change([&](Signal& signal) {
                                  id = signal.id;
                                  signal.drive.set(drive);
                                  if (!file.isEmpty()) {
                                      signal.file.set({file});
                                  } else if (drive != Drive::Slider && drive != Drive::Recording &&
                                             drive != Drive::Wheel && !signal.to.isSet()) {
                                      signal.from.set(roundToDigits(m_signal.low));
                                      signal.to.set(roundToDigits(m_signal.high));
                                      signal.start.set(1);
                                  }
                              }));
    m_bench.selection.select({id});
}

void SignalRow::showSignal(const SignalInUse& signal, bool isCurrent) {
    m_signal = signal;
    const Signal* record = findSignal(*m_editor.set(), signal.number);
    const Drive drive = record ? *record->drive : Drive::Slider;
    const QString number = QString::number(signal.number);
    m_number->setText(QString("<a href='curve' style='color:%1'>%2</a>")
                          .arg(palette().color(isCurrent ? QPalette::Link : QPalette::Text).name(),
                               isCurrent ? "<b>" + number + "</b>" : number));
    m_number->setObjectName("signalNumber" + number);
    m_name->setPlaceholderText(signal.curves.value(0));
    m_name->setToolTip(
        plainTip(tr("Its name, for the C++ header. It moves: %1").arg(signal.curves.join(", "))));
    m_name->setValue(record ? record->name : QString());
    m_drive->setCurrentIndex(static_cast<int>(drive));

    m_name->setObjectName("signalName" + number);
    m_drive->setObjectName("signalDrive" + number);
    m_slider->setObjectName("signalSlider" + number);
    m_value->setObjectName("signalValue" + number);
}

void SignalRow::showValue() {
    const float value = m_editor.signalValue(m_signal.number);
    m_value->setValue(QString::number(
        value, 'g', m_drive->currentIndex() == static_cast<int>(Drive::Slider) ? 6 : 3));
    if (!m_slider->isSliderDown()) {
        m_slider->setValue(
            qRound(sliderSteps * std::clamp((value - m_signal.low) / (m_signal.high - m_signal.low),
                                            0.0F, 1.0F)));
    }
}

} // namespace sandtable::editors
