#include "app/window/latin_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace sandtable::app {
namespace {

std::optional<int> latinKeyAt(int key) {
    constexpr std::u16string_view russian = u"ЁЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ";
    constexpr std::string_view latin = "`QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.";
    const std::size_t place =
        key > 0xffff ? std::u16string_view::npos : russian.find(static_cast<char16_t>(key));
    return place == std::u16string_view::npos ? std::nullopt : std::optional<int>(latin[place]);
}

} // namespace

LatinKeys::LatinKeys(QObject* owner) : QObject(owner) {
    qApp->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !watched->isWindowType() ||
        QApplication::activePopupWidget()) {
        return false;
    }
    const auto& pressed = static_cast<const QKeyEvent&>(*event);
    const std::optional<int> key = latinKeyAt(pressed.key());
    QWidget* receiver =
        QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    if (!key || !receiver) {
        return false;
    }
    QKeyEvent again(QEvent::KeyPress, *key, pressed.modifiers(), pressed.text(),
                    pressed.isAutoRepeat());
    QApplication::sendEvent(receiver, &again);
    return true;
}

} // namespace sandtable::app
