#include "plugins/models/fbx/element.h"

#include "model/core/text.h"

#include <QtEndian>
#include <charconv>

namespace sandtable::models::fbx {
namespace {

template <class T> void appendNumbers(QByteArrayView bytes, std::vector<double>& numbers) {
    for (qsizetype at = 0; at + qsizetype{sizeof(T)} <= bytes.size(); at += sizeof(T)) {
        numbers.push_back(static_cast<double>(qFromLittleEndian<T>(bytes.data() + at)));
    }
}

void appendText(QByteArrayView text, std::vector<double>& numbers) {
    for (const char* at = text.begin(); at != text.end();) {
        at = std::find_if(at, text.end(),
                          [](char mark) { return mark != ',' && mark != '+' && mark > ' '; });
        if (at != text.end()) {
            at = std::find(std::from_chars(at, text.end(), numbers.emplace_back()).ptr, text.end(),
                           ',');
        }
    }
}

class BinaryParser {
public:
    BinaryParser(QByteArrayView bytes, Reading& reading) : m_bytes(bytes), m_reading(reading) {}

    Element parse() {
        constexpr qsizetype magicBytes = 22;
        take(magicBytes);
        if (read<quint8>() == 1) {
            m_reading.fail(Text::tr(
                "big-endian FBX is not read; export the model again, as FBX 2014 or later"));
        }
        m_hasLongOffsets = read<quint32>() >= 7500;
        Element root;
        while (readChild(root, 1)) {
        }
        return root;
    }

private:
    QByteArrayView take(quint64 count) {
        if (count > static_cast<quint64>(m_bytes.size() - m_at)) {
            m_reading.fail(Text::tr("the model's file is cut short; export or copy it again"));
            return {};
        }
        const auto size = static_cast<qsizetype>(count);
        return m_bytes.sliced(std::exchange(m_at, m_at + size), size);
    }

    template <class T> T read() {
        const QByteArrayView bytes = take(sizeof(T));
        return bytes.isEmpty() ? T() : qFromLittleEndian<T>(bytes.data());
    }

    quint64 readOffset() { return m_hasLongOffsets ? read<quint64>() : read<quint32>(); }

    PackedArray readArray(char type) {
        if (!QByteArray("bcilfd").contains(type)) {
            m_reading.failAsDamaged(Text::tr("byte %1 is not the start of a value").arg(m_at - 1));
        }
        PackedArray array{.type = type, .count = read<quint32>()};
        array.isDeflated = read<quint32>() != 0;
        array.bytes = take(read<quint32>());
        return array;
    }

    Element::Value readValue() {
        switch (const char type = read<char>()) {
        case 'B':
        case 'C':
        case 'Z': return qint64{read<quint8>()};
        case 'Y': return qint64{read<qint16>()};
        case 'I': return qint64{read<qint32>()};
        case 'L': return read<qint64>();
        case 'F': return double{read<float>()};
        case 'D': return read<double>();
        case 'R':
        case 'S': return take(read<quint32>());
        default: return readArray(type);
        }
    }

    /// Returns false at the empty record that ends a list, and after a failure.
    bool readChild(Element& parent, int depth) {
        const quint64 end = readOffset();
        const quint64 valueCount = readOffset();
        readOffset();
        const QByteArrayView name = take(read<quint8>());
        if (depth > limits::nesting) {
            m_reading.fail(nestingMessage());
        }
        if (end == 0 || m_reading.hasFailed()) {
            return false;
        }
        Element& element = parent.children.emplace_back(Element{name});
        while (element.values.size() < valueCount && m_reading.spend(1, sizeof(Element::Value))) {
            element.values.push_back(readValue());
        }
        while (static_cast<quint64>(m_at) < end && readChild(element, depth + 1)) {
        }
        take(end - std::min<quint64>(end, m_at));
        return !m_reading.hasFailed();
    }

    QByteArrayView m_bytes;
    Reading& m_reading;
    qsizetype m_at = 0;
    bool m_hasLongOffsets = false;
};

class TextParser {
public:
    TextParser(const QByteArray& text, Reading& reading) : m_text(text), m_reading(reading) {}

    /// Reads the parent's children, up to its closing brace or, for the root, the end of the text.
    void readChildren(Element& parent, int depth) {
        while (m_reading.spend(1, sizeof(Element))) {
            const QByteArrayView token = nextToken();
            if (token.isEmpty() || token == "}") {
                const bool isExpected = token.isEmpty() == (depth == 0);
                if (!isExpected) {
                    failOnBraces();
                }
                return;
            }
            if (token.endsWith(':')) {
                parent.children.push_back({token.chopped(1)});
            } else if (parent.children.empty()) {
                fail(Text::tr("a value has no name"));
            } else if (token == "{" && depth == limits::nesting) {
                m_reading.fail(nestingMessage());
            } else if (token == "{") {
                readChildren(parent.children.back(), depth + 1);
            } else {
                parent.children.back().values.push_back(valueOf(token));
            }
        }
    }

private:
    void fail(const QString& cause) {
        m_reading.failAsDamaged(cause, static_cast<int>(m_text.left(m_at).count('\n')) + 1);
    }

    void failOnBraces() { fail(Text::tr("its braces do not match")); }

    void moveTo(qsizetype found) { m_at = found < 0 ? m_text.size() : found; }

    /// Returns a name with its colon, a string with its quotes, a brace or a bare value.
    QByteArrayView nextToken() {
        const auto isSpace = [](char mark) { return mark == ',' || (mark >= 0 && mark <= ' '); };
        while (m_at < m_text.size() && (isSpace(m_text[m_at]) || m_text[m_at] == ';')) {
            moveTo(m_text[m_at] == ';' ? m_text.indexOf('\n', m_at) : m_at + 1);
        }
        const qsizetype start = m_at;
        const char first = m_at < m_text.size() ? m_text[m_at++] : '}';
        if (first == '"') {
            const qsizetype quote = m_text.indexOf('"', m_at);
            moveTo(quote < 0 ? quote : quote + 1);
        } else if (first != '{' && first != '}') {
            while (m_at < m_text.size() && m_text[m_at - 1] != ':' && !isSpace(m_text[m_at]) &&
                   m_text[m_at] != '{' && m_text[m_at] != '}') {
                ++m_at;
            }
        }
        return QByteArrayView(m_text).sliced(start, m_at - start);
    }

    Element::Value valueOf(QByteArrayView token) {
        if (token.startsWith('*')) {
            // An array is written as *3 { a: 0,1,2 }.
            const qsizetype end = m_text.indexOf('}', m_at);
            const QByteArrayView block =
                QByteArrayView(m_text).sliced(m_at, std::max(m_at, end) - m_at);
            if (end < 0) {
                failOnBraces();
            }
            m_at = std::max(m_at, end + 1);
            return PackedArray{.bytes = block.sliced(block.indexOf(':') + 1)};
        }
        qint64 integer = 0;
        if (std::from_chars(token.begin(), token.end(), integer).ptr == token.end()) {
            return integer;
        }
        double number = 0;
        if (std::from_chars(token.begin(), token.end(), number).ptr == token.end()) {
            return number;
        }
        return token.size() > 1 && token.startsWith('"') ? token.sliced(1).chopped(1) : token;
    }

    const QByteArray& m_text;
    Reading& m_reading;
    qsizetype m_at = m_text.startsWith("\xEF\xBB\xBF") ? 3 : 0;
};

} // namespace

const Element& Element::operator[](const char* childName) const {
    static const Element none;
    const auto found = std::ranges::find(children, QByteArrayView(childName), &Element::name);
    return found == children.end() ? none : *found;
}

qint64 Element::integer(std::size_t index) const {
    const qint64* value = index < values.size() ? std::get_if<qint64>(&values[index]) : nullptr;
    return value ? *value : 0;
}

double Element::number(std::size_t index) const {
    const double* value = index < values.size() ? std::get_if<double>(&values[index]) : nullptr;
    return value && std::isfinite(*value) ? *value : static_cast<double>(integer(index));
}

QByteArray Element::text(std::size_t index) const {
    const QByteArrayView* value =
        index < values.size() ? std::get_if<QByteArrayView>(&values[index]) : nullptr;
    return value ? value->toByteArray() : QByteArray();
}

std::vector<double> Element::array(Reading& reading) const {
    const PackedArray* packed =
        values.empty() ? nullptr : std::get_if<PackedArray>(&values.front());
    if (!packed || !reading.spend(packed->type == 0 ? packed->bytes.size() / 4 : packed->count,
                                  sizeof(double))) {
        return {};
    }
    // Qt wants a guess at the length before deflated data.
    const QByteArray inflated = packed->isDeflated && packed->count > 0
                                    ? qUncompress(packed->bytes.toByteArray().prepend(4, '\0'))
                                    : QByteArray();
    const QByteArrayView bytes = packed->isDeflated ? inflated : packed->bytes;
    std::vector<double> numbers;
    switch (packed->type) {
    case 0: appendText(bytes, numbers); break;
    case 'd': appendNumbers<double>(bytes, numbers); break;
    case 'f': appendNumbers<float>(bytes, numbers); break;
    case 'l': appendNumbers<qint64>(bytes, numbers); break;
    case 'i': appendNumbers<qint32>(bytes, numbers); break;
    default: appendNumbers<quint8>(bytes, numbers);
    }
    if (packed->type != 0 && numbers.size() != packed->count) {
        reading.failAsDamaged(
            Text::tr("its %1 data cannot be unpacked").arg(QString::fromLatin1(name)));
        return {};
    }
    std::ranges::replace_if(
        numbers, [](double number) { return !std::isfinite(number); }, 0.0);
    return numbers;
}

Element parse(const QByteArray& bytes, Reading& reading) {
    Element root;
    if (bytes.startsWith("Kaydara FBX Binary")) {
        root = BinaryParser(bytes, reading).parse();
    } else {
        TextParser(bytes, reading).readChildren(root, 0);
    }
    const qint64 version = root["FBXHeaderExtension"]["FBXVersion"].integer();
    if (version > 0 && version < 7100) {
        reading.fail(
            Text::tr("FBX of version %1 is not read; convert it to FBX 2011 or later, or to glTF")
                .arg(numberText(static_cast<double>(version) / 1000)));
    } else if (root["Objects"].name.isEmpty() || root["Connections"].name.isEmpty()) {
        reading.failAsDamaged(Text::tr("it lacks its objects or their connections"));
    }
    return root;
}

} // namespace sandtable::models::fbx
