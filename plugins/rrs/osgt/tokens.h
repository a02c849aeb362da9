#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <string_view>

namespace sandtable::rrs::osgt {

/// The words, quoted strings and braces of an .osgt file. After a failure, and at the end, every
/// token is empty, so a reader need only stop when it meets one.
class Tokens {
public:
    /// The bytes must outlive it.
    Tokens(const QByteArray& bytes, QString path);

    [[nodiscard]] std::string_view peek() const { return m_next; }
    std::string_view take();
    /// Takes it if it comes next.
    bool take(std::string_view token);
    void expect(std::string_view token);

    [[nodiscard]] bool isAtNumber() const;
    double number();
    /// A whole number that is not negative.
    std::uint32_t whole();
    QString text();

    /// Calls `read` with each word up to the brace that closes the block which comes next. Whatever
    /// it leaves is passed over, blocks and all.
    template <class Read> void forEachWord(Read read) {
        enter();
        while (!m_next.empty() && m_next != "}") {
            m_next == "{" ? skipBlock() : void(read(take()));
        }
        leave();
    }

    /// Each item of the block that comes next must be taken by `read`.
    template <class Read> void forEachItem(Read read) {
        enter();
        while (!m_next.empty() && m_next != "}") {
            read();
        }
        leave();
    }

    void skipBlock();
    void fail(const QString& message);
    [[nodiscard]] const std::optional<Diagnostic>& failure() const { return m_failure; }
    [[nodiscard]] int line() const { return m_line; }

private:
    void enter();
    void leave();

    std::string_view m_rest;
    std::string_view m_next;
    QString m_path;
    int m_line = 1;
    int m_depth = 0;
    std::optional<Diagnostic> m_failure;
};

} // namespace sandtable::rrs::osgt
