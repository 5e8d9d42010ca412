#include "base/decode.h"

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <system_error>

#include "base/refusal.h"

namespace quatro {

std::string DecodeText(std::string_view bytes) {
  TextDecoder decoder(bytes);
  std::string text;
  decoder.Add(bytes, text);
  decoder.Finish(text);
  return text;
}

absl::StatusOr<TextSource> TextSource::Open(const std::string& path, size_t most_mebibytes) {
  TextSource source;
  source.name_ = path;
  source.most_mebibytes_ = most_mebibytes;
  source.file_.open(path, std::ios::binary);
  if (!source.file_) return source.Failure(std::generic_category().message(errno));
  std::error_code has_no_size;
  const uintmax_t size = std::filesystem::file_size(path, has_no_size);
  if (!has_no_size && size > most_mebibytes << 20) return source.TooLarge();
  if (absl::Status status = source.Begin(); !status.ok()) return status;
  return source;
}

absl::StatusOr<TextSource> TextSource::Of(std::string_view bytes) {
  TextSource source;
  source.unread_ = bytes;
  if (absl::Status status = source.Begin(); !status.ok()) return status;
  return source;
}

absl::Status TextSource::Begin() {
  if (absl::Status status = ReadBlock(); !status.ok()) return status;
  decoder_ = TextDecoder(block_);
  const absl::Status is_text = decoder_.CheckIsText(block_);
  return is_text.ok() ? is_text : Failure(std::string(is_text.message()));
}

absl::Status TextSource::Fill(std::string& text, size_t size) {
  while (!block_.empty() && text.size() <= size) {
    decoder_.Add(block_, text);
    if (absl::Status status = ReadBlock(); !status.ok()) return status;
  }
  if (block_.empty()) {
    decoder_.Finish(text);
    at_end_ = true;
  }
  return absl::OkStatus();
}

absl::Status TextSource::ReadBlock() {
  constexpr size_t kBlockSize = 1 << 16;
  if (!file_.is_open()) {
    block_ = unread_.substr(0, kBlockSize);
    unread_.remove_prefix(block_.size());
    return absl::OkStatus();
  }
  block_.resize(kBlockSize);
  block_.resize(file_.read(block_.data(), kBlockSize).gcount());
  if (file_.bad()) return Failure(std::generic_category().message(errno));
  bytes_read_ += block_.size();
  return bytes_read_ > most_mebibytes_ << 20 ? TooLarge() : absl::OkStatus();
}

absl::Status TextSource::Failure(std::string_view cause) const {
  return Refusal("cannot read %s: %s", name_, cause);
}

absl::Status TextSource::TooLarge() const {
  return Failure(absl::StrFormat("it is larger than %d MiB", most_mebibytes_));
}

absl::StatusOr<std::string> ReadTextFile(const std::string& path, size_t most_mebibytes) {
  absl::StatusOr<TextSource> source = TextSource::Open(path, most_mebibytes);
  if (!source.ok()) return source.status();
  std::string text;
  if (absl::Status status = source->Fill(text, text.max_size()); !status.ok()) return status;
  return text;
}

}  // namespace quatro
