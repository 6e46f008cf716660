#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "grammar/term.hpp"
#include "grammar/words.hpp"

/// One grammar, which both reads words into a `Term` and prints a `Term` as words. Its rules stand in the phrase books
/// of phrases/, in this notation:
///
///     action:                                                 The kind of phrase that the rules below it make.
///       destroy <objects> => destroy(objects=$1)              Words and slots, and the term. Without one, it is $1.
///       put <count> <counter> counter(s) on [it|him] => ...   Spellings: `(s)` may be left out, `[a|b c|]` is any one.
///       gains <:flying|first strike> => keyword($1)           A choice whose words are kept.
///       until end of turn, <clause> ~> ...                    `~>`: a spelling of another rule, which is the one
///       printed.
///
/// A rule goes on in the next line if that is indented further. Where several rules fit the same words, the first
/// counts. No rule may begin with its own kind. `Slot` lists the kinds that are built in.
namespace maximin::cards {

/// One place in a rule.
struct Element {
  enum class Slot : std::uint8_t {
    /// One of `spellings`. This and the next give no part of the term.
    spelling,
    /// `<!s>`: no word, where the next is no verb in the third person. That keeps "and loses 1 life" with its subject.
    imperative,
    /// `<:a|b>`
    choice,
    /// A phrase of `kind`.
    phrase,
    /// `<n>`: 3 or three.
    number,
    /// `<bonus>`: +1/-X, as `bonus(1 -x)`.
    bonus,
    /// `<size>`: 2/2, as `size(2 2)`.
    size,
    /// `<loyalty>`: +1, -2 or 0.
    loyalty,
    /// `<mana>`: {2}{G}
    mana,
    /// `<subtype>`: Elf or Elves, as `elf`.
    subtype,
    /// `<word>`: any one that is no mark.
    word,
    /// `<name>`: words of which the first and the last have a capital.
    name,
    /// `<any>`: any words within a sentence, outside quotes.
    any,
    /// `<quoted>`: all words up to the next quotation mark.
    quoted,
    /// `<rest>`: all words to the end.
    rest,
  };

  Slot slot = Slot::spelling;
  int kind = 0;
  /// Each is a run of words, by their numbers in the vocabulary.
  std::vector<std::vector<int>> spellings{};
};

struct Production {
  std::vector<Element> elements;
  /// `$1` stands for what the first slot gave. It is read when it is needed, for most rules never are.
  std::string_view term;
  bool is_spelling = false;
};

class Grammar {
 public:
  /// The grammar of rules text. The first call compiles it, in O(its size).
  [[nodiscard]] static const Grammar& of_rules_text();

  /// Throws `std::logic_error` for a rule that is badly written.
  explicit Grammar(const std::vector<std::string_view>& books);

  /// The number of the kind called `name`. Throws `std::out_of_range` if there is none.
  [[nodiscard]] int kind(std::string_view name) const { return kinds_.at(std::string(name)); }
  [[nodiscard]] int kinds() const { return static_cast<int>(productions_.size()); }
  [[nodiscard]] const std::vector<Production>& productions(int kind) const { return productions_[kind]; }

  /// The number of `word` in the vocabulary, or -1.
  [[nodiscard]] int number_of(const std::string& word) const;
  [[nodiscard]] std::string spelled(const std::vector<int>& words) const;

 private:
  int add_kind(std::string_view name);
  void add_words(std::string_view text, std::vector<int>& words);
  Element alternatives(std::string_view text, Element::Slot slot);
  Element slot_called(std::string_view name);
  Production production(std::string_view rule);

  std::unordered_map<std::string, int> kinds_;
  std::vector<std::vector<Production>> productions_;
  std::unordered_map<std::string, int> numbers_;
  std::vector<std::string> vocabulary_;
};

/// No longer line is read.
inline constexpr std::size_t most_words = 200;

struct Parse {
  Term term;
  /// The words, with the first of each set of spellings in place of the one that was met. Empty if a `~>` rule was
  /// used.
  std::optional<std::string> respelled;
};

/// All of `words` as one phrase of `kind`. O(rules x words^3) at worst, and about linear on real cards.
[[nodiscard]] std::optional<Parse> parse(const Grammar& grammar, std::string_view kind, const Words& words);

/// The words of `term` as a phrase of `kind`, from the term alone. Empty if no rule makes it. For checks, and not
/// quick.
[[nodiscard]] std::optional<std::string> print(const Grammar& grammar, std::string_view kind, const Term& term);

/// The term of a built-in slot of one word, if `word` fits it.
[[nodiscard]] std::optional<Term> read_slot(Element::Slot slot, const Word& word);

/// The words of the term of a built-in slot.
[[nodiscard]] std::string slot_words(const Term& term);

}  // namespace maximin::cards
