// The general solver for Python's rules. Answers are plain tuples, to which maximin/_solvers.py gives names.
#include <pybind11/stl.h>

#include <iterator>
#include <stdexcept>

#include "maximin/search/claims.hpp"
#include "maximin/search/pruned.hpp"
#include "maximin/search/retrograde.hpp"
#include "module.hpp"
#include "rules.hpp"

namespace maximin::python {
namespace {

/// A solver that is lent its rules for each call. It keeps only positions between calls, so that a game may refer to
/// its solver without making a cycle that the garbage collector cannot see.
template <class AnySolver>
class Session {
 public:
  Session() : solver_(rules_on(hooks_)) {}
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  [[nodiscard]] std::size_t positions() const { return solver_.positions(); }

  /// `work(solver)` under `terms`: the rules, milliseconds, nodes and bytes.
  py::object run(const py::tuple& terms, const auto& work) {
    if (searching_) throw std::runtime_error("the rules must not call their own solver");
    const Restore<Hooks> hooks(hooks_, Hooks(terms[0]));
    const Restore<bool> searching(searching_, true);
    solver_.set_limits({.time = std::chrono::milliseconds(terms[1].cast<std::int64_t>()),
                        .nodes = terms[2].cast<std::optional<std::uint64_t>>(),
                        .memory = terms[3].cast<std::size_t>(),
                        .cancelled = run_signal_handlers});
    return work(solver_);
  }

  /// Runs a claim, a strategy or the like. These come between searches, so unlike the rules they may use the solver.
  auto between_searches(const auto& work) {
    const Restore<bool> searching(searching_, false);
    return work();
  }

 private:
  /// Gives a variable another value for a scope.
  template <class T>
  class Restore {
   public:
    Restore(T& variable, T value) : variable_(&variable), before_(std::exchange(variable, std::move(value))) {}
    Restore(const Restore&) = delete;
    Restore& operator=(const Restore&) = delete;
    ~Restore() { *variable_ = std::move(before_); }

   private:
    T* variable_;
    T before_;
  };

  /// Python code does so by itself, but rules may be built-in functions.
  static bool run_signal_handlers() {
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    return false;
  }

  using Rules = std::remove_cvref_t<decltype(std::declval<AnySolver>().game())>;

  static Rules rules_on(Hooks& hooks) {
    Rules rules;
    rules.hooks = &hooks;
    return rules;
  }

  Hooks hooks_;
  bool searching_ = false;
  AnySolver solver_;
};

/// A Python iterable as a range of positions, read as it is needed, so that it may be endless. It is its own iterator.
template <class AnySession>
class Positions {
 public:
  Positions(AnySession& session, py::handle iterable) : session_(&session), iterator_(py::iter(iterable)) {}

  Positions& begin() { return ++*this; }
  [[nodiscard]] std::default_sentinel_t end() const { return {}; }
  [[nodiscard]] bool operator==(std::default_sentinel_t) const { return !current_.value; }
  [[nodiscard]] const Object& operator*() const { return current_; }

  Positions& operator++() {
    PyObject* next =
        session_->between_searches([&] { return call_python([&] { return PyIter_Next(iterator_.ptr()); }); });
    if (next == nullptr && PyErr_Occurred() != nullptr) throw py::error_already_set();
    current_.value = py::reinterpret_steal<py::object>(next);
    return *this;
  }

 private:
  AnySession* session_;
  py::object iterator_;
  Object current_;
};

py::object to_python(Stop stop) { return stop == Stop::none ? py::none() : py::cast(to_string(stop)); }
py::object to_python(search::Grundy grundy) { return py::int_(grundy); }
py::object to_python(search::Evaluation evaluation) { return py::make_tuple(evaluation.value, evaluation.plies); }
py::object to_python(const std::optional<Object>& move) { return move ? move->value : py::none(); }

py::object to_python(const search::Solution<Object>& solution) {
  py::list moves;
  for (const auto& [move, rating] : solution.moves)
    moves.append(py::make_tuple(move.value, rating.value, rating.plies));
  return py::make_tuple(solution.value, solution.plies, to_python(solution.move), to_list(solution.best_moves), moves);
}

py::object to_python(search::PrunedEvaluation evaluation) { return py::int_(evaluation.value); }

py::object to_python(const search::PrunedSolution<Object>& solution) {
  return py::make_tuple(solution.value, to_python(solution.move));
}

py::object to_python(const search::GrundySolution<Object>& solution) {
  return py::make_tuple(solution.grundy, to_list(solution.winning_moves));
}

py::object to_python(const search::GrundySolution<search::PartMove<Object>>& solution) {
  py::list moves;
  for (const auto& [part, move] : solution.winning_moves) moves.append(py::make_tuple(part, move.value));
  return py::make_tuple(solution.grundy, moves);
}

template <class Answer>
py::object to_python(const search::Row<Object, Answer>& row) {
  return py::make_tuple(row.position.value, to_python(row.answer));
}

template <class Rules>
py::object to_python(const search::Mistake<Rules>& mistake) {
  return py::make_tuple(mistake.position.value, to_python(mistake.move), mistake.value, to_python(mistake.best));
}

template <class Counterexample>
py::object to_python(const search::Verdict<Counterexample>& verdict) {
  const py::object counterexample = verdict.counterexample ? to_python(*verdict.counterexample) : py::none();
  return py::make_tuple(verdict.checked, counterexample, to_python(verdict.stop));
}

/// The calls that all kinds of solver have.
template <class AnySolver>
py::class_<Session<AnySolver>> bind_session(py::module_& module, const char* name) {
  using Self = Session<AnySolver>;
  py::class_<Self> type(module, name, py::module_local());
  type.def(py::init<>()).def("positions", &Self::positions);
  type.def("evaluate", [](Self& self, const py::tuple& terms, const py::object& position) {
    return self.run(terms, [&](AnySolver& solver) { return to_python(*solver.evaluate({position})); });
  });
  type.def("solve", [](Self& self, const py::tuple& terms, const py::object& position) {
    return self.run(terms, [&](AnySolver& solver) {
      const auto result = solver.solve({position});
      return result.proven() ? to_python(*result) : to_python(result.stop());
    });
  });
  type.def("tabulate", [](Self& self, const py::tuple& terms, py::handle positions) {
    return self.run(terms, [&](AnySolver& solver) {
      const auto table = search::tabulate(solver, Positions(self, positions));
      py::list rows;
      for (const auto& row : table.rows) rows.append(to_python(row));
      return py::make_tuple(rows, to_python(table.stop));
    });
  });
  type.def("check_claim", [](Self& self, const py::tuple& terms, py::handle positions, py::handle claim) {
    const auto holds = [&](const Object& position, const auto& answer) {
      return self.between_searches(
          [&] { return call(claim, position.value, to_python(answer)).template cast<bool>(); });
    };
    return self.run(terms, [&](AnySolver& solver) {
      return to_python(search::check_claim(solver, Positions(self, positions), holds));
    });
  });
  return type;
}

/// A solver that knows what every move is worth.
template <class Solver>
void bind_solver(py::module_& module, const char* name) {
  using Self = Session<Solver>;
  auto type = bind_session<Solver>(module, name);
  type.def("line", [](Self& self, const py::tuple& terms, const py::object& position) {
    return self.run(terms, [&](Solver& solver) { return to_list(*solver.line({position})); });
  });
  type.def("check_strategy", [](Self& self, const py::tuple& terms, py::handle starts, py::handle strategy) {
    const auto choose = [&](const Object& position) {
      py::object move = self.between_searches([&] { return call(strategy, position.value); });
      return move.is_none() ? std::nullopt : std::optional(Object{std::move(move)});
    };
    return self.run(terms, [&](Solver& solver) {
      return to_python(search::check_strategy(solver, Positions(self, starts), choose));
    });
  });
}

void bind_grundy_solver(py::module_& module) {
  using Solver = search::GrundySolver<ImpartialRules>;
  auto type = bind_session<Solver>(module, "GrundySolver");
  type.def("solve_sum", [](Session<Solver>& self, const py::tuple& terms, py::handle positions) {
    std::vector<Object> parts;
    for_each(positions, [&](py::object part) { parts.push_back({std::move(part)}); });
    return self.run(terms, [&](Solver& solver) {
      const auto result = solver.solve_sum(parts);
      return result.proven() ? to_python(*result) : to_python(result.stop());
    });
  });
}

}  // namespace

void bind_solvers(py::module_& module) {
  bind_solver<search::Solver<PlainRules>>(module, "Solver");
  bind_solver<search::Solver<RewardRules>>(module, "RewardSolver");
  bind_solver<search::RetrogradeSolver<PlainRules>>(module, "RetrogradeSolver");
  bind_solver<search::RetrogradeSolver<ReversibleRules>>(module, "ReversibleSolver");
  bind_session<search::PrunedSolver<CommonRules>>(module, "BarePrunedSolver");
  bind_session<search::PrunedSolver<Guided<PlainRules>>>(module, "PrunedSolver");
  bind_session<search::PrunedSolver<Guided<RewardRules>>>(module, "PrunedRewardSolver");
  bind_grundy_solver(module);
}

}  // namespace maximin::python
