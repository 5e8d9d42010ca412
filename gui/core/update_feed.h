#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

namespace quatro::gui {

// What a page has seen. A run is one life of this program.
struct Seen {
  std::string run;
  int64_t version = 0;
};

// The state that pages show, in named parts. A page is sent only the parts that have changed since
// it last asked, so a long move list does not travel with every line of analysis. Thread-safe.
class UpdateFeed {
 public:
  using Parts = std::map<std::string, std::string>;  // Each value is JSON.

  static constexpr int kMostWaiting = 32;

  UpdateFeed();

  void Publish(const Parts& parts);

  // Waits until there is something new or `patience` has passed, and gives
  // {"run": ..., "version": ..., "now": ..., "parts": {...}}. The oldest wait also ends when
  // there would be more than kMostWaiting: nothing shows that whoever asked has gone away.
  std::string Since(const Seen& seen, std::chrono::milliseconds patience = {});

  // Ends every wait, now and later.
  void Close();

 private:
  struct Entry {
    std::string json;
    int64_t version = 0;
  };

  const std::string run_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::string, Entry> entries_;
  int64_t version_ = 0;
  int64_t waits_begun_ = 0;
  bool closed_ = false;
};

// A time as pages get it.
int64_t Timestamp(std::chrono::steady_clock::time_point time);

}  // namespace quatro::gui
