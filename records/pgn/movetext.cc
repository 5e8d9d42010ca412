#include "records/pgn/movetext.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/str_format.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "base/text.h"
#include "records/glyphs.h"
#include "records/limits.h"
#include "records/notation.h"
#include "records/pgn/comments.h"
#include "records/tags.h"

namespace quatro {
namespace {

// PGN4 gives the turn of a checkmated or stalemated player as "#" or "S", and people set "+" apart.
bool IsMark(const Token& token) {
  return token.kind == TokenKind::kMove &&
         (EqualsIgnoreCase(token.text, "S") ||
          token.text.find_first_not_of("+#") == std::string_view::npos);
}

// Some runners give the turn after a draw as "D".
bool IsDrawMark(const Token& token) { return IsOneOf(token.text, {"D", "Draw"}); }

// A word of PGN4 may be a resignation, a move, or a resignation and the zombie's first move.
struct MoveWord {
  std::string_view move;
  bool resigns = false;
  bool out_of_time = false;
};

// "T", "Qg1xKn8#S" or "Ka7-b7R".
MoveWord SplitMoveWord(std::string_view text, bool has_zombies) {
  if (has_zombies && (text.ends_with("#S") || text.ends_with("#s"))) text.remove_suffix(1);
  const std::string_view bare = text.substr(0, text.find_last_not_of("+#") + 1);
  if (bare.empty()) return {text};
  const std::string_view move = bare.substr(0, bare.size() - 1);
  const std::string_view letter = bare.substr(move.size());
  // "k7-k8R" is a pawn's move.
  const bool may_follow = has_zombies && move.find_first_of("KO0") == 0;
  if (!IsOneOf(letter, {"R", "T"}) || !(move.empty() || may_follow)) return {text};
  return {move, true, EqualsIgnoreCase(letter, "T")};
}

// The main line or a variation, while it is being read.
struct OpenLine {
  Game game;
  GameRecord::NodeId node = GameRecord::kRoot;
  int depth = 0;
  bool has_move = false;
  bool has_comment = false;  // Since the last move.
  // Kept only if a variation follows the last move. With its history, a record with many
  // variations would take quadratic time.
  std::optional<Game> before_move;
  GameRecord::NodeId node_before_move = GameRecord::kRoot;
  std::string opening_comment;
};

class MovetextReader {
 public:
  MovetextReader(std::span<const Token> tokens, GameRecord& record)
      : tokens_(tokens), record_(record) {}

  // Stops before a closing bracket, or at the end.
  absl::Status ReadLine(OpenLine& line) {
    while (!tokens_.empty() && (tokens_.front().kind != TokenKind::kClose || line.depth == 0)) {
      const Token& token = tokens_.front();
      tokens_ = tokens_.subspan(1);
      RETURN_IF_ERROR(ReadToken(token, line));
    }
    return absl::OkStatus();
  }

 private:
  absl::Status ReadToken(const Token& token, OpenLine& line) {
    switch (token.kind) {
      case TokenKind::kMove:
        if (IsDrawMark(token) && NoMoveFollows()) return ReadDraw(line);
        return IsMark(token) ? absl::OkStatus() : ReadMove(token, line);
      case TokenKind::kNullMove:
        return Fault(token, line,
                     Quoted(token.text) + " passes the turn, which only a variation may");
      case TokenKind::kNag:
        return ReadNag(token, line);
      case TokenKind::kComment:
        ReadComment(token, line);
        return absl::OkStatus();
      case TokenKind::kOpen:
        return ReadVariation(token, line);
      case TokenKind::kClose:
        return Fault(token, line, "this ) closes no variation");
      case TokenKind::kResult:
        return line.depth == 0 ? ReadResult(token) : absl::OkStatus();
      default:
        return Fault(token, line, std::string(token.text));
    }
  }

  absl::Status ReadMove(const Token& token, OpenLine& line) {
    Game& game = line.game;
    const MoveWord word = SplitMoveWord(token.text, ScoresPoints(game.variant()));
    // A player may resign, or run out of time, before the site has noticed the checkmate.
    const bool resigns = word.resigns && game.IsLegal(Move::Resign());
    if (!resigns && word.move.empty()) return absl::OkStatus();

    line.before_move = VariationFollows() ? std::optional(game.WithoutHistory()) : std::nullopt;
    line.node_before_move = line.node;
    if (resigns) {
      Play(Move::Resign(), line);
      record_.notes(line.node).lost_on_time = word.out_of_time;
      if (word.move.empty()) return absl::OkStatus();
    }
    const absl::StatusOr<Move> move = game.ParseMove(word.move);
    if (!move.ok()) return Fault(token, line, std::string(move.status().message()));
    Play(*move, line);
    return absl::OkStatus();
  }

  void Play(Move move, OpenLine& line) {
    line.game.Play(move);
    line.node = record_.AddMove(line.node, move);
    if (!line.has_move) record_.notes(line.node).comment_before = std::move(line.opening_comment);
    line.has_move = true;
    line.has_comment = false;
  }

  // The next token that is no note on the last move, or null.
  const Token* PastNotes() const {
    const auto next = std::ranges::find_if(tokens_, [](const Token& token) {
      return token.kind != TokenKind::kComment && token.kind != TokenKind::kNag && !IsMark(token);
    });
    return next == tokens_.end() ? nullptr : &*next;
  }

  bool VariationFollows() const {
    const Token* next = PastNotes();
    return next != nullptr && next->kind == TokenKind::kOpen;
  }

  bool NoMoveFollows() const {
    const Token* next = PastNotes();
    return next == nullptr || next->kind == TokenKind::kResult || next->kind == TokenKind::kClose;
  }

  absl::Status ReadDraw(const OpenLine& line) {
    if (line.depth == 0) record_.result() = line.game.Result();
    return absl::OkStatus();
  }

  absl::Status ReadResult(const Token& token) {
    const absl::Status status = SetResult(token.text, record_);
    return status.ok() ? status : Refusal("line %d: %s", token.line, status.message());
  }

  // No tree of legal moves can hold a variation that passes. This takes one whole, as text.
  std::optional<std::string_view> TakeVariationIfItPasses(const Token& open) {
    bool passes = false;
    int depth = 1;
    for (size_t index = 0; index < tokens_.size(); ++index) {
      const Token& token = tokens_[index];
      if (token.kind == TokenKind::kFault) break;
      passes |= depth == 1 && token.kind == TokenKind::kNullMove;
      if (token.kind == TokenKind::kOpen) ++depth;
      if (token.kind != TokenKind::kClose || --depth > 0) continue;
      if (!passes) break;
      tokens_ = tokens_.subspan(index + 1);
      return std::string_view(open.text.data(), token.text.data() + 1);
    }
    return std::nullopt;
  }

  absl::Status ReadNag(const Token& token, OpenLine& line) {
    const std::optional<int> nag = ParseNag(token.text);
    if (!nag) return Fault(token, line, Quoted(token.text) + " is no glyph, nor $0 to $255");
    if (!line.has_move) return Fault(token, line, Quoted(token.text) + " follows no move");
    record_.notes(line.node).nags.push_back(*nag);
    return absl::OkStatus();
  }

  void ReadComment(const Token& token, OpenLine& line) {
    MoveNotes& notes = record_.notes(line.node);
    if (line.has_move && !line.has_comment) {
      ReadFirstComment(token.text, notes);
    } else {
      const bool opens_variation = !line.has_move && line.depth > 0;
      AppendComment(token.text, opens_variation ? line.opening_comment : notes.comment);
    }
    line.has_comment = true;
  }

  absl::Status ReadVariation(const Token& open, OpenLine& line) {
    if (!line.before_move) return Fault(open, line, "this variation follows no move");
    if (line.depth == kMaxVariationDepth) {
      return Fault(open, line,
                   absl::StrFormat("variations may nest at most %d deep", kMaxVariationDepth));
    }
    if (const std::optional<std::string_view> text = TakeVariationIfItPasses(open)) {
      AppendComment(*text, record_.notes(line.node).comment);
      return absl::OkStatus();
    }
    OpenLine variation{
        .game = *line.before_move, .node = line.node_before_move, .depth = line.depth + 1};
    RETURN_IF_ERROR(ReadLine(variation));
    if (tokens_.empty()) return Fault(open, line, "a variation is not closed with )");
    tokens_ = tokens_.subspan(1);
    if (!variation.has_move) {
      AppendComment(variation.opening_comment, record_.notes(line.node).comment);
    }
    return absl::OkStatus();
  }

  static absl::Status Fault(const Token& token, const OpenLine& line, const std::string& cause) {
    const Game& game = line.game;
    return absl::InvalidArgumentError(
        absl::StrFormat("line %d, move %d of %s: %s", token.line, game.round(),
                        std::string(SeatName(game.variant(), game.turn())), cause));
  }

  std::span<const Token> tokens_;
  GameRecord& record_;
};

}  // namespace

absl::StatusOr<Game> ReadMovetext(std::span<const Token> tokens, GameRecord& record) {
  OpenLine main_line{.game = record.start()};
  RETURN_IF_ERROR(MovetextReader(tokens, record).ReadLine(main_line));
  return std::move(main_line.game);
}

}  // namespace quatro
