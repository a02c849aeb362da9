#include "model/assets/name_words.h"

#include <QRegularExpression>
#include <algorithm>

namespace sandtable {

QStringList wordsOf(const QString& name) {
    static const QRegularExpression boundary(R"(\P{L}+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = name.section('|', -1).split(boundary, Qt::SkipEmptyParts);
    for (QString& word : words) {
        word = word.toLower();
    }
    return words;
}

bool hasWord(const QString& name, const QStringList& words) {
    return std::ranges::any_of(wordsOf(name),
                               [&](const QString& word) { return words.contains(word); });
}

} // namespace sandtable
