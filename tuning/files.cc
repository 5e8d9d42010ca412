#include "tuning/files.h"

#include <filesystem>
#include <system_error>

#include "base/decode.h"
#include "base/os/append_file.h"
#include "base/refusal.h"

namespace quatro {

absl::StatusOr<Weights> LoadWeights(const std::string& path, Variant variant) {
  if (path.empty()) return BuiltInWeights(variant);
  const absl::StatusOr<std::string> text = ReadTextFile(path);
  if (!text.ok()) return text.status();
  const absl::StatusOr<std::vector<Weights>> all = ReadWeights(*text);
  if (!all.ok()) return Refusal("%s: %s", path, all.status().message());
  for (const Weights& weights : *all) {
    if (weights.variant == variant) return weights;
  }
  return Refusal("%s has no weights for %s", path, VariantName(variant));
}

absl::Status ReplaceFile(const std::string& path, std::string_view text) {
  std::error_code error;
  // Renaming would put a file in the place of a device, a pipe or a link.
  const std::filesystem::file_status kind = std::filesystem::symlink_status(path, error);
  const bool in_place = exists(kind) && !is_regular_file(kind);
  const std::string draft = in_place ? path : path + ".part";
  absl::StatusOr<AppendFile> file = AppendFile::Open(draft);
  if (!file.ok()) return file.status();
  absl::Status status = file->Truncate(0);
  if (status.ok()) status = file->Append(text);
  if (!status.ok() || in_place) return status;
  std::filesystem::rename(draft, path, error);
  return error ? Refusal("cannot write %s: %s", path, error.message()) : absl::OkStatus();
}

}  // namespace quatro
