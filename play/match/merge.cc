#include "play/match/merge.h"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "play/match/journal/fingerprint.h"
#include "play/match/journal/shard_journal.h"
#include "play/match/match_store.h"
#include "play/match/results/display.h"
#include "play/match/results/report_files.h"

namespace quatro {
namespace {

std::vector<ShardSurvey> SurveysOf(const std::vector<ShardJournal>& journals) {
  std::vector<ShardSurvey> surveys;
  surveys.reserve(journals.size());
  for (const ShardJournal& journal : journals) surveys.push_back(journal.survey());
  return surveys;
}

bool HaveSameMoves(const Game& left, const Game& right) {
  return left.start_fen() == right.start_fen() && std::ranges::equal(left.moves(), right.moves());
}

// The shards of a match, read as one.
class MatchShards {
 public:
  explicit MatchShards(std::span<const std::string> paths)
      : journals_(paths.begin(), paths.end()), set_(SurveysOf(journals_)) {
    if (set_.Check(0).ok()) seatings_ = first().header().settings.Seatings();
  }

  const ShardSet& set() const { return set_; }
  // The rest needs every shard to be there.
  const ShardJournal& first() const { return journals_[set_.FileOf(0)]; }

  absl::StatusOr<MatchGame> ReadGame(int64_t game) const {
    return journals_[set_.FileOf(game)].ReadGame(game, seatings_);
  }

  // The same for the same shards, and another for any others.
  std::string MatchId() const {
    std::string ids;
    for (size_t game = 0; game < journals_.size(); ++game) {
      ids += journals_[set_.FileOf(static_cast<int64_t>(game))].header().match_id;
    }
    return TextFingerprint(ids);
  }

  // Where a match of that many games ends: sooner, if its SPRT is decided by the games in hand.
  absl::StatusOr<int64_t> Length(int64_t games) const {
    if (!first().header().settings.sprt) return games;
    Standings standings(first().header().settings);
    const int64_t in_hand = std::min(games, set_.unbroken());
    while (standings.games() < in_hand && !standings.IsDecided()) {
      ASSIGN_OR_RETURN(const MatchGame game, ReadGame(standings.games()));
      standings.Add(game);
    }
    return standings.IsDecided() ? standings.games() : games;
  }

 private:
  std::vector<ShardJournal> journals_;
  ShardSet set_;
  std::vector<Seating> seatings_;
};

// The whole match's journal and PGN, and its standings.
class MergedMatch {
 public:
  MergedMatch(const MatchShards& shards, const MatchSettings& settings, int64_t games)
      : shards_(shards), settings_(settings), games_(games), standings_(settings) {}

  const Standings& standings() const { return standings_; }

  absl::Status Write(std::ostream& warnings) {
    // Each write waits for the disk.
    constexpr size_t kGamesToAWrite = 128;
    const std::string header = WholeJournalHeader(shards_.first().header_line(), shards_.MatchId());
    RETURN_IF_ERROR(store_.Open(settings_, header, shards_.MatchId(),
                                [this](const MatchGame& game) { return Resume(game); }));
    if (store_.pgn()) RETURN_IF_ERROR(ExpectLaterGames(*store_.pgn()));
    RETURN_IF_ERROR(store_.Mend(games_, warnings));
    std::vector<MatchGame> batch;
    for (int number = 0; number < games_; ++number) {
      if (resumed_ids_.contains(number + 1)) continue;
      ASSIGN_OR_RETURN(MatchGame game, shards_.ReadGame(number));
      standings_.Add(batch.emplace_back(std::move(game)));
      if (batch.size() == kGamesToAWrite) RETURN_IF_ERROR(store_.Append(std::exchange(batch, {})));
    }
    return store_.Append(batch);
  }

 private:
  // An earlier merge may have taken the PGN further than the journal, and torn the next record.
  absl::Status ExpectLaterGames(PgnFile& pgn) const {
    bool has_gap = false;
    for (int id = 1; id <= games_; ++id) {
      if (resumed_ids_.contains(id) || (!pgn.Mentions(id) && std::exchange(has_gap, true)))
        continue;
      ASSIGN_OR_RETURN(const MatchGame game, shards_.ReadGame(id - 1));
      pgn.Expect(game);
    }
    return absl::OkStatus();
  }

  absl::Status Resume(const MatchGame& game) {
    if (game.id > games_) {
      return Refusal("this is game %d, but the merge ends with game %d", game.id, games_);
    }
    ASSIGN_OR_RETURN(const MatchGame theirs, shards_.ReadGame(game.id - 1));
    if (!HaveSameMoves(game.played.game, theirs.played.game)) {
      return Refusal("the shards have another game %d; name another journal", game.id);
    }
    resumed_ids_.insert(game.id);
    standings_.Add(game);
    return absl::OkStatus();
  }

  const MatchShards& shards_;
  const MatchSettings& settings_;
  const int64_t games_;
  std::set<int> resumed_ids_;
  Standings standings_;
  MatchStore store_;
};

MatchSettings WholeSettings(MatchSettings settings, const MatchSettings& wishes, int64_t goal) {
  const int64_t games_per_round = settings.GamesPerRound();
  settings.shard.reset();
  settings.rounds = wishes.rounds.value_or((goal + games_per_round - 1) / games_per_round);
  settings.journal_path = wishes.journal_path;
  settings.TakeRecordSettings(wishes);
  return settings;
}

}  // namespace

absl::Status MergeMatch(std::span<const std::string> shard_paths, const MatchSettings& wishes,
                        std::ostream& out, std::ostream& warnings) {
  const MatchShards shards(shard_paths);
  const ShardSet& set = shards.set();
  // With a wrong file among them, those that lag are named in the same breath.
  if (!set.Check(0).ok()) return set.Check(wishes.rounds ? 0 : set.goal());

  const MatchSettings settings =
      WholeSettings(shards.first().header().settings, wishes, set.goal());
  ASSIGN_OR_RETURN(const int64_t games, shards.Length(settings.GamesToPlay().value()));
  if (absl::Status status = set.Check(games); !status.ok()) {
    const int64_t rounds = set.unbroken() / settings.GamesPerRound();
    if (rounds == 0) return status;
    return Refusal("%s\n-rounds %d merges the rounds that are complete", status.message(), rounds);
  }

  MergedMatch merged(shards, settings, games);
  Display display(settings, merged.standings(), out, warnings, /*is_terminal=*/false);
  RETURN_IF_ERROR(merged.Write(warnings));
  absl::Status reported = ReportFiles(wishes, merged.standings()).WriteFinal();
  out << set.DescribeMerge(games);
  display.ShowSummary();
  return reported;
}

}  // namespace quatro
