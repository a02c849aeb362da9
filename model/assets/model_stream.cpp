#include "model/assets/model_stream.h"

#include <cstring>
#include <span>

namespace sandtable {
namespace {

// Each struct's members are listed once, for both reading and writing. The structured bindings fail
// to compile until a new member is listed here.

auto membersOf(Node& node) {
    auto& [a, b, c, d, e] = node;
    return std::tie(a, b, c, d, e);
}
auto membersOf(Texture& texture) {
    auto& [a, b, c, d, e, f] = texture;
    return std::tie(a, b, c, d, e, f);
}
auto membersOf(Material& material) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s] = material;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s);
}
auto membersOf(Morph& morph) {
    auto& [a, b, c] = morph;
    return std::tie(a, b, c);
}
auto membersOf(Mesh& mesh) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n] = mesh;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l, m, n);
}
template <class T> auto membersOf(Track<T>& track) {
    auto& [a, b, c, d, e] = track;
    return std::tie(a, b, c, d, e);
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
    auto& [a, b, c, d, e, f, g] = cache;
    return std::tie(a, b, c, d, e, f, g);
}
auto membersOf(Light& light) {
    auto& [a, b, c, d, e, f, g, h] = light;
    return std::tie(a, b, c, d, e, f, g, h);
}
auto membersOf(Clip& clip) {
    auto& [a, b, c, d, e, f, g, h, i] = clip;
    return std::tie(a, b, c, d, e, f, g, h, i);
}
auto membersOf(Model& model) {
    auto& [a, b, c, d, e, f, g, h, i, j, k, l] = model;
    return std::tie(a, b, c, d, e, f, g, h, i, j, k, l);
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

/// Serialises or deserialises values with the same code. Writing changes no value.
class Stream {
public:
    Stream() = default;
    explicit Stream(QByteArray from) : bytes(std::move(from)), m_isReading(true) {}

    /// Whether reading has consumed exactly all of the bytes.
    [[nodiscard]] bool hasEnded() const { return !m_isTruncated && m_offset == bytes.size(); }

    template <class T> void transfer(T& value) {
        if constexpr (std::is_trivially_copyable_v<T>) {
            transferBytes(&value, sizeof(T));
        } else {
            std::apply([this](auto&... members) { (transfer(members), ...); }, membersOf(value));
        }
    }

    void transfer(bool& flag) {
        const auto byte = transferred<quint8>(flag ? 1 : 0);
        if (m_isReading) {
            flag = byte != 0;
        }
    }

    template <class T> void transfer(std::vector<T>& items) { transferItems(items); }
    void transfer(QStringList& texts) { transferItems(texts); }
    void transfer(QString& text) { transferItems(text); }
    void transfer(QByteArray& data) { transferItems(data); }

    void transfer(std::map<QString, int>& map) {
        std::vector<std::pair<QString, int>> entries(map.begin(), map.end());
        transfer(entries);
        if (m_isReading) {
            map = {entries.begin(), entries.end()};
        }
    }

    template <class T> void transfer(std::shared_ptr<const T>& shared) {
        if (transferred(shared != nullptr)) {
            if (m_isReading) {
                shared = std::make_shared<T>();
            }
            transfer(const_cast<T&>(*shared));
        }
    }

    /// An image that several textures share is transferred once, and stays shared.
    void transfer(QImage& image) {
        const auto isSame = [&](const QImage& each) { return each.cacheKey() == image.cacheKey(); };
        const int earlier = transferred(indexOf(m_images, isSame).value_or(-1));
        if (earlier < 0 || earlier >= std::ssize(m_images)) {
            transferPixels(image);
            m_images.push_back(image);
        } else if (m_isReading) {
            image = m_images[earlier];
        }
    }

    void transferPixels(QImage& image) {
        QImage whole = image.colorCount() > 0 ? image.convertedTo(QImage::Format_ARGB32) : image;
        const QSize size = transferred(whole.size());
        const auto format = transferred<quint8>(whole.format());
        if (m_isReading) {
            m_isTruncated = m_isTruncated || format >= QImage::NImageFormats ||
                            qsizetype{size.width()} * size.height() > bytes.size() - m_offset;
            image = m_isTruncated ? QImage() : QImage(size, static_cast<QImage::Format>(format));
        }
        const qsizetype rowBytes =
            (qsizetype{size.width()} * (m_isReading ? image : whole).depth() + 7) / 8;
        for (int y = 0; y < image.height(); ++y) {
            transferBytes(m_isReading ? image.scanLine(y)
                                      : const_cast<uchar*>(whole.constScanLine(y)),
                          rowBytes);
        }
    }

    void transfer(ModelReading& reading) {
        transfer(reading.sideFiles);
        if (!transferred(reading.result.has_value()) && m_isReading) {
            reading.result = failure({});
        }
        reading.result ? transfer(*reading.result) : transfer(reading.result.error());
    }

    QByteArray bytes;

private:
    template <class T> T transferred(T value) {
        transfer(value);
        return value;
    }

    template <class Items> void transferItems(Items& items) {
        const qsizetype count = transferred<qsizetype>(std::ssize(items));
        if (m_isReading) {
            m_isTruncated = m_isTruncated || count < 0 || count > bytes.size() - m_offset;
            items.resize(m_isTruncated ? 0 : count);
        }
        using Item = typename Items::value_type;
        const std::span<Item> all(const_cast<Item*>(std::as_const(items).data()), std::size(items));
        if constexpr (std::is_trivially_copyable_v<Item>) {
            transferBytes(all.data(), static_cast<qsizetype>(all.size_bytes()));
        } else {
            std::ranges::for_each(all, [this](Item& item) { transfer(item); });
        }
    }

    void transferBytes(void* data, qsizetype size) {
        if (!m_isReading) {
            bytes.append(static_cast<const char*>(data), size);
        } else if (size > bytes.size() - m_offset) {
            m_isTruncated = true;
        } else if (size > 0) {
            std::memcpy(data, bytes.constData() + std::exchange(m_offset, m_offset + size), size);
        }
    }

    std::vector<QImage> m_images;
    bool m_isReading = false;
    bool m_isTruncated = false;
    qsizetype m_offset = 0;
};

} // namespace

QByteArray packed(const ModelReading& reading) {
    ModelReading copy = reading; // The copy shares the model, so it is cheap.
    Stream stream;
    stream.transfer(copy);
    return stream.bytes;
}

std::optional<ModelReading> unpackedReading(const QByteArray& bytes) {
    ModelReading reading;
    Stream stream(bytes);
    stream.transfer(reading);
    return stream.hasEnded() ? std::optional(std::move(reading)) : std::nullopt;
}

} // namespace sandtable
