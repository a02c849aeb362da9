#include "model/assets/model_stream.h"

#include <cstring>
#include <span>

namespace sandtable {
namespace {

// Each struct's members are listed once, for both directions. They are bound all together, so that
// a new member does not compile until it is listed here.

auto membersOf(Node& node) {
    auto& [a, b, c, d, e] = node;
    return std::tie(a, b, c, d, e);
}
auto membersOf(Texture& texture) {
    auto& [a, b, c] = texture;
    return std::tie(a, b, c);
}
auto membersOf(Material& material) {
    auto& [a, b, c, d, e, f, g, h, i, j, k] = material;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k);
}
auto membersOf(Morph& morph) {
    auto& [a, b, c] = morph;
    return std::tie(a, b, c);
}
auto membersOf(Mesh& mesh) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m] = mesh;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m);
}
template <class T> auto membersOf(Track<T>& track) {
    auto& [a, b, c] = track;
    return std::tie(a, b, c);
}
auto membersOf(NodeMotion& motion) {
    auto& [a, b, c, d, e, f] = motion;
    return std::tie(a, b, c, d, e, f);
}
auto membersOf(MaterialMotion& motion) {
    auto& [a, b, c, d, e] = motion;
    return std::tie(a, b, c, d, e);
}
auto membersOf(GlowMotion& motion) {
    auto& [a, b] = motion;
    return std::tie(a, b);
}
auto membersOf(MorphMotion& motion) {
    auto& [a, b, c] = motion;
    return std::tie(a, b, c);
}
auto membersOf(PointCache& cache) {
    auto& [a, b, c, d, e, f] = cache;
    return std::tie(a, b, c, d, e, f);
}
auto membersOf(Clip& clip) {
    auto& [a, b, c, d, e, f, g, h, i] = clip;
    return std::tie(a, b, c, d, e, f, g, h, i);
}
auto membersOf(Model& model) {
    auto& [a, b, c, d, e, f, g, h] = model;
    return std::tie(a, b, c, d, e, f, g, h);
}
auto membersOf(LoadedModel& loaded) {
    auto& [a, b] = loaded;
    return std::tie(a, b);
}
auto membersOf(Diagnostic& problem) {
    return std::tie(problem.severity, problem.message, problem.file, problem.line,
                    problem.otherFile, problem.otherLine, problem.missingFile);
}
template <class A, class B> auto membersOf(std::pair<A, B>& pair) {
    return std::tie(pair.first, pair.second);
}

/// Moves values to bytes or from them, by one description. Writing changes no value.
class Stream {
public:
    Stream() = default;
    explicit Stream(QByteArray from) : bytes(std::move(from)), m_isReading(true) {}

    /// Whether reading has taken every byte, and wanted no more.
    [[nodiscard]] bool hasEnded() const { return !m_isShort && m_place == bytes.size(); }

    template <class T> void pass(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            passBytes(&value, sizeof(T));
        } else {
            std::apply([this](auto&... members) { (pass(members), ...); }, membersOf(value));
        }
    }

    void pass(bool& flag) {
        const auto byte = passed<quint8>(flag ? 1 : 0);
        if (m_isReading) {
            flag = byte != 0;
        }
    }

    template <class T> void pass(std::vector<T>& items) { passItems(items); }
    void pass(QStringList& texts) { passItems(texts); }
    void pass(QString& text) { passItems(text); }

    void pass(std::map<QString, int>& map) {
        std::vector<std::pair<QString, int>> entries(map.begin(), map.end());
        pass(entries);
        if (m_isReading) {
            map = {entries.begin(), entries.end()};
        }
    }

    template <class T> void pass(std::shared_ptr<const T>& shared) {
        if (passed(shared != nullptr)) {
            if (m_isReading) {
                shared = std::make_shared<T>();
            }
            pass(const_cast<T&>(*shared));
        }
    }

    void pass(QImage& image) {
        QImage whole = image.colorCount() > 0 ? image.convertedTo(QImage::Format_ARGB32) : image;
        const QSize size = passed(whole.size());
        const auto format = passed<quint8>(whole.format());
        if (m_isReading) {
            m_isShort = m_isShort || format >= QImage::NImageFormats ||
                        qsizetype{size.width()} * size.height() > bytes.size() - m_place;
            image = m_isShort ? QImage() : QImage(size, static_cast<QImage::Format>(format));
        }
        const qsizetype rowBytes =
            (qsizetype{size.width()} * (m_isReading ? image : whole).depth() + 7) / 8;
        for (int y = 0; y < image.height(); ++y) {
            passBytes(m_isReading ? image.scanLine(y) : const_cast<uchar*>(whole.constScanLine(y)),
                      rowBytes);
        }
    }

    void pass(ModelReading& reading) {
        pass(reading.sideFiles);
        if (!passed(reading.result.has_value()) && m_isReading) {
            reading.result = failure({});
        }
        reading.result ? pass(*reading.result) : pass(reading.result.error());
    }

    QByteArray bytes;

private:
    template <class T> T passed(T value) {
        pass(value);
        return value;
    }

    template <class Items> void passItems(Items& items) {
        const qsizetype count = passed<qsizetype>(std::ssize(items));
        if (m_isReading) {
            m_isShort = m_isShort || count < 0 || count > bytes.size() - m_place;
            items.resize(m_isShort ? 0 : count);
        }
        using Item = typename Items::value_type;
        const std::span<Item> all(const_cast<Item*>(std::as_const(items).data()), std::size(items));
        if constexpr (std::is_trivially_copyable_v<Item>) {
            passBytes(all.data(), static_cast<qsizetype>(all.size_bytes()));
        } else {
            std::ranges::for_each(all, [this](Item& item) { pass(item); });
        }
    }

    void passBytes(void* data, qsizetype size) {
        if (!m_isReading) {
            bytes.append(static_cast<const char*>(data), size);
        } else if (size > bytes.size() - m_place) {
            m_isShort = true;
        } else if (size > 0) {
            std::memcpy(data, bytes.constData() + std::exchange(m_place, m_place + size), size);
        }
    }

    bool m_isReading = false;
    bool m_isShort = false;
    qsizetype m_place = 0;
};

} // namespace

QByteArray packed(const ModelReading& reading) {
    ModelReading copy = reading; // It shares the model.
    Stream stream;
    stream.pass(copy);
    return stream.bytes;
}

std::optional<ModelReading> unpackedReading(const QByteArray& bytes) {
    ModelReading reading;
    Stream stream(bytes);
    stream.pass(reading);
    return stream.hasEnded() ? std::optional(std::move(reading)) : std::nullopt;
}

} // namespace sandtable
