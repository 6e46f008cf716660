#include <fmt/core.h>
#include <simdjson.h>

#include "import/card_object.hpp"
#include "import/json_window.hpp"
#include "maximin/cards/import.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/unpacked_source.hpp"

namespace maximin::cards {
namespace {

/// Real cards stay far below this, with all their printings and translations.
constexpr std::size_t largest_card = std::size_t{1} << 20;
constexpr std::size_t deepest_nesting = 32;
static_assert(JsonWindow::padding >= simdjson::SIMDJSON_PADDING);

/// Finds cards wherever they lie in a run of JSON values, so that no shape of file needs code of its own.
///
/// An object that is small enough to be a card is parsed whole. Anything larger is entered, member by member; so is an
/// object that does not parse, which finds the exact place of its fault.
class CardFinder {
 public:
  CardFinder(ByteSource& source, const std::function<void(const Printing&)>& take) : window_(source), take_(&take) {}

  FileSummary run() {
    const char first = window_.peek();
    if (first == 0) throw InputError("it is empty");
    if (first == '<') throw InputError("it is a web page or XML, not the JSON of Scryfall or MTGJSON");
    if (first != '{' && first != '[') throw InputError("it is not JSON; take a JSON file of Scryfall or MTGJSON");
    while (const char c = window_.peek()) {
      if (c != '{' && c != '[') refuse("another card or the end of the file");
      read_value(0);
    }
    if (!is_card_file_) throw InputError("it holds no card in the format of Scryfall or MTGJSON" + complaint_);
    return summary_;
  }

 private:
  struct Parsed {
    simdjson::dom::element value;
    std::size_t length = 0;
  };

  void read_value(std::size_t depth) {
    if (depth > deepest_nesting) throw InputError("the JSON is nested too deeply for a card file", window_.location());
    const char c = window_.peek();
    if (c == '[') return enter_array(depth);
    if (const std::optional<Parsed> parsed = parse_small_value()) return take_cards_in(*parsed);
    if (c != '{') refuse("a JSON value");
    enter_object(depth);
  }

  /// Leaves the cursor at the value.
  std::optional<Parsed> parse_small_value() {
    const std::optional<std::string_view> text = window_.value(largest_card);
    simdjson::dom::element value;
    if (!text || parser_.parse(text->data(), text->size(), false).get(value) != simdjson::SUCCESS) return std::nullopt;
    return Parsed{value, text->size()};
  }

  void enter_array(std::size_t depth) {
    window_.advance(1);
    if (accept(']')) return;
    do {
      read_value(depth + 1);
    } while (accept(','));
    if (!accept(']')) refuse("a comma or ]");
  }

  void enter_object(std::size_t depth) {
    const Location start = window_.location();
    bool is_card = false;
    window_.advance(1);
    if (accept('}')) return;
    do {
      const std::optional<Parsed> name = window_.peek() == '"' ? parse_small_value() : std::nullopt;
      if (!name) refuse("a field's name in double quotes");
      const std::string key(name->value.get_string().value_unsafe());
      window_.advance(name->length);
      if (!accept(':')) refuse("a colon");
      is_card = is_card || key == "type_line" || key == "card_faces" || key == "types";
      if (key == "has_more") summary_.more_pages = window_.peek() == 't';
      read_value(depth + 1);
    } while (accept(','));
    if (!accept('}')) refuse("a comma or }");
    if (is_card) throw InputError(fmt::format("this card is larger than {} MB", largest_card >> 20), start);
  }

  void take_cards_in(const Parsed& parsed) {
    found_.clear();
    try {
      search(parsed.value);
    } catch (const InputError& error) {
      throw InputError(error.cause(), window_.location());
    }
    window_.advance(parsed.length);
    for (const Printing& printing : found_) {
      const Face& face = printing.face;
      ++summary_.faces;
      if (is_creature(face)) {
        ++summary_.creatures;
        summary_.without_colors += face.colors ? 0 : 1;
      }
      (*take_)(printing);
    }
  }

  void search(simdjson::dom::element value) {
    if (simdjson::dom::array array; value.get(array) == simdjson::SUCCESS) {
      for (const simdjson::dom::element item : array) search(item);
    }
    simdjson::dom::object object;
    if (value.get(object) != simdjson::SUCCESS) return;
    if (std::optional<std::vector<Printing>> faces = printings_in(object)) {
      is_card_file_ = true;
      for (Printing& face : *faces) found_.push_back(std::move(face));
      return;
    }
    for (const auto [key, member] : object) {
      if (key == "has_more") summary_.more_pages = member.is_bool() && member.get_bool().value_unsafe();
      if (key == "cards" && member.is_array() && member.get_array().value_unsafe().size() == 0) is_card_file_ = true;
      if (key == "details" && member.is_string()) {
        complaint_ = ", only the message " + quoted_excerpt(member.get_string().value_unsafe());
      }
      if (key.ends_with("download_uri")) complaint_ = "; it is a list of bulk files, so download the one that it names";
      search(member);
    }
  }

  bool accept(char expected) {
    if (window_.peek() != expected) return false;
    window_.advance(1);
    return true;
  }

  [[noreturn]] void refuse(std::string_view expected) {
    const char c = window_.peek();
    const bool alone = std::string_view("{}[],:").find(c) != std::string_view::npos;
    const std::optional<std::string_view> found = alone ? std::string_view(&c, 1) : window_.value(largest_card);
    if (found) {
      throw InputError(fmt::format("expected {}, not {}", expected, quoted_excerpt(*found)), window_.location());
    }
    throw InputError(window_.has_seen_the_end() ? "the JSON ends early; the file is cut short"
                                                : fmt::format("this value is longer than {} MB", largest_card >> 20),
                     window_.location());
  }

  JsonWindow window_;
  const std::function<void(const Printing&)>* take_;
  simdjson::dom::parser parser_;
  std::vector<Printing> found_;
  FileSummary summary_;
  /// It has a card, be it an art card, or is a set without any.
  bool is_card_file_ = false;
  /// What a file without cards seems to be instead.
  std::string complaint_;
};

}  // namespace

FileSummary read_card_file(ByteSource& file, const std::function<void(const Printing&)>& take) {
  UnpackedSource unpacked(file);
  return CardFinder(unpacked, take).run();
}

}  // namespace maximin::cards
