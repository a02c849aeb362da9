#include "model/core/images.h"
#include "tests/support/fixtures.h"

#include <gtest/gtest.h>

#include <QtEndian>

namespace sandtable {
namespace {

QByteArray ddsHeader(quint32 flags, const char* code, quint32 bits, std::array<quint32, 4> masks) {
    QByteArray bytes = QByteArray("DDS ").leftJustified(128, '\0');
    qToLittleEndian<quint32>(std::array<quint32, 2>{4, 4}.data(), 2, bytes.data() + 12);
    qToLittleEndian(flags, bytes.data() + 80);
    std::copy_n(code, 4, bytes.data() + 84);
    qToLittleEndian(bits, bytes.data() + 88);
    qToLittleEndian<quint32>(masks.data(), 4, bytes.data() + 92);
    return bytes;
}

TEST(Images, ReadsDdsBlocksAndPixelsAndRefusesThemCutShort) {
    // The block's two colours are red and blue, and only its second pixel takes the second.
    const QByteArray blocks = ddsHeader(4, "DXT1", 0, {}) + QByteArray::fromHex("00f81f0004000000");
    const QImage image = decodeImage(blocks, {}).value();
    EXPECT_EQ(image.pixelColor(0, 0), Qt::red);
    EXPECT_EQ(image.pixelColor(1, 0), Qt::blue);

    const QByteArray pixels = ddsHeader(0x41, "    ", 32, {0xff0000, 0xff00, 0xff, 0xff000000}) +
                              QByteArray::fromHex("01020380").repeated(16);
    EXPECT_EQ(decodeImage(pixels, {}).value().pixelColor(3, 3), QColor(3, 2, 1, 128));

    for (const QByteArray& whole : {blocks, pixels}) {
        for (qsizetype length = 0; length < whole.size(); ++length) {
            EXPECT_EQ(decodeImage(whole.left(length), "a.dds").error().file, "a.dds") << length;
        }
    }
}

TEST(Images, ReadsPlainAndRunLengthTgaFromTheBottomUp) {
    for (const char* hex : {"000002000000000000000000010002001800"
                            "0000ff"
                            "00ff00",
                            "00000a000000000000000000010002001800"
                            "800000ff"
                            "8000ff00"}) {
        const QImage image = decodeImage(QByteArray::fromHex(hex), {}).value();
        EXPECT_EQ(image.pixelColor(0, 0), Qt::green);
        EXPECT_EQ(image.pixelColor(0, 1), Qt::red);
    }
}

} // namespace
} // namespace sandtable
