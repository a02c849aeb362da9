#include "editors/curves/signal_board.h"

#include "editors/common/widgets/widgets.h"

#include <QBoxLayout>
#include <QLabel>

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
                signal = {*number, signal.curves << evaluator.curve.name, std::min(signal.low, low),
                          std::max(signal.high, high)};
            }
        }
    }
    for (const Signal* signal :
         editor.set() ? editor.set()->all<Signal>() : std::vector<const Signal*>()) {
        found.try_emplace(*signal->number, SignalInUse{*signal->number});
    }
    return found;
}

} // namespace

SignalBoard::SignalBoard(Workbench& bench, CurveEditorState& editor)
    : m_bench(bench), m_editor(editor),
      m_empty(makeLabel("muted", tr("Each signal that a curve follows gets a slider here."))) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    m_empty->setMargin(10);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_empty);
    column->addStretch();
    connect(&editor, &CurveEditorState::changed, this, &SignalBoard::refresh);
    connect(&editor, &CurveEditorState::moved, this, [this] {
        for (SignalRow* row : m_rows) {
            if (!row->isHidden()) {
                row->showValue();
            }
        }
    });
}

void SignalBoard::refresh() {
    const std::optional<int> currentSignal =
        m_editor.evaluator() ? m_editor.evaluator()->signalNumbers[0] : std::nullopt;
    std::size_t used = 0;
    for (const auto& [number, signal] : signalsInUse(m_editor)) {
        if (used == m_rows.size()) {
            static_cast<QBoxLayout*>(widget()->layout())
                ->insertWidget(static_cast<int>(used),
                               m_rows.emplace_back(new SignalRow(m_bench, m_editor)));
        }
        SignalRow* row = m_rows[used++];
        row->showSignal(signal, number == currentSignal);
        row->show();
        if (number == currentSignal && m_scrolledTo != currentSignal) {
            QTimer::singleShot(0, row, [this, row] { ensureWidgetVisible(row, 0, 0); });
        }
    }
    m_scrolledTo = currentSignal;
    for (SignalRow* spare : std::span(m_rows).subspan(used)) {
        spare->hide();
    }
    m_empty->setVisible(used == 0);
}

} // namespace sandtable::editors
