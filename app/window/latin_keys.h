#pragma once

#include <QObject>

namespace sandtable::app {

/// Makes shortcuts work with a Russian keyboard layout. Qt finds a key's Latin letter only while a
/// Latin layout is installed too. This filter of the application's events sends a Cyrillic key that
/// no shortcut has taken again, as the Latin key in its place and with its own text.
class LatinKeys : public QObject {
public:
    explicit LatinKeys(QObject* owner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace sandtable::app
