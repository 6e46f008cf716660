#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "maximin/internal/decimal.hpp"
#include "maximin/internal/json_reader.hpp"
#include "maximin/internal/phrases.hpp"
#include "maximin/internal/spelling.hpp"
#include "maximin/internal/text.hpp"
#include "maximin/internal/utf8.hpp"
#include "maximin/internal/whole_number.hpp"
#include "maximin/path_error.hpp"
#include "syntax.hpp"

namespace maximin::json {
namespace {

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

std::string_view Node::text() const {
  const bool container = is_array() || is_object();
  return {start(), container ? token_[token_->extent].start + 1 - token_->start : token_->extent};
}

bool Node::boolean() const {
  if (*start() != 't' && *start() != 'f') expected("true or false");
  return *start() == 't';
}

std::int64_t Node::any_integer(std::int64_t min, std::int64_t max) const {
  std::optional<std::int64_t> number = plain_integer(unquoted(text()));
  if (!number && !is_array() && !is_object()) {
    // A floating-point type prints a whole number as `2.0` or `1e+18`.
    if (const std::optional<Decimal> decimal = Decimal::read(unquoted(text()))) number = decimal->scaled();
  }
  if (!number || *number < min || *number > max) expected(fmt::format("a whole number from {} to {}", min, max));
  return *number;
}

Points Node::points() const {
  try {
    return Points::parse(unquoted(text()));
  } catch (const InputError& error) {
    refuse(error.cause());
  }
}

std::string_view Node::decoded() const {
  if (!is_string()) expected("a string");
  const auto [entry, is_new] = document_->decoded_.try_emplace(token_);
  std::string& result = entry->second;
  if (!is_new) return result;
  std::string_view rest = unquoted(text());
  for (std::size_t escape = rest.find('\\'); escape != std::string_view::npos; escape = rest.find('\\')) {
    result += rest.substr(0, escape);
    rest.remove_prefix(escape);
    append_utf8(result, take_escape(rest));
  }
  return result += rest;
}

std::size_t Node::one_of(std::span<const std::string_view> words) const {
  const auto found = is_string() ? std::ranges::find(words, view()) : words.end();
  if (found != words.end()) return found - words.begin();
  std::vector<std::string> choices;
  choices.reserve(words.size());
  for (const std::string_view word : words) choices.push_back(fmt::format("\"{}\"", word));
  expected(listed(choices, " or "));
}

std::string Node::compact() const {
  if (!is_array() && !is_object()) return std::string(text());
  std::string result(1, *start());
  std::size_t count = 0;
  for (const Node item : Items(*this)) {
    if (count > 0) result += is_object() && count % 2 == 1 ? ':' : ',';
    result += item.compact();
    ++count;
  }
  return result + text().back();
}

void Node::refuse(std::string_view cause) const {
  throw PathError(document_->path_to(start()), cause, document_->location(start()));
}

void Node::expected(std::string_view wanted) const {
  std::string found = is_array() ? "an array" : is_object() ? "an object" : quoted_excerpt(unquoted(text()));
  if (!is_string()) std::erase(found, '"');
  refuse(fmt::format("expected {}, not {}", wanted, found));
}

Fields::Fields(const Node& object) : object_(object) {
  if (!object.is_object()) object.expected("an object");
  std::size_t count = 0;
  for_each([&](const Field& field) {
    if (++count > most) field.key.refuse("too many fields");
    const std::uint64_t mark = mark_of(field.name);
    if ((marks_ & mark) != 0 && search(field.name).value_or(field.value).token_ != field.value.token_) {
      field.key.refuse(fmt::format("the field {} is given twice", quoted_excerpt(field.name)));
    }
    marks_ |= mark;
  });
}

void Fields::allow_only(std::initializer_list<Names> lists) const {
  for_each([&](const Field& field) {
    const auto knows = [&](Names names) { return std::ranges::find(names, field.name) != names.end(); };
    if (std::ranges::any_of(lists, knows)) return;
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
  });
}

std::optional<Node> Fields::search(std::string_view name) const {
  for (Items item(object_); !item.done(); ++item) {
    const bool found = (*item).view() == name;
    ++item;
    if (found) return *item;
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
  tokens_ = tokens_of(text_, *this);
  root_ = Node(this, tokens_.data());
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
  return location(node.start());
}

std::string Document::path_to(const char* at) const {
  std::string path;
  const auto holds = [&](std::string_view step, const Node& child) {
    if (at < child.start() || at >= child.start() + child.text().size()) return false;
    path += step;
    return true;
  };
  std::optional<Node> node = root_;
  while (node) node = find_child(*node, holds);
  return path.substr(path.starts_with('.') ? 1 : 0);
}

}  // namespace maximin::json
