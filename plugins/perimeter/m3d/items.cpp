#include "plugins/perimeter/m3d/items.h"

#include "model/core/limits.h"
#include "model/core/text.h"

#include <QRegularExpression>
#include <array>
#include <bit>

namespace sandtable::perimeter::m3d {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr qsizetype maxStringBytes = 254;

/// The layout of a field's payload. `bytes` is the size of a single value, or of one row.
struct Layout {
    enum Kind { Unknown, String, Single, Rows } kind = Unknown;
    int bytes = 0;
    bool areFloats = false;
};

/// The payload layout of each field tag, indexed by the tag's number.
constexpr std::array<Layout, 51> layouts = [] {
    std::array<Layout, 51> table{};
    const auto give = [&](std::initializer_list<int> tags, Layout layout) {
        for (const int tag : tags) {
            table[tag] = layout;
        }
    };
    give({1, 3, 4, 16, 30}, {Layout::String});
    give({2, 11, 18, 21, 22, 23, 24, 25, 26, 29, 31, 36, 38, 48, 49}, {Layout::Single, 4});
    give({8, 9, 10, 50}, {Layout::Single, 4, true});
    give({5, 6, 7}, {Layout::Single, 12, true});
    give({17, 37}, {Layout::Single, 48});
    give({12, 33, 39, 43, 44, 45}, {Layout::Rows, 8, true});
    give({19, 27}, {Layout::Rows, 12, true});
    give({13, 15, 40, 41, 46, 47}, {Layout::Rows, 16, true});
    give({14, 35}, {Layout::Rows, 20, true});
    give({42}, {Layout::Rows, 52, true});
    give({34}, {Layout::Rows, 6});
    give({32}, {Layout::Rows, 8});
    give({28}, {Layout::Rows, 12});
    give({20}, {Layout::Rows, 16});
    return table;
}();

Layout layoutOf(Tag tag) {
    return static_cast<std::size_t>(tag) < layouts.size() ? layouts[static_cast<std::size_t>(tag)]
                                                          : Layout();
}

qsizetype tagBytesOf(std::int32_t version) {
    return version < 2 ? 2 : 1;
}

bool areFinite(const QByteArray& floats) {
    for (qsizetype at = 0; at < floats.size(); at += 4) {
        float value = 0;
        std::memcpy(&value, floats.constData() + at, sizeof value);
        if (!std::isfinite(value)) {
            return false;
        }
    }
    return true;
}

class Reader {
public:
    Reader(const QByteArray& bytes, const QString& path) : m_bytes(bytes), m_path(path) {}

    Result<File> read() {
        File file{{}, m_bytes.left(5)};
        if (file.signature.toLower() != File().signature) {
            return failureAtOffset(
                file.signature.toLower().startsWith("m3d") ? std::min<qsizetype>(4, m_bytes.size())
                                                           : 0,
                Text::tr("this is no binary M3D file of Perimeter's; export it again"), m_path);
        }
        m_at = file.signature.size();
        const std::optional<std::int32_t> version = number(4);
        if (!version || *version > File().version) {
            return version ? failureAtOffset(
                                 5,
                                 Text::tr("its version is %1, and the game reads none above 3")
                                     .arg(*version),
                                 m_path)
                           : cutShort();
        }
        file.version = *version;
        m_tagBytes = tagBytesOf(*version);
        const std::optional<std::int32_t> tag = number(m_tagBytes);
        const std::optional<std::int32_t> block = number(m_tagBytes);
        if (tag != 0 || block != static_cast<int>(Block::Scene)) {
            return block
                       ? failureAtOffset(
                             9, Text::tr("a scene should begin here; the file is damaged"), m_path)
                       : cutShort();
        }
        file.scene.block = Block::Scene;
        return readItems(file.scene, 1).map([&] {
            file.tail = m_bytes.mid(m_at);
            return std::move(file);
        });
    }

private:
    [[nodiscard]] Failure cutShort() const {
        return failureAtOffset(m_bytes.size(), Text::tr("the file ends too soon; it is cut short"),
                               m_path);
    }

    std::optional<std::int32_t> number(qsizetype bytes) {
        std::int32_t value = 0;
        if (bytes > m_bytes.size() - m_at) {
            return std::nullopt;
        }
        std::memcpy(&value, m_bytes.constData() + std::exchange(m_at, m_at + bytes), bytes);
        return value;
    }

    Status readItems(Item& owner, int depth) {
        if (depth > limits::nesting) {
            return failureAtOffset(
                m_at,
                Text::tr("its blocks nest deeper than the limit of %1 levels").arg(limits::nesting),
                m_path);
        }
        std::int32_t count = 0;
        while (true) {
            Item item{.offset = m_at};
            const std::optional<std::int32_t> tag = number(m_tagBytes);
            const std::optional<std::int32_t> block = tag == 0 ? number(m_tagBytes) : 0;
            if (!tag || !block) {
                return cutShort();
            }
            item.tag = static_cast<Tag>(*tag);
            item.block = static_cast<Block>(*block);
            if (item.tag == Tag::Block && item.block == owner.block) {
                return {};
            }
            if (Status read =
                    item.tag == Tag::Block ? readItems(item, depth + 1) : readPayload(item, count);
                !read) {
                return read;
            }
            if (item.tag == Tag::Count) {
                std::memcpy(&count, item.payload.constData(), sizeof count);
            }
            owner.items.push_back(std::move(item));
        }
    }

    Status readPayload(Item& field, std::int32_t count) {
        const Layout layout = layoutOf(field.tag);
        if (layout.kind == Layout::String) {
            return readString(field);
        }
        if (layout.kind == Layout::Unknown) {
            return failureAtOffset(field.offset,
                                   Text::tr("the tag %1 is unknown; the file is damaged")
                                       .arg(static_cast<int>(field.tag)),
                                   m_path);
        }
        const qsizetype size = qsizetype{layout.bytes} * (layout.kind == Layout::Rows ? count : 1);
        if (size < 0 || size > m_bytes.size() - m_at) {
            return failureAtOffset(
                field.offset,
                Text::tr("a field needs %1 bytes, and %2 remain; the file is cut short or damaged")
                    .arg(size)
                    .arg(m_bytes.size() - m_at),
                m_path);
        }
        field.payload = m_bytes.mid(std::exchange(m_at, m_at + size), size);
        if (layout.areFloats && !areFinite(field.payload)) {
            return failureAtOffset(
                field.offset,
                Text::tr("a field holds a number that is not finite; the file is damaged"), m_path);
        }
        return {};
    }

    Status readString(Item& field) {
        const qsizetype close = m_bytes.indexOf('"', m_at + 1);
        if (close < 0) {
            return cutShort();
        }
        if (m_bytes[m_at] != '"' || close - m_at - 1 > maxStringBytes) {
            return failureAtOffset(
                m_at, Text::tr("a string lacks one of its quotes; the file is damaged"), m_path);
        }
        field.payload = m_bytes.mid(m_at + 1, close - m_at - 1);
        m_at = close + 1;
        return {};
    }

    const QByteArray& m_bytes;
    const QString& m_path;
    qsizetype m_at = 0;
    qsizetype m_tagBytes = 1;
};

void write(const Item& item, qsizetype tagBytes, QByteArray& out) {
    const auto put = [&](auto id) { out.append(reinterpret_cast<const char*>(&id), tagBytes); };
    put(item.tag);
    if (item.tag != Tag::Block) {
        out += layoutOf(item.tag).kind == Layout::String ? '"' + item.payload + '"' : item.payload;
        return;
    }
    put(item.block);
    for (const Item& each : item.items) {
        write(each, tagBytes, out);
    }
    put(item.tag);
    put(item.block);
}

} // namespace

Item Item::text(Tag tag, const QString& text) {
    return {tag, Block::None, encodeWindows1251(text).value_or(QByteArray())};
}

const Item* Item::find(Tag wanted) const {
    const auto found = std::ranges::find(items, wanted, &Item::tag);
    return found == items.end() ? nullptr : &*found;
}

const Item* Item::find(Block wanted) const {
    const auto found = std::ranges::find(items, wanted, &Item::block);
    return found == items.end() ? nullptr : &*found;
}

std::vector<const Item*> Item::all(Block wanted) const {
    std::vector<const Item*> found;
    for (const Item& each : items) {
        if (each.block == wanted) {
            found.push_back(&each);
        }
    }
    return found;
}

QString Item::text(Tag wanted) const {
    static const QRegularExpression control(R"(\p{Cc})");
    return find(wanted) ? decodeText(find(wanted)->payload).replace(control, "_") : QString();
}

void Item::set(const Item& field) {
    if (const auto own = std::ranges::find(items, field.tag, &Item::tag); own != items.end()) {
        *own = field;
    } else {
        items.insert(std::ranges::find(items, Tag::Block, &Item::tag), field);
    }
}

Result<File> File::parse(const QByteArray& bytes, const QString& path) {
    return Reader(bytes, path).read();
}

QByteArray File::bytes() const {
    QByteArray out = signature + Item::of(Tag::Id, version).payload;
    write(scene, tagBytesOf(version), out);
    return out + tail;
}

Failure failureAtOffset(qsizetype offset, const QString& message, const QString& path) {
    return failure(Text::tr("at byte offset %1, %2").arg(offset).arg(message), path);
}

QString UniqueNames::claim(const QString& wanted) {
    QString name = wanted;
    for (int number = 2; !m_taken.insert(name.toLower()).second; ++number) {
        name = wanted + ' ' + QString::number(number);
    }
    return name;
}

Result<QString> validateName(const QString& name) {
    const std::optional<QByteArray> bytes = encodeWindows1251(name);
    if (name.contains('"')) {
        return failure(
            Text::tr("the name %1 holds a quote, which the game cannot read; remove it").arg(name));
    }
    if (!bytes || bytes->size() > maxStringBytes) {
        return failure(Text::tr("the name %1 is longer than 254 characters, or has one that "
                                "Windows-1251 lacks; change it")
                           .arg(name));
    }
    return name;
}

} // namespace sandtable::perimeter::m3d
