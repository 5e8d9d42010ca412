#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "search/path.h"

namespace quatro {

// History heuristics: what one thread has learnt about which moves tend to be best.
class History {
  struct BySquares {
    int16_t history;
    int16_t gain;
  };

 public:
  // Each of a move's histories stays within this of 0.
  static constexpr int kLimit = 6'000;

  // The tables of one node: how moves have fared by their squares (butterfly history), and as
  // follow-ups to each seat's last move, the mover's own included (continuation history).
  class View {
   public:
    View(History& history, const Path& path)
        : position_(path.position()), by_squares_(history.by_squares_[position_.turn()].data()) {
      for (int ago = 1; ago <= kSeatCount; ++ago) {
        const Path::LastMove last_move = path.last_move(ago);
        const unsigned context =
            ((PieceTo(last_move.piece, last_move.move) * kSeatCount + position_.turn()) * 8 + ago);
        continuations_[ago - 1] =
            &history.continuations_[context * 0x9E3779B1 >> (32 - kContinuationBits)];
      }
    }

    int Of(Move move) const {
      const int piece_to = PieceTo(position_.at(move.from()), move);
      int value = by_squares_[move.bits()].history;
      for (const int16_t* table : continuations_) value += table[piece_to];
      return value;
    }

    // What the move has lately added to its side's evaluation. With a hundred quiet moves to a
    // node, most have no history, but this is known after one look.
    int Gain(Move move) const { return by_squares_[move.bits()].gain; }

    // `bonus` is negative for a move that failed.
    void Reward(Move move, int bonus) const {
      AddWithGravity(by_squares_[move.bits()].history, bonus);
      const int piece_to = PieceTo(position_.at(move.from()), move);
      for (int16_t* table : continuations_) AddWithGravity(table[piece_to], bonus / 2);
    }

   private:
    const Position& position_;
    BySquares* by_squares_;
    std::array<int16_t*, kSeatCount> continuations_;
  };

  int Gain(Seat seat, Move move) const { return by_squares_[seat][move.bits()].gain; }
  void LearnGain(Seat seat, Move move, int gain) {
    int16_t& known = by_squares_[seat][move.bits()].gain;
    gain = std::clamp(gain, -kMostGain, kMostGain);
    known = static_cast<int16_t>(known == 0 ? gain : (known + gain) / 2);
  }

  int CaptureHistory(const Position& position, Move move) const {
    return captures_[CaptureIndex(position, move)];
  }
  void RewardCapture(const Position& position, Move move, int bonus) {
    AddWithGravity(captures_[CaptureIndex(position, move)], bonus);
  }

  // The correction history: by how much searches have beaten the evaluation after the last move.
  int Correction(const Path& path) const { return corrections_[CorrectionIndex(path)]; }
  void Correct(const Path& path, int error, int depth) {
    int16_t& correction = corrections_[CorrectionIndex(path)];
    const int step = std::clamp(error, -kMostError, kMostError) * std::min(depth, 6) / 2;
    correction =
        static_cast<int16_t>(std::clamp(correction + step, -8 * kMostError, 8 * kMostError));
  }

  // The killer move: the last quiet move that was too good at this ply.
  Move& killer(int ply) { return killers_[ply]; }

 private:
  static constexpr int kMostError = 200;
  static constexpr int kMostGain = 250;
  static constexpr int kPieceTos = Piece::kTypeCount * Square::kCount;
  // A full table for each earlier move would take 32 MiB for each seat. So the tables overlap, each
  // starting at a hash of its move, and the few entries in use seldom collide.
  static constexpr int kContinuationBits = 18;

  static int PieceTo(Piece piece, Move move) {
    return piece.type() * Square::kCount + move.to().index();
  }
  static int CorrectionIndex(const Path& path) {
    return PieceTo(path.last_move(1).piece, path.last_move(1).move) * kSeatCount +
           path.position().turn();
  }
  static int CaptureIndex(const Position& position, Move move) {
    return PieceTo(position.at(move.from()), move) * Piece::kTypeCount +
           position.at(move.to()).type();
  }
  // History gravity: the nearer a value is to its limit, the less it moves that way.
  static void AddWithGravity(int16_t& value, int bonus) {
    value += bonus - value * std::abs(bonus) / kLimit;
  }

  PerSeat<std::array<BySquares, 1 << 16>> by_squares_{};
  std::array<int16_t, (1 << kContinuationBits) + kPieceTos> continuations_{};
  std::array<int16_t, kPieceTos * Piece::kTypeCount> captures_{};
  std::array<int16_t, kPieceTos * kSeatCount> corrections_{};
  std::array<Move, kMaxPly> killers_{};
};

}  // namespace quatro
