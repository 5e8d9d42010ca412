#include "search/depthfirst/transposition_table.h"

#include <gtest/gtest.h>

namespace quatro {
namespace {

class Table : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(memory.Resize(1).ok());
    table.Use(memory);
  }

  // Keys that differ only in their low half share a bucket.
  static constexpr uint64_t kKey = 0x1234567800000001;
  const Move move = Move(Square(1, 5), Square(1, 7));
  HashMemory memory;
  TranspositionTable table;
};

TEST_F(Table, GivesBackWhatWasStoredUntilItIsCleared) {
  table.Store(kKey, {move, 9, kLowerBound, 0xFEDCBA9876543210});
  const TableEntry entry = table.Probe(kKey).value();
  EXPECT_EQ(entry.move, move);
  EXPECT_EQ(entry.depth, 9);
  EXPECT_EQ(entry.bound, kLowerBound);
  EXPECT_EQ(entry.value, 0xFEDCBA9876543210);
  EXPECT_FALSE(table.Probe(kKey + 1));
  memory.Zero();
  EXPECT_FALSE(table.Probe(kKey));
}

TEST_F(Table, KeepsTheMoveWhenANewResultHasNone) {
  table.Store(kKey, {move, 2, kLowerBound, 1});
  table.Store(kKey, {Move::None(), 3, kUpperBound, 2});
  EXPECT_EQ(table.Probe(kKey)->move, move);
  EXPECT_EQ(table.Probe(kKey)->value, 2);
}

TEST_F(Table, ReplacesTheShallowAndTheOld) {
  for (const int depth : {8, 2, 7, 6}) table.Store(kKey + depth, {move, depth, kExact, 0});
  table.Store(kKey + 20, {move, 5, kExact, 0});
  EXPECT_FALSE(table.Probe(kKey + 2));
  EXPECT_TRUE(table.Probe(kKey + 8));

  for (int search = 0; search < 3; ++search) table.NewSearch();
  for (int i = 30; i < 34; ++i) table.Store(kKey + i, {move, 1, kExact, 0});
  EXPECT_FALSE(table.Probe(kKey + 8));
  EXPECT_TRUE(table.Probe(kKey + 30));
}

}  // namespace
}  // namespace quatro
