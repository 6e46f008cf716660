#include "move/name_index.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "maximin/combat/notation.hpp"
#include "maximin/internal/spelling.hpp"
#include "scan/characters.hpp"
#include "scan/numbers.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// Adds the token to a key that is blind to case, spacing and punctuation.
void extend_key(const Scanner& in, std::string& key) {
  if (in.is(TokenKind::quoted) || in.is(TokenKind::card)) {
    if (in.typed().size() > longest_card_name) return;
    std::string content = printable(in.content());
    std::erase(content, '"');
    in.placing_errors([&] {
      for (Scanner inside(content); !inside.is(TokenKind::end); inside.advance()) extend_key(inside, key);
    });
  } else if (!in.sees(",|(|)|.")) {
    key += in.key();
  }
}

/// Empty if the label cannot be typed, as with an unclosed quote in it.
std::string key_of(const std::string& label) {
  std::string key;
  try {
    for (Scanner in(label); !in.is(TokenKind::end); in.advance()) extend_key(in, key);
  } catch (const InputError&) {
    key.clear();
  }
  return key;
}

}  // namespace

NameIndex::NameIndex(const std::vector<Creature>& side, std::string_view role, int first_index)
    : creatures_(by_index(side)), labels_(labels(side)), role_(role), first_index_(first_index) {
  taken_.resize(creatures_.size());
  // A creature's own label comes before another's size or another's word.
  for (int i = 0; i < size(); ++i) enrol(labels_[i], i, 0);
  for (int i = 0; i < size(); ++i) {
    const Creature& creature = *creatures_[i];
    const std::string numbers = fmt::format("{}/{}", creature.power, creature.toughness);
    const std::string name = printable(creature.name.substr(0, 200));
    enrol(labels_[i].substr(0, labels_[i].rfind(" #")), i, 1);
    for (const std::string& other : {numbers, fmt::format("{} {}", name, numbers), fmt::format("{} {}", numbers, name)})
      enrol(other, i, 1);
    for (std::size_t at = 0; at < name.size(); at = std::min(name.find(' ', at), name.size()) + 1) {
      const std::string word = name.substr(at, name.find(' ', at) - at);
      if (word.size() > 2 && !is_one_of(key_of(word), "the|and")) enrol(word, i, 2);
    }
  }
}

void NameIndex::enrol(const std::string& text, int index, int rank) {
  const std::string key = key_of(text);
  if (std::ranges::all_of(key, is_digit)) return;  // It would hide an index.
  Name& name = names_.try_emplace(key, Name{rank}).first->second;
  if (name.rank != rank || (!name.bearers.empty() && name.bearers.back() == index)) return;
  if (!name.bearers.empty() && creatures_[name.bearers.back()] != creatures_[index]) {
    Creature previous = *creatures_[name.bearers.back()];
    previous.count = creatures_[index]->count;
    name.alike = name.alike && previous == *creatures_[index];
  }
  name.bearers.push_back(index);
}

/// The longest name that comes next, in the singular or the plural.
bool NameIndex::read_name(Scanner& in, Selection& selection) const {
  std::string key;
  Scanner ahead = in;
  // "1 1/1" is a count and a name, not "11/1".
  if (in.is(TokenKind::number) && in.next().is(TokenKind::number)) return false;
  for (int tokens = 0; tokens < most_label_tokens && !ahead.at_line_end(); ++tokens) {
    const bool ends_name = !ahead.sees(",|(|.");
    const bool after_digit = !key.empty() && is_digit(key.back());
    if (after_digit && ahead.is(TokenKind::number)) break;
    extend_key(ahead, key);
    ahead.advance();
    if (!ends_name) continue;
    std::vector<std::string> forms = singulars(key);
    forms.insert(forms.begin(), key);
    const auto form = std::ranges::find_if(forms, [&](const std::string& name) { return names_.contains(name); });
    if (form == forms.end()) continue;
    selection.key = *form;
    in = ahead;
  }
  return !selection.key.empty();
}

std::optional<Selection> NameIndex::read(Scanner& in) const {
  Selection selection{in};
  Scanner ahead = in;
  ahead.accept("the|my|their");
  if (!read_name(ahead, selection)) {
    const Scanner number = ahead;
    selection.count = ahead.accept("all|both ?the|my") ? std::nullopt : std::optional(read_quantity(ahead).value_or(1));
    ahead.accept("x");
    if (!read_name(ahead, selection)) {
      ahead = number;
      ahead.accept("#");
      if (!ahead.is(TokenKind::number) || sees_size(ahead)) return std::nullopt;
      selection.count = 1;
      selection.index = expect_index(ahead, role_, creatures_.size(), first_index_);
    }
  }
  selection.typed = ahead.typed_since(in);
  in = ahead;
  return selection;
}

Selection NameIndex::expect(Scanner& in) const {
  if (std::optional<Selection> selection = read(in)) return std::move(*selection);
  if (creatures_.empty()) in.fail(fmt::format("there is no {} on this board", role_));
  in.expected(fmt::format("the name or index of {} {}, such as {}", role_[0] == 'a' ? "an" : "a", role_,
                          quoted_excerpt(labels_[0])));
}

std::optional<int> NameIndex::only(const Selection& selection) const {
  if (selection.index) return selection.index;
  const std::vector<int>& bearers = names_.at(selection.key).bearers;
  return bearers.size() == 1 && selection.count.value_or(1) == 1 ? std::optional(bearers[0]) : std::nullopt;
}

void NameIndex::reserve(const Selection& selection) {
  if (const std::optional<int> index = only(selection)) taken_[*index] = true;
}

std::vector<int> NameIndex::pick(const Selection& selection) {
  if (const std::optional<int> index = only(selection)) return {*index};
  Name& name = names_.at(selection.key);
  const int count = selection.count.value_or(static_cast<int>(name.bearers.size()));
  if (!name.alike && count < std::ssize(name.bearers)) refuse_as_ambiguous(selection);
  std::vector<int> picked;
  for (; std::ssize(picked) < count; ++name.next) {
    if (name.next == name.bearers.size()) {
      selection.place.fail(fmt::format("there are not enough left for {}", quoted_excerpt(selection.typed)));
    }
    const int index = name.bearers[name.next];
    if (!taken_[index]) picked.push_back(index);
    taken_[index] = true;
  }
  return picked;
}

bool NameIndex::was_picked(const Selection& selection) const {
  return !selection.index && names_.at(selection.key).next > 0;
}

void NameIndex::refuse_as_ambiguous(const Selection& selection) const {
  const std::vector<int>& bearers = names_.at(selection.key).bearers;
  selection.place.fail(fmt::format("{} could be {} or {}", quoted_excerpt(selection.typed),
                                   quoted_excerpt(labels_[bearers.front()]), quoted_excerpt(labels_[bearers.back()])));
}

}  // namespace maximin::combat::notation
