#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maximin/combat/continuous.hpp"
#include "maximin/combat/mana.hpp"
#include "maximin/combat/terms.hpp"

// A member that holds its own kind cannot have a default, and is meant to be left out.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/// The verbs of rules text, as data.
namespace maximin::combat {

struct Action;
struct Card;

/// What is paid to cast, to activate, or for a "you may pay".
struct Cost {
  ManaCost mana{};
  /// {T} and {Q}, to which summoning sickness applies.
  bool tap = false;
  bool untap = false;
  /// Such as `sacrifice`, `lose_life`, `remove_counters`, `discard` and `tap`. Each must be possible in full.
  std::vector<Action> actions;
  /// Of an activated ability: each artifact or creature that is tapped pays for one generic mana.
  bool waterbend = false;
  /// Of an activated ability: it costs so much generic mana less.
  Amount discount{};
  /// Of an activated ability: in the turn in which its source entered, it costs that one's mana cost less.
  bool power_up = false;

  friend bool operator==(const Cost&, const Cost&) noexcept;
};

enum class Duration : std::uint8_t { end_of_turn, end_of_combat, your_next_turn, while_self_remains, for_good };

/// "Sacrifice a creature", "untap up to two lands": a choice among an action's objects that does not target.
struct Selection {
  Amount count = exactly(1);
  bool up_to = false;
  /// One player.
  Filter chooser = just(Ref::you);
  /// Crew and saddle: any objects whose total power is `count` or more.
  bool by_total_power = false;

  friend bool operator==(const Selection&, const Selection&) = default;
};

/// "Spend this mana only to ...".
struct ManaLimit {
  Filter spells{Filter::Kind::any_of};
  /// The sources of the abilities that it may activate.
  Filter abilities{Filter::Kind::any_of};
  /// It pays for what is neither, such as ward.
  bool all_else = false;
  /// The mana is not understood, and is at most what the action adds. To spend it has no answer.
  bool unread = false;

  friend bool operator==(const ManaLimit&, const ManaLimit&) = default;
};

/// One instruction. It is carried out on all of `objects` at once, or on those of them that `selection` picks.
struct Action {
  enum class Kind : std::uint8_t {
    /// Not understood. Play that reaches it has no answer.
    unread,
    /// Understood, and changes nothing that a player can see or that is priced: "shuffle", "reveal".
    nothing,

    /// Each of `source` deals `amount`, in which `Ref::each` is the object that is dealt it.
    deal_damage,
    /// `source` deals `amount`, or `amount` counters called `word` are put, as divided among the targets in `objects`.
    divide_damage,
    divide_counters,
    /// With `source`.
    fight,
    gain_life,
    /// As a cost, "pay life".
    lose_life,
    set_life,
    lose_game,

    destroy,
    sacrifice,
    exile,
    /// Until `self` leaves the battlefield.
    exile_while_self_remains,
    return_to_hand,
    put_in_library,
    /// From a graveyard, a hand or exile, under its owner's control; `tapped` and `attacking` apply, and it has
    /// `amount` counters called `word`.
    put_on_battlefield,
    /// `objects` is the player who creates `amount` of `token`; `tapped` and `attacking` apply. If it is no
    /// `Card::token`, it is a land that a search finds.
    create_token,
    /// "You" do, for `duration`.
    gain_control,
    /// `source` is attached to the one object.
    attach,
    transform,
    turn_face_up,
    phase_out,

    tap,
    untap,
    /// It does not untap during its controller's next untap step.
    skip_untap,
    remove_from_combat,
    regenerate,
    /// `amount` called `word`, on permanents or players. A mark such as `monstrous` is set with `mark`, for good; only
    /// `saddled`, and a player's whose name `is_of_this_turn`, end with the turn.
    put_counters,
    /// Of each kind of counter that `source` has, `amount`; with 0, as many as it has.
    copy_counters,
    remove_counters,
    mark,
    /// `modification` applies for `duration` to the objects as they are now.
    modify,
    /// `effects[0]`, a static ability or a replacement, holds for `duration`: "creatures can't block this turn".
    /// A `Ref` in it goes on meaning what it means now.
    establish,
    counter_spell,
    /// One mana for each entry of `mana`, `amount` times. It lasts through the step, to the end of combat with that
    /// `duration`, or through the turn with `for_good`.
    add_mana,

    // On the players in `objects`, `amount` times. These are priced, and the cards are never cast.
    draw,
    discard,
    /// From a hand to a library or to exile.
    put_away,
    mill,
    /// Scry and the like, which only order a library.
    scry,
    surveil,
    /// A card comes to hand, or may be played, without being drawn: a search, "look at the top four and take one".
    gain_card,

    /// The player in `objects` may carry out `then`; if they do not, `otherwise` follows.
    optional,
    /// The player in `objects` may pay `cost[0]`: if they do `then` follows, and if not `otherwise`.
    pay,
    /// The player in `objects` picks one of `then`: "gains your choice of flying or haste".
    one_of,
    /// All of `then`, in order.
    sequence,
    /// `then` if `condition` holds, or else `otherwise`.
    conditional,
    /// `then`, with each of `objects` as `Ref::each` in turn.
    for_each,
    /// `effects[0]` is a trigger that waits for `duration`: for its first event or, with `repeats`, for all. With no
    /// event it triggers at once: "when you do". Unless it has targets or event objects of its own, a `Ref` in it goes
    /// on meaning what it means now.
    delay,
  };

  Kind kind = Kind::unread;
  Filter objects = just(Ref::you);
  std::optional<Selection> selection{};
  Filter source = just(Ref::self);
  Amount amount{};
  std::string word{};
  Duration duration = Duration::end_of_turn;
  bool tapped = false;
  bool attacking = false;
  bool repeats = false;
  bool cant_be_regenerated = false;
  /// Of `deal_damage`: in `amount`, `Ref::each` is the source.
  bool by_each_source = false;
  /// Of `counter_spell`: the card is exiled.
  bool exiles = false;
  /// Of `discard`, as many more as the player likes; of `mill`, an unknown number more.
  bool or_more = false;
  Modification modification;
  std::shared_ptr<const Card> token{};
  std::vector<ManaKinds> mana{};
  std::optional<ManaLimit> mana_limit{};
  Condition condition{};
  std::vector<Cost> cost{};
  std::vector<Action> then{};
  std::vector<Action> otherwise{};
  std::vector<Effect> effects;

  /// Tokens are compared by address.
  friend bool operator==(const Action&, const Action&) noexcept;
};

/// One use of the word "target".
struct TargetSpec {
  /// An earlier target may be named in it, for "another target".
  Filter objects{};
  int least = 1;
  int most = 1;

  friend bool operator==(const TargetSpec&, const TargetSpec&) = default;
};

/// What a spell or an ability does.
struct Script {
  std::vector<TargetSpec> targets{};
  std::vector<Action> actions{};
  /// "Choose one": in place of the two above. Each mode numbers its own targets from 0.
  std::vector<Script> modes{};
  int least_modes = 1;
  int most_modes = 1;
  /// Of a mode: what choosing it adds to the cost, as with spree. Kicker is two modes, of which one has this.
  ManaCost extra_cost{};

  friend bool operator==(const Script&, const Script&) noexcept = default;
};

}  // namespace maximin::combat

#pragma GCC diagnostic pop
