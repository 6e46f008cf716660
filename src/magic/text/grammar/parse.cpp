#include <algorithm>
#include <bitset>

#include "grammar/grammar.hpp"
#include "maximin/combat/mana.hpp"
#include "maximin/internal/letters.hpp"

namespace maximin::cards {
namespace {

using Slot = Element::Slot;

/// The `2`, `-2`, `x` or `-x` of one half of a bonus. The sign of 0 is kept, so that -0/-1 prints as it was.
std::optional<Term> signed_number(std::string_view text) {
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  const std::string_view digits = text.substr(1);
  if (digits != "x" && !(is_numeral(digits) && number_in(digits))) return std::nullopt;
  return Term{std::string(text[0] == '+' ? digits : text)};
}

std::optional<Term> pair_of_numbers(std::string_view word, bool is_bonus) {
  const std::size_t slash = word.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const std::string sign = is_bonus ? "" : "+";
  const auto power = signed_number(sign + std::string(word.substr(0, slash)));
  const auto toughness = signed_number(sign + std::string(word.substr(slash + 1)));
  if (!power || !toughness) return std::nullopt;
  return Term{.head = is_bonus ? "bonus" : "size", .parts = {*power, *toughness}};
}

/// A chart parser: each kind of phrase is tried once at each word, and keeps its first reading for each end.
class Chart {
 public:
  Chart(const Grammar& grammar, const Words& words)
      : grammar_(grammar), words_(words), cells_((words.size() + 1) * grammar.kinds(), -1) {
    for (const Word& word : words) numbers_.push_back(grammar.number_of(word.text));
  }

  std::optional<Parse> whole(int kind) {
    for (const int node : found_[phrases_at(kind, 0)]) {
      if (nodes_[node].end != size()) continue;
      Parse result{.respelled = ""};
      result.term = term_of(nodes_[node], result.respelled);
      return result;
    }
    return std::nullopt;
  }

 private:
  /// What one element of a rule matched: words, and for a phrase its node.
  struct Span {
    int begin = 0;
    int end = 0;
    int node = -1;
  };
  /// A phrase that was found. Its spans, one for each element, start at `first_span`.
  struct Node {
    const Production* production;
    int end;
    int first_span;
  };
  /// The search for the phrases of one kind at one word.
  struct Attempt {
    const Production* production = nullptr;
    std::vector<int> nodes{};
    std::bitset<most_words + 1> ends{};
  };

  [[nodiscard]] int size() const { return static_cast<int>(words_.size()); }

  /// The index in `found_` of the nodes of `kind` that begin at `at`.
  int phrases_at(int kind, int at) {
    int& cell = cells_[at * grammar_.kinds() + kind];
    if (cell >= 0) return cell;
    cell = 0;
    if (at == size()) return cell;
    Attempt attempt;
    for (const Production& production : grammar_.productions(kind)) {
      attempt.production = &production;
      extend(attempt, 0, at);
    }
    if (attempt.nodes.empty()) return cell;
    found_.push_back(std::move(attempt.nodes));
    return cell = static_cast<int>(found_.size()) - 1;
  }

  /// Matches the rule's elements from `index` on, at the word `at`, in every way.
  void extend(Attempt& attempt, std::size_t index, int at) {
    const std::vector<Element>& elements = attempt.production->elements;
    if (index == elements.size()) return accept(attempt, at);
    const Element& element = elements[index];
    const auto go_on = [&](int end, int node = -1) {
      trail_.push_back({at, end, node});
      extend(attempt, index + 1, end);
      trail_.pop_back();
    };
    if (element.slot == Slot::spelling || element.slot == Slot::choice) {
      for (const std::vector<int>& spelling : element.spellings) {
        const int end = at + static_cast<int>(spelling.size());
        if (end <= size() && starts(spelling, at)) go_on(end);
      }
    } else if (element.slot == Slot::phrase) {
      const int cell = phrases_at(element.kind, at);
      for (std::size_t i = 0; i < found_[cell].size(); ++i) go_on(nodes_[found_[cell][i]].end, found_[cell][i]);
    } else if (at < size() && element.slot == Slot::imperative) {
      if (!words_[at].text.ends_with('s') || words_[at].text.ends_with("ss")) go_on(at);
    } else if (element.slot == Slot::quoted) {
      int end = at;
      while (end < size() && words_[end].text != "\"") ++end;
      if (end > at) go_on(end);
    } else if (at < size() && element.slot == Slot::rest) {
      go_on(size());
    } else if (at < size() && (element.slot == Slot::any || element.slot == Slot::name)) {
      for (int last = at; last < size() && words_[last].text != "." && words_[last].text != "\""; ++last) {
        if (element.slot == Slot::name && !words_[last].capital && (last == at || words_[last].text.size() > 3)) break;
        if (element.slot == Slot::any || words_[last].capital) go_on(last + 1);
      }
    } else if (at < size() && read_slot(element.slot, words_[at])) {
      go_on(at + 1);
    }
  }

  [[nodiscard]] bool starts(const std::vector<int>& spelling, int at) const {
    for (const int word : spelling) {
      if (word != numbers_[at++]) return false;
    }
    return true;
  }

  void accept(Attempt& attempt, int end) {
    if (attempt.ends[end]) return;
    attempt.ends[end] = true;
    attempt.nodes.push_back(static_cast<int>(nodes_.size()));
    nodes_.push_back({attempt.production, end, static_cast<int>(spans_.size())});
    spans_.insert(spans_.end(), trail_.end() - std::ssize(attempt.production->elements), trail_.end());
  }

  Term term_of(const Node& node, std::optional<std::string>& respelled) const {
    if (node.production->is_spelling) respelled.reset();
    std::vector<Term> slots;
    const Span* span = &spans_[node.first_span];
    for (const Element& element : node.production->elements) {
      std::string words;
      if (element.slot == Slot::phrase) {
        slots.push_back(term_of(nodes_[span->node], respelled));
      } else if (element.slot == Slot::spelling) {
        words = grammar_.spelled(element.spellings[0]);
      } else if (element.slot != Slot::imperative) {
        const std::optional<Term> single = read_slot(element.slot, words_[span->begin]);
        slots.push_back(single.value_or(Term{spaced(words_, span->begin, span->end)}));
        words = slot_words(slots.back());
      }
      if (respelled && !words.empty()) respelled->append(respelled->empty() ? "" : " ") += words;
      ++span;
    }
    Term term = parse_term(node.production->term);
    fill(term, slots);
    return term;
  }

  static void fill(Term& term, const std::vector<Term>& slots) {
    for (Term& part : term.parts) fill(part, slots);
    if (!term.head.starts_with('$')) return;
    const Term& slot = slots.at(term.head[1] - '1');
    term.head = slot.head;
    if (!slot.parts.empty()) term.parts = slot.parts;
  }

  const Grammar& grammar_;
  const Words& words_;
  std::vector<int> numbers_;
  std::vector<int> cells_;
  /// The first list stays empty.
  std::vector<std::vector<int>> found_{{}};
  std::vector<Node> nodes_;
  std::vector<Span> spans_;
  /// The spans of the rules that are being matched, innermost last.
  std::vector<Span> trail_;
};

}  // namespace

std::optional<Term> read_slot(Slot slot, const Word& word) {
  const std::string& text = word.text;
  const auto kept_if = [&](bool fits) { return fits ? std::optional(Term{text}) : std::nullopt; };
  switch (slot) {
    case Slot::number: {
      const std::optional<int> number = number_in(text);
      return number ? std::optional(Term{std::to_string(*number)}) : std::nullopt;
    }
    case Slot::bonus:
    case Slot::size:
      return pair_of_numbers(text, slot == Slot::bonus);
    case Slot::loyalty:
      return kept_if(text == "0" || signed_number(text));
    case Slot::mana:
      return kept_if(text.starts_with('{') && combat::parse_mana_cost(text));
    case Slot::subtype: {
      const auto subtype = word.capital ? subtype_in(text) : std::nullopt;
      return subtype ? std::optional(Term{std::string(*subtype)}) : std::nullopt;
    }
    case Slot::word:
      return kept_if(is_latin_letter(text[0]) &&
                     !has_words({word}, "a|an|no|the|each|another|additional|more|those|that|any|all|other|different"));
    default:
      return std::nullopt;
  }
}

std::string slot_words(const Term& term) {
  if ((term.head != "bonus" && term.head != "size") || term.parts.size() != 2) return term.head;
  const auto half = [&](const Term& part) {
    return term.head == "bonus" && part.head[0] != '-' ? '+' + part.head : part.head;
  };
  return half(term[0]) + '/' + half(term[1]);
}

std::optional<Parse> parse(const Grammar& grammar, std::string_view kind, const Words& words) {
  if (words.size() > most_words) return std::nullopt;
  return Chart(grammar, words).whole(grammar.kind(kind));
}

}  // namespace maximin::cards
