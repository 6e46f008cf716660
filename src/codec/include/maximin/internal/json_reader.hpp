#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/points.hpp"

/// Reads JSON in place: one pass checks the syntax, and values are then views of the text.
///
/// It is written by hand because Debian's simdjson is a shared library whose loading alone costs more than a whole
/// `maximin solve` (see docs/performance.md). It also builds no tree, keeps decimals exact, and knows where each value
/// stands. Every refusal is an `InputError` with a line, a column and a path such as `attackers[2].power`.
namespace maximin::json {

class Document;
class Items;

/// One value of a `Document`, which must outlive it. Each reader is linear in the value, and refuses another type.
class Node {
 public:
  Node() = default;
  Node(const Document* document, std::string_view text) : document_(document), text_(text) {}

  [[nodiscard]] bool is_null() const { return text_.front() == 'n'; }
  [[nodiscard]] bool is_string() const { return text_.front() == '"'; }
  [[nodiscard]] bool is_array() const { return text_.front() == '['; }
  [[nodiscard]] bool is_object() const { return text_.front() == '{'; }

  [[nodiscard]] bool boolean() const;
  /// A whole number from `min` to `max`, which may be written as a decimal string.
  [[nodiscard]] std::int64_t integer(std::int64_t min, std::int64_t max) const;
  /// A number with at most three decimals, which may be written as a decimal string.
  [[nodiscard]] Points points() const;
  [[nodiscard]] std::string string() const;
  /// The index of this string among `words`.
  [[nodiscard]] std::size_t one_of(std::span<const std::string_view> words) const;
  [[nodiscard]] Items elements() const;

  /// The JSON as it was written, and without its white space.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string compact() const;

  /// Throws `InputError` for this value. O(document).
  [[noreturn]] void refuse(std::string_view cause) const;
  /// The same, as "expected `wanted`, not" what it is.
  [[noreturn]] void expected(std::string_view wanted) const;

 private:
  friend class Document;
  friend class Fields;
  friend class Items;

  const Document* document_ = nullptr;
  std::string_view text_;
};

/// A range over an array's elements, or over an object's keys and values in turn. It is its own iterator.
class Items {
 public:
  explicit Items(const Node& container);

  [[nodiscard]] Items begin() const { return *this; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  [[nodiscard]] bool done() const { return item_.text_.empty(); }
  [[nodiscard]] bool operator==(std::default_sentinel_t) const { return done(); }
  [[nodiscard]] Node operator*() const { return item_; }
  Items& operator++();

 private:
  Node item_;
};

/// An object's fields by name. A field that is null counts as absent.
class Fields {
 public:
  using Names = std::span<const std::string_view>;

  struct Field {
    std::string name;
    Node key;
    Node value;
  };

  /// Refuses anything but an object, and a field that is given twice.
  explicit Fields(const Node& object);

  /// Refuses a field that is in none of the lists, and suggests the nearest that is. O(fields x names).
  void allow_only(std::initializer_list<Names> lists) const;

  /// O(fields), as are the others.
  [[nodiscard]] std::optional<Node> find(std::string_view name) const;
  /// Refuses the object if it lacks the field.
  [[nodiscard]] Node get(std::string_view name) const;
  /// False when absent.
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::optional<int> integer(std::string_view name, int min, int max) const;

  /// In the order in which they are written, those that are null too.
  [[nodiscard]] std::span<const Field> all() const { return fields_; }
  [[nodiscard]] const Node& object() const { return object_; }

 private:
  Node object_;
  std::vector<Field> fields_;
};

/// A JSON text, which must outlive it, in UTF-8 with or without a byte order mark.
class Document {
 public:
  static constexpr int max_depth = 32;

  /// Refuses bad syntax and nesting deeper than `max_depth`. O(length), with no memory of its own.
  explicit Document(std::string_view text, std::int64_t first_line = 1);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() = default;

  [[nodiscard]] const Node& root() const { return root_; }

  /// The place of a byte of the text. O(length).
  [[nodiscard]] Location location(const char* at) const;
  /// The place of the value at `path`, as in `defenders[2].toughness`, or of as much of it as exists. O(length).
  [[nodiscard]] Location location_of(std::string_view path) const;
  /// The path of the innermost value that holds a byte of the text; empty for the root. O(length).
  [[nodiscard]] std::string path_to(const char* at) const;

 private:
  std::string_view text_;
  std::int64_t first_line_;
  Node root_;
};

}  // namespace maximin::json
