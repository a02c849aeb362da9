#pragma once

#include "app/window/shortcuts.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace sandtable::app {

/// Lists every command with its key, and rebinds the chosen one.
class ShortcutsPage : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutsPage(Shortcuts& shortcuts);

private:
    void rebind(const std::optional<QKeySequence>& key);
    void showKeys();

    Shortcuts& m_shortcuts;
    QTreeWidget* m_list;
    QKeySequenceEdit* m_key;
    QLabel* m_error;
};

} // namespace sandtable::app
