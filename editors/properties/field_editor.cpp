#include "editors/properties/field_editor.h"

#include "editors/common/dialogs/file_dialogs.h"
#include "editors/common/widgets/suggestions.h"
#include "editors/common/widgets/theme.h"
#include "editors/common/widgets/value_edit.h"
#include "editors/common/widgets/widgets.h"
#include "model/core/color.h"
#include "model/core/files.h"
#include "model/core/record_type.h"

#include <QAction>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QEvent>
#include <QHBoxLayout>

namespace sandtable::editors {
namespace {

class FlagEditor : public FieldEditor {
public:
    explicit FlagEditor(const Field& field, QCheckBox* box = new QCheckBox)
        : FieldEditor(field, box), m_box(box) {
        connect(box, &QCheckBox::clicked, this, [this](bool on) { emit entered(fieldText(on)); });
    }

protected:
    void display(const FieldState& state, const Record& /*project*/) override {
        const bool isMixed = state.origin == FieldState::Origin::Mixed;
        m_box->setTristate(isMixed);
        m_box->setCheckState(isMixed                         ? Qt::PartiallyChecked
                             : state.text == fieldText(true) ? Qt::Checked
                                                             : Qt::Unchecked);
    }

private:
    QCheckBox* m_box;
};

/// A drop-down for choices, references, texts from a fixed list, and flags that may be unset.
class ListEditor : public FieldEditor {
public:
    explicit ListEditor(const Field& field, QComboBox* box = makeDropDown())
        : FieldEditor(field, box), m_box(box) {
        connect(box, &QComboBox::activated, this,
                [this](int index) { emit entered(m_box->itemData(index).toString()); });
    }

protected:
    void display(const FieldState& state, const Record& project) override {
        std::vector<Choice> choices =
            m_field.kind != FieldKind::Flag
                ? m_field.choices
                : std::vector<Choice>{{fieldText(true), FieldEditor::tr("Yes")},
                                      {fieldText(false), FieldEditor::tr("No")}};
        if (!state.hint.whenUnset.isEmpty()) {
            choices.insert(choices.begin(), {{}, state.hint.whenUnset});
        }
        for (const QString& option : state.hint.options) {
            choices.push_back({option, option});
        }
        if (m_field.target) {
            for (const Record* record : project.all(m_field.target())) {
                choices.push_back({record->name, record->name});
            }
        }
        if (std::ranges::find(choices, state.text, &Choice::key) == choices.end() &&
            !state.text.isEmpty()) {
            choices.push_back({state.text, FieldEditor::tr("%1 (missing)").arg(state.text)});
        }
        if (choices != m_choices) {
            m_choices = choices;
            m_box->clear();
            for (const Choice& choice : choices) {
                m_box->addItem(choice.label, choice.key);
            }
        }
        m_box->setPlaceholderText(placeholder(state));
        m_box->setCurrentIndex(
            state.origin == FieldState::Origin::Mixed ? -1 : m_box->findData(state.text));
    }

private:
    QComboBox* m_box;
    std::vector<Choice> m_choices;
};

/// A line edit for numbers, and the base class for other values that can be typed.
class TextEditor : public FieldEditor {
public:
    explicit TextEditor(const Field& field, ValueEdit* edit = new ValueEdit)
        : FieldEditor(field, edit), m_edit(edit) {
        edit->setUnit(field.unit);
        connect(edit, &ValueEdit::entered, this, &FieldEditor::entered);
        connect(edit, &ValueEdit::nudged, this, &FieldEditor::nudged);
    }

protected:
    void display(const FieldState& state, const Record& /*project*/) override {
        m_edit->setPlaceholderText(placeholder(state));
        m_edit->setValue(state.text);
        suggest(*m_edit, state.hint.options);
    }

    ValueEdit* m_edit;
};

class ColorEditor : public TextEditor {
public:
    explicit ColorEditor(const Field& field)
        : TextEditor(field),
          m_swatch(makeAction(this, {"pickColor", FieldEditor::tr("Choose a colour")},
                              [this] { pick(); })) {
        m_edit->addAction(m_swatch, QLineEdit::LeadingPosition);
    }

protected:
    void display(const FieldState& state, const Record& project) override {
        TextEditor::display(state, project);
        const QColor color = colorIn(state.text);
        QPixmap swatch(32, 32);
        swatch.fill(color.isValid() ? color : Qt::transparent);
        m_swatch->setIcon(swatch);
    }

private:
    [[nodiscard]] QColor colorIn(const QString& text) const {
        return !m_field.isColor ? QColor::fromString(text)
               : text.isEmpty() ? QColor()
                                : colorOf(vectorOf(text));
    }

    void pick() {
        const QColor color = QColorDialog::getColor(colorIn(m_edit->text()), window());
        if (color.isValid()) {
            emit entered(
                m_field.isColor
                    ? vectorText(glm::round(glm::dvec3(channelsOf(color)) * 1000.0) / 1000.0)
                    : color.name());
        }
    }

    QAction* m_swatch;
};

/// Bulk data is edited in the viewport, so the form only says whether there is any.
class BulkEditor : public TextEditor {
public:
    explicit BulkEditor(const Field& field) : TextEditor(field) { m_edit->setEnabled(false); }
};

/// Shows the file's name, with its whole path as a tooltip.
class FileEditor : public TextEditor {
public:
    FileEditor(const Field& field, QString patterns)
        : TextEditor(field), m_patterns(std::move(patterns)) {
        m_edit->setReadOnly(true);
        m_edit->setCursor(Qt::PointingHandCursor);
        m_edit->installEventFilter(this);
        m_edit->addAction(makeAction(this, {"browse", FieldEditor::tr("Choose a file"), "folder"},
                                     [this] { browse(); }),
                          QLineEdit::TrailingPosition);
    }

protected:
    void display(const FieldState& state, const Record& project) override {
        TextEditor::display({state.origin, QFileInfo(state.text).fileName(), state.hint}, project);
        m_edit->setToolTip(plainTip(isBuiltIn(state.text)  ? FieldEditor::tr("Part of an example")
                                    : state.text.isEmpty() ? m_field.help
                                                           : state.text));
    }

    bool eventFilter(QObject* /*edit*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease) {
            QMetaObject::invokeMethod(
                this, [this] { browse(); }, Qt::QueuedConnection);
        }
        return false;
    }

private:
    void browse() {
        const QString path = m_field.isFolder
                                 ? askForFolder(window(), m_field.label)
                                 : askForFile(window(), m_field.label,
                                              QString("%1 (%2)").arg(m_field.label, m_patterns));
        if (!path.isEmpty()) {
            emit entered(path);
        }
    }

    QString m_patterns;
};

} // namespace

FieldEditor* FieldEditor::create(const Field& field, const FormatRegistry& formats) {
    switch (field.kind) {
    case FieldKind::Flag:
        if (field.whenUnset.isEmpty()) {
            return new FlagEditor(field);
        }
        return new ListEditor(field);
    case FieldKind::Text:
    case FieldKind::Choice:
    case FieldKind::Reference:
        if (field.isFreeText) {
            break;
        }
        return new ListEditor(field);
    case FieldKind::Vector:
        if (!field.isColor) {
            break;
        }
        [[fallthrough]];
    case FieldKind::Color: return new ColorEditor(field);
    case FieldKind::File:
        return new FileEditor(
            field, (field.filePatterns + ' ' + (field.takesModels ? formats.importPatterns() : ""))
                       .trimmed());
    case FieldKind::Bulk: return new BulkEditor(field);
    case FieldKind::Integer:
    case FieldKind::Number: break;
    }
    return new TextEditor(field);
}

FieldEditor::FieldEditor(const Field& field, QWidget* input) : m_field(field), m_input(input) {
    input->setObjectName(field.key);
    input->setAccessibleName(field.label);
    setFocusProxy(input);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(input);
}

void FieldEditor::showState(const FieldState& state, const Record& project) {
    const QString origin = state.origin == FieldState::Origin::Own       ? "own"
                           : state.origin == FieldState::Origin::Invalid ? "invalid"
                                                                         : "inherited";
    setOrigin(*m_input, origin);
    display(state, project);
}

QString FieldEditor::placeholder(const FieldState& state) {
    return state.origin == FieldState::Origin::Mixed ? tr("Several values") : state.hint.whenUnset;
}

} // namespace sandtable::editors
