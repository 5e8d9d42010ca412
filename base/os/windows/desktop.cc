#include "base/os/desktop.h"

#include "base/os/windows/api.h"
// It needs windows.h first.
#include <shellapi.h>

namespace quatro {

absl::Status OpenInBrowser(std::string url) {
  SHELLEXECUTEINFOA request = {.cbSize = sizeof(request),
                               .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                               .lpVerb = "open",
                               .lpFile = url.data(),
                               .nShow = SW_SHOWNORMAL};
  if (ShellExecuteExA(&request)) return absl::OkStatus();
  return absl::NotFoundError("no browser could be started, so open that address yourself");
}

}  // namespace quatro
