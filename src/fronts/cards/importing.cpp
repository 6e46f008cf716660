#include "importing.hpp"

#include <fmt/core.h>

#include "maximin/cards/store.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/input.hpp"
#include "maximin/internal/output.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/terminal.hpp"

namespace maximin::cli {
namespace {

class WatchedSource final : public ByteSource {
 public:
  explicit WatchedSource(const CardFile& file) : file_(&file), progress_("Importing") {}

  std::size_t read(std::span<char> buffer) override {
    const std::size_t count = file_->read(buffer);
    done_ += count;
    progress_.update(done_, file_->size);
    return count;
  }

 private:
  const CardFile* file_;
  Progress progress_;
  std::uint64_t done_ = 0;
};

cards::FileSummary read_with_progress(const CardFile& file, cards::Import& import) {
  try {
    WatchedSource source(file);
    return cards::read_card_file(source, [&](const cards::Printing& printing) { import.add(printing); });
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot import {}: {}", file.name, error.what()));
  }
}

}  // namespace

std::string stage_cards(const CardFile& file, cards::Import& import) {
  const cards::FileSummary summary = read_with_progress(file, import);
  const std::string name = printable(file.name);
  if (summary.faces == 0) return fmt::format("Found no card to play with in {}.\n", name);
  if (summary.more_pages) print_error(fmt::format("Note: {} is one page of a list; import the others too.\n", name));
  if (summary.without_colors > 0) {
    print_error(
        fmt::format("Note: {} has no colours for {}; unless another file gives them, a question that turns on them has "
                    "no answer.\n",
                    name, counted(summary.without_colors, "creature")));
  }
  return fmt::format("Imported {} ({}) from {}.\n", counted(summary.faces, "card face"),
                     counted(summary.creatures, "creature"), name);
}

void commit_cards(cards::Import& import, std::string_view source, std::string_view report) {
  import.commit(source);
  print(report);
  const cards::StoreSize size = import.size();
  print_line(fmt::format("The store holds {}{}.", counted(size.creatures, "creature"),
                         size.others == 0 ? "" : " and " + counted(size.others, "other card")));
}

void import_files(std::span<const std::string> paths) {
  cards::Import import(cards::default_store_path());
  std::string report;
  std::string sources;
  for (const std::string& path : paths) {
    Input input(path);
    const auto read = [&](std::span<char> buffer) { return input.read(buffer); };
    report += stage_cards({input.name(), input.size().value_or(0), read}, import);
    sources += (sources.empty() ? "" : ", ") + input.name();
  }
  commit_cards(import, sources, report);
}

}  // namespace maximin::cli
