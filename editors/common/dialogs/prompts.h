#pragma once

#include "model/core/diagnostic.h"

#include <QMessageBox>
#include <optional>

// Questions and messages that wait for an answer.
namespace sandtable::editors {

/// Shows plain text, and returns the button that was pressed. The first is the default.
QMessageBox::StandardButton ask(QWidget* parent, const QString& text,
                                const QList<QMessageBox::StandardButton>& buttons,
                                Severity severity = Severity::Warning);

/// Like `ask`, but with the caller's own button texts. Returns the index of the button that was
/// pressed; Esc presses the last. Without a severity, the box has no icon.
int askWhich(QWidget* parent, const QString& text, const QStringList& answers,
             std::optional<Severity> severity = Severity::Warning);

/// Shows why a file was not replaced, and asks whether to replace it all the same.
bool confirmReplace(QWidget* parent, const Diagnostic& refusal);

/// Says what could not be done, and why.
void showFailure(QWidget* parent, const QString& what, const Diagnostic& cause);

} // namespace sandtable::editors
