#include "play/match/journal/journal.h"

#include "absl/strings/str_replace.h"
#include "base/decode.h"
#include "base/text.h"
#include "play/match/journal/journal_header.h"
#include "tests/play/fixtures.h"

namespace quatro {
namespace {

class JournalTest : public MatchFixture {
 protected:
  // The error for the sample with one change in it.
  std::string ErrorWith(const std::string& text, const std::string& replacement) {
    const std::string sample =
        ReadTextFile(QUATRO_SOURCE_DIR "/tests/data/journal-1.jsonl").value();
    const std::string header(Split(sample, '\n').front());
    MatchSettings settings = ReadJournalHeader(header)->settings;
    settings.journal_path = Path("journal");
    Write("journal", absl::StrReplaceAll(sample, {{text, replacement}}));
    absl::StatusOr<Journal> journal = Journal::Open(settings, header);
    const auto take = [](const MatchGame&) { return absl::OkStatus(); };
    return std::string((journal.ok() ? journal->Replay(take) : journal.status()).message());
  }
};

TEST_F(JournalTest, RefusesANumberThatDoesNotFit) {
  using testing::HasSubstr;
  EXPECT_EQ(ErrorWith("\n", "\r\n \n"), "");
  EXPECT_THAT(ErrorWith("\"id\":2", "\"id\":4294967298"), HasSubstr("line 3: id must be a whole"));
  EXPECT_THAT(ErrorWith("\"ply\":14", "\"ply\":1e30"), HasSubstr("line 2: ply must be a whole"));
  EXPECT_THAT(ErrorWith("\"cp\":25", "\"cp\":2.5"), HasSubstr("line 2: cp must be a whole"));
  EXPECT_THAT(ErrorWith("\"version\":1", "\"version\":1e30"), HasSubstr("version must be a whole"));
  EXPECT_THAT(ErrorWith("\"w\":1.0", "\"w\":1e308"), HasSubstr("line 2: no game can end"));
  EXPECT_THAT(ErrorWith("\"w\":0.0", "\"w\":-1.0"), HasSubstr("line 3: no game can end"));
}

TEST_F(JournalTest, RefusesALineThatIsTooDeepOrTooLong) {
  using testing::HasSubstr;
  const std::string deep = std::string(50'000, '[') + std::string(50'000, ']');
  EXPECT_THAT(ErrorWith("\"srand\":1", "\"srand\":" + deep), HasSubstr("at most 32 deep"));
  EXPECT_THAT(ErrorWith("\"id\":1", "\"id\":" + deep), HasSubstr("line 2: JSON may nest"));
  EXPECT_THAT(ErrorWith("\"id\":2", "\"id\":2" + std::string(8 << 20, ' ')),
              HasSubstr("line 3: a journal's line may take at most 8 MiB"));
}

}  // namespace
}  // namespace quatro
