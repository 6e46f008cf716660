#include "board/reader.hpp"

#include <utility>

#include "board/layout.hpp"
#include "board/script_writer.hpp"
#include "entry/entry.hpp"
#include "entry/label.hpp"
#include "entry/links.hpp"
#include "entry/modifiers.hpp"
#include "entry/nouns.hpp"
#include "entry/short_entries.hpp"
#include "vocabulary/stock_cards.hpp"

namespace maximin::combat::notation {
namespace {

class ScriptReader {
 public:
  ScriptReader(const Scanner& start, CardFinder& cards, Side asker) : in_(start), cards_(cards), asker_(asker) {}

  Script read() {
    read_title();
    while (!in_.is(TokenKind::end)) {
      if (in_.at_line_start()) start_line();
      const bool numbers = sees_size(in_) || sees_change(in_);
      if (in_.sees("/ /")) {
        pass_comment(in_, cards_);
      } else if (!numbers && (sees_separator(in_) || in_.sees("(|)|[|]|:|+|=|-|>"))) {
        pass_separator();
      } else if (numbers || cards_.sees_disguised(in_) || !read_statement()) {
        read_entry();
      }
    }
    check_comment(in_, cards_);
    return std::move(out_.script());
  }

 private:
  /// A title is passed over, but for what it says of life: "Turn 7, I'm at 4".
  void read_title() {
    for (const std::size_t end = end_of_title(in_, cards_); in_.offset() < end;) {
      if (in_.at_line_start() && in_.sees("#|/")) skip_line_decoration(in_, cards_);
      if (in_.offset() >= end || read_setting(in_, out_.script().settings)) continue;
      const Scanner start = in_;
      std::optional<Fact> fact = read_fact(in_);
      if (!fact) fact = read_standalone_fact(in_);
      // "Friday at 7" says nothing of the board.
      const bool bare = fact && start.sees("at|on|@") && in_.typed_since(start).back() <= '9';
      if (fact && (!bare || start.at_line_start())) add_fact(std::move(*fact), start);
      if (in_.offset() == start.offset()) in_.advance();
    }
  }

  void start_line() {
    beside_entry_ = false;
    skip_line_decoration(in_, cards_);
    if (in_.sees("-") && sees_size(in_) && std::exchange(dashed_line_, true)) {
      in_.fail("is this dash a bullet or a minus? Put a space after a bullet, or \"a\" before a negative power");
    }
  }

  void pass_separator() {
    if (in_.at_line_end() || in_.sees(".|;|!|?")) {
      check_comment(in_, cards_);
      out_.end_sentence();
      subject_ = {};
      target_.clear();
      if (in_.sees(".|!|?")) entry_before_.reset();
    }
    if (in_.sees("or") && out_.group().place != Place::may_have)
      in_.fail("a board cannot hold a choice; ask of each case alone");
    const bool joins = in_.sees("and|but|&|plus");
    bracket_ = in_.sees("(");
    in_.advance();
    if (joins) after_and_ = in_.offset();
  }

  /// Anything but an entry with numbers or a name.
  bool read_statement() {
    const Scanner place = in_;
    if (accept_versus(in_)) {
      out_.turn(place);
      subject_ = {};
      return true;
    }
    if (read_setting(in_, out_.script().settings) || accept_small_talk(in_) || read_short_entries()) return true;
    // Once both sides are listed, "me: 4 life" starts no list.
    if (out_.both_listed() && read_player_fact()) return true;
    if (Scanner types = in_; in_.sees("lands") && read_fact(types)) return read_player_fact();
    if (const std::optional<Opening> heading = read_heading(in_)) {
      open(*heading, place);
      return true;
    }
    return read_player_fact() || read_with() || (!sees_continuation() && read_cue());
  }

  /// Those that are no card's name: "nothing", "everything", "GG open", "set:fdn".
  bool read_short_entries() {
    const Scanner place = in_;
    if (accept_nothing(in_, cards_)) return true;
    if (in_.accept("?i dont|wont|didnt block") || in_.accept("i do not block")) {
      out_.script().no_block = place.offset();
      return true;
    }
    if (out_.group().place == Place::may_have) {
      if (std::optional<std::string> code = read_set_code(in_)) {
        out_.script().sets.push_back({std::move(*code), out_.group_index(), place.offset()});
        ++out_.group().entries;
        return true;
      }
    }
    const Group& group = out_.group();
    const bool picks =
        group.entries == 0 && !group.heading && group.stance != Stance::listed && group.stance != Stance::owned;
    std::vector<EntryDraft> drafts = read_open_mana(in_);
    if (std::optional<EntryDraft> pronoun = drafts.empty() ? read_pronoun(in_, picks) : std::nullopt) {
      if (in_.accept(":")) return true;  // "They attack with everything: a 5/5 and a 2/2"
      drafts.push_back(std::move(*pronoun));
    }
    const bool of_all = !drafts.empty() && drafts[0].pointer.plural && group.stance == Stance::attacking;
    for (EntryDraft& draft : drafts) add_entry(std::move(draft), place);
    if (of_all && !in_.sees("but i|they|he|she|my") && in_.accept("but|except ?for")) {
      out_.open({.stance = Stance::home}, false, place);
    }
    return in_.offset() != place.offset();
  }

  void add_fact(Fact fact, const Scanner& place) {
    Script& script = out_.script();
    if (script.facts.size() == longest_list) place.fail("too much is said of the players");
    Group& group = out_.group();
    group.has_facts = true;
    const bool under_heading = (group.player.known() || group.parent) && group.entries == 0;
    script.facts.push_back({std::move(fact), out_.group_index(), under_heading, beside_entry_, entry_before_});
    entry_before_.reset();
  }

  bool read_player_fact() {
    const Scanner place = in_;
    std::optional<Fact> fact = read_fact(in_);
    if (!fact) fact = read_standalone_fact(in_);
    if (!fact) return false;
    if (Scanner word = place;
        fact->player.known() && fact->kind != Fact::Kind::turn && (word.accept("?if|when") && read_player(word))) {
      subject_ = fact->player;
      subject_has_ = true;
      subject_is_open_ = false;
    } else if (!fact->player.known() && continues_subject(*fact, place)) {
      fact->player = subject_;
    }
    add_fact(std::move(*fact), place);
    // "I'm at 4 with a Wall" and "I have 4 life and a Wall" go on to list that player's cards.
    if (Scanner ahead = in_;
        subject_.known() && !subject_is_open_ && ahead.accept("?, and|with|:") && sees_card(ahead)) {
      open({.player = subject_}, place);
    }
    return true;
  }

  /// "I'm at 4 and 3 poison", "they attack with a 2/2 and are at 5", "they have a 2/2 and 5 life".
  [[nodiscard]] bool continues_subject(const Fact& fact, const Scanner& place) const {
    if (!subject_.known() || fact.of_both) return false;
    if (place.sees("is|am|are|have|has")) return true;
    if (fact.kind == Fact::Kind::commander_damage) return !subject_is_open_;
    if (fact.kind != Fact::Kind::life && fact.kind != Fact::Kind::poison) return true;
    return subject_is_open_ ? subject_has_ : fact.kind == Fact::Kind::poison;
  }

  /// A "with" that the entry before it has not taken: "with 2 Forests open", "and the 4/4 with the 1/1".
  bool read_with() {
    const Scanner place = in_;
    if (!in_.sees("with|w")) return false;
    if (out_.last_mention() != nullptr && place.offset() != entry_end_ && amends(in_)) return false;
    in_.accept("with|w ?/");
    if (sees_separator(in_)) in_.expected("an ability or a card");
    if (Group& group = out_.group(); group.fight && group.entries > 1 && place.offset() == entry_end_) {
      const Player blocker = group.player;
      out_.move_last_mention({.player = {Side::attackers}, .fight = out_.script().fights++}, place);
      open_blockers(blocker, place);
    } else {
      if (subject_.known() && !subject_is_open_ && sees_card(in_)) open({.player = subject_}, place);
      after_with_ = in_.offset();
    }
    return true;
  }

  /// Whether the words that come next say more of the entry before.
  [[nodiscard]] bool amends(Scanner in) {
    if (EntryDraft scratch; in.sees("with|w") && !sees_inner_with(in)) {
      return !off_battlefield() && read_attachment(in, cards_, {}, scratch);
    }
    return (in.sees("with|w") || sees_modifier(in.next())) && !expect_entry(in, cards_, context(0)).draft.has_body();
  }

  /// Whether an ability or a field comes next that a cue would take for its own: "attacks each combat".
  [[nodiscard]] bool sees_continuation() {
    if (out_.last_mention() == nullptr) return false;
    Scanner ahead = in_;
    if (in_.offset() != entry_end_ && ahead.accept("attacking")) {
      if (const auto target = read_target(ahead, cards_); target && (target->owner || !target->pointer.unknown))
        return true;
    }
    return (in_.sees("attacks|attacking|blocks|block|can") && sees_modifier(in_)) ||
           in_.sees("left|kept|held back|home|at|open|untapped|up ,|;|.|)|vs|home");
  }

  void open(const Opening& opening, const Scanner& place) {
    Group group{.player = opening.player,
                .place = opening.place,
                .heading = opening.heading,
                .also = opening.also,
                .announced = opening.announced};
    Scanner word = place;
    word.accept("?what ?if");
    const std::optional<Player> subject = read_player(word);
    const bool joined = place.offset() == after_and_ && subject_.known() && !place.sees("play|playing");
    if (!subject && !opening.heading && opening.stance != Stance::listed && !group.player.person) {
      if (opening.place == Place::may_have && !joined) {
        group.player.role = other_side(asker_);
      } else if (joined || !group.player.known()) {
        group.player = {group.player.role ? group.player.role : subject_.role, subject_.person};
      }
    }
    const Script& script = out_.script();
    const Group& root = script.groups[out_.group().parent.value_or(out_.group_index())];
    // "Creatures:" and "Board:" on one side of a "vs" leave it a plain list.
    const bool plain = !group.player.known() && !root.player.known() && opening.stance == Stance::owned;
    group.stance = plain ? Stance::listed : opening.stance.value_or(root.stance);
    if (subject) subject_ = *subject;
    subject_is_open_ = true;
    subject_has_ = opening.stance == Stance::owned && !opening.heading;
    const bool is_main = group.player.known() && group.place == Place::battlefield && group.stance != Stance::home;
    out_.open(group, opening.heading && (is_main || in_.at_line_end()), place);
  }

  bool read_cue() {
    const Scanner place = in_;
    // Right after a creature, "attacking" tells of it; anywhere else, of those that follow.
    const bool in_brackets = bracket_ && beside_entry_ && in_.sees("attacking|blocking ?me|you )|,");
    const bool after_entry = out_.last_mention() != nullptr && (place.offset() == entry_end_ || in_brackets);
    if (const std::optional<Verb> verb = after_entry ? read_verb(in_) : std::nullopt) {
      follow_verb(*verb, in_brackets, place);
    } else if (const std::optional<Opening> opening = read_opening(in_)) {
      open(*opening, place);
    } else if (in_.sees("have|has|control|controls") && (out_.last_mention() == nullptr || !amends(in_))) {
      in_.advance();
      open({}, place);
    } else if (const std::optional<Person> owner = read_possessive(in_)) {
      out_.claim(*owner, place);
      after_possessive_ = in_.offset();
    } else {
      return read_attack_on_target() || read_stated_block();
    }
    return true;
  }

  void follow_verb(const Verb& verb, bool only_last, const Scanner& place) {
    using Kind = Verb::Kind;
    const bool has_object = !sees_separator(in_) && !in_.sees(")|vs|versus|against|with|for");
    const Player attacker{Side::attackers, verb.person};
    if (verb.kind == Kind::stay_home) {
      out_.conclude({.stance = Stance::home}, only_last, place);
    } else if (verb.kind == Kind::be_able_to_block || (verb.kind == Kind::block && !has_object)) {
      const Stance stance = verb.kind == Kind::block ? Stance::blocking : Stance::listed;
      out_.conclude({.player = {Side::defenders}, .stance = stance}, only_last, place);
    } else if (verb.kind == Kind::attack) {
      const std::optional<EntryDraft> target = has_object ? read_target(in_, cards_) : std::nullopt;
      for (Mention* mention : out_.conclude({.player = attacker, .stance = Stance::attacking}, only_last, place)) {
        if (target && is_creature(mention->draft)) mention->draft.target = {*target};
      }
      if (has_object && !target) out_.open({.player = {Side::defenders}}, true, place);
    } else if (verb.kind == Kind::be_blocked) {
      out_.conclude({.player = attacker, .fight = out_.script().fights++}, true, place);
      open_blockers({Side::defenders}, place);
    } else {
      const int fight = out_.script().fights++;
      out_.conclude({.player = {Side::defenders}, .stance = Stance::blocking, .fight = fight}, false, place);
      read_blocked_attacker(fight);
      out_.open({.loose = true}, false, place);
    }
  }

  /// "They attack my Vael with a 3/3 and me with a 2/2".
  bool read_attack_on_target() {
    const Scanner place = in_;
    Scanner ahead = in_;
    std::optional<Player> attacker = read_attack_on(ahead);
    if (!attacker && !target_.empty() && in_.accept("me|you|face with")) {
      target_.clear();
      return true;
    }
    if (!attacker) return false;
    std::optional<EntryDraft> target = read_target(ahead, cards_);
    if (!target || !ahead.accept("with")) ahead.expected("\"with\" and the creatures that attack");
    in_ = ahead;
    open({.player = *attacker, .stance = Stance::attacking}, place);
    target_ = {std::move(*target)};
    return true;
  }

  /// "I block the 5/5 with the 3/3".
  bool read_stated_block() {
    const Scanner place = in_;
    const std::optional<Player> blocker = read_block_of(in_);
    if (!blocker) return false;
    read_blocked_attacker(out_.script().fights++);
    if (!in_.accept("with|w ?/")) in_.expected("\"with\" and a blocker");
    open_blockers(*blocker, place);
    return true;
  }

  void read_blocked_attacker(int fight) {
    const Scanner place = in_;
    out_.open({.player = {Side::attackers, read_possessive(in_)}, .fight = fight}, false, place);
    std::optional<EntryDraft> attacker = read_pronoun(in_, true);
    add_entry(attacker ? std::move(*attacker) : expect_entry(in_, cards_, {.may_point = true}).draft, place);
  }

  void open_blockers(Player player, const Scanner& place) {
    out_.open({.player = player, .stance = Stance::blocking, .fight = out_.script().fights - 1}, false, place);
  }

  [[nodiscard]] bool off_battlefield() { return out_.group().place >= Place::hand; }

  [[nodiscard]] EntryContext context(std::size_t offset) {
    const Mention* previous = out_.last_mention();
    const Group& group = out_.group();
    const bool picks = group.fight || group.loose || (group.stance != Stance::listed && group.stance != Stance::owned);
    return {.previous = previous != nullptr ? &previous->draft : nullptr,
            .may_point = !out_.script().mentions.empty() && (picks || offset == after_possessive_),
            .off_battlefield = off_battlefield()};
  }

  void read_entry() {
    const Scanner start = in_;
    Entry entry = expect_entry(in_, cards_, context(start.offset()));
    if (start.sees("both|all") && entry.draft.has_body())
      entry.draft.pointer.definite = entry.draft.pointer.plural = true;
    if (entry.draft.has_body() || entry.draft.pointer.definite) return add_entry(std::move(entry.draft), start);
    out_.amend(entry, start);
    entry_end_ = in_.offset();
  }

  void add_entry(EntryDraft draft, const Scanner& start) {
    if (draft.target.empty() && is_creature(draft)) draft.target = target_;
    const std::size_t offset = start.offset();
    entry_before_ = draft.offset;
    Mention mention{.draft = std::move(draft),
                    .after_with = offset == after_with_,
                    .after_and = offset == after_and_,
                    .after_possessive = offset == after_possessive_};
    const Card* card = mention.draft.card.get();
    if (card != nullptr && is_attachment(*card) &&
        (in_.accept("?attached|equipped on|to") || in_.accept("enchanting"))) {
      const std::optional<Person> owner = read_possessive(in_);
      mention.host = {expect_entry(in_, cards_, {.may_point = true}).draft};
      mention.host[0].owner = owner;
    }
    out_.add(std::move(mention), start);
    beside_entry_ = true;
    entry_end_ = in_.offset();
  }

  Scanner in_;
  CardFinder& cards_;
  const Side asker_;
  ScriptWriter out_;
  /// Who the sentence is about; whether the current group is theirs; whether its verb is "have".
  Player subject_;
  bool subject_is_open_ = false;
  bool subject_has_ = false;
  /// What the creatures of this sentence attack, if not the player.
  std::vector<EntryDraft> target_;
  /// The offsets of the token after the last entry, "and", "with" and "my".
  std::optional<std::size_t> entry_end_;
  std::optional<std::size_t> after_and_;
  std::optional<std::size_t> after_with_;
  std::optional<std::size_t> after_possessive_;
  std::optional<std::size_t> entry_before_;
  bool beside_entry_ = false;
  bool bracket_ = false;
  bool dashed_line_ = false;
};

}  // namespace

Script read_script(const Scanner& start, CardFinder& cards, Side asker) {
  return ScriptReader(start, cards, asker).read();
}

}  // namespace maximin::combat::notation
