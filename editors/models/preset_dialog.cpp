#include "editors/models/preset_dialog.h"

#include "editors/common/widgets/widgets.h"
#include "model/core/text.h"

#include <QButtonGroup>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>

namespace sandtable::editors {

std::optional<UnitPreset> askForPreset(QWidget* parent, const QString& title,
                                       UnitPreset likeliest) {
    QDialog dialog(parent);
    dialog.setObjectName("presetDialog");
    dialog.setWindowTitle(title);
    auto* rows = new QFormLayout(&dialog);
    rows->setHorizontalSpacing(24);
    rows->addRow(
        makeLabel("", Text::tr("How does this unit fight? Each value can be changed later.")));
    QButtonGroup choices;
    for (const UnitPresetInfo& info : unitPresets()) {
        auto* choice = new QRadioButton(info.label);
        choice->setObjectName(info.key);
        choices.addButton(choice, static_cast<int>(info.preset));
        QLabel* help = makeLabel("muted", info.help);
        help->setWordWrap(false);
        rows->addRow(choice, help);
    }
    choices.button(static_cast<int>(likeliest))->setChecked(true);
    choices.checkedButton()->setFocus();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    rows->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted
               ? std::optional(static_cast<UnitPreset>(choices.checkedId()))
               : std::nullopt;
}

} // namespace sandtable::editors
