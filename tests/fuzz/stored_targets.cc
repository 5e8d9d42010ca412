// The files that our programs write for themselves.
#include <cmath>

#include "absl/strings/str_format.h"
#include "absl/strings/str_split.h"
#include "base/decode.h"
#include "base/text.h"
#include "eval/shares.h"
#include "gui/core/saved_game.h"
#include "gui/core/views/views.h"
#include "play/match/journal/journal.h"
#include "play/match/journal/journal_header.h"
#include "play/match/journal/journal_json.h"
#include "play/match/journal/shard_journal.h"
#include "play/match/results/html_report.h"
#include "play/match/results/text_report.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/target.h"
#include "tuning/spsa/spsa_state.h"
#include "tuning/train/checkpoint.h"
#include "tuning/train/dataset.h"

namespace quatro::fuzz {
namespace {

// The settings come from the input's own header, as in a merge. An input that starts with a line
// break gets that of the sample.
void TryJournal(std::string_view input) {
  static const std::string kUsualHeader(Split(Sample("journal-1.jsonl"), '\n').front());
  const std::string text = (input.starts_with('\n') ? kUsualHeader : "") + std::string(input);
  const std::string path = ScratchFile("journal", text);
  const ShardJournal shard(path);
  IsAccepted(shard.survey().fault);
  const std::string header = shard.header_line().empty() ? kUsualHeader : shard.header_line();
  MatchSettings settings = ReadBack(ReadJournalHeader(header)).settings;
  ReadBack(ReadJournalHeader(WholeJournalHeader(header, "0")));
  settings.journal_path = path;
  settings.rounds = 1;
  absl::StatusOr<Journal> journal = Journal::Open(settings, header);
  if (!IsAccepted(journal.status())) return;
  Standings standings(settings);
  const absl::Status replayed = journal->Replay([&](const MatchGame& game) {
    const std::string line = WriteJournalGame(game, settings);
    RequireSame(line, WriteJournalGame(ReadBack(ReadJournalGame(line, settings)), settings),
                "a game reads back the same");
    standings.Add(game);
    return absl::OkStatus();
  });
  if (!IsAccepted(replayed) || standings.games() == 0) return;
  for (const std::optional<Rating>& rating : standings.ratings()) {
    Require(!rating || std::isfinite(rating->elo + rating->margin), "a rating is finite");
  }
  Require(!(RatingTable(standings) + DetailTables(standings)).empty(), "there are tables");
  const std::string page = HtmlReport(standings, "", /*is_running=*/false);
  Require(page.find("<script") == std::string::npos, "names stay text");
}

std::vector<std::string> JournalSeeds() {
  const std::string sample = Sample("journal-1.jsonl");
  const std::string games = sample.substr(sample.find('\n'));
  return {sample, games, games.substr(0, games.find('\n', 1)), Sample("journal-2.jsonl"),
          Sample("journal-3.jsonl")};
}

void TryWeights(std::string_view bytes) {
  static const std::vector<Game> kStarts(kVariants.begin(), kVariants.end());
  const absl::StatusOr<std::vector<Weights>> all = ReadWeights(WithPlainSpaces(DecodeText(bytes)));
  if (!IsAccepted(all.status())) return;
  for (const Weights& weights : *all) {
    Require(ReadBack(ReadWeights(WriteWeights(weights))) == std::vector{weights},
            "weights read back the same");
    const Position& start = kStarts[static_cast<int>(weights.variant)].position();
    for (const int share : ToShares(start, Evaluate(start, weights), weights.scale)) {
      Require(share > 0 && share < kShareTotal, "every seat has a share");
    }
    Require(PawnWorth(weights) > 0, "scores can be divided by a pawn's worth");
  }
}

std::vector<std::string> WeightSeeds() {
  const std::string sample = Sample("weights/version-1.txt");
  // Material is the one term that a file must have.
  const size_t material_end = sample.find('\n', sample.rfind("\nmaterial") + 1);
  return {sample, sample.substr(0, material_end) + "\nend\n", Sample("weights/version-2.txt"),
          Sample("weights/version-4.txt")};
}

constexpr size_t kFramePrefix = 12;
constexpr const char* kFrameMark = "||";

std::string LittleEndian(uint32_t word) {
  std::string bytes;
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
  return bytes;
}

// No mutation would get past the checksums. So an input that does not start as a file does holds
// the frames' contents alone, with marks between them.
std::string WithFrames(std::string_view input) {
  if (input.starts_with("quatro-")) {
    return std::string(input);
  }
  std::string file = "quatro-games 5\n";
  for (const auto part : absl::StrSplit(std::string(input), kFrameMark)) {
    const std::string content(part);
    const std::string size = LittleEndian(content.size());
    file.append(size).append(LittleEndian(Checksum(size)));
    file.append(LittleEndian(Checksum(content))).append(content);
  }
  return file;
}

void TryTrainingData(std::string_view input) {
  const std::string bytes = WithFrames(input);
  absl::StatusOr<GameFileReader> reader = GameFileReader::Open(ScratchFile("games", bytes));
  if (!IsAccepted(reader.status())) return;
  Dataset dataset = {.variant = reader->variant()};
  while (true) {
    const size_t start = reader->offset();
    const absl::StatusOr<std::optional<StoredGame>> game = reader->Next();
    if (!IsAccepted(game.status()) || !*game) break;
    const std::string content = EncodeGame(**game).substr(kFramePrefix);
    Require(bytes.substr(start, reader->offset() - start).ends_with(content),
            "a game is written as it was read");
    if (!IsAccepted(AddToDataset(**game, {.held_out = 0}, dataset, reader->head().house_rules)))
      break;
  }
  for (const PackedGame& game : dataset.training) {
    for (const float share : game.result) Require(share >= 0 && share <= 1, "a result is a share");
  }
}

std::vector<std::string> TrainingSeeds() {
  std::vector<std::string> seeds = {
      Sample("tuning/version-1.games"), Sample("tuning/version-2.games"),
      Sample("tuning/version-3.games"), Sample("tuning/version-4.games"),
      Sample("tuning/version-5.games")};
  GameFileReader reader = ReadBack(GameFileReader::Open(ScratchFile("games", seeds.front())));
  const std::string variant(VariantName(reader.variant()));
  while (std::optional<StoredGame> game = ReadBack(reader.Next())) {
    game->plies.resize(std::min<size_t>(game->plies.size(), 8));
    game->plies.front().visits = {{game->plies.front().move, 200}};
    const std::string content = EncodeGame(*game).substr(kFramePrefix);
    seeds.push_back(absl::StrFormat("%s\nhouse-rules mate=on-turn\nrecipe||%s", variant, content));
    seeds.push_back(absl::StrFormat("%s\nsearch 0a\nrecipe||%s", variant, content));
    seeds.push_back(
        absl::StrFormat("%s\nshard 2/3 scale 900\nrecipe||goal 9\n||game 2\n%s", variant, content));
  }
  return seeds;
}

void TrySpsaState(std::string_view bytes) {
  const absl::StatusOr<SpsaState> state = SpsaState::Read(WithPlainSpaces(DecodeText(bytes)));
  if (!IsAccepted(state.status())) return;
  const std::string text = state->Write();
  SpsaState copy = ReadBack(SpsaState::Read(text));
  RequireSame(text, copy.Write(), "a state reads back the same");
  const SpsaSchedule schedule = {.rounds = INT32_MAX};
  if (copy.rounds_played() >= schedule.rounds) return;
  std::mt19937_64 random(1);
  copy.Learn(copy.Propose(schedule, copy.rounds_played(), random), /*lead=*/1);
  ReadBack(SpsaState::Read(copy.Write()));
}

std::vector<std::string> SpsaSeeds() { return {Sample("tuning/version-1.spsa")}; }

void TryCheckpoint(std::string_view bytes) {
  const absl::StatusOr<Checkpoint> checkpoint =
      Checkpoint::Read(WithPlainSpaces(DecodeText(bytes)));
  if (!IsAccepted(checkpoint.status())) return;
  Require(ReadBack(Checkpoint::Read(checkpoint->Write())) == *checkpoint,
          "a checkpoint reads back the same");
}

std::vector<std::string> CheckpointSeeds() { return {Sample("tuning/version-1.checkpoint")}; }

void TrySavedGame(std::string_view bytes) {
  const std::vector<std::string> engines = {"Quatro", "Other"};
  const absl::StatusOr<gui::SavedGame> saved =
      gui::ReadSavedGame(WithPlainSpaces(DecodeText(bytes)), engines);
  if (!IsAccepted(saved.status())) return;
  const std::string text = WriteSavedGame(saved->current, saved->list, saved->analysis, engines);
  const gui::SavedGame copy = ReadBack(gui::ReadSavedGame(text, engines));
  RequireSame(text, WriteSavedGame(copy.current, copy.list, copy.analysis, engines),
              "a saved game reads back the same");
  const gui::CurrentGame current(saved->current);
  for (const std::string& view : {PositionView(current, Move::None()),
                                  gui::TreeView(current.record()), GameView(current, "")}) {
    Require(IsJson(view), "the page is sent JSON", view);
  }
}

std::vector<std::string> SavedGameSeeds() {
  return {Sample("board/game-1.json"), Sample("board/game-2.json"), Sample("board/game-3.json")};
}

void TryMenu(std::string_view text) {
  const auto games = gui::ReadMenu(text);
  if (!IsAccepted(games.status())) return;
  const std::string written = gui::WriteMenu(*games);
  RequireSame(written, gui::WriteMenu(ReadBack(gui::ReadMenu(written))),
              "a menu reads back the same");
}

std::vector<std::string> MenuSeeds() { return {Sample("board/opened-1.menu")}; }

}  // namespace

std::vector<Target> StoredTargets() {
  return {
      {"journal", TryJournal, JournalSeeds,
       R"(null true [] {} "" 1e308 -1.0 0.5 \u0000 "resign", "mate": "cp": "ms": "ply": "id": <script>)"},
      {"menu", TryMenu, MenuSeeds, ": -2 quatro-menu"},
      {"weights", TryWeights, WeightSeeds,
       "quatro-weights variant scale end material pawn 4pc-teams 10000 -10000 0/0 # net checksum"},
      {"training", TryTrainingData, TrainingSeeds, "|| quatrochess quatrochess-teams 4pc-teams"},
      {"spsa", TrySpsaState, SpsaSeeds, "quatro-spsa recipe played end nan inf 1e308 0x1p3"},
      {"checkpoint", TryCheckpoint, CheckpointSeeds, "quatro-checkpoint recipe loss nan 1e308"},
      {"saved-game", TrySavedGame, SavedGameSeeds,
       R"(null true false [] {} "" 1e308 \u0000 \n "analyse" resign [%shares [%better [%line)"},
  };
}

}  // namespace quatro::fuzz
