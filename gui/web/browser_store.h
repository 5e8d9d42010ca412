#pragma once

#include <memory>

#include "gui/core/store.h"

namespace quatro::gui {

// The files that site/files.js keeps in the browser.
std::unique_ptr<Store> OpenBrowserStore();

}  // namespace quatro::gui
