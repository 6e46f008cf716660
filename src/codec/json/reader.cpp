#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "maximin/internal/decimal.hpp"
#include "maximin/internal/json_reader.hpp"
#include "maximin/internal/letters.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "maximin/internal/utf8.hpp"
#include "maximin/internal/whole_number.hpp"
#include "maximin/path_error.hpp"
#include "syntax.hpp"

namespace maximin::json {
namespace {

// The syntax is checked by now, so these scans need no end: every string and bracket closes.

const char* past_string(const char* at) {
  for (++at; *at != '"'; ++at) {
    if (*at == '\\') ++at;
  }
  return at + 1;
}

constexpr auto depth_change = [] {
  std::array<std::int8_t, 256> change{};
  change['['] = change['{'] = 1;
  change[']'] = change['}'] = -1;
  return change;
}();

/// For a value inside a container.
const char* past_value(const char* at) {
  if (*at == '"') return past_string(at);
  if (*at != '[' && *at != '{') {
    while (*at != ',' && *at != ']' && *at != '}' && !is_json_space(*at)) ++at;
    return at;
  }
  // Keys are short and many, so a branch at each quote would mostly be mispredicted; a mask takes its place.
  int depth = 0;
  int outside_string = ~0;
  do {
    const auto byte = static_cast<unsigned char>(*at++);
    if (byte == '\\') [[unlikely]] {
      ++at;
      continue;
    }
    outside_string ^= -static_cast<int>(byte == '"');
    depth += depth_change[byte] & outside_string;
  } while (depth > 0);
  return at;
}

/// The key or value that comes next in a container; empty at its end.
std::string_view item_after(const char* at) {
  while (*at == ',' || *at == ':' || is_json_space(*at)) ++at;
  return {at, *at == ']' || *at == '}' ? at : past_value(at)};
}

char32_t take_code_unit(std::string_view& text) {
  unsigned unit = 0;
  std::from_chars(&text[2], &text[5] + 1, unit, 16);
  text.remove_prefix(6);
  return unit;
}

/// Removes the escape that `text` starts with. Half a surrogate pair becomes U+FFFD.
char32_t take_escape(std::string_view& text) {
  if (const char letter = text[1]; letter != 'u') {
    text.remove_prefix(2);
    const std::size_t control = std::string_view("bfnrt").find(letter);
    return control == std::string_view::npos ? letter : "\b\f\n\r\t"[control];
  }
  const char32_t unit = take_code_unit(text);
  if (unit < 0xD800 || unit > 0xDFFF) return unit;
  std::string_view rest = text;
  const char32_t low = unit < 0xDC00 && rest.starts_with("\\u") ? take_code_unit(rest) : 0;
  if (low < 0xDC00 || low > 0xDFFF) return 0xFFFD;
  text = rest;
  return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

std::string_view unquoted(std::string_view text) { return text[0] == '"' ? text.substr(1, text.size() - 2) : text; }

/// Calls `visit(step, child)` on a container's values until it returns true. A step is `[2]` or `.power`.
template <class Visit>
std::optional<Node> find_child(const Node& container, const Visit& visit) {
  if (!container.is_array() && !container.is_object()) return std::nullopt;
  std::size_t index = 0;
  for (Items item(container); !item.done(); ++item) {
    const std::string step = container.is_array() ? '[' + std::to_string(index++) + ']' : '.' + (*item).string();
    if (container.is_object()) ++item;
    if (visit(step, *item)) return *item;
  }
  return std::nullopt;
}

}  // namespace

bool Node::boolean() const {
  if (text_ != "true" && text_ != "false") expected("true or false");
  return text_ == "true";
}

std::int64_t Node::integer(std::int64_t min, std::int64_t max) const {
  std::optional<std::int64_t> number = plain_integer(unquoted(text_));
  if (!number && !is_array() && !is_object()) {
    // A floating-point type prints a whole number as `2.0` or `1e+18`.
    if (const std::optional<Decimal> decimal = Decimal::read(unquoted(text_))) number = decimal->scaled();
  }
  if (!number || *number < min || *number > max) expected(fmt::format("a whole number from {} to {}", min, max));
  return *number;
}

Points Node::points() const {
  try {
    return Points::parse(unquoted(text_));
  } catch (const InputError& error) {
    refuse(error.cause());
  }
}

std::string Node::string() const {
  if (!is_string()) expected("a string");
  std::string_view rest = unquoted(text_);
  std::string decoded;
  for (std::size_t escape = rest.find('\\'); escape != std::string_view::npos; escape = rest.find('\\')) {
    decoded += rest.substr(0, escape);
    rest.remove_prefix(escape);
    append_utf8(decoded, take_escape(rest));
  }
  decoded += rest;
  return decoded;
}

std::size_t Node::one_of(std::span<const std::string_view> words) const {
  const auto found = is_string() ? std::ranges::find(words, string()) : words.end();
  if (found != words.end()) return found - words.begin();
  std::vector<std::string> choices;
  choices.reserve(words.size());
  for (const std::string_view word : words) choices.push_back(fmt::format("\"{}\"", word));
  expected(listed(choices, " or "));
}

Items Node::elements() const {
  if (!is_array()) expected("an array");
  return Items(*this);
}

std::string Node::compact() const {
  std::string text;
  for (const char* at = text_.data(); at != text_.data() + text_.size();) {
    const char* next = *at == '"' ? past_string(at) : at + 1;
    if (!is_json_space(*at)) text.append(at, next);
    at = next;
  }
  return text;
}

void Node::refuse(std::string_view cause) const {
  throw PathError(document_->path_to(text_.data()), cause, document_->location(text_.data()));
}

void Node::expected(std::string_view wanted) const {
  std::string found = is_array() ? "an array" : is_object() ? "an object" : quoted_excerpt(unquoted(text_));
  if (!is_string()) std::erase(found, '"');
  refuse(fmt::format("expected {}, not {}", wanted, found));
}

Items::Items(const Node& container) : item_(container.document_, item_after(container.text_.data() + 1)) {}

Items& Items::operator++() {
  item_.text_ = item_after(item_.text_.data() + item_.text_.size());
  return *this;
}

Fields::Fields(const Node& object) : object_(object) {
  // More than any object knows. The cap keeps the search for repeats cheap.
  constexpr std::size_t most_fields = 64;
  constexpr std::size_t usual_fields = 6;
  if (!object.is_object()) object.expected("an object");
  fields_.reserve(usual_fields);
  for (Items item(object); !item.done(); ++item) {
    const Node key = *item;
    std::string name = key.string();
    if (fields_.size() == most_fields) key.refuse("too many fields");
    if (std::ranges::find(fields_, name, &Field::name) != fields_.end()) {
      key.refuse(fmt::format("the field {} is given twice", quoted_excerpt(name)));
    }
    fields_.push_back({std::move(name), key, *++item});
  }
}

void Fields::allow_only(std::initializer_list<Names> lists) const {
  for (const Field& field : fields_) {
    const auto knows = [&](Names names) { return std::ranges::find(names, field.name) != names.end(); };
    if (std::ranges::any_of(lists, knows)) continue;
    std::string hint;
    std::size_t least = tolerated_slips(field.name) + 1;
    for (const Names names : lists) {
      for (const std::string_view name : names) {
        const std::size_t slips = edit_distance(field.name, name, least);
        if (slips < least) hint = fmt::format("; did you mean \"{}\"?", name);
        least = std::min(least, slips);
      }
    }
    field.key.refuse(fmt::format("unknown field {}{}", quoted_excerpt(field.name), hint));
  }
}

std::optional<Node> Fields::find(std::string_view name) const {
  for (const Field& field : fields_) {
    if (field.name == name && !field.value.is_null()) return field.value;
  }
  return std::nullopt;
}

Node Fields::get(std::string_view name) const {
  const std::optional<Node> value = find(name);
  if (!value) object_.refuse(fmt::format("the field \"{}\" is missing", name));
  return *value;
}

bool Fields::flag(std::string_view name) const {
  const std::optional<Node> value = find(name);
  return value && value->boolean();
}

std::optional<int> Fields::integer(std::string_view name, int min, int max) const {
  const std::optional<Node> value = find(name);
  return value ? std::optional(static_cast<int>(value->integer(min, max))) : std::nullopt;
}

Document::Document(std::string_view text, std::int64_t first_line) : text_(text), first_line_(first_line) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text_.starts_with(byte_order_mark)) text_.remove_prefix(byte_order_mark.size());
  root_ = Node(this, checked_value(text_, *this));
}

Location Document::location(const char* at) const { return locate(text_, at - text_.data(), {first_line_, 1}); }

Location Document::location_of(std::string_view path) const {
  const std::string steps = '.' + std::string(path);
  std::string_view rest = steps;
  const auto takes = [&](std::string_view step, const Node&) {
    if (step != rest.substr(0, rest.find_first_of(".[", 1))) return false;
    rest.remove_prefix(step.size());
    return true;
  };
  Node node = root_;
  while (const std::optional<Node> child = rest.empty() ? std::nullopt : find_child(node, takes)) node = *child;
  return location(node.text_.data());
}

std::string Document::path_to(const char* at) const {
  std::string path;
  const auto holds = [&](std::string_view step, const Node& child) {
    if (at < child.text_.data() || at >= child.text_.data() + child.text_.size()) return false;
    path += step;
    return true;
  };
  std::optional<Node> node = root_;
  while (node) node = find_child(*node, holds);
  return path.substr(path.starts_with('.') ? 1 : 0);
}

}  // namespace maximin::json
