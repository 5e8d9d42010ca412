#include "base/decode.h"

#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

constexpr size_t kBlockSize = 1 << 16;

// What people give us in place of the text inside: how such a file starts, and its name.
constexpr auto kContainers = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\x1F\x8B", "compressed by gzip"},
    {"BZh9", "compressed by bzip2"},
    {"\xFD\x37zXZ", "compressed by xz"},
    {"\x28\xB5\x2F\xFD", "compressed by zstd"},
    {"PK\3\4", "a zip archive or an office document"},
    {"{\\rtf", "rich text"},
    {"%PDF", "a PDF"},
});

absl::Status CheckIsText(std::string_view head) {
  for (const auto& [start, name] : kContainers) {
    if (head.starts_with(start)) return Refusal("it is %s, not plain text", name);
  }
  TextDecoder decoder(head);
  std::string text;
  decoder.Add(head.substr(0, 512), /*is_last=*/false, text);
  if (!decoder.saw_zero()) return absl::OkStatus();
  return Refusal("it has zero bytes, so it is not text, or is UTF-16 without its byte-order mark");
}

}  // namespace

std::string DecodeText(std::string_view bytes) {
  TextDecoder decoder(bytes);
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += kBlockSize) {
    decoder.Add(bytes.substr(at, kBlockSize), at + kBlockSize >= bytes.size(), text);
  }
  return text;
}

absl::StatusOr<TextSource> TextSource::Open(const std::string& path, size_t most_mebibytes) {
  TextSource source;
  source.name_ = path;
  source.most_mebibytes_ = most_mebibytes;
  source.reads_stdin_ = path == kStandardInput;
  if (!source.reads_stdin_) source.file_.open(path, std::ios::binary);
  if (!source.file_) return source.Failure(std::generic_category().message(errno));
  std::error_code has_no_size;
  const uintmax_t size = std::filesystem::file_size(path, has_no_size);
  if (!has_no_size && size > most_mebibytes << 20) return source.TooLarge();
  RETURN_IF_ERROR(source.Begin());
  return source;
}

absl::StatusOr<TextSource> TextSource::Of(std::string_view bytes) {
  TextSource source;
  source.unread_ = bytes;
  RETURN_IF_ERROR(source.Begin());
  return source;
}

absl::Status TextSource::Begin() {
  RETURN_IF_ERROR(ReadBlock());
  decoder_ = TextDecoder(block_);
  const absl::Status is_text = CheckIsText(block_);
  return is_text.ok() ? is_text : Failure(std::string(is_text.message()));
}

absl::Status TextSource::Fill(std::string& text, size_t size) {
  while (!block_.empty() && text.size() <= size) {
    decoder_.Add(block_, /*is_last=*/false, text);
    RETURN_IF_ERROR(ReadBlock());
  }
  if (block_.empty()) {
    decoder_.Add("", /*is_last=*/true, text);
    at_end_ = true;
  }
  return absl::OkStatus();
}

absl::Status TextSource::ReadBlock() {
  if (!file_.is_open() && !reads_stdin_) {
    block_ = unread_.substr(0, kBlockSize);
    unread_.remove_prefix(block_.size());
    return absl::OkStatus();
  }
  std::istream& input = reads_stdin_ ? std::cin : file_;
  block_.resize(kBlockSize);
  block_.resize(input.read(block_.data(), kBlockSize).gcount());
  if (input.bad() || (reads_stdin_ && std::ferror(stdin) != 0)) {
    return Failure(std::generic_category().message(errno));
  }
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
  ASSIGN_OR_RETURN(TextSource source, TextSource::Open(path, most_mebibytes));
  std::string text;
  RETURN_IF_ERROR(source.Fill(text, text.max_size()));
  return text;
}

}  // namespace quatro
