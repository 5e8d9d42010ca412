#include "tuning/games/game_file.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"

namespace quatro {
namespace {

constexpr std::string_view kFormatName = "quatro-games ";
// Each version only adds a kind of line, so one reader serves them all.
constexpr std::array<std::string_view, 5> kFirstLines = {"quatro-games 1\n", "quatro-games 2\n",
                                                         "quatro-games 3\n", "quatro-games 4\n",
                                                         "quatro-games 5\n"};
constexpr std::string_view kVisitsLabel = "visits ";

constexpr size_t kWordBytes = 4;
constexpr size_t kMoveBytes = 2;
constexpr size_t kSharesBytes = 5;
constexpr int kShareBits = 10;
constexpr size_t kMaxHeadKiB = 64;
constexpr size_t kMaxFrameMiB = 16;

void PutNumber(uint64_t number, size_t width, std::string& bytes) {
  for (size_t i = 0; i < width; ++i) bytes += static_cast<char>(number >> (8 * i));
}

uint64_t TakeNumber(std::string_view& bytes, size_t width) {
  uint64_t number = 0;
  for (size_t i = 0; i < width; ++i) number |= uint64_t{static_cast<uint8_t>(bytes[i])} << (8 * i);
  bytes.remove_prefix(width);
  return number;
}

void PutShares(const Thousandths& shares, std::string& bytes) {
  uint64_t packed = 0;
  for (const Seat seat : kSeats) packed |= static_cast<uint64_t>(shares[seat]) << kShareBits * seat;
  PutNumber(packed, kSharesBytes, bytes);
}

Thousandths TakeShares(std::string_view& bytes) {
  const uint64_t packed = TakeNumber(bytes, kSharesBytes);
  Thousandths shares;
  for (const Seat seat : kSeats) shares[seat] = (packed >> kShareBits * seat) % (1 << kShareBits);
  return shares;
}

// The length has a checksum of its own, so that damage to it cannot pass for a file cut short.
std::string Framed(std::string_view content) {
  std::string frame;
  PutNumber(content.size(), kWordBytes, frame);
  PutNumber(Checksum(frame), kWordBytes, frame);
  PutNumber(Checksum(content), kWordBytes, frame);
  return frame.append(content);
}

std::string VisitsBytes(const StoredGame& game) {
  if (std::ranges::all_of(game.plies, [](const auto& ply) { return ply.visits.empty(); }))
    return "";
  std::string bytes;
  for (const StoredGame::Ply& ply : game.plies) {
    PutNumber(ply.visits.size(), 1, bytes);
    for (const auto [move, part] : ply.visits) {
      PutNumber(move.bits(), kMoveBytes, bytes);
      PutNumber(part, 1, bytes);
    }
  }
  return absl::StrFormat("%s%d\n%s", kVisitsLabel, bytes.size(), bytes);
}

bool DecodeVisits(std::string_view bytes, StoredGame& game) {
  for (StoredGame::Ply& ply : game.plies) {
    if (bytes.empty()) return false;
    const size_t count = TakeNumber(bytes, 1);
    if (bytes.size() < count * (kMoveBytes + 1)) return false;
    ply.visits.resize(count);
    for (auto& [move, part] : ply.visits) {
      move = Move::FromBits(static_cast<int>(TakeNumber(bytes, kMoveBytes)));
      part = static_cast<uint8_t>(TakeNumber(bytes, 1));
      if (part == 0) return false;
    }
  }
  return bytes.empty();
}

std::string GameBytes(const StoredGame& game) {
  std::string bytes = VisitsBytes(game) + game.start_fen + '\n';
  PutShares(game.result, bytes);
  for (const StoredGame::Ply& ply : game.plies) {
    PutNumber(ply.move.bits(), kMoveBytes, bytes);
    PutShares(ply.expected, bytes);
  }
  return bytes;
}

std::optional<StoredGame> DecodeMoves(std::string_view bytes) {
  const size_t fen_size = bytes.find('\n');
  if (fen_size == std::string_view::npos) return std::nullopt;
  StoredGame game = {.start_fen = std::string(bytes.substr(0, fen_size))};
  bytes.remove_prefix(fen_size + 1);
  if (bytes.size() % (kMoveBytes + kSharesBytes) != kSharesBytes) return std::nullopt;
  game.result = TakeShares(bytes);
  while (!bytes.empty()) {
    const Move move = Move::FromBits(static_cast<int>(TakeNumber(bytes, kMoveBytes)));
    game.plies.push_back({move, TakeShares(bytes)});
  }
  return game;
}

std::optional<StoredGame> DecodeGame(std::string_view bytes) {
  if (!bytes.starts_with(kVisitsLabel)) return DecodeMoves(bytes);
  const std::string_view label = bytes.substr(0, bytes.find('\n'));
  bytes.remove_prefix(std::min(bytes.size(), label.size() + 1));
  const int64_t size = ParseInteger(label.substr(kVisitsLabel.size())).value_or(-1);
  if (size < 0 || size > std::ssize(bytes) ||
      label.substr(kVisitsLabel.size()) != std::to_string(size)) {
    return std::nullopt;
  }
  std::optional<StoredGame> game = DecodeMoves(bytes.substr(size));
  return game && DecodeVisits(bytes.substr(0, size), *game) ? game : std::nullopt;
}

absl::Status DecodeHeadLine(std::string_view line, GameFileHead& head) {
  const std::vector<std::string_view> words = Split(line, ' ');
  if (words[0] == "house-rules") {
    ASSIGN_OR_RETURN(head.house_rules, ParseHouseRules(head.variant, line.substr(words[0].size())));
    return absl::OkStatus();
  }
  if (words[0] == "search" && words.size() == 2) {
    head.search = words[1];
    return absl::OkStatus();
  }
  const std::optional<int64_t> scale = ParseInteger(words.back());
  if (words[0] != "shard" || words.size() != 4 || !scale || !std::in_range<int>(*scale)) {
    return Refusal("a head has no such line as %s", Quoted(line));
  }
  ASSIGN_OR_RETURN(head.shard, Shard::Parse(words[1]));
  head.scale = static_cast<int>(*scale);
  return absl::OkStatus();
}

absl::Status DecodeHead(std::string_view text, GameFileHead& head) {
  const std::vector<std::string_view> lines = Split(text, '\n');
  ASSIGN_OR_RETURN(head.variant, ParseVariant(lines.front()));
  for (size_t i = 1; i + 1 < lines.size(); ++i) RETURN_IF_ERROR(DecodeHeadLine(lines[i], head));
  head.recipe = lines.back();
  return absl::OkStatus();
}

}  // namespace

uint32_t Checksum(std::string_view bytes) {
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

std::string EncodeHead(const GameFileHead& head) {
  std::string text = std::string(VariantName(head.variant)) + '\n';
  if (!head.house_rules.are_default()) {
    absl::StrAppendFormat(&text, "house-rules %s\n", head.house_rules.ToString());
  }
  if (head.shard) {
    absl::StrAppendFormat(&text, "shard %s scale %d\n", head.shard->ToString(), head.scale);
  }
  if (!head.search.empty()) absl::StrAppendFormat(&text, "search %s\n", head.search);
  return std::string(kFirstLines.back()) + Framed(text + head.recipe);
}

std::string EncodeGame(const StoredGame& game) { return Framed(GameBytes(game)); }

std::string EncodeShardGame(int64_t number, const StoredGame& game) {
  return Framed(absl::StrFormat("game %d\n", number + 1) + GameBytes(game));
}

std::string EncodeGoal(int64_t games) { return Framed(absl::StrFormat("goal %d\n", games)); }

GameFileReader::GameFileReader(const std::string& path)
    : path_(path), file_(path, std::ios::binary) {}

absl::StatusOr<GameFileReader> GameFileReader::Open(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return Refusal("%s is a folder", path);
  GameFileReader reader(path);
  if (!reader.file_) {
    return Refusal("cannot open %s: %s", path, std::generic_category().message(errno));
  }
  RETURN_IF_ERROR(reader.ReadHead());
  return reader;
}

absl::Status GameFileReader::ReadHead() {
  std::string line(kFirstLines[0].size(), '\0');
  line.resize(file_.read(line.data(), std::ssize(line)).gcount());
  if (std::ranges::none_of(kFirstLines, [&](auto first) { return first.starts_with(line); })) {
    if (!line.starts_with(kFormatName)) return Refusal("%s: this is not a file of games", Place());
    return Refusal("%s: the file starts with %s, and this release reads versions 1 to %d", Place(),
                   Quoted(line), kFirstLines.size());
  }
  offset_ = line.size();
  ASSIGN_OR_RETURN(const std::string head, ReadFrame());
  if (head.size() > kMaxHeadKiB << 10) {
    return Refusal("%s: the head may take at most %d KiB", Place(), kMaxHeadKiB);
  }
  const absl::Status status = DecodeHead(head, head_);
  return status.ok() ? status : Refusal("%s: %s", Place(), status.message());
}

void GameFileReader::Seek(const Bookmark& bookmark) {
  offset_ = bookmark.offset;
  games_ = bookmark.games;
  file_.seekg(static_cast<std::streamoff>(offset_));
}

absl::StatusOr<std::optional<StoredGame>> GameFileReader::Next() {
  while (file_.peek() != std::ifstream::traits_type::eof() || file_.bad()) {
    game_number_ = games_ + 1;
    ASSIGN_OR_RETURN(const std::string frame, ReadFrame());
    std::string_view bytes = frame;
    ASSIGN_OR_RETURN(const bool is_game, head_.shard ? TakeLabel(bytes) : true);
    if (!is_game) continue;
    std::optional<StoredGame> game = DecodeGame(bytes);
    if (!game) return Refusal("%s: this is not a game", Place());
    ++games_;
    return game;
  }
  return std::nullopt;
}

// Takes the first line of a shard's frame, and tells whether a game follows. The games' numbers
// show when two runs have written to one file, as they can where files have no locks.
absl::StatusOr<bool> GameFileReader::TakeLabel(std::string_view& frame) {
  constexpr std::string_view kGoal = "goal ";
  const std::string_view label = frame.substr(0, frame.find('\n'));
  frame.remove_prefix(std::min(frame.size(), label.size() + 1));
  if (label.starts_with(kGoal)) {
    goal_ = ParseInteger(label.substr(kGoal.size())).value_or(0);
    if (goal_ >= 1 && goal_ <= INT32_MAX) return false;
  }
  const std::string expected = absl::StrFormat("game %d", head_.shard->GameAt(games_) + 1);
  if (label == expected) return true;
  return Refusal("%s: expected the run's %s, not %s", Place(), expected, Quoted(label));
}

std::string GameFileReader::Place() const {
  const std::string part = game_number_ == 0 ? "head" : absl::StrFormat("game %d", game_number_);
  return absl::StrFormat("%s, %s, at byte %d", path_, part, frame_start_);
}

absl::StatusOr<std::string> GameFileReader::ReadBytes(size_t count) {
  std::string bytes(count, '\0');
  if (file_.read(bytes.data(), std::ssize(bytes))) return bytes;
  if (file_.bad()) return Refusal("%s: the file cannot be read", Place());
  return absl::OutOfRangeError(Place() + ": the file is cut short; resuming `generate` mends it");
}

absl::StatusOr<std::string> GameFileReader::ReadFrame() {
  frame_start_ = offset_;
  const auto damaged = [&] { return Refusal("%s: damaged: the checksum is wrong", Place()); };
  ASSIGN_OR_RETURN(const std::string prefix, ReadBytes(3 * kWordBytes));
  std::string_view words = prefix;
  const uint32_t size_checksum = Checksum(words.substr(0, kWordBytes));
  const size_t size = TakeNumber(words, kWordBytes);
  if (TakeNumber(words, kWordBytes) != size_checksum) return damaged();
  if (size > kMaxFrameMiB << 20) {
    return Refusal("%s: a game may take at most %d MiB", Place(), kMaxFrameMiB);
  }
  ASSIGN_OR_RETURN(std::string content, ReadBytes(size));
  if (TakeNumber(words, kWordBytes) != Checksum(content)) return damaged();
  offset_ += prefix.size() + size;
  return content;
}

}  // namespace quatro
