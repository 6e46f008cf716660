// A packed catalog is UTF-8 text, which compresses to a quarter:
//
//     maximin cards 1 RS   field US field ... RS   field US field ... RS   end RS
//
// RS and US are the bytes 1E and 1F. A record is an `Entry`, with the fields of `Column`. Records are in key order.

#include "packed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "maximin/cards/catalog.hpp"
#include "maximin/error.hpp"
#include "maximin/internal/phrases.hpp"

namespace maximin::cards {
namespace {

constexpr char record_end = '\x1E';
constexpr char field_end = '\x1F';
constexpr std::string_view pack_opening = "maximin cards 1\x1E";
constexpr std::string_view pack_closing = "end\x1E";

struct Column {
  enum : std::uint8_t {
    key,
    name,
    arena_ids,
    sets,
    /// The import, the kind, and 1 if it is known by name.
    numbers,
    colors,
    /// `?` if it is not known.
    mana_cost,
    type_line,
    power,
    toughness,
    loyalty,
    card_name,
    text,
    count
  };
};

/// `record` must have the column.
std::string_view field_of(std::string_view record, int column) {
  for (; column > 0; --column) record.remove_prefix(record.find(field_end) + 1);
  return record.substr(0, record.find(field_end));
}

void append_record(std::string& bytes, const std::string& key, const Entry& entry) {
  const Face& face = entry.face;
  const std::array<std::string, Column::count> fields = {
      key,
      face.name,
      fmt::format("{}", fmt::join(entry.arena_ids, ",")),
      joined(entry.sets, ","),
      fmt::format("{},{},{}", entry.import, static_cast<int>(face.kind), entry.known_by_name ? 1 : 0),
      color_letters(face.colors),
      face.mana_cost.value_or("?"),
      face.type_line,
      face.power,
      face.toughness,
      face.loyalty,
      face.card_name,
      face.text};
  for (const std::string& field : fields) {
    for (const char c : field) bytes += c == record_end || c == field_end ? ' ' : c;
    bytes += field_end;
  }
  bytes.back() = record_end;
}

Entry entry_in(std::string_view record) {
  const auto text = [&](int column) { return std::string(field_of(record, column)); };
  std::vector<int> numbers = ids_in(field_of(record, Column::numbers));
  numbers.resize(3);
  const std::string mana_cost = text(Column::mana_cost);
  const std::vector<std::string_view> sets = split_at(field_of(record, Column::sets), ",");
  return {.face = {.name = text(Column::name),
                   .type_line = text(Column::type_line),
                   .power = text(Column::power),
                   .toughness = text(Column::toughness),
                   .text = text(Column::text),
                   .colors = colors_from_letters(text(Column::colors)),
                   .kind = static_cast<Kind>(std::clamp(numbers[1], 0, static_cast<int>(Kind::token))),
                   .card_name = text(Column::card_name),
                   .mana_cost = mana_cost == "?" ? std::nullopt : std::optional(mana_cost),
                   .loyalty = text(Column::loyalty)},
          .import = numbers[0],
          .known_by_name = numbers[2] != 0,
          .arena_ids = ids_in(text(Column::arena_ids)),
          .sets = {sets.begin(), sets.end()}};
}

class PackedIndex final : public FaceIndex {
 public:
  explicit PackedIndex(std::string bytes) : bytes_(std::move(bytes)) {
    std::string_view rest = bytes_;
    if (!rest.starts_with(pack_opening)) throw InputError("this is not a file from maximin cards pack");
    rest.remove_prefix(pack_opening.size());
    while (rest != pack_closing) {
      const std::size_t end = rest.find(record_end);
      if (end == std::string_view::npos) throw InputError("the packed cards are cut short");
      add(rest.substr(0, end));
      rest.remove_prefix(end + 1);
    }
  }

  std::vector<Entry> entries(const std::string& key) override {
    std::vector<Entry> found;
    auto record = std::ranges::lower_bound(records_, std::string_view(key), {}, &Record::key);
    for (; record != records_.end() && record->key == key; ++record) found.push_back(entry_in(record->bytes));
    return found;
  }

  void visit_names(const std::string& first, const NameVisitor& visit) override {
    std::string_view last;
    auto record = std::ranges::lower_bound(records_, std::string_view(first), {}, &Record::key);
    for (; record != records_.end(); ++record) {
      const std::string_view name = field_of(record->bytes, Column::name);
      if (std::exchange(last, name) != name && !visit(record->key, name)) return;
    }
  }

  std::string key_of_arena_id(int id) override {
    if (arena_ids_.empty()) index_arena_ids();
    const auto found = std::ranges::lower_bound(arena_ids_, std::pair(id, std::string_view()));
    return found != arena_ids_.end() && found->first == id ? std::string(found->second) : "";
  }

  std::vector<std::string> keys_in_set(const std::string& code) override {
    std::vector<std::string> keys;
    for (const Record& record : records_) {
      if (!keys.empty() && keys.back() == record.key) continue;
      if (std::ranges::count(split_at(field_of(record.bytes, Column::sets), ","), code) > 0)
        keys.emplace_back(record.key);
    }
    return keys;
  }

 private:
  struct Record {
    std::string_view key;
    std::string_view bytes;
  };

  void add(std::string_view record) {
    const std::string_view key = field_of(record, Column::key);
    const bool in_order = records_.empty() || records_.back().key <= key;
    if (!in_order || key.empty() || std::ranges::count(record, field_end) != Column::count - 1) {
      throw InputError("the packed cards are damaged");
    }
    records_.push_back({key, record});
  }

  void index_arena_ids() {
    for (const Record& record : records_) {
      for (const int id : ids_in(field_of(record.bytes, Column::arena_ids))) arena_ids_.emplace_back(id, record.key);
    }
    std::ranges::sort(arena_ids_);
  }

  std::string bytes_;
  std::vector<Record> records_;
  std::vector<std::pair<int, std::string_view>> arena_ids_;
};

}  // namespace

std::string pack(FaceIndex& index) {
  std::vector<std::string> keys;
  index.visit_names("", [&](std::string_view key, std::string_view /*name*/) {
    if (keys.empty() || keys.back() != key) keys.emplace_back(key);
    return true;
  });
  std::string bytes(pack_opening);
  for (const std::string& key : keys) {
    for (const Entry& entry : index.entries(key)) append_record(bytes, key, entry);
  }
  return bytes.append(pack_closing);
}

PackedCards::PackedCards(std::string bytes) : index_(std::make_shared<PackedIndex>(std::move(bytes))) {}

}  // namespace maximin::cards
