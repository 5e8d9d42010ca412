#include "records/notation.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "base/refusal.h"
#include "base/text.h"
#include "engine/attacks.h"
#include "records/tags.h"

namespace quatro {
namespace {

// Empty unless the king moves two squares. It ends next to the rook's home on the short side.
std::string CastlingText(Move move) {
  const Step step = move.to() - move.from();
  if (std::abs(step.files) != 2 && std::abs(step.ranks) != 2) return "";
  const int line = step.files != 0 ? move.to().file() : move.to().rank();
  return line == 5 || line == 10 ? "O-O" : "O-O-O";
}

std::string TextWithoutMarks(const Game& game, Move move, RecordFormat format) {
  const Piece piece = game.PieceAt(move.from());
  const Piece victim = game.PieceAt(move.to());
  if (piece.kind() == kKing) {
    if (std::string castling = CastlingText(move); !castling.empty()) return castling;
  }
  const bool en_passant = piece.is_pawn() && move.from().file() != move.to().file() &&
                          move.from().rank() != move.to().rank();
  std::string text;
  if (!piece.is_pawn()) text += KindLetter(piece.kind());
  text += move.from().ToString();
  text += victim || en_passant ? 'x' : '-';
  if (format == RecordFormat::kPgn4 && victim && !victim.is_pawn()) {
    text += KindLetter(victim.kind());
  }
  text += move.to().ToString();
  if (move.is_promotion()) text += {'=', PromotionLetter(move)};
  return text;
}

// Every score is so many twelfths.
std::string ShareText(double score) {
  const int64_t twelfths = std::lround(12 * score);
  const int64_t common = std::gcd(twelfths, 12);
  if (common == 12) return std::to_string(twelfths / 12);
  return absl::StrFormat("%d/%d", twelfths / common, 12 / common);
}

std::optional<double> ParseShare(std::string_view text) {
  if (text == "½" || text == "0.5" || text == "0,5") return 0.5;
  if (text == "⅓") return 1.0 / 3;
  if (text == "¼" || text == "0.25") return 0.25;
  if (text == "⅙") return 1.0 / 6;
  for (const int twelfths : {0, 1, 2, 3, 4, 5, 6, 12}) {
    if (text == ShareText(twelfths / 12.0)) return twelfths / 12.0;
  }
  return std::nullopt;
}

// It asks by the king's square, since a king that is checkmated may be grey already.
bool GainsAnAttacker(const Position& before, const Position& after, Move move, Seat seat) {
  const Square king = before.king(seat);
  if (king == move.to()) return false;
  const auto attackers = [&](const Position& position) {
    return Attackers(position, king, position.enemies(seat), position.blockers());
  };
  const Bitboard replaced = before.rules().scores_points ? Bitboard::Of(move.to()) : Bitboard();
  return !(attackers(after) - (attackers(before) - replaced)).empty();
}

std::string PlayAndMarkPgn4(Game& game, Move move) {
  const Position before = game.position();
  const size_t earlier_eliminations = game.eliminations().size();
  game.Play(move);
  std::string marks;
  for (const Seat seat : before.alive() - SeatSet::Of(before.turn())) {
    if (GainsAnAttacker(before, game.position(), move, seat)) marks += '+';
  }
  if (!before.rules().scores_points) return marks;
  for (const Elimination& loss : game.eliminations().subspan(earlier_eliminations)) {
    if (loss.cause == EliminationCause::kStalemate) continue;
    marks += loss.was_zombie && loss.cause == EliminationCause::kCapture ? "#S" : "#";
  }
  return marks;
}

int SideCount(Variant variant) { return HasTeams(variant) ? 2 : kSeatCount; }

std::string_view ResultForms(Variant variant) {
  if (HasTeams(variant)) return "1-0, 0-1 or 1/2-1/2";
  if (!ScoresPoints(variant)) return "each seat's score, as in 0-0-1-0";
  return "each seat's score, as in 1/3-0-1/2-1/6, or NAME: POINTS - NAME: POINTS and so on";
}

}  // namespace

std::string PlayAndDescribe(Game& game, Move move, RecordFormat format) {
  if (move == Move::Resign()) {
    game.Play(move);
    return move.ToString();
  }
  const std::string text = TextWithoutMarks(game, move, format);
  if (format == RecordFormat::kPgn4) return text + PlayAndMarkPgn4(game, move);
  const SeatSet checked_before = game.Status().in_check;
  const size_t earlier_eliminations = game.eliminations().size();
  game.Play(move);
  SeatSet checkmated;
  for (const Elimination& elimination : game.eliminations().subspan(earlier_eliminations)) {
    if (elimination.cause == EliminationCause::kMate) checkmated.insert(elimination.seat);
  }
  const SeatSet checked = game.Status().in_check - checked_before - checkmated;
  return text + std::string(checked.size(), '+') + std::string(checkmated.size(), '#');
}

std::string ResultText(Variant variant, const std::optional<GameResult>& result) {
  if (!result) return "*";
  const PerSeat<double> scores = result->Scores(variant);
  std::string text = ShareText(scores.front());
  for (Seat seat = 1; seat < SideCount(variant); ++seat) text += '-' + ShareText(scores[seat]);
  return text;
}

std::optional<GameResult> ParseResult(Variant variant, std::string_view text) {
  std::string plain = WithHyphens(text);
  std::ranges::replace(plain, ':', '-');
  if (HasTeams(variant) && EqualsIgnoreCase(Trim(plain), "draw")) plain = "1/2-1/2";
  const int sides = SideCount(variant);
  if (std::ranges::count(plain, '-') != sides - 1) return std::nullopt;
  const std::vector<std::string_view> parts = Split(plain, '-');
  PerSeat<double> scores{};
  for (const Seat seat : kSeats) {
    const std::optional<double> share = ParseShare(Trim(parts[seat % sides]));
    if (!share) return std::nullopt;
    scores[seat] = *share;
  }
  return GameResult::FromScores(variant, scores);
}

absl::Status SetResult(std::string_view text, GameRecord& record) {
  if (IsOneOf(Trim(text), {"*", "", "?", "-", "Aborted"})) return absl::OkStatus();
  const Variant variant = record.variant();
  const std::optional<GameResult> result = ParseResult(variant, text);
  if (!result) {
    return Refusal("%s is no result of %s: write %s, or * for none", Quoted(text),
                   VariantName(variant), ResultForms(variant));
  }
  if (record.result() && record.result() != result) {
    return Refusal("%s is not the result after the moves, %s", Quoted(text),
                   ResultText(variant, record.result()));
  }
  record.result() = result;
  return absl::OkStatus();
}

std::string WithHyphens(std::string_view text) {
  return absl::StrReplaceAll(
      std::string(text), {{"‐", "-"}, {"‑", "-"}, {"‒", "-"}, {"–", "-"}, {"—", "-"}, {"−", "-"}});
}

}  // namespace quatro
