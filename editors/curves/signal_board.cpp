#include "editors/curves/signal_board.h"

#include "editors/common/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace sandtable {
namespace {

std::map<int, SignalInUse> signalsInUse(const CurveDesk& desk) {
    std::map<int, SignalInUse> found;
    for (const Response& response : desk.mechanism().responses) {
        const auto [low, high] =
            response.type == CurveType::MaterialRgb ? std::pair(0.0F, 7.0F) : response.span();
        for (const std::optional<int> number : response.signalNumbers) {
            if (number) {
                SignalInUse& signal =
                    found.try_emplace(*number, SignalInUse{*number, {}, low, high}).first->second;
                signal = {*number, signal.curves << response.curve.name, std::min(signal.low, low),
                          std::max(signal.high, high)};
            }
        }
    }
    for (const Signal* signal :
         desk.set() ? desk.set()->all<Signal>() : std::vector<const Signal*>()) {
        found.try_emplace(*signal->number, SignalInUse{*signal->number});
    }
    return found;
}

} // namespace

SignalBoard::SignalBoard(Workbench& bench, CurveDesk& desk)
    : m_bench(bench), m_desk(desk),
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
    connect(&desk, &CurveDesk::changed, this, &SignalBoard::refresh);
    connect(&desk, &CurveDesk::moved, this, [this] {
        for (SignalRow* row : m_rows) {
            if (!row->isHidden()) {
                row->showValue();
            }
        }
    });
}

void SignalBoard::refresh() {
    const std::optional<int> inHand =
        m_desk.response() ? m_desk.response()->signalNumbers[0] : std::nullopt;
    std::size_t used = 0;
    for (const auto& [number, signal] : signalsInUse(m_desk)) {
        if (used == m_rows.size()) {
            static_cast<QBoxLayout*>(widget()->layout())
                ->insertWidget(static_cast<int>(used),
                               m_rows.emplace_back(new SignalRow(m_bench, m_desk)));
        }
        SignalRow* row = m_rows[used++];
        row->showSignal(signal, number == inHand);
        row->show();
        if (number == inHand && m_revealed != inHand) {
            QTimer::singleShot(0, row, [this, row] { ensureWidgetVisible(row, 0, 0); });
        }
    }
    m_revealed = inHand;
    for (SignalRow* spare : std::span(m_rows).subspan(used)) {
        spare->hide();
    }
    m_empty->setVisible(used == 0);
}

} // namespace sandtable
