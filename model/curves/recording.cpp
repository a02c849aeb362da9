#include "model/curves/recording.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QRegularExpression>

namespace sandtable {
namespace {

QStringList cellsOf(const QString& line, QChar separator) {
    QStringList cells(1);
    bool isQuoted = false;
    for (const QChar character : line) {
        if (character == '"') {
            isQuoted = !isQuoted;
        } else if (character == separator && !isQuoted) {
            cells << QString();
        } else {
            cells.back() += character;
        }
    }
    for (QString& cell : cells) {
        cell = cell.trimmed();
    }
    return cells;
}

class RecordingReader {
public:
    /// Detects the separator from a line of numbers, since a title may hold any punctuation.
    RecordingReader(QString path, const QString& text) : m_path(std::move(path)) {
        static const QRegularExpression numbers(R"(^[ "]*[-+.\d].*$)",
                                                QRegularExpression::MultilineOption);
        const QString line = numbers.match(text).captured();
        m_separator = line.contains('\t') ? '\t' : line.contains(';') ? ';' : ',';
    }

    Status read(const QString& line) {
        ++m_line;
        const QStringList cells = cellsOf(line, m_separator);
        // A spreadsheet error such as #DIV/0! is not a comment.
        static const QRegularExpression comment("^#(?!N/A|[A-Z/0]+[!?])");
        if (cells.join(QString()).isEmpty() || line.contains(comment)) {
            return {};
        }
        const Result<double> seconds = numberIn(cells.front());
        if (!seconds && !m_first && !isMalformedRow(cells)) {
            m_headings = cells;
            return {};
        }
        return seconds.and_then([&](double time) { return addRow(time, cells); });
    }

    /// Fails at the first cell that is not a number in a column that has numbers. A column without
    /// any numbers holds remarks.
    [[nodiscard]] Status checkColumns() const {
        for (const auto& [column, error] : m_errors) {
            if (!recording.columns[column].track.times.empty()) {
                return Failure(error);
            }
        }
        return {};
    }

    Recording recording;

private:
    [[nodiscard]] Result<double> numberIn(QString cell) const {
        const Result<double> number =
            parseNumber(m_separator == ',' ? cell : cell.replace(',', '.'));
        return number ? number : failure(number.error().message, m_path, m_line);
    }

    /// Whether a row without a valid time is nevertheless a row of values, not a title or headings.
    [[nodiscard]] bool isMalformedRow(const QStringList& cells) const {
        static const QRegularExpression digits(R"(^[-+\d.,:]+$)");
        const bool followsHeadings = !m_headings.value(1).isEmpty();
        return cells.front().contains(digits) || (followsHeadings && numberIn(cells.value(1)));
    }

    Status addRow(double seconds, const QStringList& cells) {
        if (m_first && seconds < m_last) {
            return failure(
                Text::tr("the time goes backwards here; sort the rows by the first column"), m_path,
                m_line);
        }
        m_first = m_first.value_or(seconds);
        m_last = seconds;
        for (qsizetype column = 1; column < cells.size(); ++column) {
            if (std::ssize(recording.columns) < column) {
                recording.columns.push_back({m_headings.value(column), {}});
            }
            if (cells[column].isEmpty()) {
                continue;
            }
            if (const Result<double> value = numberIn(cells[column])) {
                recording.columns[column - 1].track.add(static_cast<float>(seconds - *m_first),
                                                        static_cast<float>(*value));
            } else {
                m_errors.try_emplace(column - 1, value.error());
            }
        }
        return {};
    }

    QString m_path;
    QChar m_separator;
    int m_line = 0;
    QStringList m_headings;
    std::map<qsizetype, Diagnostic> m_errors; ///< The first error in each column.
    std::optional<double> m_first;
    double m_last = 0;
};

} // namespace

Result<Track<float>> Recording::trackFor(const Signal& signal) const {
    QStringList headings;
    for (const Column& column : columns) {
        const auto is = [&](const QString& name) {
            return !name.isEmpty() && column.heading.compare(name, Qt::CaseInsensitive) == 0;
        };
        if (signal.column.isSet() ? is(*signal.column)
                                  : is(signal.name) || is(QString::number(*signal.number))) {
            return column.track;
        }
        headings << column.heading;
    }
    if (signal.column.isSet()) {
        return failure(Text::tr("the recording has no column headed \"%1\"; use one of: %2")
                           .arg(*signal.column, headings.join(", ")));
    }
    return columns.front().track;
}

Result<Recording> readRecording(const QString& path) {
    return readFile(path).and_then([&](const QByteArray& bytes) -> Result<Recording> {
        const QString text = decodeText(bytes).replace("\r\n", "\n").replace('\r', '\n');
        RecordingReader reader(path, text);
        for (const QString& line : text.split('\n')) {
            if (const Status read = reader.read(line); !read) {
                return Failure(read.error());
            }
        }
        if (const Status checked = reader.checkColumns(); !checked) {
            return Failure(checked.error());
        }
        std::erase_if(reader.recording.columns,
                      [](const Recording::Column& column) { return column.track.times.empty(); });
        if (reader.recording.columns.empty()) {
            return failure(
                Text::tr("the file has no rows of seconds and a value; part them by commas, "
                         "semicolons or tabs"),
                path);
        }
        return std::move(reader.recording);
    });
}

} // namespace sandtable
