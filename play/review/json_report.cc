#include "play/review/json_report.h"

#include <cmath>

#include "absl/strings/ascii.h"
#include "base/json.h"
#include "records/notation.h"
#include "records/review/summary.h"

namespace quatro {
namespace {

using ReportJson = nlohmann::ordered_json;

constexpr int kReportVersion = 2;  // It added `why` and `refutation`.

ReportJson MovesReport(const std::vector<Move>& moves) {
  ReportJson report = ReportJson::array();
  for (const Move move : moves) report.push_back(move.ToString());
  return report;
}

ReportJson PositionReport(const Game& game, const Appraisal& best) {
  ReportJson report = {{"ply", game.moves().size()},
                       {"round", game.round()},
                       {"turn", SeatName(game.variant(), game.turn())},
                       {"fen", game.Fen()},
                       {"shares", best.shares}};
  if (best.line.empty()) return report;
  report["depth"] = best.depth;
  report[best.mate ? "mate" : "cp"] = best.mate.value_or(best.centipawns.value_or(0));
  report["best"] = best.line.front().ToString();
  report["line"] = MovesReport(best.line);
  return report;
}

ReportJson GameReport(const ReviewedGame& reviewed) {
  const GameRecord& record = reviewed.record;
  ReportJson report = {{"variant", VariantName(record.variant())},
                       {"players", record.players()},
                       {"result", ResultText(record.variant(), record.result())}};
  if (const HouseRules house = record.start().house_rules(); !house.are_default()) {
    report["house_rules"] = house.ToString();
  }
  for (const SeatSummary& seat : Summarise(record)) {
    report["summary"].push_back({{"moves", seat.moves},
                                 {"accuracy", std::round(10 * seat.accuracy) / 10},
                                 {"inaccuracies", seat.inaccuracies},
                                 {"mistakes", seat.mistakes},
                                 {"blunders", seat.blunders}});
  }
  Game game = record.start();
  for (const PositionReview& position : reviewed.positions) {
    ReportJson& entry = report["positions"].emplace_back(PositionReport(game, position.best));
    if (!position.played) continue;
    const Move move = record.move(position.played->node);
    entry["played"] = move.ToString();
    entry["loss"] = position.played->loss.share;
    entry["cost"] = position.played->loss.cost;
    entry["verdict"] = ToString(position.played->loss.verdict());
    if (const MoveExplanation& explanation = position.played->explanation;
        !explanation.why.empty()) {
      entry["why"] = explanation.why;
      entry["refutation"] = MovesReport(explanation.refutation);
    }
    game.Play(move);
  }
  return report;
}

}  // namespace

std::string WriteJsonReport(const std::vector<absl::StatusOr<ReviewedGame>>& games) {
  ReportJson report = {{"version", kReportVersion}, {"games", ReportJson::array()}};
  for (const absl::StatusOr<ReviewedGame>& game : games) {
    report["games"].push_back(game.ok()
                                  ? GameReport(*game)
                                  : ReportJson{{"error", std::string(game.status().message())}});
  }
  return Dump(report, /*indent=*/1) + '\n';
}

bool IsJsonReport(std::string_view head) {
  std::string start(head.substr(0, 100));
  std::erase_if(start, [](char letter) {
    return absl::ascii_isspace(letter) || absl::ascii_isdigit(letter);
  });
  return start.starts_with(R"({"version":,"games":[)");
}

}  // namespace quatro
