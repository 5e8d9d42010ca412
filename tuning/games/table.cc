#include "tuning/games/table.h"

#include <algorithm>
#include <array>

#include "absl/strings/str_format.h"
#include "play/searcher_player.h"
#include "tuning/random.h"

namespace quatro {
namespace {

constexpr int kRootNoise = 60;
constexpr int kTemperature = 8;

// A depth-first search has only its choice to teach. A single visit shows no more than the prior.
std::vector<StoredGame::Visits> PolicyTarget(const SearchResult& result) {
  if (result.visits.empty()) return {{result.best, UINT8_MAX}};
  const int64_t most = result.visits.front().visits;
  std::vector<StoredGame::Visits> target;
  for (const auto [move, visits] : result.visits) {
    if (!target.empty() && (visits == 1 || target.size() == StoredGame::kMostVisited)) break;
    target.push_back({move, static_cast<uint8_t>((UINT8_MAX * int64_t{visits} + most - 1) / most)});
  }
  return target;
}

}  // namespace

std::string TableSettings::Describe() const {
  return (deep > 0 ? absl::StrFormat(", deep %g x %d", deep, deep_factor) : "") +
         (explores ? ", exploring" : "") + (is_mixed ? ", mixed" : "");
}

Table::Table(const TableSettings& settings, Searcher& searcher, Searcher* rival,
             std::mt19937_64& random)
    : settings_(settings), own_(searcher), random_(random) {
  searcher.Clear();
  if (rival != nullptr) rival->Clear();
  constexpr std::array kAggressions = {0, kDefaultAggression, kDefaultAggression, kMaxAggression};
  constexpr std::array kNodesPercents = {60, 100, 160};
  for (Style& style : styles_) {
    style.searcher = rival != nullptr && random() % kSeatCount == 0 ? rival : &searcher;
    if (!settings.is_mixed) continue;
    style.aggression = kAggressions[random() % kAggressions.size()];
    style.nodes_percent = kNodesPercents[random() % kNodesPercents.size()];
  }
  // People resign, and the engine must know what to do about their zombies.
  constexpr int kLatestResignation = 160;
  if (settings.is_mixed && random() % 3 == 0) resigning_ply_ = random() % kLatestResignation;
}

absl::StatusOr<Choice> Table::ChooseMove(const Game& game, const GoRequest& request,
                                         Deadline /*deadline*/, const std::stop_token& /*stop*/) {
  const size_t ply = game.moves().size();
  if (ply == resigning_ply_ && ScoresPoints(game.variant())) return Choice{Move::Resign()};
  const Style& style = styles_[game.turn()];
  const bool is_deep =
      settings_.deep > 0 && RandomFraction(random_) < settings_.deep && style.searcher == &own_;
  const int percent = is_deep ? 100 * settings_.deep_factor : style.nodes_percent;
  SearchOptions& options = style.searcher->options();
  options.aggression = style.aggression;
  if (settings_.explores) {
    options.exploration = {.root_noise = is_deep ? kRootNoise : 0, .temperature = kTemperature};
    options.seed = random_();
  }
  const int64_t nodes = std::max<int64_t>(request.limits.nodes.value() * percent / 100, 1);
  const SearchResult result = style.searcher->Search(game, {.nodes = nodes}, Signals());
  searched_[ply].expected = result.line.shares;
  if (is_deep && !result.resigns) searched_[ply].visits = PolicyTarget(result);
  return ChoiceOf(result);
}

StoredGame Table::Stored(const PlayedGame& played) const {
  const std::span<const Move> moves = played.game.moves();
  StoredGame stored = {.start_fen = played.game.start_fen(),
                       .plies = std::vector<StoredGame::Ply>(moves.size()),
                       .result = played.result.Split(1000)};
  // A move that no search chose, such as a zombie's, is expected to lead where it did.
  Thousandths next = stored.result;
  for (size_t ply = moves.size(); ply-- > 0;) {
    const auto found = searched_.find(ply);
    stored.plies[ply] =
        found != searched_.end() ? found->second : StoredGame::Ply{.expected = next};
    stored.plies[ply].move = moves[ply];
    next = stored.plies[ply].expected;
  }
  return stored;
}

}  // namespace quatro
