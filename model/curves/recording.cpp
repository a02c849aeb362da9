#include "model/curves/recording.h"

#include "model/core/files.h"
#include "model/core/text.h"

#include <QDate>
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

/// Returns the seconds in a unit of time, which may be in brackets, or none for any other text.
std::optional<double> secondsInUnit(const QString& cell) {
    static const std::map<QString, double> units{
        {"s", 1},      {"sec", 1},  {"-", 1},        {"hh:mm", 1}, {"seconds", 1},
        {"с", 1},      {"сек", 1},  {"hh:mm:ss", 1}, {"mm:ss", 1}, {"ms", 0.001},
        {"мс", 0.001}, {"min", 60}, {"мин", 60},     {"h", 3600},  {"ч", 3600}};
    static const QRegularExpression brackets(R"([][().])");
    const auto unit = units.find(cell.toLower().remove(brackets).trimmed());
    return unit == units.end() ? std::nullopt : std::optional(unit->second);
}

/// Reads a time such as 14:02:30.5, 2:02 PM or 2024-05-01 14:02, as seconds. Two numbers alone,
/// such as 02:30, are minutes and seconds unless `startsWithHours`.
std::optional<double> clockTime(const QString& cell, bool startsWithHours) {
    static const QRegularExpression clock(
        R"(^(?:(\d+[-.]\d+[-.]\d+)[ T]+)?((?:\d+:){1,2}\d+(?:[.,]\d+)?) ?([AP]M)?(?:Z|[-+]\d\d:?\d\d)?$)");
    const QRegularExpressionMatch time = clock.match(cell);
    if (!time.hasMatch()) {
        return std::nullopt;
    }
    const QString day = time.captured(1);
    const QDate date = QDate::fromString(day, day.contains('.') ? "d.M.yyyy" : "yyyy-M-d");
    const QString half = time.captured(3);
    QStringList parts = time.captured(2).replace(',', '.').split(':');
    if (parts.size() == 2) {
        parts.insert(startsWithHours || !day.isEmpty() || !half.isEmpty() ? 2 : 0, "0");
    }
    const double hours =
        half.isEmpty() ? parts[0].toDouble() : parts[0].toInt() % 12 + (half == "PM" ? 12 : 0);
    const auto days = static_cast<double>(QDate(2000, 1, 1).daysTo(date));
    return ((days * 24 + hours) * 60 + parts[1].toDouble()) * 60 + parts[2].toDouble();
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
        const Result<double> seconds = timeIn(cells.front());
        if (!seconds && !m_first && !isMalformedRow(cells)) {
            addHeadings(cells);
            return {};
        }
        return seconds.and_then([&](double time) { return addRow(time, cells); });
    }

    Recording recording;

private:
    [[nodiscard]] Result<double> numberIn(QString cell) const {
        const Result<double> number =
            parseNumber(m_separator == ',' ? cell : cell.replace(',', '.'));
        return number ? number : failure(number.error().message, m_path, m_line);
    }

    [[nodiscard]] Result<double> timeIn(const QString& cell) const {
        constexpr double day = 24 * 3600;
        if (const std::optional<double> time = clockTime(
                cell,
                (m_headings.value(0) + m_units.value(0)).contains("hh", Qt::CaseInsensitive))) {
            // A clock without a date starts again at midnight.
            return *time + (m_first && *time < day
                                ? day * std::max(0.0, std::round((m_last - *time) / day))
                                : 0);
        }
        return numberIn(cell).map([this](double number) { return number * m_secondsPerUnit; });
    }

    void addHeadings(const QStringList& cells) {
        const std::optional<double> unit = secondsInUnit(cells.front());
        const bool areUnits =
            m_headings.size() >= cells.size() && (unit || cells.front().isEmpty());
        m_units = areUnits ? cells : QStringList();
        m_headings = areUnits ? m_headings : cells;
        // A heading may end in its unit, as in "Time (ms)" and "time_ms".
        static const QRegularExpression beforeUnit(R"(^.*[ _,(\[/])");
        m_secondsPerUnit = secondsInUnit(QString(cells.front()).remove(beforeUnit))
                               .value_or(areUnits ? m_secondsPerUnit : 1);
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
                recording.columns.push_back({m_headings.value(column), {}, m_units.value(column)});
            }
            if (cells[column].isEmpty()) {
                continue;
            }
            if (const Result<double> value = numberIn(cells[column])) {
                recording.columns[column - 1].track.add(static_cast<float>(seconds - *m_first),
                                                        static_cast<float>(*value));
            } else if (std::optional<Diagnostic>& error = recording.columns[column - 1].error;
                       !error) {
                error = value.error();
            }
        }
        return {};
    }

    QString m_path;
    QChar m_separator;
    int m_line = 0;
    QStringList m_headings;
    QStringList m_units;
    double m_secondsPerUnit = 1;
    std::optional<double> m_first;
    double m_last = 0;
};

} // namespace

Result<Track<float>> Recording::trackFor(const Signal& signal) const {
    const auto trackOf = [](const Column& column) -> Result<Track<float>> {
        return column.error ? Failure(*column.error) : Result<Track<float>>(column.track);
    };
    QStringList headings;
    for (const Column& column : columns) {
        // A project of the first release names a column by its unit, which was taken for its
        // heading.
        const auto is = [&](const QString& name) {
            return !name.isEmpty() &&
                   QStringList{column.heading, column.unit}.contains(name, Qt::CaseInsensitive);
        };
        if (signal.column.isSet() ? is(*signal.column)
                                  : is(signal.name) || is(QString::number(*signal.number))) {
            return trackOf(column);
        }
        headings << column.heading;
    }
    if (signal.column.isSet()) {
        return failure(Text::tr("the recording has no column headed \"%1\"; use one of: %2")
                           .arg(*signal.column, headings.join(", ")));
    }
    return trackOf(columns.front());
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
        // A column without any numbers holds remarks.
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
