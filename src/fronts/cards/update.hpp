#pragma once

#include <chrono>
#include <string>

namespace maximin::cli {

struct UpdateSettings {
  /// Where the server describes its bulk file, or lists all of them.
  std::string address;
  /// The longest wait for a connection, and then for each next byte.
  std::chrono::milliseconds timeout{};
  /// Downloads even within a day of the last update from that address.
  bool force = false;
};

/// Downloads Scryfall's Default Cards and adds them to the user's store, all or nothing.
void update_cards(const UpdateSettings& settings);

}  // namespace maximin::cli
