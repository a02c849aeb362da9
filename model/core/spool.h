#pragma once

#include "model/core/result.h"
#include "model/platform/export.h"

#include <QIODevice>
#include <bit>
#include <cstring>
#include <functional>
#include <memory>
#include <vector>

namespace sandtable {

/// Temporary storage on disk for bytes that an export cannot write yet, so that the export's memory
/// use does not grow with its length. It leaves no file behind.
class SANDTABLE_API Spool {
public:
    /// Creates a spool that is kept in memory.
    Spool();
    /// Creates a spool in the folder of the file `beside`. Its errors name that file.
    explicit Spool(const QString& beside);

    /// Appends the bytes and returns their offset.
    qint64 append(QByteArrayView bytes);
    [[nodiscard]] qint64 size() const { return m_size; }

    /// Reads bytes back. Returns zeros once the spool has failed.
    QByteArray read(qint64 start, qint64 size);

    /// Passes the whole contents to `take` in pieces, and empties the spool. Each piece but the
    /// last is a multiple of three bytes, so that it can be encoded as Base64 by itself.
    void drain(const std::function<void(const QByteArray&)>& take);

    /// Empties the spool and frees its disk space.
    void clear();

    /// Returns the first failure, if any. A failure is never cleared.
    [[nodiscard]] const Status& status() const { return m_status; }

private:
    void require(bool hasWorked);

    std::unique_ptr<QIODevice> m_device;
    QString m_beside;
    qint64 m_size = 0;
    Status m_status;
};

/// An append-only list that shares a spool with others, and keeps only its latest items in memory.
template <class Item> class SpooledList {
public:
    static_assert(std::is_trivially_copyable_v<Item>);

    explicit SpooledList(Spool& spool) : m_spool(&spool) {}

    void append(const Item& item) {
        if (m_latest.size() == itemsInABlock) {
            const qint64 start =
                m_spool->append({reinterpret_cast<const char*>(&m_lastBlock), sizeof m_lastBlock});
            m_spool->append({reinterpret_cast<const char*>(m_latest.data()), blockBytes});
            m_lastBlock = start;
            ++m_blocks;
            m_latest.clear();
        }
        m_latest.push_back(item);
    }

    [[nodiscard]] bool isEmpty() const { return m_latest.empty(); }
    [[nodiscard]] const Item& last() const { return m_latest.back(); }

    [[nodiscard]] std::vector<Item> all() const {
        std::vector<Item> items(m_blocks * itemsInABlock);
        qint64 start = m_lastBlock;
        for (std::size_t block = m_blocks; block > 0; --block) {
            const QByteArray bytes = m_spool->read(start, sizeof start + blockBytes);
            std::memcpy(&start, bytes.data(), sizeof start);
            std::memcpy(&items[(block - 1) * itemsInABlock], bytes.data() + sizeof start,
                        blockBytes);
        }
        items.insert(items.end(), m_latest.begin(), m_latest.end());
        return items;
    }

private:
    static constexpr std::size_t itemsInABlock = std::bit_floor(512 / sizeof(Item));
    static constexpr qsizetype blockBytes = itemsInABlock * sizeof(Item);

    Spool* m_spool;
    std::vector<Item> m_latest;
    /// The offset of the last block. Each block begins with the offset of the previous one.
    qint64 m_lastBlock = 0;
    std::size_t m_blocks = 0;
};

} // namespace sandtable
