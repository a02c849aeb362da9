#include "editors/curves/signal_board.h"

#include "editors/common/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollBar>

namespace sandtable::editors {
namespace {

std::map<int, SignalInUse> signalsInUse(const CurveEditorState& editor) {
    std::map<int, SignalInUse> found;
    for (const CurveEvaluator& evaluator : editor.mechanism().evaluators) {
        const auto [low, high] =
            evaluator.type == CurveType::MaterialRgb ? std::pair(0.0F, 7.0F) : evaluator.span();
        for (const std::optional<int> number : evaluator.signalNumbers) {
            if (number) {
                SignalInUse& signal =
                    found.try_emplace(*number, SignalInUse{*number, {}, low, high}).first->second;
                signal.curves << evaluator.curve.name;
                signal.low = std::min(signal.low, low);
                signal.high = std::max(signal.high, high);
            }
        }
    }
    for (const Signal* signal :
         editor.set() ? editor.set()->all<Signal>() : std::vector<const Signal*>()) {
        found.try_emplace(*signal->number, SignalInUse{*signal->number}).first->second.name =
            signal->name;
    }
    return found;
}

bool isFoundBy(const SignalInUse& signal, const QString& text) {
    return QString::number(signal.number) == text ||
           signal.name.contains(text, Qt::CaseInsensitive) ||
           !signal.curves.filter(text, Qt::CaseInsensitive).isEmpty();
}

} // namespace

SignalBoard::SignalBoard(Workbench& bench, CurveEditorState& editor)
    : m_bench(bench), m_editor(editor), m_filter(makeFilter("signalFilter")),
      m_empty(makeLabel("muted")), m_area(new QScrollArea) {
    m_filter->setPlaceholderText(tr("Number, name or part"));
    m_area->setWidget(new QWidget);
    m_area->setWidgetResizable(true);
    m_area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_area->setFocusPolicy(Qt::NoFocus);
    m_empty->setMargin(6);
    addRow();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 0, 0);
    column->setSpacing(2);
    column->addWidget(m_filter);
    column->addWidget(m_empty);
    column->addWidget(m_area, 1);
    connect(m_filter, &QLineEdit::textChanged, this, &SignalBoard::refresh);
    connect(m_area->verticalScrollBar(), &QScrollBar::actionTriggered, this, finishTyping);
    connect(m_area->verticalScrollBar(), &QScrollBar::valueChanged, this, &SignalBoard::placeRows);
    connect(&editor, &CurveEditorState::changed, this, &SignalBoard::refresh);
    connect(&editor, &CurveEditorState::moved, this, [this] {
        for (SignalRow* row : m_rows) {
            if (!row->isHidden()) {
                row->showValue();
            }
        }
    });
}

std::optional<int> SignalBoard::currentSignal() const {
    return m_editor.evaluator() ? m_editor.evaluator()->signalNumbers[0] : std::nullopt;
}

void SignalBoard::addRow() {
    m_rows.push_back(new SignalRow(m_bench, m_editor));
    m_rows.back()->setParent(m_area->widget());
    m_rows.back()->hide();
}

void SignalBoard::refresh() {
    const QString text = m_filter->text().trimmed();
    m_signals.clear();
    for (auto& [number, signal] : signalsInUse(m_editor)) {
        if (text.isEmpty() || isFoundBy(signal, text)) {
            m_signals.push_back(std::move(signal));
        }
    }
    m_empty->setText(text.isEmpty() ? tr("Each signal that a curve follows gets a slider here.")
                                    : tr("No signal matches."));
    m_empty->setVisible(m_signals.empty());
    const auto height =
        static_cast<int>(std::min<qsizetype>(QWIDGETSIZE_MAX, std::ssize(m_signals) * rowHeight()));
    m_area->widget()->setMinimumHeight(height);
    m_area->widget()->resize(m_area->viewport()->size().expandedTo({0, height}));
    const std::optional<int> current = currentSignal();
    const std::optional<int> place =
        indexOf(m_signals, [&](const SignalInUse& each) { return each.number == current; });
    if (std::exchange(m_scrolledTo, current) != current && place) {
        m_area->ensureVisible(0, *place * rowHeight() + rowHeight() / 2, 0, rowHeight() / 2);
    }
    placeRows();
}

void SignalBoard::placeRows() {
    if (!m_editor.set()) {
        m_signals.clear();
    }
    constexpr int spareRows = 8;
    const auto count = static_cast<int>(m_signals.size());
    while (std::ssize(m_rows) < std::min(count, height() / rowHeight() + spareRows)) {
        addRow();
    }
    const auto rows = static_cast<int>(m_rows.size());
    const int first = std::clamp(m_area->verticalScrollBar()->value() / rowHeight() - 1, 0,
                                 std::max(0, count - rows));
    for (int place = first; place < first + rows; ++place) {
        // A signal keeps its row for as long as it is in view.
        SignalRow& row = *m_rows[place % rows];
        row.setVisible(place < count);
        if (place < count) {
            row.setGeometry(0, place * rowHeight(), m_area->maximumViewportSize().width(),
                            rowHeight());
            row.showSignal(m_signals[place], m_signals[place].number == currentSignal());
            row.showValue();
        }
    }
}

} // namespace sandtable::editors
