#include "quatro/record.h"

#include <algorithm>
#include <climits>

#include "absl/strings/ascii.h"
#include "base/text.h"
#include "library/bridge.h"
#include "records/reader.h"
#include "records/review/annotation.h"
#include "records/tags.h"
#include "records/writer.h"

namespace quatro::v1 {
namespace {

GameRecord::NodeId NodeAfter(const GameRecord& record, int ply, int least = 0) {
  const std::vector<GameRecord::NodeId> line = record.MainLine();
  return InRange("the ply", ply, least, std::ssize(line)) == 0 ? GameRecord::kRoot : line[ply - 1];
}

Seat CheckedSeat(Seat seat) { return InRange("the seat", seat, 0, kSeatCount - 1); }

bool IsTagName(std::string_view name) {
  const auto fits = [](char letter) { return absl::ascii_isalnum(letter) || letter == '_'; };
  return !name.empty() && std::ranges::all_of(name, fits);
}

std::vector<Record> Sift(std::vector<absl::StatusOr<GameRecord>> entries,
                         const ReadOptions& options) {
  std::vector<Record> records;
  for (absl::StatusOr<GameRecord>& entry : entries) {
    if (entry.ok()) {
      records.push_back(Bridge::Wrap(*std::move(entry)));
    } else if (options.on_error) {
      options.on_error(ToError(entry.status()));
    } else {
      throw ToError(entry.status());
    }
  }
  return records;
}

}  // namespace

Record::Record(const Game& game) : Record(Bridge::Wrap(GameRecord(Bridge::Unwrap(game)))) {
  if (game.Ending()) state_->record.result() = Bridge::Unwrap(game).Result();
}

Record::Record(std::unique_ptr<State> state) : state_(std::move(state)) {}
Record::Record(const Record& other) : state_(std::make_unique<State>(*other.state_)) {}
Record& Record::operator=(const Record& other) { return *this = Record(other); }
Record::Record(Record&& other) noexcept = default;
Record& Record::operator=(Record&& other) noexcept = default;
Record::~Record() = default;

Game Record::FinalGame() const { return Bridge::Wrap(state_->record.FinalGame()); }

std::optional<std::vector<double>> Record::Scores() const {
  const std::optional<GameResult>& result = state_->record.result();
  if (!result) return std::nullopt;
  const PerSeat<double> scores = result->Scores(state_->record.variant());
  return std::vector<double>(scores.begin(), scores.end());
}

std::string Record::PlayerName(Seat seat) const {
  return state_->record.players()[CheckedSeat(seat)];
}

void Record::SetPlayerName(Seat seat, std::string_view name) {
  state_->record.players()[CheckedSeat(seat)] = name;
}

std::map<std::string, std::string> Record::Tags() const {
  std::map<std::string, std::string> tags;
  for (const Tag& tag : state_->record.tags()) tags[tag.name] = tag.value;
  return tags;
}

void Record::SetTag(std::string_view name, std::string_view value) {
  if (!IsTagName(name)) {
    throw Error("a tag's name is letters, digits and underscores, not " + Quoted(name));
  }
  if (IsOwnTag(state_->record.variant(), name)) {
    throw Error("the record writes the tag " + Quoted(name) + " itself");
  }
  state_->record.SetTag(name, std::string(value));
}

std::string Record::Comment(int ply) const {
  return state_->record.notes(NodeAfter(state_->record, ply)).comment;
}

void Record::SetComment(int ply, std::string_view comment) {
  state_->record.notes(NodeAfter(state_->record, ply)).comment = comment;
}

MoveStats Record::Stats(int ply) const {
  const quatro::MoveStats& own = state_->record.notes(NodeAfter(state_->record, ply, 1)).stats;
  return {own.centipawns, own.mate, own.depth, own.time};
}

// Refuses what would not be read back.
void Record::SetStats(int ply, const MoveStats& stats) {
  if (stats.centipawns && stats.mate) throw Error("a move has centipawns or a mate, not both");
  InRange("the score", stats.mate.value_or(stats.centipawns.value_or(0)), -INT_MAX, INT_MAX);
  InRange("the depth", stats.depth.value_or(0), 0, INT_MAX);
  InRange("the time", stats.time.value_or(Milliseconds(0)).count(), 0, INT_MAX);
  quatro::MoveStats& own = state_->record.notes(NodeAfter(state_->record, ply, 1)).stats;
  own = {stats.centipawns, stats.mate, stats.depth, stats.time};
}

std::optional<std::vector<double>> Record::Shares(int ply) const {
  const std::optional<Thousandths> shares = ReviewedComment::Parse(Comment(ply)).shares;
  if (!shares) return std::nullopt;
  return ToParts(*shares);
}

std::string Record::ToPgn() const { return WritePgn(state_->record); }

std::string Record::ToPgn4() const { return ValueOrThrow(WritePgn4(state_->record)); }

std::vector<Record> ReadRecords(std::string_view text, const ReadOptions& options) {
  const Variant preferred = ValueOrThrow(ParseVariant(options.variant));
  const HouseRules rules = ValueOrThrow(ParseHouseRules(preferred, options.house_rules));
  return Sift(quatro::ReadRecords(text, preferred, rules), options);
}

std::vector<Record> ReadRecordFile(const std::filesystem::path& path, const ReadOptions& options) {
  const Variant preferred = ValueOrThrow(ParseVariant(options.variant));
  const HouseRules rules = ValueOrThrow(ParseHouseRules(preferred, options.house_rules));
  return Sift(ValueOrThrow(quatro::ReadRecordFile(path.string(), preferred, rules)), options);
}

}  // namespace quatro::v1
