#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maximin/game.hpp"
#include "maximin/search/verify.hpp"

/// Small games for the tests of the solvers.
namespace maximin::search {

struct Subtraction {
  using Position = int;
  using Move = int;

  std::vector<int> amounts{2, 3, 7};

  void moves(int heap, Sink<int> add) const {
    for (const int take : amounts) {
      if (take <= heap) add(take);
    }
  }
  static int play(int heap, int take) { return heap - take; }
};

/// Any game at all, drawn as a graph. A position is the index of a node, and a move that of an edge.
struct Drawn {
  using Position = int;
  using Move = int;

  struct Edge {
    int to = 0;
    Value reward = 0;
  };
  struct Node {
    std::vector<Edge> edges{};
    int player = 0;
    std::optional<Value> result{};
  };

  std::vector<Node> nodes;
  /// Told of each position whose moves are listed.
  std::function<void(int)> on_visit = [](int) {};

  void moves(int node, Sink<int> add) const {
    on_visit(node);
    for (int edge = 0; edge < std::ssize(nodes[node].edges); ++edge) add(edge);
  }
  [[nodiscard]] int play(int node, int edge) const { return nodes[node].edges[edge].to; }
  [[nodiscard]] Value reward(int node, int edge) const { return nodes[node].edges[edge].reward; }
  [[nodiscard]] int turn(int node) const { return nodes[node].player; }
  [[nodiscard]] std::optional<Value> result(int node) const { return nodes[node].result; }
};

/// A game without cycles that starts at its last node. Rewards and results are up to `stakes` in size.
inline Drawn random_game(Random& random, int size = 9, int most_moves = 3, Value stakes = 2) {
  Drawn game;
  for (int index = 0; index < size; ++index) {
    Drawn::Node node{.player = static_cast<int>(random.between(0, 1))};
    if (random.one_in(6)) node.result = random.between(-stakes, stakes);
    node.edges.resize(index == 0 ? 0 : random.between(0, most_moves));
    for (Drawn::Edge& edge : node.edges) {
      edge = {static_cast<int>(random.between(0, index - 1)), random.between(-stakes, stakes)};
    }
    game.nodes.push_back(node);
  }
  return game;
}

}  // namespace maximin::search
