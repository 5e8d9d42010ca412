// The files that a program writes its findings to. No earlier work is lost to them: a mistaken name
// is refused, and an old file stays until the new one is whole.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "base/os/append_file.h"

namespace quatro {

struct OutputKind {
  // For a format whose files all begin with the same text.
  static OutputKind StartingWith(std::string name, std::string start);

  std::string name;  // For messages: "a weights file".
  // Is given about the first 64 KiB of a file, as decoded text.
  std::function<bool(std::string_view head)> matches;
};

// Whether it is a pipe, a device or /dev/stdout, which is written to and never replaced.
bool IsStream(const std::string& path);

// Call it for each output before the work starts. It accepts a path that can be written and that
// holds nothing, an empty file or a file of this kind, and also any stream.
// It refuses one of `others`, the run's inputs and other outputs, by whatever name or link.
// An empty path, for an output that nobody asked for, passes.
absl::Status CheckOutput(const std::string& path, const OutputKind& kind,
                         std::span<const std::string> others = {});
// Checks only the kind, and touches nothing: for a file that several runs may add to at once.
absl::Status CheckKind(const std::string& path, const OutputKind& kind);

// A file's next contents, written piece by piece to PATH.part. A run that stops before Commit()
// leaves the old file as it was, and the draft beside it. A link stays a link, and a stream is
// written to directly.
class Draft {
 public:
  static absl::StatusOr<Draft> Start(const std::string& path);

  // Returns once the text is on the disk.
  absl::Status Append(std::string_view text);
  // Puts the draft in the old file's place, in one step.
  absl::Status Commit();
  void Discard();

 private:
  Draft() = default;

  std::optional<AppendFile> file_;  // None for standard output.
  std::string target_;              // Empty if `file_` is the output itself.
};

// Whatever happens, even to the power, the file holds either all of `text` or what it held before.
absl::Status ReplaceFile(const std::string& path, std::string_view text);

}  // namespace quatro
