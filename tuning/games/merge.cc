#include "tuning/games/merge.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "play/shards/shard_set.h"
#include "tuning/games/game_store.h"
#include "tuning/games/game_summary.h"

namespace quatro {
namespace {

// A shard's games, in order. It does not hold the file open, so there can be any number of them.
class ShardGames {
 public:
  // Reads the whole file. What is wrong with it is left in the survey.
  explicit ShardGames(const std::string& path) : survey_{.path = path} { survey_.fault = Survey(); }

  const ShardSurvey& survey() const { return survey_; }
  const GameFileHead& head() const { return head_; }

  absl::StatusOr<StoredGame> Next() {
    ASSIGN_OR_RETURN(GameFileReader reader, GameFileReader::Open(survey_.path));
    reader.Seek(next_);
    absl::StatusOr<std::optional<StoredGame>> game = reader.Next();
    if (!game.ok() || !*game || reader.head() != head_) {
      return Refusal("%s changed during the merge", survey_.path);
    }
    next_ = reader.bookmark();
    return **std::move(game);
  }

 private:
  absl::Status Survey() {
    RETURN_IF_ERROR(CheckPlainFile(survey_.path));
    ASSIGN_OR_RETURN(GameFileReader reader, GameFileReader::Open(survey_.path));
    head_ = reader.head();
    next_ = reader.bookmark();
    survey_.shard = head_.shard;
    survey_.settings = {{"the variant", std::string(VariantName(head_.variant))},
                        {"the house rules", "(" + head_.house_rules.ToString() + ")"},
                        {"the recipe", "(" + head_.recipe + ")"},
                        {"the search", head_.DescribeSearch()}};
    while (head_.shard) {
      const absl::StatusOr<std::optional<StoredGame>> game = reader.Next();
      survey_.goal = reader.goal();
      // A torn last game is one that is yet to be stored.
      if (absl::IsOutOfRange(game.status())) break;
      if (!game.ok() || !*game) return game.status();
      survey_.unbroken = ++survey_.games;
    }
    return absl::OkStatus();
  }

  ShardSurvey survey_;
  GameFileHead head_;
  GameFileReader::Bookmark next_;
};

absl::Status AppendTheRest(const std::function<absl::StatusOr<StoredGame>(int64_t)>& take,
                           int64_t games, GameStore& store) {
  // Each write waits for the disk.
  constexpr int64_t kGamesToAWrite = 256;
  while (store.games() < games) {
    std::vector<StoredGame> batch;
    for (int64_t number = store.games(); number < std::min(games, store.games() + kGamesToAWrite);
         ++number) {
      ASSIGN_OR_RETURN(StoredGame game, take(number));
      batch.push_back(std::move(game));
    }
    RETURN_IF_ERROR(store.Append(batch));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status MergeGames(const MergeSettings& settings, const Console& console) {
  std::vector<ShardGames> shards;
  std::vector<ShardSurvey> surveys;
  surveys.reserve(settings.shard_paths.size());
  for (const std::string& path : settings.shard_paths) {
    surveys.push_back(shards.emplace_back(path).survey());
  }
  const ShardSet set(std::move(surveys));
  const int64_t games = settings.games.value_or(set.goal());
  if (absl::Status status = set.Check(games); !status.ok()) {
    if (!set.Check(0).ok() || set.unbroken() == 0) return status;
    return Refusal("%s\n--games %d merges the games before the first gap", status.message(),
                   set.unbroken());
  }

  const GameFileHead& head = shards.front().head();
  GameSummary summary(head.variant);
  const auto take = [&](int64_t number) {
    absl::StatusOr<StoredGame> game = shards[set.FileOf(number)].Next();
    if (game.ok()) summary.Add(number, *game);
    return game;
  };
  const auto compare = [&](int64_t number, const StoredGame& stored) {
    if (number >= games) return Refusal("%s already has more than %d games", settings.path, games);
    const absl::StatusOr<StoredGame> game = take(number);
    if (!game.ok() || *game == stored) return game.status();
    return Refusal("%s has another game %d: name a new file", settings.path, number + 1);
  };
  ASSIGN_OR_RETURN(GameStore store, GameStore::Open(settings.path,
                                                    {.variant = head.variant,
                                                     .recipe = head.recipe,
                                                     .house_rules = head.house_rules,
                                                     .search = head.search},
                                                    compare));
  RETURN_IF_ERROR(AppendTheRest(take, games, store));

  console.out << set.DescribeMerge(games) << summary.Describe(settings.path, store.bytes());
  if (head.search.empty()) {
    console.out << "The shards do not record their search, so it could not be compared.\n";
  }
  // A recipe ends with its swap, if it has one.
  if (const std::optional<Swap> swap = ParseSwap(head.variant, Split(head.recipe, ' ').back())) {
    console.out << summary.DescribeSwap(*swap, head.scale);
  }
  return absl::OkStatus();
}

}  // namespace quatro
