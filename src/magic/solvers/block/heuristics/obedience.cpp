#include "block/heuristics/obedience.hpp"

#include <algorithm>
#include <vector>

namespace maximin::combat {
namespace {

class Obedience {
 public:
  explicit Obedience(const Model& model) : model_(model), kinds_(model.kinds()) {
    for (int kind = 0; kind < std::ssize(kinds_.attackers()); ++kind) {
      first_post_.push_back(posts_.size());
      posts_.insert(posts_.end(), kinds_.attackers()[kind].count, {kind});
    }
    for (int kind = 0; kind < std::ssize(kinds_.defenders()); ++kind)
      free_.push_back({kind, kinds_.defenders()[kind].count});
  }

  Defence run() {
    for (Post& post : posts_) {
      if (kinds_.attacker(post.attacker).requirements > 0) fill(post);
    }
    for (Member& member : free_) {
      if (model_.duty(member.kind).requirements > 0) place(member);
    }
    Defence defence{{}, model_.no_block()};
    for (Post& post : posts_) {
      if (post.size > 0 && fill(post)) defence.add(post.attacker, post.gang, model_.count(post.attacker, post.gang), 1);
    }
    return defence;
  }

 private:
  /// One attacker, and its blockers so far.
  struct Post {
    int attacker = 0;
    int size = 0;
    std::vector<Member> gang{};
  };

  /// Moves in as many of `member` as keep the gang at `size` or below, if they meet their most there.
  void enlist(Post& post, Member& member, int size) {
    --trials_;
    const int count = std::min(member.count, std::min(size, kinds_.attacker(post.attacker).max_blockers) - post.size);
    if (count <= 0 || !kinds_.may_block(post.attacker, member.kind) ||
        kinds_.requirements(post.attacker, member.kind) < model_.duty(member.kind).requirements) {
      return;
    }
    const auto same = std::ranges::find(post.gang, member.kind, &Member::kind);
    (same == post.gang.end() ? post.gang.emplace_back(Member{member.kind, 0}) : *same).count += count;
    post.size += count;
    member.count -= count;
  }

  /// Brings the gang up to its least legal size, if it can.
  bool fill(Post& post) {
    const int least = kinds_.attacker(post.attacker).min_blockers;
    while (!free_.empty() && free_.back().count == 0) free_.pop_back();
    for (auto member = free_.rbegin(); member != free_.rend() && post.size < least && trials_ > 0; ++member)
      enlist(post, *member, least);
    return post.size >= least;
  }

  void place(Member& member) {
    const std::size_t first = first_post_[model_.duty(member.kind).attacker];
    for (std::size_t i = 0; i < posts_.size() && member.count > 0 && (i == 0 || trials_ > 0); ++i) {
      enlist(posts_[(first + i) % posts_.size()], member, no_limit);
    }
  }

  const Model& model_;
  const Kinds& kinds_;
  std::vector<Post> posts_;
  std::vector<std::size_t> first_post_;
  std::vector<Member> free_;
  int trials_ = 5'000'000;
};

}  // namespace

Defence obey_greedily(const Model& model) { return Obedience(model).run(); }

}  // namespace maximin::combat
