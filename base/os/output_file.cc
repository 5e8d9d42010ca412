#include "base/os/output_file.h"

#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#include "base/decode.h"
#include "base/os/file_calls.h"
#include "base/refusal.h"
#include "base/status_macros.h"

namespace quatro {
namespace {

namespace fs = std::filesystem;

constexpr size_t kHeadBytes = 64 << 10;
constexpr const char* kDraftSuffix = ".part";

// Follows a link even to a file that is yet to be made.
std::string TargetOf(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return path.string();
}

bool AreSameFile(const std::string& first, const std::string& second) {
  std::error_code error;
  const auto place = [&](const std::string& path) {
    return fs::weakly_canonical(fs::absolute(TargetOf(path), error), error);
  };
  return fs::equivalent(first, second, error) || (place(first) == place(second) && !error);
}

absl::Status CheckReplaceable(const std::string& path, const OutputKind& kind,
                              std::span<const std::string> others) {
  for (const std::string& other : others) {
    if (other.empty() || !AreSameFile(path, other)) continue;
    return Refusal("%s is named twice: writing it would overwrite %s", path, other);
  }
  std::error_code error;
  if (!fs::exists(path, error) || fs::is_empty(path, error)) return absl::OkStatus();
  absl::StatusOr<TextSource> source = TextSource::Open(path, SIZE_MAX >> 20);
  std::string head;
  if (source.ok() && source->Fill(head, kHeadBytes).ok() && kind.matches(head)) {
    return absl::OkStatus();
  }
  return Refusal("%s exists and is not %s, so it is left as it is: name another file", path,
                 kind.name);
}

}  // namespace

// Such a name as /dev/fd/3 may lead to a plain file, but the shell has already decided whether that
// is emptied or added to.
bool IsStream(const std::string& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return fs::exists(path, ignored);
  return path == "/dev/stdout" || path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
         path.starts_with("/proc/self/fd/");
}

OutputKind OutputKind::StartingWith(std::string name, std::string start) {
  return {std::move(name),
          [start = std::move(start)](std::string_view head) { return head.starts_with(start); }};
}

absl::Status CheckOutput(const std::string& path, const OutputKind& kind,
                         std::span<const std::string> others) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) return Refusal("cannot write %s: it is a folder", path);
  if (path.empty() || IsStream(path)) return absl::OkStatus();
  const std::string draft = TargetOf(path) + kDraftSuffix;
  RETURN_IF_ERROR(CheckReplaceable(path, kind, others));
  RETURN_IF_ERROR(CheckReplaceable(draft, kind, others));
  // Only making the draft shows that the folder can be written.
  const bool had_draft = fs::exists(draft, ignored);
  if (!OpenToAppend(draft, /*also_to_read=*/false)) {
    const std::error_code cause = LastSystemError();
    return Refusal("cannot write %s: %s", path, cause.message());
  }
  if (!had_draft) fs::remove(draft, ignored);
  return absl::OkStatus();
}

absl::Status CheckKind(const std::string& path, const OutputKind& kind) {
  return path.empty() || IsStream(path) ? absl::OkStatus() : CheckReplaceable(path, kind, {});
}

absl::StatusOr<Draft> Draft::Start(const std::string& path) {
  Draft draft;
  // Opened afresh, it would not share its place in a file with what the program prints.
  if (path == "/dev/stdout") return draft;
  if (IsStream(path)) {
    ASSIGN_OR_RETURN(draft.file_, AppendFile::OpenToWrite(path));
    return draft;
  }
  draft.target_ = TargetOf(path);
  ASSIGN_OR_RETURN(draft.file_, LockFile(draft.target_ + kDraftSuffix));
  std::error_code ignored;
  if (const fs::file_status old = fs::status(path, ignored); exists(old)) {
    fs::permissions(draft.file_->path(), old.permissions() | fs::perms::owner_write, ignored);
  }
  RETURN_IF_ERROR(draft.file_->Truncate(0));
  return draft;
}

absl::Status Draft::Append(std::string_view text) {
  if (!file_) {
    return std::cout << text << std::flush ? absl::OkStatus() : Refusal("cannot write /dev/stdout");
  }
  RETURN_IF_ERROR(file_->Write(text));
  return file_->Sync();
}

absl::Status Draft::Commit() {
  if (target_.empty() || (RenameOver(file_->path(), target_) && SyncFolderOf(target_))) {
    return absl::OkStatus();
  }
  const std::error_code cause = LastSystemError();
  return absl::FailedPreconditionError(
      absl::StrFormat("cannot write %s: %s", target_, cause.message()));
}

void Draft::Discard() {
  std::error_code ignored;
  if (!target_.empty()) fs::remove(file_->path(), ignored);
}

absl::Status ReplaceFile(const std::string& path, std::string_view text) {
  ASSIGN_OR_RETURN(Draft draft, Draft::Start(path));
  absl::Status status = draft.Append(text);
  if (status.ok()) status = draft.Commit();
  if (!status.ok()) draft.Discard();
  return status;
}

}  // namespace quatro
