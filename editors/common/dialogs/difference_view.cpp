#include "editors/common/dialogs/difference_view.h"

#include "model/core/text.h"

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace sandtable::editors {
namespace {

/// In a long file, replaces each run of lines far from any change by the number of the next line.
QStringList folded(const QStringList& lines, const QString& landmark) {
    QString heading;
    constexpr qsizetype context = 8;
    constexpr qsizetype longest = 300;
    const auto isChange = [](const QString& line) { return !line.startsWith(' '); };
    QStringList shown;
    qsizetype last = -1;
    int number = 1;
    for (qsizetype index = 0; index < lines.size();
         number += lines[index++].startsWith('-') ? 0 : 1) {
        if (!landmark.isEmpty() && lines[index].contains(landmark)) {
            heading = ": " + lines.mid(index, 2).join(' ').simplified();
        }
        const auto near = std::span(lines)
                              .first(std::min(index + context + 1, lines.size()))
                              .subspan(std::max<qsizetype>(0, index - context));
        if (lines.size() <= longest || std::ranges::any_of(near, isChange)) {
            shown += std::exchange(last, index) == index - 1
                         ? QStringList()
                         : QStringList(' ' + Text::tr("… line %1").arg(number) + heading);
            shown << lines[index];
        }
    }
    return shown;
}

} // namespace

QPlainTextEdit* makeDifferenceView() {
    auto* view = new QPlainTextEdit;
    view->setObjectName("difference");
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    view->setTabStopDistance(view->fontMetrics().horizontalAdvance("    "));
    return view;
}

void showDifference(QPlainTextEdit& view, const PendingWrite& write) {
    view.clear();
    QTextCursor cursor(view.document());
    if (write.converts()) {
        cursor.insertText(
            Text::tr("This file is in UTF-16, and will be converted to the game's encoding.") +
            "\n\n");
    }
    std::optional<int> first;
    for (const QString& line : folded(write.difference(), write.rewrite.landmark)) {
        QTextCharFormat format;
        if (!line.startsWith(' ')) {
            first = first.value_or(cursor.position());
            format.setBackground(line.startsWith('+') ? QColor(60, 180, 90, 80)
                                                      : QColor(230, 70, 60, 80));
        }
        cursor.insertText(line.front() + (' ' + line.mid(1)) + '\n', format);
    }
    cursor.setPosition(first.value_or(0));
    view.setTextCursor(cursor);
    view.centerCursor();
}

} // namespace sandtable::editors
