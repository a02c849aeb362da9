#include "model/core/record_extension.h"
#include "model/core/record_tree.h"
#include "model/curves/curve.h"
#include "model/structures/part.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace sandtable {
namespace {

// An extension lasts as long as the process, so the mock ones extend a kind of record of their own.
struct Crate : RecordOf<Crate> {
    static const RecordType& recordType();

    Setting<int> width{1};
    Setting<int> depth{1};
};

FieldInfo crateRow(const char* key) {
    return {.key = key, .label = key, .help = key, .range = {0, 100}};
}

const RecordType& Crate::recordType() {
    static const RecordType type{
        .element = "crate",
        .label = "Crate",
        .create = createRecord<Crate>,
        .fields = {field(&Crate::width, crateRow("width")),
                   field(&Crate::depth, crateRow("depth"))},
        .check = [](const Record& crate, const Record&, Diagnostics& problems) {
            problems.push_back(warningAt(crate.id, "width", "own"));
        }};
    return type;
}

struct CrateCargo : ExtensionData<CrateCargo> {
    Setting<int> weight{7};
    Setting<QString> owner;
};

struct CrateStacking {
    using Subject = Crate;
    int mostHigh = 1;
};

struct CrateFloating {
    using Subject = Crate;
    bool floats = false;
};

void checkCargo(const Record& crate, const Record& /*project*/, Diagnostics& problems) {
    if (*CrateCargo::of(crate).weight > 50) {
        problems.push_back(warningAt(crate.id, "weight", "added"));
    }
}

RecordExtension cargoExtension() {
    return {.type = &Crate::recordType(),
            .fields = {{"width", {field(&CrateCargo::weight, crateRow("weight"))}},
                       {"absent", {field(&CrateCargo::owner, crateRow("owner"))}}},
            .childTypes = {{{}, &Hold::recordType()}},
            .check = checkCargo,
            .behaviours = {CrateStacking{.mostHigh = 4}}};
}

QString rowKeysOf(const RecordType& type) {
    QStringList keys;
    for (const Field& row : type.fields) {
        keys << row.key;
    }
    return keys.join(' ');
}

struct MockExtension : testing::Test {
    void SetUp() override { ASSERT_TRUE(extendRecordTypes("cargo", {cargoExtension()})); }

    const RecordType& type = Crate::recordType();
};

TEST_F(MockExtension, AddsRowsAndChildrenInTheirPlacesOnce) {
    ASSERT_TRUE(extendRecordTypes("cargo", {cargoExtension()}));
    EXPECT_EQ(rowKeysOf(type), "width weight depth owner");
    EXPECT_THAT(type.childTypes, testing::ElementsAre(&Hold::recordType()));
}

TEST_F(MockExtension, ItsMembersAreSetAndUnsetThroughTheirRows) {
    const Field& weight = *type.field("weight");
    Crate crate;
    EXPECT_FALSE(weight.get(crate));
    EXPECT_EQ(*CrateCargo::of(crate).weight, 7);
    EXPECT_FALSE(parseField(weight, "101"));

    assign(crate, weight, parseField(weight, "12").value());
    EXPECT_EQ(*CrateCargo::of(crate).weight, 12);
    EXPECT_FALSE(sameContent(crate, Crate()));

    assign(crate, weight, std::nullopt);
    EXPECT_EQ(*CrateCargo::of(crate).weight, 7);
    EXPECT_TRUE(sameContent(crate, Crate()));
}

TEST_F(MockExtension, ACopyOfARecordHasItsOwnData) {
    Crate crate;
    CrateCargo::edit(crate).owner.set("Ann");
    const std::shared_ptr<Record> copy = copyAsNew(crate);
    EXPECT_TRUE(sameContent(crate, *copy));

    CrateCargo::edit(*copy).owner.set("Bob");
    EXPECT_EQ(valueOfField(crate, "owner"), "Ann");
    EXPECT_EQ(valueOfField(*copy, "owner"), "Bob");
}

TEST_F(MockExtension, ItsCheckRunsAfterTheTypesOwn) {
    Crate crate;
    CrateCargo::edit(crate).weight.set(60);
    Diagnostics problems;
    type.check(crate, Project::empty(), problems);
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].message, "own");
    EXPECT_EQ(problems[1].message, "added");
}

TEST_F(MockExtension, ABehaviourIsTheFirstSuppliedOrElseTheDefault) {
    ASSERT_TRUE(extendRecordTypes("rival", {{.type = &type, .behaviours = {CrateStacking{9}}}}));
    EXPECT_EQ(pluginBehaviour<CrateStacking>().mostHigh, 4);
    EXPECT_FALSE(pluginBehaviour<CrateFloating>().floats);
}

TEST_F(MockExtension, APluginThatRepeatsAKeyAddsNothing) {
    const RecordExtension harmless{.type = &type, .behaviours = {CrateFloating{true}}};
    const Status added = extendRecordTypes("copycat", {harmless, cargoExtension()});
    ASSERT_FALSE(added);
    EXPECT_TRUE(added.error().message.contains("\"weight\" to <crate>"));
    EXPECT_EQ(rowKeysOf(type), "width weight depth owner");
    EXPECT_FALSE(pluginBehaviour<CrateFloating>().floats);
}

TEST(PluginExtensions, ASecondRegistryAddsNoRows) {
    const QString before = rowKeysOf(Part::recordType());
    FormatRegistry second;
    EXPECT_TRUE(second.loadPlugins(pluginFolder()).empty());
    EXPECT_EQ(second.formats().size(), formats().formats().size());
    EXPECT_EQ(rowKeysOf(Part::recordType()), before);
}

TEST(PluginExtensions, AreSavedAmongTheRecordsOwnFields) {
    const Project project = projectOf("<part name='p' stock='true' mass='3' health='2'/>");
    EXPECT_TRUE(project.all<Part>().at(0)->unread.empty());
    EXPECT_TRUE(projectXml(project).contains(R"(name="p" health="2" mass="3" stock="true")"));
}

} // namespace
} // namespace sandtable
