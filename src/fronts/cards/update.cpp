#include "update.hpp"

#include <fmt/core.h>
#include <simdjson.h>

#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <system_error>

#include "http.hpp"
#include "importing.hpp"
#include "maximin/cards/store.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/output.hpp"

namespace maximin::cli {
namespace {

/// Scryfall asks clients to keep what they fetched for a day at least.
constexpr std::chrono::hours shortest_keep{24};
constexpr std::uint64_t largest_listing = std::uint64_t{1} << 20;
constexpr std::uint64_t largest_bulk_file = std::uint64_t{4} << 30;

std::optional<std::string> text_field(simdjson::dom::element object, std::string_view key) {
  std::string_view text;
  return object[key].get(text) == simdjson::SUCCESS ? std::optional<std::string>(text) : std::nullopt;
}

/// `reply` describes one bulk file, or lists them all.
std::optional<std::string> bulk_file_address(simdjson::dom::element reply) {
  if (simdjson::dom::array files; reply["data"].get(files) == simdjson::SUCCESS) {
    // Default Cards has every printing, and so every set and Arena id. Oracle Cards has one printing of each card.
    for (const std::string_view type : {"default_cards", "oracle_cards"}) {
      for (const simdjson::dom::element file : files) {
        if (text_field(file, "type") == type) return bulk_file_address(file);
      }
    }
  }
  return text_field(reply, "jsonl_download_uri");
}

std::string ask_for_bulk_file(const Download& listing) {
  std::string text;
  fetch(listing, [&](std::string_view bytes) { text += bytes; });
  simdjson::dom::parser parser;
  if (simdjson::dom::element reply; parser.parse(text).get(reply) == simdjson::SUCCESS) {
    if (std::optional<std::string> address = bulk_file_address(reply)) return *address;
  }
  throw InputError(fmt::format("the reply from {} names no bulk file of cards", listing.address));
}

/// A file without a name, so that nothing is left behind however the process ends.
class ScratchFile {
 public:
  ScratchFile() { check(file_ != nullptr); }

  void append(std::string_view bytes) {
    check(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) == bytes.size());
    size_ += bytes.size();
  }

  /// What was appended, from its start.
  CardFile as_card_file(std::string name) {
    check(std::fseek(file_.get(), 0, SEEK_SET) == 0);
    return {std::move(name), size_, [this](std::span<char> buffer) {
              const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file_.get());
              check(std::ferror(file_.get()) == 0);
              return count;
            }};
  }

 private:
  static void check(bool done) {
    if (!done) throw std::system_error(errno, std::generic_category(), "cannot keep the download in a temporary file");
  }

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
  std::uint64_t size_ = 0;
};

bool is_fresh(std::optional<std::chrono::sys_seconds> updated) {
  const auto now = std::chrono::system_clock::now();
  return updated && *updated <= now && now - *updated < shortest_keep;
}

}  // namespace

void update_cards(const UpdateSettings& settings) {
  cards::Import import(cards::default_store_path());
  if (!settings.force && is_fresh(import.last_from(settings.address))) {
    print_line("The cards were updated less than a day ago; --force downloads them again.");
    return;
  }
  const bool https_only = !settings.address.starts_with("http://");
  const std::string address = ask_for_bulk_file({settings.address, settings.timeout, https_only, largest_listing});
  ScratchFile file;
  fetch({address, settings.timeout, https_only, largest_bulk_file},
        [&](std::string_view bytes) { file.append(bytes); });
  commit_cards(import, settings.address, stage_cards(file.as_card_file(address), import));
}

}  // namespace maximin::cli
