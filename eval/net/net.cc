#include "eval/net/net.h"

namespace quatro {

NetRows Net::Rows() const {
  NetRows rows;
  rows.AddInputs(kTerms, width, kLargestWeight);
  rows.AddInputs(kNetOnlyInputs, width, kLargestWeight);
  rows.Add("biases", width, kLargestWeight);
  rows.Add("hidden", kHidden * head_inputs(), kLargestWeight * kNetWidths[0] / width);
  rows.Add("hidden-biases", kHidden, kLargestWeight);
  rows.Add("outputs", kHidden, kLargestWeight);
  return rows;
}

}  // namespace quatro
