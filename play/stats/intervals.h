// 95% intervals. The games of a round share an opening, so the round is the unit of each.
#pragma once

namespace quatro {

// The variance of a sum over rounds, which may be of several runs.
class RoundVariance {
 public:
  // `squares` is the sum of the rounds' squared distances from their mean. `imagined` is the
  // variance of a round of decisive and independent games. One such round joins the sample, so that
  // a few rounds that agree do not pass for certainty, and a single round has an interval.
  void AddRun(int rounds, double squares, double imagined);

  // Half the interval of the sum, by Student's t.
  double Margin() const;

 private:
  double variance_ = 0;
  double unsureness_ = 0;  // For Satterthwaite's degrees of freedom.
};

struct MeanScore {
  double sum = 0;
  int count = 0;

  void Add(double score) {
    sum += score;
    ++count;
  }
  double mean() const { return sum / count; }
};

// A mean score with its interval. Rounds may be of any size, and unfinished.
class MeanByRounds {
 public:
  // `round` holds what the score's round has added here so far, and gets the score too.
  void Add(double score, MeanScore& round);

  const MeanScore& total() const { return total_; }
  // `level` is the mean score between equals. The margin is no more than takes in both 0 and
  // `most`.
  double Margin(double level, double most = 1) const;

 private:
  void Count(const MeanScore& round, int sign);

  MeanScore total_;
  int rounds_ = 0;
  // Over the rounds, of their sums and counts.
  double sum_squares_ = 0;
  double products_ = 0;
  double count_squares_ = 0;
};

}  // namespace quatro
