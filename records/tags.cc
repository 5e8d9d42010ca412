#include "records/tags.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "base/text.h"
#include "records/notation.h"

namespace quatro {
namespace {

bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto other) { return EqualsIgnoreCase(word, other); });
}

absl::Status Fault(const TagLine& tag, const std::string& cause) {
  return absl::InvalidArgumentError(
      absl::StrFormat("line %d, tag %s: %s", tag.line, tag.tag.name, cause));
}

absl::Status CheckVersion(std::span<const TagLine> tags) {
  const TagLine* version = FindTagLine(tags, kVersionTag);
  if (version == nullptr) return absl::OkStatus();
  const std::optional<int64_t> number = ParseInteger(Trim(version->tag.value));
  if (number >= 1 && number <= kPgnVersion) return absl::OkStatus();
  return Fault(*version, absl::StrFormat("version %s is unknown; this release reads up to %d",
                                         Quoted(version->tag.value), kPgnVersion));
}

// Whether a word of PGN4's `RuleVariants` leaves the moves as they are in `4pc-teams`.
bool IsHarmlessRule(std::string_view rule) {
  constexpr std::string_view kPromoteTo = "promoteto=";
  if (const std::string lower = ToLower(rule); lower.starts_with(kPromoteTo)) {
    return std::ranges::is_permutation(lower.substr(kPromoteTo.size()), std::string_view("qrbn"));
  }
  return IsOneOf(rule, {"EnPassant", "Prom=11", "Teammate=2", "Anonymous", "Blindfold", "Diplomacy",
                        "Ghostboard", "SpectatorChat"});
}

absl::Status CheckRules(std::span<const TagLine> tags) {
  const TagLine* rules = FindTagLine(tags, kRulesTag);
  if (rules == nullptr) return absl::OkStatus();
  for (const std::string_view rule : SplitWords(rules->tag.value)) {
    if (IsHarmlessRule(rule)) continue;
    return Fault(*rules, absl::StrFormat("the rule %s is not played here", Quoted(rule)));
  }
  return absl::OkStatus();
}

absl::StatusOr<Variant> ReadVariant(const TagLine& tag) {
  const std::string_view name = Trim(tag.tag.value);
  if (EqualsIgnoreCase(name, "Teams")) return Variant::k4pcTeams;
  absl::StatusOr<Variant> variant = ParseVariant(name);
  if (variant.ok()) return variant;
  return Fault(tag, std::string(variant.status().message()) + " (\"Teams\" in PGN4)");
}

Variant QuatrochessVariant(Variant preferred) {
  return preferred == Variant::k4pcTeams ? Variant::kQuatrochess : preferred;
}

// Without a `Variant` tag, the colours of the players may tell.
std::vector<Variant> GuessVariants(std::span<const TagLine> tags, Variant preferred) {
  const auto has = [&](std::string_view name) { return FindTagLine(tags, name) != nullptr; };
  if (has("Blue") || has("Yellow") || has(kRulesTag)) return {Variant::k4pcTeams};
  if (has("White") || has("Black")) return {QuatrochessVariant(preferred)};
  if (preferred == Variant::k4pcTeams) return {preferred, Variant::kQuatrochess};
  return {preferred, Variant::k4pcTeams};
}

// Blue's and Green's kings once stood where their queens stand now.
Game OlderArray() {
  const std::string fen =
      absl::StrReplaceAll(std::string(StartFen(Variant::k4pcTeams)),
                          {{"bK", "bQ"}, {"bQ", "bK"}, {"gK", "gQ"}, {"gQ", "gK"}});
  return Game::FromFen(Variant::k4pcTeams, fen).value();
}

std::vector<Game> Arrays(std::span<const Variant> variants) {
  // Reading them again would be most of the work for a book of short games.
  static const std::vector<Game> kArrays(kVariants.begin(), kVariants.end());
  static const Game kOlderArray = OlderArray();
  std::vector<Game> starts;
  for (const Variant variant : variants) {
    starts.push_back(kArrays[static_cast<int>(variant)]);
    if (variant == Variant::k4pcTeams) starts.push_back(kOlderArray);
  }
  return starts;
}

}  // namespace

const TagLine* FindTagLine(std::span<const TagLine> tags, std::string_view name) {
  const auto found = std::find_if(tags.rbegin(), tags.rend(), [&](const TagLine& line) {
    return EqualsIgnoreCase(line.tag.name, name);
  });
  return found == tags.rend() ? nullptr : &*found;
}

bool IsStandardTag(std::string_view name) {
  return IsOneOf(name, {"White", "Red", "Black", "Green", "Blue", "Yellow", "Result", "Variant",
                        kRulesTag, "FEN", "StartFen4", kVersionTag});
}

bool IsFen4(std::string_view text) {
  // A seat's letter, a dash, and a list of numbers.
  const size_t dash = text.substr(0, 16).find('-');
  if (dash == std::string_view::npos || text.find('/') < dash) return false;
  const std::string_view turn = Trim(text.substr(0, dash));
  return !turn.empty() && ParseSeat(Variant::k4pcTeams, turn.back()).has_value() &&
         ParseInteger(Trim(text.substr(dash + 1, text.find(',') - dash - 1))).has_value();
}

absl::StatusOr<Game> ReadPosition(std::string_view text, Variant preferred) {
  return Game::FromFen(IsFen4(Trim(text)) ? Variant::k4pcTeams : QuatrochessVariant(preferred),
                       text);
}

absl::StatusOr<std::vector<Game>> PossibleStarts(std::span<const TagLine> tags, Variant preferred) {
  if (absl::Status status = CheckVersion(tags); !status.ok()) return status;
  std::optional<Variant> variant;
  if (const TagLine* tag = FindTagLine(tags, "Variant")) {
    const absl::StatusOr<Variant> named = ReadVariant(*tag);
    if (!named.ok()) return named.status();
    variant = *named;
  }
  if (absl::Status status = CheckRules(tags); !status.ok()) return status;

  const TagLine* fen = FindTagLine(tags, "FEN");
  if (fen == nullptr) fen = FindTagLine(tags, "StartFen4");
  if (fen == nullptr) {
    return Arrays(variant ? std::vector{*variant} : GuessVariants(tags, preferred));
  }
  // PGN4 may name an array in place of spelling it out.
  if (IsOneOf(Trim(fen->tag.value), {"4PC", "4PCo"})) return Arrays(std::array{Variant::k4pcTeams});
  const absl::StatusOr<Game> start =
      variant ? Game::FromFen(*variant, fen->tag.value) : ReadPosition(fen->tag.value, preferred);
  if (!start.ok()) return Fault(*fen, std::string(start.status().message()));
  return std::vector{*start};
}

void ApplyTags(std::span<const TagLine> tags, GameRecord& record) {
  for (const TagLine& line : tags) {
    const Tag& tag = line.tag;
    const auto* player = std::ranges::find_if(kSeats, [&](Seat seat) {
      return EqualsIgnoreCase(tag.name, SeatName(record.variant(), seat));
    });
    if (player != kSeats.end()) {
      record.players()[*player] = tag.value == "?" ? "" : tag.value;
    } else if (EqualsIgnoreCase(tag.name, "Result")) {
      const std::optional<PerSeat<double>> scores = ParseResult(record.variant(), tag.value);
      if (scores) record.scores() = scores;
    } else if (!IsOneOf(tag.name, {kVersionTag, "Variant", "FEN", "StartFen4", "SetUp"})) {
      record.SetTag(tag.name, tag.value);
    }
  }
}

}  // namespace quatro
