#include "tuning/plots.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "absl/strings/str_format.h"
#include "engine/rules.h"
#include "tuning/games/odds.h"

namespace quatro {
namespace {

constexpr std::string_view kBlue = "#2166ac";
constexpr std::string_view kRed = "#b2182b";
constexpr std::string_view kGrey = "#ccc";

constexpr std::string_view kSvgStart =
    "<svg xmlns='http://www.w3.org/2000/svg' font-family='sans-serif' ";
constexpr std::string_view kPageStart =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>";
constexpr std::string_view kPageStyle =
    "<style>body { font-family: sans-serif; max-width: 60em; margin: 2em auto; color: #222 "
    "}</style>";

std::string Svg(int width, int height, std::string_view title, std::string_view content) {
  return absl::StrFormat(
      "%swidth='%d' height='%d' role='img' aria-label='%s' font-size='12'>\n%s</svg>\n", kSvgStart,
      width, height, title, content);
}

std::string Label(double x, double y, std::string_view text, std::string_view anchor = "middle",
                  std::string_view colour = "#222") {
  return absl::StrFormat("<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>\n", x, y,
                         anchor, colour, text);
}

struct Point {
  double x = 0;
  double y = 0;
};

// Lines and dots over a grid.
class Chart {
 public:
  static constexpr int kTicks = 5;

  Chart(Point least, Point most) : least_(least), most_(most) {
    for (int tick = 0; tick <= kTicks; ++tick) {
      const double x = std::lerp(least.x, most.x, static_cast<double>(tick) / kTicks);
      const double y = std::lerp(least.y, most.y, static_cast<double>(tick) / kTicks);
      AddLine({{x, least.y}, {x, most.y}}, kGrey, 0.5);
      AddLine({{least.x, y}, {most.x, y}}, kGrey, 0.5);
      content_ += Label(X(x), kTop + kHeight + 16, absl::StrFormat("%g", x));
      content_ += Label(kLeft - 6, Y(y) + 4, absl::StrFormat("%.4g", y), "end");
    }
  }

  void AddLine(const std::vector<Point>& points, std::string_view colour, double width = 2) {
    absl::StrAppendFormat(&content_, "<polyline fill='none' stroke='%s' stroke-width='%g' points='",
                          colour, width);
    for (const Point& at : points) absl::StrAppendFormat(&content_, "%.1f,%.1f ", X(at.x), Y(at.y));
    content_ += "'/>\n";
  }

  void AddDot(Point at, std::string_view colour) {
    absl::StrAppendFormat(&content_, "<circle cx='%.1f' cy='%.1f' r='3.5' fill='%s'/>\n", X(at.x),
                          Y(at.y), colour);
  }

  void AddKey(int row, std::string_view name, std::string_view colour) {
    content_ += Label(kLeft + kWidth - 8, kTop + 18 + 16 * row, name, "end", colour);
  }

  std::string Finish(std::string_view title, std::string_view x_name) const {
    constexpr double kMiddle = kLeft + kWidth / 2.0;
    return Svg(kLeft + kWidth + 20, kTop + kHeight + 44, title,
               content_ + Label(kMiddle, 16, title) + Label(kMiddle, kTop + kHeight + 36, x_name));
  }

 private:
  static constexpr int kLeft = 64;
  static constexpr int kTop = 28;
  static constexpr int kWidth = 380;
  static constexpr int kHeight = 300;

  double X(double x) const { return kLeft + kWidth * (x - least_.x) / (most_.x - least_.x); }
  double Y(double y) const { return kTop + kHeight * (most_.y - y) / (most_.y - least_.y); }

  Point least_;
  Point most_;
  std::string content_;
};

constexpr int kCell = 15;
constexpr int kBoardWidth = kCell * kBoardSize;
constexpr int kBoardTop = 22;

std::string ShadedBoard(const NamedBoard& board, int left, int top) {
  double mean = 0;
  for (const auto& [square, value] : board.values) mean += value / board.values.size();
  double widest = 1;
  for (const auto& [square, value] : board.values)
    widest = std::max(widest, std::abs(value - mean));

  std::string content =
      Label(left + kBoardWidth / 2.0, top + 14, absl::StrFormat("%s: ±%.0f", board.name, widest));
  absl::StrAppendFormat(&content, "<g stroke='#eee' transform='translate(%d %d)'>\n", left,
                        top + kBoardTop);
  for (const auto& [square, value] : board.values) {
    const double lead = value - mean;
    absl::StrAppendFormat(&content,
                          "<rect x='%d' y='%d' width='%d' height='%d' fill='%s' "
                          "fill-opacity='%.2f'><title>%s: %+.0f</title></rect>\n",
                          kCell * (square.file() - 1), kCell * (kBoardSize - square.rank()), kCell,
                          kCell, lead > 0 ? kBlue : kRed, std::abs(lead) / widest,
                          square.ToString(), lead);
  }
  return content + "</g>\n";
}

}  // namespace

OutputKind ReportKind() {
  return {"a training report", [](std::string_view head) {
            return head.starts_with(kPageStart) && head.find(kPageStyle) != std::string_view::npos;
          }};
}

OutputKind PictureKind() {
  return OutputKind::StartingWith("a picture of quatro-tune's", std::string(kSvgStart));
}

std::string ReportPage(std::string_view title, std::string_view body) {
  return absl::StrFormat("%s%s</title>\n%s\n<h1>%s</h1>\n%s</html>\n", kPageStart, title,
                         kPageStyle, title, body);
}

std::string PlotLosses(std::span<const double> training, std::span<const double> held_out) {
  // The two sets of games differ by more than training gains, so each is shown from its own start.
  const auto curve = [](std::span<const double> losses) {
    std::vector<Point> points;
    for (const double loss : losses) {
      points.push_back({static_cast<double>(points.size()), loss - losses.front()});
    }
    return points;
  };
  constexpr double kGrain = Chart::kTicks * 1e-4;
  double least = -kGrain;
  double most = 0;
  for (const std::span<const double> losses : {training, held_out}) {
    least = std::min(least, std::ranges::min(losses) - losses.front());
    most = std::max(most, std::ranges::max(losses) - losses.front());
  }
  const double steps = std::ceil(static_cast<double>(training.size()) / Chart::kTicks);
  Chart chart({0, std::floor(least / kGrain) * kGrain},
              {steps * Chart::kTicks, std::ceil(most / kGrain) * kGrain});
  chart.AddLine(curve(training), kBlue);
  chart.AddKey(0, "fitted games", kBlue);
  chart.AddLine(curve(held_out), kRed);
  chart.AddKey(1, "held-out games", kRed);
  return chart.Finish("Change in the loss against the targets", "epoch");
}

std::string PlotCalibration(std::span<const Tenth> tenths) {
  Chart chart({0, 0}, {1, 1});
  chart.AddLine({{0, 0}, {1, 1}}, kGrey);
  for (const Tenth& tenth : tenths) {
    const auto [actual, error] = tenth.actual;
    chart.AddLine({{tenth.predicted, std::max(actual - error, 0.0)},
                   {tenth.predicted, std::min(actual + error, 1.0)}},
                  kRed);
    chart.AddDot({tenth.predicted, actual}, kRed);
  }
  return chart.Finish("Actual score in held-out games", "predicted score");
}

std::string PlotBoards(std::string_view title, std::span<const NamedBoard> boards) {
  constexpr int kAbreast = 4;
  constexpr int kGap = 16;
  constexpr int kAcross = kBoardWidth + kGap;
  constexpr int kDown = kBoardTop + kBoardWidth + kGap;
  const auto count = static_cast<int>(boards.size());
  std::string content = "<rect width='100%' height='100%' fill='#fff'/>\n";
  for (int i = 0; i < count; ++i) {
    content += ShadedBoard(boards[i], kGap / 2 + i % kAbreast * kAcross, i / kAbreast * kDown);
  }
  return Svg(std::min(count, kAbreast) * kAcross, (count + kAbreast - 1) / kAbreast * kDown, title,
             content);
}

std::string PlotPlacements(const Weights& weights) {
  std::vector<NamedBoard> boards;
  for (int number = 0; number < kKindCount; ++number) {
    const auto kind = static_cast<Kind>(number);
    if (kind != kKing && !IsOfficer(weights.variant, kind)) continue;
    NamedBoard opening = {absl::StrFormat("%s, opening", KindName(kind))};
    NamedBoard ending = {absl::StrFormat("%s, ending", KindName(kind))};
    RulesOf(weights.variant).board.ForEach([&](Square square) {
      const Tapered& weight = weights.at(Term::kPlacement, kind, SquareClass(square));
      opening.values.emplace_back(square, weight.opening);
      ending.values.emplace_back(square, weight.ending);
    });
    boards.insert(boards.end(), {opening, ending});
  }
  return PlotBoards("The piece-square tables", boards);
}

}  // namespace quatro
