#include "model/formats/text_merge.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace sandtable {
namespace {

/// The merged text, or the line of the collision.
std::string merged(const char* base, const char* ours, const char* theirs) {
    const MergedText text = mergeTexts(base, ours, theirs, MergeWinner::Ours);
    return text.collision ? "line " + std::to_string(*text.collision) : text.bytes.toStdString();
}

TEST(TextMerge, TakesBothSidesChangesEvenOnNeighbouringLinesAndWithinOne) {
    EXPECT_EQ(merged("a\nb\nc\n", "A\nb\nc\n", "a\nB\nc\nd\n"), "A\nB\nc\nd\n");
    EXPECT_EQ(merged("a\nb\nc\n", "a\nc\n", "z\na\nb\nc\n"), "z\na\nc\n");
    EXPECT_EQ(merged("{a 1}{b 1}\n", "{a 2}{b 1}\n", "{a 1}{b 3}\n"), "{a 2}{b 3}\n");
    EXPECT_EQ(merged("a\nb\n", "a\nB\n", "a\nB\n"), "a\nB\n");
}

TEST(TextMerge, KeepsDifferentFieldsThatBothAddAtOnePlace) {
    EXPECT_EQ(merged("{e\n}\n", "{e\n{mass 5}\n}\n", "{e\n{props 1}\n}\n"),
              "{e\n{props 1}\n{mass 5}\n}\n");
}

TEST(TextMerge, TwoSpellingsOfOneNumberAgree) {
    EXPECT_EQ(merged("<D>1</D>\n", "<D>9.0</D>\n", "<D>9</D>\n"), "<D>9</D>\n");
    EXPECT_EQ(merged("<D>1</D>\n", "<D>0.5</D>\n", "<D>0.50</D>\n"), "<D>0.50</D>\n");
    EXPECT_EQ(merged("<D>1</D>\n", "<D>9.0</D>\n", "<D>90</D>\n"), "line 1");
}

TEST(TextMerge, KeepsTheirLineEndingsAndIndentation) {
    EXPECT_EQ(merged("a\nb\nc\n", "a\nB\nc\n", "  a\r\nb\r\n  c\r\n"), "  a\r\nB\r\n  c\r\n");
}

TEST(TextMerge, NamesTheLineInTheirCopyWhereTheTwoCollide) {
    EXPECT_EQ(merged("a\nb\nc\n", "a\nX\nc\n", "new\na\nY\nc\n"), "line 3");
    EXPECT_EQ(merged("a\nb\nc\n", "a\nc\n", "a\nY\nc\n"), "line 2");
    EXPECT_EQ(merged("a\nb\n", "a\nX\nb\n", "a\nY\nb\n"), "line 2");
    // Either of the two lines could be the one that they deleted.
    EXPECT_EQ(merged("a\nb\nb\nc\n", "a\nb\nX\nc\n", "a\nb\nc\n"), "line 2");
}

TEST(TextMerge, AFieldThatBothAddAtDifferentPlacesCollides) {
    EXPECT_EQ(merged("{e\n{a 1}\n}\n", "{e\n{mass 5}\n{a 1}\n}\n", "{e\n{a 1}\n{Mass 7}\n}\n"),
              "line 3");
    EXPECT_EQ(
        merged("<C>\n<A/>\n</C>\n", "<C>\n<A/>\n<D>3</D>\n</C>\n", "<C>\n<D>7</D>\n<A/>\n</C>\n"),
        "line 2");
    EXPECT_EQ(
        merged("{e\n{a 1}\n}\n", "{e\n{hold \"1\"}\n{a 1}\n}\n", "{e\n{a 1}\n{hold \"2\"}\n}\n"),
        "{e\n{hold \"1\"}\n{a 1}\n{hold \"2\"}\n}\n");
}

RC_GTEST_PROP(TextMerge, EditsToDifferentLinesAreAllMade, ()) {
    enum Edit { Keep, Change, Delete, AddAfter, Count };
    QByteArray base;
    QByteArray both;
    std::array<QByteArray, 2> copies;
    for (int number = *rc::gen::inRange(1, 30); number > 0; --number) {
        const QByteArray line = "line " + QByteArray::number(number) + '\n';
        const QByteArray context = "after " + line;
        const QByteArray edited = std::array<QByteArray, Count>{
            line, "changed " + line, "", line + "added " + line}[*rc::gen::inRange<int>(0, Count)];
        const int editor = *rc::gen::inRange(0, 2);
        base += line + context;
        both += edited + context;
        copies[editor] += edited + context;
        copies[1 - editor] += line + context;
    }
    const MergedText text = mergeTexts(base, copies[0], copies[1], MergeWinner::Ours);
    RC_ASSERT(!text.collision);
    RC_ASSERT(text.bytes.toStdString() == both.toStdString());
}

} // namespace
} // namespace sandtable
