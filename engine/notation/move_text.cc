#include "engine/notation/move_text.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "base/refusal.h"
#include "base/text.h"
#include "engine/movegen.h"
#include "engine/notation/fen4.h"
#include "engine/notation/why_illegal.h"
#include "engine/notation/written_move.h"

namespace quatro {
namespace {

// The rook's distance from the king, if the text is a castling move.
std::optional<int> CastlingDistance(std::string_view text) {
  if (EqualsIgnoreCase(text, "O-O") || text == "0-0") return kShortCastling;
  if (EqualsIgnoreCase(text, "O-O-O") || text == "0-0-0") return kLongCastling;
  return std::nullopt;
}

// Without marks of check, worth and en passant, and with a typesetter's signs put back.
std::string BareMove(std::string_view text) {
  constexpr size_t kLongestMove = 64;
  const auto drop_marks = [&] { text = text.substr(0, text.find_last_not_of("+#!? ") + 1); };
  drop_marks();
  for (const std::string_view suffix : {"e.p.", "e.p", "ep"}) {
    if (text.ends_with(suffix)) text.remove_suffix(suffix.size());
  }
  drop_marks();
  std::string bare(text.substr(0, kLongestMove));
  if (std::any_of(bare.begin(), bare.end(), [](char c) { return (c & 0x80) != 0; })) {
    absl::StrReplaceAll({{"‐", "-"}, {"‑", "-"}, {"–", "-"}, {"—", "-"}, {"−", "-"}, {"×", "x"}},
                        &bare);
  }
  return bare;
}

// Finds the legal move that a text means. Its errors say only why there is none.
class MoveFinder {
 public:
  explicit MoveFinder(const Position& position) : position_(position), legal_(position) {}

  bool game_is_over() const { return legal_.empty(); }

  absl::StatusOr<Move> Castle(int distance) const {
    for (const int end : {0, 1}) {
      const int span = kRookHomes[seat()][end].index() - position_.king(seat()).index();
      if (span == distance * CastlingStep(seat(), end).offset()) return CastleAt(end);
    }
    return Refusal("the king has no right to castle on that side");
  }

  // The first reading that names a move. An ambiguous one is not passed over.
  absl::StatusOr<Move> Find(const std::vector<WrittenMove>& readings) const {
    for (const WrittenMove& written : readings) {
      const std::vector<Square> origins = LegalOrigins(written);
      if (origins.size() > 1) return Ambiguous(origins, written.to);
      if (origins.size() == 1) return Complete(origins[0], written);
    }
    for (const WrittenMove& written : readings) {
      if (!written.is_short()) return CastleOrExplain(written);
      const Square from = position_.pieces(seat()).Find([&](Square square) {
        return Fits(written, square) && HasTheWay(position_, square, written.to);
      });
      if (from) return Refusal("%s", WhyIllegal(position_, from, written.to));
    }
    const WrittenMove& written = readings[0];
    return Refusal("%s has no such %s that can %s %s", SeatName(position_.variant(), seat()),
                   KindName(*written.kind), written.captures ? "capture on" : "go to",
                   written.to.ToString());
  }

 private:
  Seat seat() const { return position_.turn(); }

  Piece Victim(Square from, Square to) const {
    return position_.at(to) ? position_.at(to)
                            : position_.at(position_.EnPassantVictim(Move(from, to)));
  }

  bool Fits(const WrittenMove& written, Square from) const {
    if (written.from_file != 0 && written.from_file != from.file()) return false;
    if (written.from_rank != 0 && written.from_rank != from.rank()) return false;
    if (written.kind && written.kind != position_.at(from).kind()) return false;
    const Piece victim = Victim(from, written.to);
    if (written.victim) return victim && victim.kind() == written.victim;
    return victim || !written.captures || !written.is_short();
  }

  std::vector<Square> LegalOrigins(const WrittenMove& written) const {
    std::vector<Square> origins;
    for (const Move move : legal_) {
      if (move.to() != written.to || !Fits(written, move.from())) continue;
      if (origins.empty() || origins.back() != move.from()) origins.push_back(move.from());
    }
    // A pawn's bare square is its step, if another could take there en passant.
    const auto takes = [&](Square from) { return static_cast<bool>(Victim(from, written.to)); };
    if (!std::all_of(origins.begin(), origins.end(), takes)) std::erase_if(origins, takes);
    return origins;
  }

  static absl::Status Ambiguous(const std::vector<Square>& origins, Square to) {
    std::vector<std::string> names;
    names.reserve(origins.size());
    for (const Square from : origins) names.push_back(Move(from, to).ToString());
    std::sort(names.begin(), names.end());
    std::string list;
    for (const std::string& name : names) list += (list.empty() ? "" : " or ") + name;
    return Refusal("it is ambiguous, and could be %s", list);
  }

  // For two squares that are those of a legal move.
  absl::StatusOr<Move> Complete(Square from, const WrittenMove& written) const {
    const Move plain(from, written.to);
    if (legal_.contains(plain)) {
      if (written.promotion) return Refusal("it does not promote");
      return plain;
    }
    const Rules& rules = position_.rules();
    if (rules.one_point_queens && written.promotion.value_or(kQueen) == kQueen) {
      return Move::OnePointPromotion(from, written.to);
    }
    if (written.to_one_point_queen) return Refusal("a pawn cannot become a one-point queen");
    const KindSet choices = rules.promotions;
    if (!written.promotion) {
      return Refusal("it must say what the pawn becomes, as in %s",
                     Move::Promotion(from, written.to, *choices).ToString());
    }
    if (!choices.contains(*written.promotion)) {
      return Refusal("a pawn cannot become a %s", KindName(*written.promotion));
    }
    return Move::Promotion(from, written.to, *written.promotion);
  }

  absl::StatusOr<Move> CastleAt(int end) const {
    const Square king = position_.king(seat());
    const Step step = CastlingStep(seat(), end);
    const Move castling(king, king + step + step);
    if (legal_.contains(castling)) return castling;
    return Refusal("%s", WhyNoCastling(position_, end));
  }

  // The end of the home line, if the king goes two squares towards it or onto its rook there.
  std::optional<int> CastlingEnd(Square from, Square to) const {
    for (const int end : {0, 1}) {
      const Step step = CastlingStep(seat(), end);
      if (from == position_.king(seat()) && position_.castling().has(seat(), end) &&
          (to == kRookHomes[seat()][end] || to == from + step + step)) {
        return end;
      }
    }
    return std::nullopt;
  }

  // For two squares that are not those of a legal move, or whose pieces are misnamed.
  absl::StatusOr<Move> CastleOrExplain(const WrittenMove& written) const {
    const Square from(written.from_file, written.from_rank);
    const Piece piece = position_.at(from);
    if (!piece) return Refusal("there is no piece on %s", from.ToString());
    if (piece.is_grey())
      return Refusal("the piece on %s is grey, and never moves", from.ToString());
    if (piece.owner() != seat()) {
      return Refusal("the piece on %s is %s's, and it is %s's turn", from.ToString(),
                     SeatName(position_.variant(), piece.owner()),
                     SeatName(position_.variant(), seat()));
    }
    if (written.kind && written.kind != piece.kind()) {
      return Refusal("there is no %s on %s", KindName(*written.kind), from.ToString());
    }
    if (!Fits(written, from)) {
      return Refusal("there is no %s on %s", KindName(*written.victim), written.to.ToString());
    }
    if (const std::optional<int> end = CastlingEnd(from, written.to); end && !written.promotion) {
      return CastleAt(*end);
    }
    return Refusal("%s", WhyIllegal(position_, from, written.to));
  }

  const Position& position_;
  MoveList legal_;
};

}  // namespace

absl::StatusOr<Move> ReadMove(const Position& position, std::string_view text) {
  const std::string bare = BareMove(text);
  const std::optional<int> castling = CastlingDistance(bare);
  const std::vector<WrittenMove> readings = ScanMove(bare);
  if (!castling && readings.empty()) {
    return Refusal("%s is not a move: write two squares, as in a5a7", Quoted(text));
  }
  const MoveFinder finder(position);
  absl::StatusOr<Move> move = finder.game_is_over() ? Refusal("the game is over")
                              : castling            ? finder.Castle(*castling)
                                                    : finder.Find(readings);
  if (move.ok()) return move;
  return Refusal("%s is not a legal move: %s", Quoted(text), std::string(move.status().message()));
}

}  // namespace quatro
