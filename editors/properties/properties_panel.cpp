#include "editors/properties/properties_panel.h"

#include "editors/common/widgets/widgets.h"
#include "editors/properties/record_form.h"

#include <QBoxLayout>
#include <QLabel>

namespace sandtable::editors {

PropertiesPanel::PropertiesPanel(Workbench& bench)
    : m_bench(bench),
      m_mixedKinds(makeLabel("muted", tr("Records of several kinds are selected. Select one kind "
                                         "to edit its fields."))) {
    setWidget(new QWidget);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(fontMetrics().averageCharWidth() * 40);
    auto* layout = new QVBoxLayout(widget());
    layout->setContentsMargins({});
    layout->addWidget(m_mixedKinds);
    m_mixedKinds->setMargin(12);
    m_mixedKinds->setAlignment(Qt::AlignTop);

    // Half-typed text belongs to the records that were selected when it was typed.
    connect(&bench.selection, &Selection::changed, this, finishTyping);
    bench.follow(this, [this] { refresh(); });
    connect(&bench, &Workbench::fieldWanted, this, [this](const QString& key) {
        if (QWidget* row = m_shown ? m_shown->focusField(key) : nullptr) {
            widget()->adjustSize();
            ensureWidgetVisible(row);
        }
    });
}

void PropertiesPanel::refresh() {
    std::vector<const Record*> records = m_bench.selected();
    if (records.empty()) {
        records = {&m_bench.project()};
    }
    const RecordType& type = records.front()->type();
    const bool isOneKind =
        std::ranges::all_of(records, [&](const Record* each) { return &each->type() == &type; });
    RecordForm*& form = m_forms[&type];
    if (!form) {
        form = new RecordForm(m_bench, type);
        widget()->layout()->addWidget(form);
    }
    m_shown = isOneKind ? form : nullptr;
    if (m_shown) {
        m_shown->showRecords(records);
    }
    for (const auto& [kind, each] : m_forms) {
        if (each != m_shown && each->isAncestorOf(focusWidget())) {
            focusWidget()->clearFocus(); // Otherwise Qt would focus a field of the next form.
        }
        each->setVisible(each == m_shown);
    }
    m_mixedKinds->setVisible(!m_shown);
}

} // namespace sandtable::editors
