#include "block/master/branching.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace maximin::combat {
namespace {

using Sort = Branching::Sort;

/// For each question, the weight of the columns that say yes to it.
using Votes = std::map<Branching, double>;

constexpr double least_fraction = 1e-4;

void vote(const Master& master, int column, double weight, Votes& votes) {
  const auto terms = master.program().terms(column);
  const int index = terms[0].row;
  const AttackerGroup& group = master.groups()[index];
  if (master.kills(column)) votes[{Sort::kills}] += weight;
  const auto same_kind = std::ranges::count(master.groups(), group.attacker, &AttackerGroup::attacker);
  if (group.count > 1 && same_kind == GangCache::most_groups) return;
  if (master.kills(column) && group.restriction.kill == Restriction::Kill::open) votes[{Sort::killed, index}] += weight;
  for (const auto& [row, coefficient] : terms) {
    const int kind = master.defender_of(row);
    if (kind < 0) continue;
    for (int count = group.restriction.range(kind).least + 1; count <= static_cast<int>(coefficient); ++count)
      votes[{Sort::member, index, kind, count}] += weight;
  }
}

/// About how much is at stake in the question.
double stake(const Master& master, const Branching& branching) {
  const Kinds& kinds = master.model().kinds();
  const auto attacker = static_cast<double>(kinds.attacker(master.groups()[branching.group].attacker).value + 1);
  if (branching.sort != Sort::member) return attacker;
  const auto defender = static_cast<double>(kinds.defender(branching.kind).value + 1);
  // A defender that is free of charge can go anywhere, so a question about it would not move the bound.
  return attacker * (std::abs(master.net_price(branching.kind)) + defender / 50);
}

std::optional<Branching> on_a_fraction(const Master& master) {
  Votes votes;
  for (const int column : master.simplex().basis()) {
    const double value = master.simplex().value(column);
    if (column >= master.program().rows() && master.is_gang(column) && value > 1e-7) vote(master, column, value, votes);
  }
  std::optional<Branching> best;
  double best_merit = 0;
  for (const auto& [branching, sum] : votes) {
    if (best && branching.sort == Sort::member && best->sort != Sort::member) break;
    const double fraction = sum - std::floor(sum);
    if (fraction < least_fraction || fraction > 1 - least_fraction) continue;
    if (branching.sort == Sort::kills) {
      const int count = static_cast<int>(sum) + 1;
      if (count > master.subproblem().least_kills && count <= master.subproblem().most_kills)
        return Branching{.count = count, .likely = fraction > 0.5};
      continue;
    }
    // It takes one question for each attacker that is split off, before the fraction itself is reached.
    if (sum > 3) continue;
    const double merit = fraction * (1 - fraction) * stake(master, branching);
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = branching;
    best->likely = sum > 0.5;
  }
  return best;
}

std::optional<Branching> on_the_longest_list(const Master& master) {
  const packing::Program& program = master.program();
  std::vector<int> columns(master.groups().size());
  for (int column = program.rows(); column < program.columns(); ++column) {
    if (master.is_gang(column)) ++columns[program.terms(column)[0].row];
  }
  const auto group = static_cast<int>(std::ranges::max_element(columns) - columns.begin());
  Votes votes;
  for (int column = program.rows(); column < program.columns(); ++column) {
    if (master.is_gang(column) && program.terms(column)[0].row == group) vote(master, column, 1, votes);
  }
  std::optional<Branching> best;
  double best_merit = 0;
  for (const auto& [branching, yes] : votes) {
    const double merit = yes * (columns[group] - yes);
    if (branching.sort != Sort::member || merit <= best_merit) continue;
    best_merit = merit;
    best = branching;
  }
  return best;
}

/// Caps each group's share of a kind of defender by what the other groups must leave of it.
void share_out(Subproblem& subproblem, int kind, const Kinds& kinds) {
  int spare = kinds.defenders()[kind].count;
  for (const AttackerGroup& group : subproblem.groups) spare -= group.count * group.restriction.range(kind).least;
  for (AttackerGroup& group : subproblem.groups)
    group.restriction.narrow({kind, 0, std::max(group.restriction.range(kind).least + spare, 0)});
}

}  // namespace

std::optional<Branching> choose_branching(const Master& master) {
  const std::optional<Branching> branching = on_a_fraction(master);
  return branching ? branching : on_the_longest_list(master);
}

Subproblem decide(Subproblem subproblem, const Branching& branching, bool answer, const Kinds& kinds) {
  if (branching.sort == Sort::kills) {
    (answer ? subproblem.least_kills : subproblem.most_kills) = answer ? branching.count : branching.count - 1;
    return subproblem;
  }
  AttackerGroup* group = &subproblem.groups[branching.group];
  if (!answer) {
    if (branching.sort == Sort::killed) group->restriction.kill = Restriction::Kill::forbidden;
    if (branching.sort == Sort::member) group->restriction.narrow({branching.kind, 0, branching.count - 1});
    return subproblem;
  }
  if (group->count > 1) {
    --group->count;
    AttackerGroup one = *group;
    one.count = 1;
    one.ordinal = static_cast<int>(std::ranges::count(subproblem.groups, one.attacker, &AttackerGroup::attacker));
    group = &subproblem.groups.emplace_back(std::move(one));
  }
  group->blocked = true;
  if (branching.sort == Sort::killed) group->restriction.kill = Restriction::Kill::required;
  if (branching.sort == Sort::member) {
    group->restriction.narrow({branching.kind, branching.count});
    share_out(subproblem, branching.kind, kinds);
  }
  return subproblem;
}

}  // namespace maximin::combat
