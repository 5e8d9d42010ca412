#include "tuning/worth/worth_study.h"

#include "base/os/output_file.h"
#include "base/refusal.h"
#include "base/status_macros.h"
#include "engine/game.h"
#include "eval/features.h"
#include "eval/worth.h"
#include "tuning/files.h"
#include "tuning/games/read_games.h"
#include "tuning/plots.h"
#include "tuning/worth/best_squares.h"
#include "tuning/worth/odds_regression.h"

namespace quatro {
namespace {

constexpr size_t kLeastGamesForWorths = 100;
// The picture is of so many games, each at a ply of its middlegame.
constexpr size_t kPicturedGames = 600;
constexpr size_t kFirstPicturedPly = 24;
constexpr size_t kPicturedPlies = 149;

struct Evidence {
  absl::Status Add(const GameFileHead& head, const StoredGame& stored, double lambda) {
    if (head.recipe.find(", starts ") != std::string::npos) {
      return Refusal("these games began from --starts, so chance did not choose their armies");
    }
    ASSIGN_OR_RETURN(Game game, Game::FromFen(head.variant, stored.start_fen, head.house_rules));
    const bool is_ending = Phase(game.position()) < 2 * kFullPhase / 3;
    (is_ending ? endings : openings)
        .push_back(OddsGame::Of(game.position(), BlendTargets(stored, lambda).front()));

    const size_t plies = kFirstPicturedPly + openings.size() % kPicturedPlies;
    if (is_ending || positions.size() == kPicturedGames || plies >= stored.plies.size()) return {};
    for (size_t ply = 0; ply < plies; ++ply) {
      if (!game.IsLegal(stored.plies[ply].move)) return Refusal("move %d is not legal", ply + 1);
      game.Play(stored.plies[ply].move);
    }
    const Position& position = game.position();
    if (!position.is_won() && position.in_check().empty()) positions.push_back(position);
    return {};
  }

  std::vector<OddsGame> openings;
  std::vector<OddsGame> endings;
  std::vector<Position> positions;
};

std::string WorthColumn(std::string_view phase, std::span<const OddsGame> games) {
  const std::string text = absl::StrFormat("%s, from %d games:\n", phase, games.size());
  if (games.size() < kLeastGamesForWorths) return text + "too few to tell\n\n";
  const std::array<Estimate, kKindCount> worths = RegressWorths(games);
  std::string rows;
  for (const Kind kind : kKindsByWorth) {
    const auto [value, error] = worths[kind];
    if (std::isnan(value)) continue;
    rows.insert(0, absl::StrFormat("%-10s %5.0f +- %3.0f\n", KindName(kind), value, error));
  }
  return text + rows + '\n';
}

}  // namespace

absl::Status EstimatePieceValues(const WorthSettings& settings, const Console& console) {
  RETURN_IF_ERROR(CheckOutput(settings.picture_path, PictureKind(), settings.game_paths));
  Evidence evidence;
  ASSIGN_OR_RETURN(const Variant variant,
                   ReadGames(settings.game_paths, console,
                             [&](const GameFileHead& head, const StoredGame& game) {
                               return evidence.Add(head, game, settings.lambda);
                             }));
  console.out << WorthColumn("In the opening", evidence.openings)
              << WorthColumn("In the ending", evidence.endings)
              << "In centipawns. Each +- is one standard error.\n";
  if (settings.picture_path.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Weights weights, LoadWeights(settings.weights_path, variant));
  return ReplaceFile(settings.picture_path, PlotBestSquares(evidence.positions, weights));
}

}  // namespace quatro
