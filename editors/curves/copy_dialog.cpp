#include "editors/curves/copy_dialog.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"
#include "model/curves/presets.h"
#include "model/curves/vehicle_files.h"

#include <QCollator>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTreeWidget>

namespace sandtable::editors {
namespace {

/// Returns the names of the transform nodes that have no curve, with Wheel-2 before Wheel-10.
QStringList freeNodes(const CurveEditorState& editor) {
    QStringList names;
    for (const ModelPtr& model : editor.mechanism().models) {
        for (const Node& node : model->nodes) {
            if (node.isTransform && !node.name.isEmpty() &&
                !pluginBehaviour<VehicleFiles>().isHelperNode(node.name) &&
                !editor.set()->child(Curve::recordType(), node.name)) {
                names << node.name;
            }
        }
    }
    names.removeDuplicates();
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(names, order);
    return names;
}

QString withoutNumbers(QString name) {
    return name.remove(QRegularExpression(R"([\d.]+)"));
}

class CopyDialog : public QDialog {
public:
    CopyDialog(const CurveEditorState& editor, QWidget* window)
        : QDialog(window), m_list(makeList("copyNodes")), m_firstSignal(new QSpinBox) {
        const Curve& curve = *editor.curve();
        setWindowTitle(Text::tr("Copy %1 To").arg(curve.name));
        for (const QString& name : freeNodes(editor)) {
            auto* item = new QTreeWidgetItem(m_list, {name});
            item->setCheckState(0, withoutNumbers(name) == withoutNumbers(curve.name)
                                       ? Qt::Checked
                                       : Qt::Unchecked);
        }
        m_firstSignal->setRange(0, 1'000'000);
        m_firstSignal->setValue(*curve.signal + 1);
        QLineEdit* filter = makeFilter("copyFilter");
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* form = new QFormLayout(this);
        form->addRow(makeLabel("muted", Text::tr("Tick the nodes. Each gets the next signal.")));
        form->addRow(filter);
        form->addRow(m_list);
        form->addRow(Text::tr("First signal"), m_firstSignal);
        form->addRow(buttons);
        resize(340, 420);

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(filter, &QLineEdit::textChanged, this, [this](const QString& text) {
            for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
                (*item)->setHidden(!(*item)->text(0).contains(text, Qt::CaseInsensitive));
            }
        });
        connect(m_list, &QTreeWidget::itemChanged, this, [this] { assignSignals(); });
        connect(m_firstSignal, &QSpinBox::valueChanged, this, [this] { assignSignals(); });
        assignSignals();
    }

    /// The name of each ticked node, with the signal that it gets.
    std::vector<std::pair<QString, int>> chosen;

private:
    void assignSignals() {
        const QSignalBlocker quiet(m_list);
        chosen.clear();
        for (QTreeWidgetItemIterator item(m_list); *item; ++item) {
            const int signal = m_firstSignal->value() + static_cast<int>(chosen.size());
            const bool isTicked = (*item)->checkState(0) == Qt::Checked;
            setRow(**item, (*item)->text(0),
                   isTicked ? Text::tr("signal %1").arg(signal) : QString());
            if (isTicked) {
                chosen.emplace_back((*item)->text(0), signal);
            }
        }
    }

    QTreeWidget* m_list;
    QSpinBox* m_firstSignal;
};

} // namespace

void askToCopyCurve(Workbench& bench, const CurveEditorState& editor, QWidget* window) {
    const Curve curve = *editor.curve();
    CopyDialog dialog(editor, window);
    if (dialog.exec() == QDialog::Accepted && editor.set()) {
        bench.document.transact(Text::tr("Copy Curve"), editor.changeSet([&](CurveSet& set) {
            for (const auto& [node, signal] : dialog.chosen) {
                set.children.push_back(copyFor(curve, node, signal));
            }
        }));
    }
}

} // namespace sandtable::editors
