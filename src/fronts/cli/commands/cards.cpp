#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "arguments.hpp"
#include "command.hpp"
#include "maximin/cards/store.hpp"
#include "maximin/combat/notation.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/card_lookup.hpp"
#include "maximin/internal/helper.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/terminal.hpp"

namespace maximin::cli {
namespace {

constexpr std::string_view cards_helper = "maximin-cards";

Status run_cards_import(const Arguments& arguments) {
  std::vector<std::string> words = arguments.operands();
  if (words.empty()) throw InputError("cards import needs a file, or - for standard input");
  words.insert(words.begin(), "import");
  become_helper(cards_helper, std::move(words));
}

/// The address of the bulk data, from a setting that may name the API's root alone.
std::string bulk_data_address(const Arguments& arguments) {
  const char* const setting = std::getenv("MAXIMIN_SCRYFALL_URL");
  const std::string_view address =
      arguments.text("--url").value_or(setting != nullptr && *setting != '\0' ? setting : "https://api.scryfall.com");
  if (!address.starts_with("https://") && !address.starts_with("http://")) {
    throw InputError(fmt::format("the address {} must start with https:// or http://", quoted_excerpt(address)));
  }
  if (address.find("/bulk-data") != std::string_view::npos) return std::string(address);
  return fmt::format("{}/bulk-data", address.substr(0, address.find_last_not_of('/') + 1));
}

Status run_cards_update(const Arguments& arguments) {
  const std::chrono::milliseconds timeout = arguments.duration("--timeout").value_or(std::chrono::seconds(30));
  if (timeout.count() <= 0) throw InputError("--timeout must be more than 0");
  become_helper(cards_helper, {"update", bulk_data_address(arguments), std::to_string(timeout.count()),
                               arguments.has("--force") ? "force" : "if-stale"});
}

/// The creature in board text, with a `*` as it is printed.
std::string card_as_read(const cards::Face& face, const combat::Card& card) {
  combat::Creature creature = card.creature;
  creature.name.clear();
  const std::string text = to_string(creature);
  const auto shown = [](bool variable, const std::string& printed, int number) {
    return !variable ? std::to_string(number) : printed.empty() ? "*" : printed;
  };
  return fmt::format("{}/{}{}", shown(card.variable_power, face.power, creature.power),
                     shown(card.variable_toughness, face.toughness, creature.toughness),
                     text.substr(std::min(text.find(' '), text.size())));
}

void print_printed_face(const cards::Face& face) {
  const std::string cost = face.mana_cost.value_or("");
  print_line(styled(Style::bold, printable(face.name)) + (cost.empty() ? "" : " " + printable(cost)));
  const std::string numbers = face.power.empty() ? "" : fmt::format(", {}/{}", face.power, face.toughness);
  print_line("  " + printable(face.type_line + numbers + (face.loyalty.empty() ? "" : ", " + face.loyalty)));
}

void print_lines_as_read(const cards::Face& face) {
  for (const cards::LineReading& line : cards::describe(face)) {
    const bool open =
        line.understanding == cards::Understanding::unread || line.understanding == cards::Understanding::head_only;
    const std::string meaning = line.meaning.empty() ? "" : ": " + printable(line.meaning);
    print_line("  " + printable(line.printed));
    print_line("    " +
               styled(open ? Style::yellow : Style::dim, std::string(to_string(line.understanding)) + meaning));
  }
}

void print_card_reading(const cards::Face& face) {
  if (cards::is_creature(face)) print_line("Read as: " + printable(card_as_read(face, cards::read_card(face))));
  if (!face.colors) print_line("Its colours are not known; maximin cards update gets them.");
  if (!face.mana_cost) print_line("Its mana cost is not known; maximin cards update gets it.");
}

Status run_cards_show(const Arguments& arguments) {
  const std::string name = joined(arguments.operands(), " ");
  if (name.empty()) throw InputError("cards show needs a card's name");
  cards::Store store;
  std::vector<cards::Face> faces = store.faces(name);
  if (const auto legend = faces.empty() ? store.find_by_short_name(name) : nullptr) {
    faces = store.faces(legend->creature.name);
  }
  // With no face to show, this throws the message that a board would get.
  if (faces.empty()) std::ignore = combat::require_card(&store, name);
  for (const cards::Face& face : faces) {
    if (&face != faces.data()) print_line();
    print_printed_face(face);
    print_lines_as_read(face);
    print_card_reading(face);
  }
  return Status::done;
}

Status run_cards_pack(const Arguments& arguments) {
  if (!arguments.operands().empty()) throw InputError("cards pack writes to standard output; use > FILE");
  const std::string bytes = cards::Store().packed();
  if (bytes.empty()) throw InputError("no cards are imported; run maximin cards update");
  print(bytes);
  return Status::done;
}

constexpr auto cards_pack_examples = std::to_array<std::string_view>({"maximin cards pack | gzip > cards.pack.gz"});

constexpr auto cards_import_examples = std::to_array<std::string_view>({
    "maximin cards import oracle-cards.jsonl.gz",
    "maximin cards import AtomicCards.json",
});

constexpr auto cards_update_options = std::to_array<Option>({
    {"--url", "ADDRESS", "The API to ask; else MAXIMIN_SCRYFALL_URL, or https://api.scryfall.com"},
    {"--timeout", "SECONDS", "Give up after this long without data (default 30)"},
    {"--force", "", "Download even if the last update was less than a day ago"},
});
constexpr auto cards_update_examples = std::to_array<std::string_view>({"maximin cards update"});

constexpr auto cards_show_examples = std::to_array<std::string_view>({"maximin cards show Serra Angel"});

}  // namespace

constinit const Command cards_import_command{
    .name = "cards import",
    .operands = "FILE...",
    .summary = "Add the cards of Scryfall or MTGJSON files to the store",
    .description =
        "Reads JSON or JSON Lines of any shape that those two publish, gzipped or not; - is standard input. Imports "
        "add up, and one that fails changes nothing. The store is maximin/cards.sqlite under XDG_DATA_HOME, or under "
        "~/.local/share.",
    .examples = cards_import_examples,
    .run = run_cards_import,
};

constinit const Command cards_update_command{
    .name = "cards update",
    .summary = "Download every card from Scryfall into the store",
    .description =
        "Fetches Scryfall's Default Cards: every printing, with its set and its Arena id. No other command reaches out "
        "to the network. If it fails, the "
        "store stays as it was.",
    .options = cards_update_options,
    .examples = cards_update_examples,
    .run = run_cards_update,
};

constinit const Command cards_pack_command{
    .name = "cards pack",
    .summary = "Write the store as one file for the web page",
    .description = "Writes every card of the store to standard output, in the form that the page reads.",
    .examples = cards_pack_examples,
    .run = run_cards_pack,
};

constinit const Command cards_show_command{
    .name = "cards show",
    .operands = "NAME",
    .summary = "Show how a card is read",
    .description = "Prints the card, and under each of its lines what the solvers make of it.",
    .examples = cards_show_examples,
    .run = run_cards_show,
};

}  // namespace maximin::cli
