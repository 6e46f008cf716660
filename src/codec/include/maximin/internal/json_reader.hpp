#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "maximin/error.hpp"
#include "maximin/points.hpp"

/// Reads JSON in place: one pass checks the syntax and notes where each value stands, and values are then views of the
/// text. It keeps decimals exact. Every refusal is an `InputError` with a line, a column and a path such as
/// `attackers[2].power`. docs/architecture.md says why it is written by hand.
namespace maximin::json {

class Document;
class Items;

/// One key, value or closing bracket of a text, in the order in which they are written.
///
///     text    {"a":[1,20],"b":null}
///     token   {  "a"  [  1  20  ]  "b"  null  }
///     extent  8   3   3  1   2  1   3    4    1
struct Token {
  /// In bytes from the start of the text.
  std::uint32_t start;
  /// Of an opening bracket, how many tokens later it closes. Of any other token, its length.
  std::uint32_t extent : 31;
  /// It is a string with a backslash.
  std::uint32_t has_escapes : 1;
};

/// One value of a `Document`, which must outlive it. Each reader is linear in the value, and refuses another type.
class Node {
 public:
  Node() = default;
  Node(const Document* document, const Token* token) : document_(document), token_(token) {}

  [[nodiscard]] bool is_null() const { return *start() == 'n'; }
  [[nodiscard]] bool is_string() const { return *start() == '"'; }
  [[nodiscard]] bool is_array() const { return *start() == '['; }
  [[nodiscard]] bool is_object() const { return *start() == '{'; }

  [[nodiscard]] bool boolean() const;
  /// A whole number from `min` to `max`, which may be written as a decimal string.
  [[nodiscard]] std::int64_t integer(std::int64_t min, std::int64_t max) const;
  /// A number with at most three decimals, which may be written as a decimal string.
  [[nodiscard]] Points points() const;
  [[nodiscard]] std::string string() const { return std::string(view()); }
  /// The same, for as long as the document lives.
  [[nodiscard, gnu::always_inline]] inline std::string_view view() const;
  /// The index of this string among `words`.
  [[nodiscard]] std::size_t one_of(std::span<const std::string_view> words) const;
  [[nodiscard]] Items elements() const;

  /// The JSON as it was written, and without its white space.
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string compact() const;

  /// Throws `InputError` for this value. O(document).
  [[noreturn]] void refuse(std::string_view cause) const;
  /// The same, as "expected `wanted`, not" what it is.
  [[noreturn]] void expected(std::string_view wanted) const;

 private:
  friend class Document;
  friend class Fields;
  friend class Items;

  // These steps are a few instructions each, but a unity build has spent its budget for inlining before it gets here.
  [[nodiscard, gnu::always_inline]] inline const char* start() const;
  /// The token that follows all of this value's.
  [[nodiscard, gnu::always_inline]] Node next() const {
    return {document_, token_ + (*start() == '[' || *start() == '{' ? token_->extent : 0) + 1};
  }
  /// The long ways of `integer` and `view`.
  [[nodiscard]] std::int64_t any_integer(std::int64_t min, std::int64_t max) const;
  [[nodiscard]] std::string_view decoded() const;

  const Document* document_ = nullptr;
  const Token* token_ = nullptr;
};

/// A range over an array's elements, or over an object's keys and values in turn. It is its own iterator.
class Items {
 public:
  explicit Items(const Node& container)
      : item_(container.document_, container.token_ + 1), end_(container.token_ + container.token_->extent) {}

  [[nodiscard]] Items begin() const { return *this; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  [[nodiscard]] bool done() const { return item_.token_ == end_; }
  [[nodiscard]] bool operator==(std::default_sentinel_t) const { return done(); }
  [[nodiscard]] Node operator*() const { return item_; }
  [[gnu::always_inline]] Items& operator++() {
    item_ = item_.next();
    return *this;
  }

  /// How many are left. O(that).
  [[nodiscard]] std::size_t count() const {
    std::size_t items = 0;
    for (Items rest = *this; !rest.done(); ++rest) ++items;
    return items;
  }

 private:
  Node item_;
  const Token* end_;
};

/// Tells most names of fields apart. O(1).
[[nodiscard]] constexpr std::size_t name_hash(std::string_view name) {
  const auto letter = [&](std::size_t at) -> std::size_t { return static_cast<unsigned char>(name[at]); };
  return name.empty() ? 0 : name.size() + letter(0) * 5 + letter(name.size() - 1) * 4;
}

/// An object's fields by name. A field that is null counts as absent.
class Fields {
 public:
  using Names = std::span<const std::string_view>;

  /// More than any object knows. The cap keeps the search for repeats cheap.
  static constexpr std::size_t most = 64;

  struct Field {
    std::string_view name;
    Node key;
    Node value;
  };

  /// Refuses anything but an object, and a field that is given twice.
  explicit Fields(const Node& object);

  /// Refuses a field that is in none of the lists, and suggests the nearest that is. O(fields x names).
  void allow_only(std::initializer_list<Names> lists) const;

  /// O(fields), as are the others.
  [[nodiscard]] std::optional<Node> find(std::string_view name) const {
    const std::optional<Node> value = (marks_ & mark_of(name)) != 0 ? search(name) : std::nullopt;
    return value && !value->is_null() ? value : std::nullopt;
  }
  /// Refuses the object if it lacks the field.
  [[nodiscard]] Node get(std::string_view name) const;
  /// False when absent.
  [[nodiscard]] bool flag(std::string_view name) const;
  [[nodiscard]] std::optional<int> integer(std::string_view name, int min, int max) const;

  /// Calls `visit(field)` in the order in which they are written, for those that are null too.
  template <class Visit>
  void for_each(const Visit& visit) const {
    for (Items item(object_); !item.done(); ++item) {
      const Node key = *item;
      visit(Field{key.view(), key, *++item});
    }
  }

  [[nodiscard]] const Node& object() const { return object_; }

 private:
  static constexpr std::uint64_t mark_of(std::string_view name) { return std::uint64_t{1} << name_hash(name) % 64; }
  /// The first field of that name, null or not.
  [[nodiscard]] std::optional<Node> search(std::string_view name) const;

  Node object_;
  /// Has the `mark_of` of each name, so that most that are absent need no search.
  std::uint64_t marks_ = 0;
};

/// A JSON text, which must outlive it, in UTF-8 with or without a byte order mark. For one thread.
class Document {
 public:
  static constexpr int max_depth = 32;

  /// Refuses bad syntax and nesting deeper than `max_depth`. The text is under 2 GB. O(length), and 8 bytes
  /// for each token.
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
  friend class Node;

  std::string_view text_;
  std::int64_t first_line_;
  std::vector<Token> tokens_;
  /// The strings with escapes that have been read.
  mutable std::map<const Token*, std::string> decoded_;
  Node root_;
};

inline const char* Node::start() const { return document_->text_.data() + token_->start; }

inline std::int64_t Node::integer(std::int64_t min, std::int64_t max) const {
  const int digit = *start() - '0';
  return token_->extent == 1 && digit >= 0 && digit <= 9 && digit >= min && digit <= max ? digit
                                                                                         : any_integer(min, max);
}

inline Items Node::elements() const {
  if (!is_array()) expected("an array");
  return Items(*this);
}

inline std::string_view Node::view() const {
  return is_string() && token_->has_escapes == 0 ? std::string_view(start() + 1, token_->extent - 2) : decoded();
}

}  // namespace maximin::json
