#include "play/match/results/charts.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>

#include "absl/strings/str_format.h"

namespace quatro {

EloScale::EloScale(const Ratings& ratings) {
  for (const std::optional<Rating>& rating : ratings) {
    if (rating) reach_ = std::max(reach_, std::abs(rating->elo) + rating->margin);
  }
  const double unit = std::pow(10, std::floor(std::log10(reach_))) / 2;
  reach_ = std::ceil(reach_ / unit) * unit;
}

double EloScale::Percent(double elo) const { return 50 + 50 * elo / reach_; }

std::string EloScale::DrawAxis() const {
  return absl::StrFormat(R"(<svg height="16"><text y="13">−%.0f</text>)"
                         R"(<text x="50%%" y="13" text-anchor="middle">0</text>)"
                         R"(<text x="100%%" y="13" text-anchor="end">+%.0f</text></svg>)",
                         reach_, reach_);
}

std::string EloScale::DrawBar(const Rating& rating) const {
  const double low = rating.elo - rating.margin;
  const double high = rating.elo + rating.margin;
  std::string svg =
      absl::StrFormat(R"(<svg height="24" role="img" aria-label="from %.0f to %.0f">)"
                      R"(<line class="guide" x1="50%%" x2="50%%" y2="24"/>)"
                      R"(<line class="ink" x1="%.2f%%" x2="%.2f%%" y1="12" y2="12"/>)",
                      low, high, Percent(low), Percent(high));
  for (const double end : {Percent(low), Percent(high)}) {
    absl::StrAppendFormat(&svg, R"(<line class="ink" x1="%.2f%%" x2="%.2f%%" y1="7" y2="17"/>)",
                          end, end);
  }
  return svg + absl::StrFormat(R"(<circle cx="%.2f%%" cy="12" r="4"/></svg>)", Percent(rating.elo));
}

std::string DrawSprt(const Sprt& sprt) {
  constexpr size_t kMostPoints = 1000;
  constexpr double kHeight = 200;
  constexpr double kTextRoom = 22;
  const std::span<const double> course = sprt.course();
  const double top = std::max(sprt.upper_bound(), course.back());
  const double bottom = std::min(sprt.lower_bound(), course.back());
  const auto height = [&](double ratio) {
    return kTextRoom + kHeight * (top - ratio) / (top - bottom);
  };
  const double whole = kHeight + 2 * kTextRoom;
  std::string svg = absl::StrFormat(
      R"(<svg height="%.0f" role="img" aria-label="The log-likelihood ratio by round">)", whole);
  for (const double y : {height(sprt.upper_bound()), height(0), height(sprt.lower_bound())}) {
    absl::StrAppendFormat(&svg, R"(<line class="guide" x2="100%%" y1="%.1f" y2="%.1f"/>)", y, y);
  }
  absl::StrAppendFormat(&svg,
                        R"(<text y="%.1f">%.2f: accept H1</text>)"
                        R"(<text y="%.1f">%.2f: accept H0</text>)"
                        R"(<text x="100%%" y="%.1f" text-anchor="end">round %d</text>)"
                        R"(<svg viewBox="0 0 %d %.0f" preserveAspectRatio="none">)"
                        R"(<polyline class="ink" points=")",
                        height(sprt.upper_bound()) - 6, sprt.upper_bound(),
                        height(sprt.lower_bound()) + 16, sprt.lower_bound(), whole - 6,
                        sprt.rounds(), std::max(sprt.rounds(), 1), whole);
  const size_t stride = course.size() / kMostPoints + 1;
  for (size_t round = 0; round < course.size(); ++round) {
    if (round % stride != 0 && round + 1 < course.size()) continue;
    absl::StrAppendFormat(&svg, "%d,%.1f ", round, height(course[round]));
  }
  return svg + R"("/></svg></svg>)";
}

}  // namespace quatro
