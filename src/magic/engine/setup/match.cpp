#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>

#include "maximin/error.hpp"
#include "maximin/internal/engine/play.hpp"
#include "maximin/internal/engine/prospects.hpp"

namespace maximin::combat::engine {

/// Turns the pieces of a table into the objects of its opening state.
class Match::Seating {
 public:
  Seating(Match& match, const Table& table)
      : match_(match), setup_(match.setup_), state_(match.opening_), table_(table) {}

  void seat_all() {
    for (const Side side : sides) seat_player(side);
    using enum ObjectId::List;
    for (const Side side : sides) seat(table_.seat(side).creatures, side, creature, Zone::battlefield);
    first_of_defenders_permanents_ = state_.size();
    seat(table_.defender.permanents, Side::defenders, permanent, Zone::battlefield);
    seat(table_.attacker.permanents, Side::attackers, permanent, Zone::battlefield);
    for (Id host = 2; host < state_.size(); ++host) attach_to(host);
    for (const Side side : sides) {
      seat(table_.seat(side).hand, side, hand, Zone::hand);
      seat(table_.seat(side).graveyard, side, graveyard, Zone::graveyard);
      seat(table_.seat(side).may_have, side, may_have, Zone::hand);
    }
    for (Id id = 2, cards = state_.size(); id < cards; ++id) add_other_half(id);
    set_moment();
    for (Id id = 2; id < state_.size(); ++id) add_what_ends_with_the_turn(id);
    setup_.finish();
    // The layers do not reach a graveyard.
    for (Object& object : state_.objects) object.view = object.prototype->printed;
    setup_.opening = &state_;
    setup_.listed_objects = state_.size();
    apply_layers(setup_, state_);
    match_shown_numbers(&Object::base_extra);
    match_shown_numbers(&Object::extra);
    for (Id id = 2; id < state_.size() && !setup_.options.only_to_look; ++id) appraise(id);
  }

 private:
  static constexpr std::array sides{Side::attackers, Side::defenders};

  [[nodiscard]] const Piece& piece(Id id) const { return *pieces_[static_cast<std::size_t>(id)]; }
  [[nodiscard]] ObjectId::List list(Id id) const { return match_.names_[static_cast<std::size_t>(id)].list; }

  Object& add(const Prototype* prototype, const Piece* piece, ObjectId name, Zone zone) {
    if (state_.size() == max_objects) throw InputError(fmt::format("the table has more than {} objects", max_objects));
    pieces_.push_back(piece);
    match_.names_.push_back(name);
    return state_.objects.emplace_back(Object{
        .prototype = prototype, .origin = state_.size(), .zone = zone, .owner = name.side, .controller = name.side});
  }

  void add_counters(Id id, const std::vector<Counters>& all) {
    for (const Counters& counters : all) state_.add_counters(id, setup_.counter_number(counters.name), counters.count);
  }

  void seat_player(Side side) {
    const Seat& seat = table_.seat(side);
    add(setup_.player_with(seat.exalted), nullptr, {side}, Zone::battlefield);
    add_counters(engine::id_of(side), seat.counters);
    state_.add_counters(engine::id_of(side), static_cast<int>(Counter::poison), seat.poison);
    Player& player = state_.player(side);
    player.unknown_cards = seat.unknown_cards.value_or(0);
    player.this_turn = seat.this_turn;
    // The score counts creatures, and of all else only what changes.
    player.paid = setup_.weights.card * player.unknown_cards -
                  setup_.weights.poison * state_.counters_on(engine::id_of(side), Counter::poison);
  }

  /// A card that is only named has the counters with which it always enters.
  void add_counters_of_entering(const Object& object) {
    for (const Clause* clause : object.prototype->grant.clauses) {
      const Effect& effect = clause->effect;
      const Replacement& replacement = effect.replacement;
      if (effect.kind == Effect::Kind::replacement && replacement.kind == Replacement::Kind::enters_with_counters &&
          is_only(replacement.objects, Ref::self) && effect.condition == Condition{} &&
          is_natural(replacement.amount) && replacement.word != "stun") {
        state_.add_counters(object.origin, setup_.counter_named(replacement.word), replacement.amount.number);
      }
    }
  }

  void seat(const Piece& piece, Side side, ObjectId::List list, Zone zone, Id host = nothing) {
    const Prototype* prototype = setup_.prototype_of(piece);
    for (int copy = 0; copy < piece.body.count; ++copy) {
      const int index = counts_[static_cast<std::size_t>(side)][static_cast<std::size_t>(list)]++;
      Object& object = add(prototype, &piece, {side, list, index}, zone);
      object.supposed = list == ObjectId::List::may_have;
      if (zone != Zone::battlefield) continue;
      object.number = list == ObjectId::List::creature ? index : -1;
      object.attached_to = host;
      object.damage = piece.body.damage;
      object.damaged_this_turn = object.damage > 0;
      object.tapped = piece.body.tapped;
      object.summoning_sick = piece.body.summoning_sick;
      object.entered_this_turn = object.summoning_sick && side == Side::attackers;
      object.commander_damage = piece.body.commander_damage.value_or(0);
      setup_.has_commanders = setup_.has_commanders || piece.body.commander_damage;
      add_counters(object.origin, piece.counters);
      if (piece.counters.empty() && !piece.power_shown && !piece.toughness_shown) add_counters_of_entering(object);
      if (piece.card && piece.card->loyalty && !piece.face_down) {
        const Counter kind = std::ranges::count(piece.body.types, "battle") > 0 ? Counter::defense : Counter::loyalty;
        if (state_.counters_on(object.origin, kind) == 0)
          state_.add_counters(object.origin, static_cast<int>(kind), *piece.card->loyalty);
      }
    }
  }

  void seat(const std::vector<Piece>& pieces, Side side, ObjectId::List list, Zone zone) {
    for (const Piece& piece : pieces) seat(piece, side, list, zone);
  }

  void attach_to(Id host) {
    const Side side = state_[host].controller;
    for (const Piece& attached : piece(host).attached) {
      seat(attached, attached.opponents ? other_side(side) : side, ObjectId::List::attached, Zone::battlefield, host);
    }
  }

  /// An Adventure, the other half of a split card, or a face that may be played in place of the front.
  void add_other_half(Id id) {
    const std::shared_ptr<const Card>& front = piece(id).card;
    if (state_[id].zone != Zone::hand || !front || !front->other_face) return;
    const Card& back = *front->other_face;
    const auto says = [](const Card& card, std::string_view word) {
      return std::ranges::any_of(card.effects,
                                 [&](const Effect& effect) { return effect.text.find(word) != std::string::npos; });
    };
    const bool is_land = std::ranges::count(back.creature.types, "land") > 0;
    // These faces are reached only from the battlefield, or from the graveyard.
    if (says(*front, "ransform") || says(*front, "prepared") || says(back, "Aftermath") ||
        (!back.mana_cost && !is_land))
      return;
    const Piece& half = halves_.emplace_back(piece_of(front->other_face));
    Object& object = add(setup_.prototype_of(half), &half, match_.names_[static_cast<std::size_t>(id)], Zone::hand);
    object.supposed = true;
    object.half_of = id;
  }

  void set_moment() {
    const bool declared = !asks_attack(table_.moment);
    const bool triggered = table_.moment == Moment::after_attack_triggers;
    setup_.blocks_are_due = triggered;
    state_.phase = table_.moment == Moment::before_attack ? Phase::main : Phase::declare_attackers;
    state_.stage = declared && !triggered ? Stage::declared : Stage::settling;
    if (table_.moment == Moment::declaring_attackers) state_.stage = Stage::beginning;
    if (setup_.options.between_turns) {
      state_.phase = Phase::second_main;
      state_.stage = Stage::beginning;
    }
    for (Id id = 2; id < state_.size() && state_[id].owner == Side::attackers && list(id) == ObjectId::List::creature;
         ++id) {
      Object& attacker = state_[id];
      const Piece& given = piece(id);
      if (given.body.target == Target::planeswalker) attacker.attacks = unlisted_planeswalker;
      if (given.attacks) attacker.attacks = first_of_defenders_permanents_ + *given.attacks;
      // Above every id, by which the bands that form in play are known.
      if (given.band) attacker.band = max_objects + std::abs(*given.band);
      if (!declared) continue;
      if (attacker.attacks == nothing) attacker.attacks = engine::id_of(Side::defenders);
      attacker.attacking = true;
      attacker.attacked_this_turn = triggered;
      attacker.entered_this_turn = attacker.summoning_sick;
      if (triggered) ++attackers_;
    }
    int& tally = state_.player(Side::attackers).this_turn[static_cast<std::size_t>(Tally::attackers_declared)];
    tally = std::max(tally, attackers_);
  }

  void add_what_ends_with_the_turn(Id id) {
    const Piece& given = piece(id);
    if (state_[id].zone != Zone::battlefield) return;
    Modification change{.adds_keywords = given.fading.abilities};
    const bool is_creature = !given.card || given.card->is_creature || given.face_down;
    if (!is_creature && (given.animated || state_[id].attacking)) change.adds_types = {"creature"};
    if (given.fading.power != 0 || given.fading.toughness != 0) {
      state_.boosts.push_back({id, {}, nullptr, given.fading.power, given.fading.toughness});
    }
    if (change == Modification{}) return;
    // Copies share one change, so that they stay twins.
    if (pieces_[static_cast<std::size_t>(id) - 1] != &given) last_change_ = setup_.change_of(std::move(change));
    state_.boosts.push_back({id, {}, last_change_});
  }

  /// Makes each number that the table says is shown come out so. Where no card gives the printed number, the difference
  /// goes into that; what then remains is a bonus from something that is not listed.
  void match_shown_numbers(Bonus Object::*field) {
    // One creature's number may depend on another's.
    for (int round = 0; round < (field == &Object::extra ? 4 : 1); ++round) {
      bool changed = false;
      for (Id id = 2; id < state_.size(); ++id) {
        Object& object = state_[id];
        const Piece& given = piece(id);
        if (object.zone != Zone::battlefield) continue;
        const bool any = field == &Object::extra || !given.card;
        const auto mend = [&](bool shown, int wanted, int is, int& extra) {
          if (shown && is != wanted) changed = true;
          if (shown) extra += wanted - is;
        };
        mend(given.power_shown && (any || given.variable_power), given.body.power, object.view.power,
             (object.*field).power);
        mend(given.toughness_shown && (any || given.variable_toughness), given.body.toughness, object.view.toughness,
             (object.*field).toughness);
      }
      if (!changed) return;
      setup_.has_extras = true;
      apply_layers(setup_, state_);
    }
  }

  void appraise(Id id) {
    Object& object = state_[id];
    Points& paid = state_.player(object.controller).paid;
    if (object.zone == Zone::hand && !object.supposed) paid = paid + setup_.weights.card;
    if (object.zone != Zone::battlefield) return;
    const View& view = object.view;
    const std::optional<Points> value = piece(id).body.value;
    if (table_.moment == Moment::after_attack_triggers && object.attacking && !view.has(Keyword::vigilance))
      object.tapped = true;
    if (!view.is(Type::creature)) {
      object.worth = value.value_or(object.prototype->token ? setup_.weights.token : setup_.weights.card);
      paid = paid + worth_of(setup_, state_, id);
      return;
    }
    if (object.prototype->undefined_star) {
      throw InputError(fmt::format("{} has a * that cannot be worked out; give its power and toughness as they are now",
                                   Reader(setup_, state_).label(id)));
    }
    const Card* card = object.prototype->card.get();
    if (view.toughness <= 0 && object.prototype->printed.toughness <= 0 &&
        (card == nullptr || !card->variable_toughness)) {
      throw InputError(
          fmt::format("{} has toughness {}, so it would be dead already; give its counters, or its power and "
                      "toughness as they are now",
                      Reader(setup_, state_).label(id), view.toughness));
    }
    object.stays_home = list(id) != ObjectId::List::creature;
    object.worth = value.value_or(Points::whole(std::max(view.power, 0) + std::max(view.toughness, 0))) -
                   worth_of_counters(setup_, state_, id);
    // The score of one block counts the attackers, and not what stayed at home.
    if (object.stays_home && object.controller == Side::attackers && !asks_attack(table_.moment) &&
        setup_.options.turns == 1) {
      paid = paid + worth_of(setup_, state_, id);
    }
  }

  Match& match_;
  Setup& setup_;
  State& state_;
  const Table& table_;
  /// By id.
  std::vector<const Piece*> pieces_;
  std::deque<Piece> halves_;
  std::array<std::array<int, 8>, 2> counts_{};
  Id first_of_defenders_permanents_ = 0;
  int attackers_ = 0;
  const Change* last_change_ = nullptr;
};

Match::Match(const Table& table, Options options) : setup_(table, options) {
  Seating(*this, table).seat_all();
  const Reader reader(setup_, opening_);
  const Prospects prospects = prospects_of(reader);
  std::vector<bool> live(setup_.clauses().size(), !options.shortcuts);
  for (const Live& ability : prospects.abilities) {
    const Clause& clause = *ability.clause;
    live[static_cast<std::size_t>(clause.number)] = true;
    if (!clause.unread) continue;
    const CardNote line{ability.holder >= 2 ? reader.label(ability.holder) : clause.card, clause.effect.text, ""};
    if (std::ranges::count(unread_lines_, line) == 0) unread_lines_.push_back(line);
  }
  setup_.keep_only(live);
  Climate& climate = setup_.climate;
  climate.players_with_plays =
      options.shortcuts ? prospects.players_with_plays : SetOf{Side::attackers, Side::defenders};
  climate.has_sorceries = prospects.has_sorceries;
}

Id Match::id_of(ObjectId name) const { return static_cast<Id>(std::ranges::find(names_, name) - names_.begin()); }

ObjectId Match::name_of(const State& state, Id id) const {
  const Id origin = state[id].origin;
  const Object& first = state[origin];
  // A card that is cast and then blocks is numbered as the permanent that it has become.
  for (const Object& object : state.objects) {
    if (object.origin == origin && object.number >= 0) return {object.owner, ObjectId::List::creature, object.number};
  }
  if (origin < setup_.listed_objects) return names_[static_cast<std::size_t>(origin)];
  const auto is_made = [&](const Object& other) {
    return other.owner == first.owner && other.origin == &other - state.objects.data();
  };
  const auto index =
      std::count_if(state.objects.begin() + setup_.listed_objects, state.objects.begin() + origin, is_made);
  return {first.owner, ObjectId::List::created, static_cast<int>(index)};
}

}  // namespace maximin::combat::engine
