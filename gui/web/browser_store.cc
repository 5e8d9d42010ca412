#include "gui/web/browser_store.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "base/decode.h"
#include "base/status_macros.h"
#include "web/runtime/host.h"

namespace quatro::gui {
namespace {

class BrowserStore : public Store {
 public:
  bool Has(std::string_view name) const override { return std::ranges::count(Names(), name) > 0; }

  std::vector<std::string> Names() const override { return web::AskHostForList("fileNames"); }

  absl::StatusOr<std::string> Read(std::string_view name) const override {
    return web::AskHost("readFile", {name});
  }

  // The browser keeps text, so a file that was opened is decoded now, not when it is read again.
  absl::Status Replace(std::string_view name, std::string_view text) override {
    return web::AskHost("replaceFile", {name, DecodeText(text)}).status();
  }

  absl::Status Append(std::string_view name, std::string_view text) override {
    return web::AskHost("appendToFile", {name, text}).status();
  }

  absl::StatusOr<std::string> Rename(std::string_view name, std::string_view to) override {
    RETURN_IF_ERROR(web::AskHost("renameFile", {name, to}).status());
    return absl::StrFormat("%s, in the browser's IndexedDB", to);
  }
};

}  // namespace

std::unique_ptr<Store> OpenBrowserStore() { return std::make_unique<BrowserStore>(); }

}  // namespace quatro::gui
