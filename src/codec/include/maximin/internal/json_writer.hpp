#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/points.hpp"

namespace maximin::json {

/// Appends compact JSON to a string, and places the commas. Each call is linear in what it writes.
///
///     Writer(text).begin_object().field("wins", true).key("sides").begin_array().value(4).end_array().end_object();
class Writer {
 public:
  /// With `big_as_string`, integers past 2^53 are written as decimal strings.
  explicit Writer(std::string& out, bool big_as_string = false) : out_(&out), big_as_string_(big_as_string) {}

  Writer& begin_object() { return open('{'); }
  Writer& end_object() { return close('}'); }
  Writer& begin_array() { return open('['); }
  Writer& end_array() { return close(']'); }

  /// `name` is ours, so it needs no escapes.
  Writer& key(std::string_view name);
  /// `name` is any bytes, as for `value`.
  Writer& any_key(std::string_view name);

  Writer& null() { return raw("null"); }
  /// Any bytes; those that are not UTF-8 become U+FFFD.
  Writer& value(std::string_view text);
  Writer& value(Points points) { return raw(to_string(points)); }
  template <std::integral T>
  Writer& value(T number) {
    if constexpr (std::same_as<T, bool>) {
      return raw(number ? "true" : "false");
    } else {
      return integer(static_cast<std::int64_t>(number));
    }
  }
  template <class T>
  Writer& value(const std::optional<T>& maybe) {
    return maybe ? value(*maybe) : null();
  }
  template <class T>
  Writer& value(const std::vector<T>& items) {
    begin_array();
    for (const T& item : items) value(item);
    return end_array();
  }

  template <class T>
  Writer& field(std::string_view name, const T& content) {
    return key(name).value(content);
  }

  /// A field that is an array of objects. `write_fields(item)` fills each.
  template <class Items, class WriteFields>
  Writer& objects(std::string_view name, const Items& items, const WriteFields& write_fields) {
    key(name).begin_array();
    for (const auto& item : items) {
      begin_object();
      write_fields(item);
      end_object();
    }
    return end_array();
  }

  /// A value that is JSON already.
  Writer& raw(std::string_view json);

 private:
  Writer& open(char bracket);
  Writer& close(char bracket);
  Writer& integer(std::int64_t number);
  void separate();

  std::string* out_;
  bool big_as_string_;
  bool after_value_ = false;
};

}  // namespace maximin::json
