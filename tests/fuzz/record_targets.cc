// Game records, and the opening books that are made of them.
#include "play/openings.h"
#include "records/reader.h"
#include "records/writer.h"
#include "tests/fuzz/checks.h"
#include "tests/fuzz/target.h"
#include "tests/support/games.h"
#include "tests/support/vectors.h"

namespace quatro::fuzz {
namespace {

constexpr std::string_view kRecordWords =
    "[Event [White [Red [Blue [Result [Variant [FEN [StartFen4 [RuleVariants [QuatroPGN \"] \\\" "
    "\\n quatrochess-teams 4pc-teams Teams 4PCo EnPassant PromoteTo=QRBN Draw 1-0 0-0-1-0 1/2-1/2 "
    "1. 1... .. {} () $14 !? +0.31/9 -M3 0.020s timeout, resign O-O a5-a6 a10-a9 h2-h3 b7-c7 fen "
    "[HouseRules mate=on-turn [TimeControl 2+10 -- e.p. +- D R# Nc6 hmvc id "
    "FFA 4pc-ffa DeadKingWalking PromoteTo=D =D #S Kh1-h2R [Points 5/12-5/12-1/6-0 Red:";

constexpr std::string_view kPgn4Seed =
    "[Variant \"Teams\"]\n[RuleVariants \"EnPassant\"]\n[Blue \"B\"]\n[Result \"0-1\"]\n\n"
    "1. h2-h3 { +0.31/9 $1, Good. } .. b4-c4 ( .. b5-c5 .. d13-d12 ) .. k13-k12 .. m4-l4\n"
    "2. Nj1-i3 (2.. d2-d4 ) .. T\n";

constexpr std::string_view kFreeForAllSeed =
    "[Variant \"FFA\"]\n[Blue \"B\"]\n[Result \"B: 61 - Red: 0 - Yellow: 2 - Green: 0\"]\n\n"
    "1. d2-d4 .. b5-c5 .. g13-g12 .. m8-l8\n"
    "2. h2-h3 .. c5xd4 .. Kg14-g13R ( .. R { Why? } .. Kg14-g13 ) .. Kn8-m8T\n3. R\n";

std::string Written(const GameRecord& record, bool as_pgn4) {
  return as_pgn4 ? ReadBack(WritePgn4(record)) : WritePgn(record);
}

void RequireReadsBack(const GameRecord& record, bool as_pgn4) {
  const std::string text = Written(record, as_pgn4);
  const std::vector<absl::StatusOr<GameRecord>> copies = ReadRecords(text);
  Require(copies.size() == 1, "a game reads back as one game", text);
  const GameRecord copy = ReadBack(copies.front());
  RequireSame(text, Written(copy, as_pgn4), "a game reads back the same");
  Require(copy.node_count() == record.node_count(), "a game keeps all its moves", text);
}

template <Variant kPreferred>
void TryRecords(std::string_view bytes) {
  const std::vector<absl::StatusOr<GameRecord>> records = ReadRecords(bytes, kPreferred);
  Require(!records.empty(), "a text gives a game or an error");
  for (const absl::StatusOr<GameRecord>& record : records) {
    if (!IsAccepted(record.status())) continue;
    RequireReadsBack(*record, UsesFen4(kPreferred) && UsesFen4(record->variant()));
  }
}

template <bool kPgn4>
std::vector<std::string> RecordSeeds() {
  std::vector<std::string> seeds = {std::string(kPgn4Seed), std::string(kFreeForAllSeed),
                                    "1. h2-h3 .. b8-c8\n1. h2-h4"};
  if (!kPgn4)
    seeds = {Sample("records/version-1.pgn"), Sample("records/version-2.pgn"),
             Sample("records/version-3.pgn"), Sample("faults/null-move.pgn"),
             Sample("faults/opcodes.epd"),    Sample("board/reviewed-1.pgn"),
             Sample("board/reviewed-2.pgn"),  "1. a5a6"};
  for (const RuleRow& row : ReadRuleRows()) {
    if ((row.variant == Variant::k4pcTeams) != kPgn4 || row.moves.size() < 2) continue;
    seeds.push_back(Written(GameRecord(GameAfter(row.variant, row.start_fen, row.moves)), kPgn4));
  }
  return seeds;
}

// The first byte chooses the variant, the order and the number of plies.
void TryBook(std::string_view input) {
  if (input.empty()) return;
  const int choice = static_cast<uint8_t>(input[0]);
  const Variant variant = kVariants[choice % kVariants.size()];
  OpeningSettings settings = {.file = ScratchFile("book", input.substr(1)),
                              .shuffled = (choice & 4) != 0};
  if (choice >= 128) settings.plies = choice % 8;
  const absl::StatusOr<Openings> openings = Openings::Load(settings, variant, /*seed=*/1);
  if (!IsAccepted(openings.status())) return;
  for (const int round : {0, 1}) {
    const Game game = openings->ForRound(round);
    Require(game.variant() == variant && game.Status().state == GameState::kPlaying,
            "an opening can be played on", game.Fen());
    RequirePlayable(game);
  }
}

std::vector<std::string> BookSeeds() {
  std::vector<std::string> seeds = {
      '\x80' + Sample("records/version-1.pgn"), '\x82' + std::string(kPgn4Seed),
      '\x83' + std::string(kFreeForAllSeed), "\4a5a6 a10a9\n1. a5a7\n"};
  for (const RuleRow& row : ReadRuleRows()) {
    seeds.push_back(static_cast<char>(row.variant) + row.start_fen + " ; a name\n" + row.fen);
  }
  return seeds;
}

}  // namespace

std::vector<Target> RecordTargets() {
  return {
      {"pgn", TryRecords<Variant::kQuatrochess>, RecordSeeds<false>, kRecordWords},
      {"pgn4", TryRecords<Variant::k4pcTeams>, RecordSeeds<true>, kRecordWords},
      {"book", TryBook, BookSeeds, kRecordWords},
  };
}

}  // namespace quatro::fuzz
