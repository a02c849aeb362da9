#pragma once

#include "model/core/result.h"

#include <QByteArray>
#include <string_view>

namespace sandtable::rrs::osgt {

/// Splits an .osgt file into words, quoted strings and braces. After a failure, and at the end,
/// every token is empty, so a reader need only stop at an empty token.
class Tokens {
public:
    /// The bytes must outlive this object.
    Tokens(const QByteArray& bytes, QString path);

    [[nodiscard]] std::string_view peek() const { return m_next; }
    std::string_view take();
    /// Takes the next token if it equals `token`, and returns whether it did.
    bool take(std::string_view token);
    void expect(std::string_view token);

    [[nodiscard]] bool isAtNumber() const;
    double number();
    /// Takes a number and converts it to a non-negative integer.
    std::uint32_t wholeNumber();
    QString text();

    /// Reads the next block, calling `read` with each word in it. Nested blocks that `read` does
    /// not take are skipped.
    template <class Read> void forEachWord(Read read) {
        enter();
        while (!m_next.empty() && m_next != "}") {
            m_next == "{" ? skipBlock() : void(read(take()));
        }
        leave();
    }

    /// Reads the next block by calling `read` until the block ends. Each call must take an item.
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
