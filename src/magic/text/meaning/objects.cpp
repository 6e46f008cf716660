#include <algorithm>
#include <charconv>

#include "grammar/grammar.hpp"
#include "maximin/internal/ability_table.hpp"
#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Filter;
using combat::just;
using combat::Ref;

namespace {

/// Whether what was called `called` may later be "that `noun`".
bool answers_to(const Filter& called, const Filter& noun) {
  if (called == Filter{} || noun == Filter{} || called == noun) return true;
  if (called.negated) return noun.negated && called.kind == noun.kind;
  if (called.kind == Filter::Kind::all_of || called.kind == Filter::Kind::any_of) {
    return std::ranges::any_of(called.parts, [&](const Filter& part) { return answers_to(part, noun); });
  }
  const bool any_permanent = noun.kind == Filter::Kind::player && noun.negated;
  return called.kind == Filter::Kind::type &&
         (any_permanent || (noun.word == "creature" && is_creature_subtype(called.word)));
}

/// The latest mention that `fits`, which is then the latest of all.
template <class Fits>
Filter antecedent(Scope& scope, Fits fits) {
  const auto found = std::find_if(scope.mentions.rbegin(), scope.mentions.rend(), fits);
  require(found != scope.mentions.rend() && !found->lost);
  ++scope.pronouns;
  scope.last_antecedent = scope.mentions.rend() - found - 1;
  Mention again = *found;
  again.in_background = false;
  scope.mentions.push_back(again);
  return again.objects;
}

bool is_one_object(const Mention& mention) { return !mention.player && !mention.plural; }

Filter it(const Term& term, Scope& scope) {
  // After "whenever ~ blocks a creature", the "it" of "it gets" is the blocker; that of "destroy it" may be either.
  // What deals damage to "it" is not it.
  const bool is_recipient = !term.parts.empty() && term[0].head == "recipient";
  const auto may_be = [&](const Mention& mention) {
    return is_one_object(mention) && !(is_recipient && mention.objects == scope.doer);
  };
  const auto latest = std::find_if(scope.mentions.rbegin(), scope.mentions.rend(), may_be);
  require(term.parts.empty() || latest == scope.mentions.rend() || !latest->in_background);
  Filter meant = antecedent(scope, [&](const Mention& mention) { return may_be(mention) && !mention.in_background; });
  // After "any target", which may be a player, "it" may well be something before.
  const Filter& noun = scope.mentions.back().noun;
  const auto is_any_target = [](const Filter& each) {
    return each.kind == Filter::Kind::any_of && std::ranges::any_of(each.parts, only_players);
  };
  require(!is_any_target(noun) && std::ranges::none_of(noun.parts, is_any_target));
  return meant;
}

/// The "other" of "other creatures": than the last object that was spoken of, or than the card itself.
Filter another(const Scope& scope) {
  const auto latest = std::find_if(scope.mentions.rbegin(), scope.mentions.rend(), [](const Mention& mention) {
    return !mention.player && !mention.in_background && (!mention.plural || is_ref(mention.objects, Ref::target));
  });
  if (latest == scope.mentions.rend()) return other_than(just(Ref::self));
  const bool is_itself = std::ranges::any_of(scope.effect.triggers, [](const combat::Trigger& trigger) {
    return is_ref(trigger.subject, Ref::host) || trigger.happening == combat::Happening::attacks_alone;
  });
  require(!latest->lost && !is_ref(latest->objects, Ref::affected) &&
          (is_itself || !is_ref(latest->objects, Ref::subject)));
  return other_than(latest->objects);
}

std::optional<Filter> pronoun(const Term& term, Scope& scope) {
  if (term.head == "it") return it(term, scope);
  if (term.head == "doer") return scope.doer;
  if (term.head == "attacked") {
    require(scope.effect.triggers.size() == 1 && scope.effect.triggers[0].happening == combat::Happening::attacks);
    return just(Ref::other);
  }
  if (term.head == "another") {
    // `another(source)` is said of no target, so after one it may mean either.
    Filter others = another(scope);
    require(term.parts.empty() || others.ref != Ref::target);
    return others;
  }
  if (term.head == "that" || term.head == "those") {
    const Filter noun = inner_filter_of(term[0], scope);
    Filter meant = antecedent(scope, [&](const Mention& mention) {
      return !mention.player && mention.plural == (term.head == "those") && !is_ref(mention.objects, Ref::self) &&
             (answers_to(mention.noun, noun) || mention.noun.kind == Filter::Kind::token);
    });
    // After a token is created, "that card" or "that creature" may well be something before it.
    require(scope.mentions.back().noun.kind != Filter::Kind::token || noun.kind == Filter::Kind::token);
    return meant;
  }
  if (term.head == "them") return antecedent(scope, [](const Mention& each) { return each.plural && !each.player; });
  if (term.head == "other_player") {
    // Other than you, unless another player was spoken of.
    require(std::ranges::all_of(scope.mentions,
                                [](const Mention& each) { return !each.player || is_ref(each.objects, Ref::you); }));
    return filter_of({"opponent"}, scope);
  }
  if (term.head == "that_player") {
    return antecedent(scope, [](const Mention& each) { return each.player && !is_ref(each.objects, Ref::you); });
  }
  if (term.head == "they") return antecedent(scope, [](const Mention& each) { return each.player || each.plural; });
  if (term.head == "paid_with") {
    // A token that was created since has taken the place of "the sacrificed creature".
    require(std::ranges::none_of(scope.mentions, [](const Mention& each) {
      return each.noun.kind == Filter::Kind::token && is_ref(each.objects, Ref::affected);
    }));
  } else if (term.head != "affected" && !(term.head == "self" && scope.self_returned)) {
    return std::nullopt;
  }
  return antecedent(scope, [](const Mention& mention) { return is_ref(mention.objects, Ref::affected); });
}

Filter target(const Term& term, Scope& scope) {
  combat::TargetSpec spec{inner_filter_of(term[0], scope)};
  if (const Term* least = term.find("least")) spec.least = number_of(*least);
  if (const Term* most = term.find("most")) spec.most = number_of(*most);
  std::vector<combat::TargetSpec>& targets = scope.effect.script.targets;
  Filter chosen = just(Ref::target, static_cast<int>(targets.size()));
  scope.mentions.push_back({chosen, spec.objects, only_players(spec.objects), spec.most > 1});
  // "That player" after "target player or planeswalker" means something else for each.
  const bool mixed = spec.objects.kind == Filter::Kind::any_of && std::ranges::any_of(spec.objects.parts, only_players);
  if (mixed) scope.mentions.push_back({.player = true, .lost = true});
  targets.push_back(std::move(spec));
  return chosen;
}

std::string plural_of(std::string type) {
  if (type.ends_with('f')) return type.replace(type.size() - 1, 1, "ves");
  return type + (type.ends_with('s') || type.ends_with('x') ? "es" : "s");
}

combat::Keyword keyword_in(const Term& term) {
  const auto match = term.head == "ability" ? combat::match_ability(words_in(term)) : std::nullopt;
  require(match && match->entry->support == combat::Support::modelled && match->ability.quality.empty());
  return match->ability.keyword;
}

/// One test of the data model, such as `type(elf)`, `power(at_most(2))` or `blocks(self)`.
Filter test_of(const Term& term, Scope& scope) {
  Filter filter{value_of<Filter::Kind>(term)};
  switch (filter.kind) {
    case Filter::Kind::type:
    case Filter::Kind::named:
    case Filter::Kind::has_counter:
      filter.word = words_in(term);
      break;
    case Filter::Kind::color:
      filter.colors = colors_of(term);
      break;
    case Filter::Kind::keyword:
      filter.keyword = keyword_in(term[0]);
      break;
    case Filter::Kind::in_zone:
      filter.zone = value_of<combat::Zone>(term[0]);
      break;
    case Filter::Kind::power:
    case Filter::Kind::toughness:
    case Filter::Kind::mana_value:
      filter.comparison = value_of<combat::Comparison>(term[0]);
      filter.amount = {amount_of(term[0][0], scope)};
      break;
    default:
      for (const Term& part : term.parts) filter.parts.push_back(inner_filter_of(part, scope));
  }
  return filter;
}

Filter joined_filters(const Term& term, Scope& scope) {
  Filter filter{term.head == "all" ? Filter::Kind::all_of : Filter::Kind::any_of};
  for (const Term& each : term.parts) {
    Filter part = inner_filter_of(each, scope);
    if (part.kind == filter.kind && !part.negated) {
      filter.parts.insert(filter.parts.end(), part.parts.begin(), part.parts.end());
    } else {
      filter.parts.push_back(std::move(part));
    }
  }
  // In "enchanted creature or enchantment creature", the first word is not said of both.
  for (const Filter& part : filter.parts) {
    const auto narrows_it = [&](const Filter& other) {
      return other.kind == Filter::Kind::all_of && !other.negated && std::ranges::count(other.parts, part) > 0;
    };
    require(term.head == "all" || part.kind != Filter::Kind::type || std::ranges::none_of(filter.parts, narrows_it));
  }
  return filter.parts.size() == 1 ? filter.parts[0] : filter;
}

}  // namespace

int number_of(const Term& term) {
  int number = 0;
  const char* const end = term.head.data() + term.head.size();
  require(std::from_chars(term.head.data() + (term.head[0] == '+' ? 1 : 0), end, number).ptr == end);
  return number;
}

combat::Colors colors_of(const Term& term) {
  combat::Colors colors = combat::Colors::none;
  for (const Term& part : term.parts) colors = colors | colors_of(part);
  const auto color = std::ranges::find(color_names, term.head);
  return color == color_names.end() ? colors : colors | combat::Colors(1U << (color - color_names.begin()));
}

std::string words_in(const Term& term) {
  std::string words;
  for (const Term& part : term.parts) {
    if (!words.empty()) words += term.head == "or" ? " or " : " ";
    words += part.head == "plural"                      ? plural_of(part[0].head)
             : part.head == "or" && !part.parts.empty() ? words_in(part)
                                                        : slot_words(part);
  }
  return words;
}

bool is_ref(const Filter& filter, Ref ref) {
  return filter.kind == Filter::Kind::is && !filter.negated && filter.ref == ref;
}

bool only_players(const Filter& filter) {
  if (filter.negated) return false;
  if (filter.kind == Filter::Kind::all_of) return std::ranges::any_of(filter.parts, only_players);
  return filter.kind == Filter::Kind::player || filter.kind == Filter::Kind::controller_of ||
         (filter.kind == Filter::Kind::is && filter.ref >= Ref::you && filter.ref <= Ref::defending_player);
}

Filter without_zone(Filter filter) {
  if (filter.kind == Filter::Kind::in_zone) return {.negated = filter.negated};
  for (Filter& part : filter.parts) part = without_zone(std::move(part));
  return filter;
}

Filter both(Filter first, Filter second) {
  Filter all;
  for (Filter* filter : {&first, &second}) {
    if (filter->kind == Filter::Kind::all_of && !filter->negated) {
      all.parts.insert(all.parts.end(), filter->parts.begin(), filter->parts.end());
    } else {
      all.parts.push_back(std::move(*filter));
    }
  }
  return all.parts.size() == 1 ? all.parts[0] : all;
}

Filter filter_of(const Term& term, Scope& scope) {
  if (std::optional<Filter> filter = pronoun(term, scope)) return *filter;
  if (term.head == "target") return target(term, scope);
  if (term.head == "all" || term.head == "any") return joined_filters(term, scope);
  if (term.head == "not" || term.head == "perhaps") {
    require(term.head == "not" ? !term.holds("perhaps") : scope.for_head);
    Filter filter = inner_filter_of(term[0], scope);
    return term.head == "not" ? other_than(std::move(filter)) : filter;
  }
  if (term.head == "of_size") {
    return both({.kind = Filter::Kind::power, .amount = {amount_of(term[0][0], scope)}},
                {.kind = Filter::Kind::toughness, .amount = {amount_of(term[0][1], scope)}});
  }
  if (term.head == "every" || term.head == "together") {
    Filter group = term.head == "every" ? inner_filter_of(term[0], scope) : joined_filters(term, scope);
    // An action on the group makes it `Ref::affected`. Until then neither "it" nor "they" can be followed.
    for (const bool plural : {false, true})
      scope.mentions.push_back({group, {}, only_players(group), plural, false, true});
    return group;
  }
  const std::optional<Ref> ref = value_called<Ref>(term.head);
  Filter filter = ref ? just(*ref) : test_of(term, scope);
  // "Enchanted Equipment" is not "that creature".
  const Filter noun = ref == Ref::host && !term.parts.empty() ? test_of(term[0], scope) : Filter{};
  if (ref || filter.kind == Filter::Kind::controller_of) scope.mentions.push_back({filter, noun, only_players(filter)});
  return filter;
}

Filter inner_filter_of(const Term& term, Scope& scope) {
  const std::size_t before = scope.mentions.size();
  Filter filter = filter_of(term, scope);
  const auto fades = [](const Mention& mention) { return !mention.player && !is_ref(mention.objects, Ref::target); };
  scope.mentions.erase(std::remove_if(scope.mentions.begin() + before, scope.mentions.end(), fades),
                       scope.mentions.end());
  return filter;
}

}  // namespace maximin::cards
