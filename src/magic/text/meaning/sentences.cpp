#include <algorithm>
#include <utility>

#include "meaning/scope.hpp"

namespace maximin::cards {

using combat::Action;
using combat::Effect;
using combat::Filter;
using combat::Ref;
using Actions = std::vector<Action>;

namespace {

/// "Activate only as a sorcery" and the like.
void add_limit(const Term& term, Scope& scope) {
  Effect& effect = scope.effect;
  for (const Term* limit : term.items("and")) {
    if (limit->head == "sorcery_speed") {
      effect.sorcery_speed = true;
    } else if (limit->head == "once_each_turn") {
      effect.once_each_turn = true;
    } else if (limit->head == "only_once") {
      effect.only_once = true;
    } else {
      effect.condition = both(effect.condition, condition_of(*limit, scope));
    }
  }
}

/// Reads the sentences of one text, of which some speak of the one before.
class Sentences {
 public:
  Sentences(Scope& scope, Actions& actions) : scope_(scope), actions_(actions) {}

  void add(const Term& term) {
    if (term.head == "new_line") {
      in_consequence_ = false;
      return;
    }
    if (term.head == "limit") return add_limit(term[0], scope_);
    if (term.head == "if_done" || term.head == "if_not_done") return add_consequence(term);
    if (term.head == "otherwise") return add_otherwise(term[0]);
    if (term.head == "instead") return add_replacement(term);
    if (term.head == "mana_limit") return add_mana_limit(term[0]);
    if (term.head == "keeps_mana") {
      require(!actions_.empty() && actions_.back().kind == Action::Kind::add_mana &&
              scope_.effect.kind == Effect::Kind::triggered);
      actions_.back().duration = combat::Duration::for_good;
      return;
    }
    if (term.head == "exiled_if_countered") {
      require(!actions_.empty());
      Action& last = actions_.back().kind == Action::Kind::pay && !actions_.back().otherwise.empty()
                         ? actions_.back().otherwise.back()
                         : actions_.back();
      require(last.kind == Action::Kind::counter_spell);
      last.exiles = true;
      return;
    }
    if (term.head == "no_regeneration") {
      require(!actions_.empty() && actions_.back().kind == Action::Kind::destroy);
      actions_.back().cant_be_regenerated = true;
      return;
    }
    add_plain(term);
  }

 private:
  [[nodiscard]] bool after_branch() const {
    return !actions_.empty() && (actions_.back().kind == Action::Kind::conditional || after_choice());
  }
  [[nodiscard]] bool after_choice() const {
    return !actions_.empty() &&
           (actions_.back().kind == Action::Kind::optional || actions_.back().kind == Action::Kind::pay);
  }

  void add_plain(const Term& term) {
    const std::size_t mentions = scope_.mentions.size();
    const int pronouns = scope_.pronouns;
    first_target_ = scope_.effect.script.targets.size();
    Actions more = actions_of(term, scope_);
    const bool refers_back = scope_.pronouns > pronouns && scope_.last_antecedent < mentions;
    Actions* place = &actions_;
    if (after_branch() && refers_back && (in_consequence_ || scope_.last_antecedent >= first_mention_)) {
      // "If you do, create a token. It gains haste." goes on within the branch. Of an object from before the branch,
      // the words do not say so.
      const Filter& meant = scope_.mentions[scope_.last_antecedent].objects;
      const bool is_new =
          std::none_of(scope_.mentions.begin(), scope_.mentions.begin() + first_mention_,
                       [&](const Mention& mention) { return mention.objects == meant && !mention.lost; });
      const bool plain_if = !in_consequence_ && is_ref(meant, Ref::target) && more[0].kind == Action::Kind::conditional;
      require(plain_if || ((is_new || in_consequence_) && actions_.back().otherwise.empty()));
      if (!plain_if) place = &actions_.back().then;
    } else {
      require(!in_consequence_ || more[0].kind == Action::Kind::conditional || term.head == "next");
      in_consequence_ = false;
      first_mention_ = mentions;
      last_length_ = more.size();
    }
    place->insert(place->end(), more.begin(), more.end());
  }

  void add_consequence(const Term& term) {
    require(!actions_.empty());
    const bool done = term.head == "if_done";
    in_consequence_ = true;
    if (after_choice() && (!done || actions_.back().kind == Action::Kind::pay)) {
      return add_actions(term[0], scope_, done ? actions_.back().then : actions_.back().otherwise);
    }
    Actions& place = after_choice() ? actions_.back().then : actions_;
    // A card that counts as found may not be there, or may be left.
    require(place.back().kind != Action::Kind::gain_card);
    // Of a choice between deeds, "done" is about the one that was chosen.
    require(place.back().kind < Action::Kind::optional || place.back().kind == Action::Kind::one_of);
    place.push_back({.kind = Action::Kind::conditional,
                     .condition = {.kind = combat::Condition::Kind::done, .negated = !done},
                     .then = actions_of(term[0], scope_)});
  }

  void add_mana_limit(const Term& term) {
    combat::ManaLimit limit;
    for (const Term* use : term.items("and")) {
      limit.all_else |= use->head == "all_else";
      if (use->head == "all_else") continue;
      Filter& allowed = use->head == "spells" ? limit.spells : limit.abilities;
      allowed.parts.push_back(without_zone(inner_filter_of((*use)[0], scope_)));
    }
    require(actions_.size() == 1);
    Actions& choices = actions_[0].then;
    require(actions_[0].kind == (choices.empty() ? Action::Kind::add_mana : Action::Kind::one_of));
    if (choices.empty()) actions_[0].mana_limit = limit;
    for (Action& choice : choices) choice.then[0].mana_limit = limit;
  }

  void add_otherwise(const Term& term) {
    require(after_branch() && actions_.back().otherwise.empty());
    add_actions(term, scope_, actions_.back().otherwise);
  }

  /// `instead(condition action)` takes the place of the sentence before, which must be one action of the same kind.
  void add_replacement(const Term& term) {
    require(!actions_.empty() && last_length_ == 1 && !after_branch());
    const Action usual = actions_.back();
    std::vector<combat::TargetSpec>& targets = scope_.effect.script.targets;
    const std::size_t usual_targets = targets.size();
    const int pronouns = scope_.pronouns;
    // "Those creatures" are not acted on by the sentence that is replaced.
    const bool names_a_group =
        !usual.selection && !usual.token && usual.objects.kind != Filter::Kind::is && !only_players(usual.objects);
    for (std::size_t i = first_mention_; i < scope_.mentions.size(); ++i) {
      Mention& mention = scope_.mentions[i];
      if (!is_ref(mention.objects, Ref::affected) || is_ref(usual.objects, Ref::affected)) continue;
      mention.lost |= !names_a_group;
      mention.objects = usual.objects;
    }
    Action action{.kind = Action::Kind::conditional, .condition = bound_of(term[0], scope_), .otherwise = {usual}};
    if (term[0].holds("perhaps")) {
      action.then = {Action{}};
      static_cast<void>(actions_of(term[1], scope_));
    } else if (term[1].head == "more_damage") {
      require(usual.kind == Action::Kind::deal_damage);
      action.then = {usual};
      action.then[0].amount = amount_of(term[1][0], scope_);
    } else {
      scope_.replaces_own_damage = usual.kind == Action::Kind::deal_damage && is_ref(usual.source, Ref::self);
      action.then = actions_of(term[1], scope_);
      scope_.replaces_own_damage = false;
    }
    if (targets.size() > usual_targets) {
      // A spell has only the targets of what it does for the costs that were paid (702.33g).
      require(term[0].head == "extra_cost_paid" && scope_.pronouns == pronouns);
      const bool paid = !action.condition.negated;
      for (std::size_t i = paid ? first_target_ : usual_targets; i < (paid ? usual_targets : targets.size()); ++i)
        targets[i].least = targets[i].most = 0;
      for (Mention& mention : scope_.mentions) mention.lost |= is_ref(mention.objects, Ref::target);
    }
    // "You may ... instead": who declines gets the usual.
    Action& first = action.then[0];
    if (first.kind == Action::Kind::optional || first.kind == Action::Kind::pay) first.otherwise = {usual};
    const combat::Modification& change = first.modification;
    require(change.adds_keywords.size() >= usual.modification.adds_keywords.size() &&
            change.adds_rules.size() >= usual.modification.adds_rules.size());
    actions_.back() = std::move(action);
    first_mention_ = scope_.mentions.size();
  }

  Scope& scope_;
  Actions& actions_;
  /// Of the last sentence that stood by itself: its first mention and target, and the number of its actions.
  std::size_t first_mention_ = 0;
  std::size_t first_target_ = 0;
  std::size_t last_length_ = 0;
  /// The last sentence began with "if you do".
  bool in_consequence_ = false;
};

}  // namespace

void add_sentences(const Term& term, Scope& scope, Actions& actions) {
  Sentences sentences(scope, actions);
  for (const Term* sentence : term.items("text")) sentences.add(*sentence);
}

}  // namespace maximin::cards
