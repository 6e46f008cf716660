#include "entry/entry.hpp"

#include <fmt/core.h>

#include <utility>

#include "board/cues.hpp"
#include "board/facts.hpp"
#include "maximin/internal/spelling.hpp"
#include "vocabulary/words.hpp"

namespace maximin::combat::notation {
namespace {

/// Reads the parts of an entry in any order. Words are first taken for what the grammar knows them as; at a word that
/// it does not know, it goes back to see whether they began a name, as "White" begins "White Knight".
class EntryReader {
 public:
  EntryReader(Scanner& in, CardFinder& cards, bool follows_entry)
      : in_(in), start_(in), cards_(cards), follows_entry_(follows_entry), draft_{.offset = in.offset()} {}

  Entry read() {
    while (read_part()) {
    }
    if (open_bracket_ && in_.at_line_end()) in_.fail_at(*open_bracket_, "this bracket is never closed");
    settle_name();
    if (!draft_.has_body()) check_bodiless();
    if (draft_.count && *draft_.count > max_creatures) {
      start_.fail(fmt::format("a side has at most {} creatures", max_creatures));
    }
    const bool partial = partial_ && !draft_.has_body();
    return {std::move(draft_), partial};
  }

 private:
  /// A place where a name may have begun, and what had been read by then.
  struct Mark {
    Scanner place;
    EntryDraft draft;
  };
  static constexpr std::size_t most_marks = 6;

  [[nodiscard]] bool named() const { return draft_.card != nullptr || !draft_.typed.name.empty(); }

  /// False at the end of the entry.
  bool read_part() {
    if (in_.at_line_end()) return false;
    if (sees_size(in_)) return read_size();
    if (in_.is(TokenKind::quoted) || in_.is(TokenKind::card)) return read_marked_name();
    if (sees_separator(in_)) return pass_inner_separator();
    if (draft_.size && in_.sees("/ /")) return pass_comment();
    if (draft_.has_body() && !open_bracket_ &&
        (sees_collective(in_) || (in_.sees("(") && sees_collective(in_.next())))) {
      return false;
    }
    if (!draft_.has_body() && sees_numbered_noun()) return read_numbered_noun();
    if (in_.sees("(|[|)|]")) return pass_bracket();
    if (!draft_.has_body() && parts_ < most_marks && read_disguised_card()) return true;
    if (in_.offset() != start_.offset() && sees_statement()) return false;

    if (in_.is(TokenKind::word) && !named() && parts_ < most_marks) marks_.push_back({in_, draft_});
    ++parts_;
    const bool after_with = std::exchange(after_with_, in_.sees("with|w|has|have|gains|gets"));
    if (read_modifier(in_, draft_) || read_count()) return true;
    if (!draft_.has_body() && in_.accept("attacking|blocking|defending|more|other")) return true;
    if (in_.sees("-|+")) return pass_joint();
    // A number after the count starts a name: "2 Seven Dwarves".
    const bool numbered = !draft_.has_body() && in_.is(TokenKind::word) && sees_amount(in_);
    if (!numbered && !sees_name_word(in_) && !sees_letter_label()) return false;
    if (after_with && draft_.has_body()) refuse_word("an ability");
    return read_name();
  }

  [[nodiscard]] bool sees_statement() const {
    Scanner ahead = in_;
    return read_heading(ahead) || read_fact(ahead) || (draft_.has_body() && in_.sees("is|are") && read_verb(ahead));
  }

  /// The "A" of "A (2/2)" is no article.
  [[nodiscard]] bool sees_letter_label() const { return in_.sees("a (|:|="); }

  /// "Attacker 2 (3/3)" is one creature, and its label is made of words that otherwise say nothing.
  [[nodiscard]] bool sees_numbered_noun() const {
    Scanner ahead = in_;
    if (!ahead.accept("attacker|blocker|defender|creature|token ?#")) return false;
    if (!ahead.is(TokenKind::number) || sees_size(ahead)) return false;
    ahead.advance();
    if (!sees_size(ahead)) ahead.accept("(|[|:|=|-");
    return sees_size(ahead);
  }

  bool read_numbered_noun() {
    const Scanner start = in_;
    while (!in_.is(TokenKind::number)) in_.advance();
    in_.advance();
    draft_.typed.name = in_.typed_since(start);
    return true;
  }

  bool pass_comment() {
    in_.skip_line();
    return false;
  }

  [[noreturn]] static void refuse_count_or_name(const Scanner& number) {
    number.fail(fmt::format("is {} a count or part of the name? Write a count with an x, as in 3x, or a name in quotes",
                            quoted_excerpt(number.typed())));
  }

  bool read_size() {
    if (draft_.size) {
      if (open_bracket_) in_.fail("this creature has its power and toughness already");
      if (abilities_before_size_ > 0 && draft_.typed.abilities.size() > abilities_before_size_) {
        in_.fail("put a comma between the creatures, to show which one has which ability");
      }
      return false;
    }
    abilities_before_size_ = draft_.typed.abilities.size();
    if (draft_.card != nullptr && in_.sees("*")) {
      in_.fail(fmt::format("give the numbers that {} has now", quoted_excerpt(draft_.card->creature.name)));
    }
    draft_.size = expect_size(in_);
    marks_.clear();
    after_with_ = false;
    return true;
  }

  bool read_count() {
    Scanner ahead = in_;
    const std::optional<int> count = sees_letter_label() ? std::nullopt : read_quantity(ahead);
    if (!count || draft_.count) return false;
    const bool times = ahead.accept("x|*|times") || ahead.accept("copy|copies ?of");
    // After a creature, only "3x" with nothing more is its count, and not the next one's.
    if (draft_.has_body() && !(times && (sees_separator(ahead) || ahead.sees(")|]|vs|versus")))) return false;
    const bool after_word = !draft_.has_body() && in_.offset() != start_.offset() && sees_capitalised(start_);
    if (after_word && !times && in_.is(TokenKind::number) && ahead.sees("(|[|:")) refuse_count_or_name(in_);
    partial_ = follows_entry_ && !in_.sees("a|an") && ahead.sees("of|with|w|has|have|is|are|tapped|untapped");
    draft_.count = count;
    in_ = ahead;
    return true;
  }

  /// Commas go on inside brackets, and between the adjectives of "a red and green 2/2".
  bool pass_inner_separator() {
    const bool adjectives = !draft_.has_body() && !partial_ && (!follows_entry_ || counted_in_front());
    if (!(open_bracket_ || adjectives) || !in_.accept(",|;|&|and|plus")) return false;
    marks_.clear();
    return true;
  }

  [[nodiscard]] bool counted_in_front() const { return draft_.count && !start_.sees("x|*"); }

  bool pass_bracket() {
    if (draft_.has_body() && in_.accept("(|[ t )|]")) {
      draft_.typed.tapped = true;
      return true;
    }
    if (in_.sees("(|[")) {
      open_bracket_ = in_.offset();
    } else if (!std::exchange(open_bracket_, std::nullopt)) {
      return false;
    }
    in_.advance();
    marks_.clear();
    return true;
  }

  /// The dash of "Bear - 2/2" and the plus of "flying + reach"; those of "2/2 + 3/3" part two creatures.
  bool pass_joint() {
    Scanner ahead = in_.next();
    if (draft_.size || (draft_.card != nullptr && in_.sees("+"))) {
      if (EntryDraft scratch; !read_modifier(ahead, scratch)) return false;
    }
    in_.advance();
    return true;
  }

  bool read_marked_name() {
    const bool is_card = in_.is(TokenKind::card);
    if (is_card ? draft_.card != nullptr : named()) return false;
    if (is_card) {
      draft_.card = cards_.require(in_.content(), in_);
    } else {
      draft_.typed.name = in_.content();
      name_start_ = in_;
    }
    in_.advance();
    if (is_card) skip_printing(in_);
    return true;
  }

  bool read_name() {
    Scanner end = in_;
    Label label = read_label(end, !draft_.size);
    if (named()) return read_second_name(label, end);
    // "0/4 walls" and "Angel 3/3" are not cards, so they need no look-up; "Giant Spider 2/4" may be one.
    const bool noun = label.types.size() == 1 || (!label.types.empty() && !sees_capitalised(in_));
    const bool alone = marks_.size() < 2 || !sees_capitalised(marks_[marks_.size() - 2].place);
    if (!(noun && alone && (draft_.size || sees_size_soon(end))) && read_card()) return true;

    if (!draft_.size && go_back_to_start_of_name()) label = read_label(end = in_, true);
    name_start_ = std::exchange(in_, end);
    if (!draft_.size) skip_printing(in_);
    draft_.typed.name = label.text;
    draft_.typed.colors = draft_.typed.colors | label.colors;
    draft_.typed.types.insert(draft_.typed.types.end(), label.types.begin(), label.types.end());
    draft_.doubts = label.doubts;
    label_ = std::move(label);
    return true;
  }

  static bool sees_size_soon(Scanner in) {
    in.accept("token|tokens");
    in.accept("(|[|:");
    return sees_size(in);
  }

  bool read_disguised_card() {
    if (!cards_.sees_disguised(in_)) return false;
    if (in_.is(TokenKind::number)) return read_count();
    draft_.card = cards_.read(in_, in_.next().offset());
    skip_printing(in_);
    return true;
  }

  bool read_card() {
    if (marks_.empty() || marks_.back().place.offset() != in_.offset()) marks_.push_back({in_, draft_});
    for (Mark& mark : marks_) {
      Scanner end = mark.place;
      std::shared_ptr<const Card> card = cards_.read(end, in_.offset());
      if (card == nullptr) continue;
      draft_ = std::move(mark.draft);
      draft_.card = card;
      in_ = end;
      skip_printing(in_);
      return true;
    }
    return false;
  }

  /// Goes back over the capitalised keywords and colours before a capitalised word.
  bool go_back_to_start_of_name() {
    if (!sees_capitalised(in_) && !in_.sees("of") && !in_.hyphenated()) return false;
    const std::size_t here = in_.offset();
    for (auto mark = marks_.rbegin(); mark != marks_.rend(); ++mark) {
      if (mark->place.offset() == here) continue;
      Scanner ahead = mark->place;
      const bool in_names = color_named(ahead.key()) != Colors::none || ahead.sees("commander|it|that");
      if (!sees_capitalised(ahead) || (!in_names && read_abilities(ahead).empty())) break;
      in_ = mark->place;
      draft_ = mark->draft;
    }
    return in_.offset() != here;
  }

  /// After a name, more words are its types, or the next creature of "Bear 2/2 Wolf 3/3".
  bool read_second_name(const Label& label, const Scanner& end) {
    if (label.objection) in_.fail_at(label.objection_offset, label.objection->cause);
    if (sees_size_soon(end) && draft_.size) return false;
    if (label.types.empty()) {
      if (!draft_.size && draft_.card == nullptr) settle_name();
      refuse_word("an ability or a comma");
    }
    draft_.typed.types.insert(draft_.typed.types.end(), label.types.begin(), label.types.end());
    in_ = end;
    return true;
  }

  [[noreturn]] void refuse_word(std::string_view wanted) const {
    if (const std::optional<Objection> objection = objection_to(in_)) in_.fail(objection->cause);
    in_.expected(wanted);
  }

  /// "Three Tree Scribe (2/2)", but not "Three Bears (2/2)" or "Three Elf 1/1".
  [[nodiscard]] bool count_may_start_label() const {
    if (!sees_capitalised(start_) || !sees_amount(start_) || draft_.count.value_or(1) == 1) return false;
    if (start_.next().offset() != name_start_->offset() || !sees_capitalised(*name_start_)) return false;
    return label_.types.empty() && singulars(label_.text.substr(0, label_.text.find(" of "))).empty();
  }

  /// A name with numbers is a label; one without must be a card.
  void settle_name() {
    if (!name_start_) return;
    const bool is_label = draft_.size || draft_.card != nullptr;
    if (label_.objection && (is_label || label_.objection_is_sure)) {
      in_.fail_at(label_.objection_offset, label_.objection->cause);
    }
    if (draft_.card == nullptr && draft_.size && count_may_start_label()) refuse_count_or_name(start_);
    if (is_label) return;
    const std::string typed = name_start_->is(TokenKind::quoted) ? name_start_->content() : label_.text;
    draft_.card = cards_.require(typed, *name_start_);
    draft_.typed.name.clear();
    draft_.doubts.clear();
  }

  void check_bodiless() const {
    if (in_.offset() == start_.offset()) in_.expected("a creature, such as 2/2 or a card's name");
    if (!follows_entry_ || (counted_in_front() && !partial_)) {
      start_.fail(fmt::format("{} needs a power and toughness, such as 2/2, or a card's name",
                              quoted_excerpt(in_.typed_since(start_))));
    }
  }

  Scanner& in_;
  const Scanner start_;
  CardFinder& cards_;
  const bool follows_entry_;
  EntryDraft draft_;
  std::vector<Mark> marks_;
  std::size_t parts_ = 0;
  Label label_;
  std::optional<Scanner> name_start_;
  std::optional<std::size_t> open_bracket_;
  std::size_t abilities_before_size_ = 0;
  bool after_with_ = false;
  bool partial_ = false;
};

}  // namespace

Entry expect_entry(Scanner& in, CardFinder& cards, bool follows_entry) {
  return EntryReader(in, cards, follows_entry).read();
}

}  // namespace maximin::combat::notation
