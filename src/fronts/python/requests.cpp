#include <pybind11/stl.h>

#include <chrono>
#include <exception>
#include <optional>

#include "interpreter.hpp"
#include "maximin/coins/notation.hpp"
#include "maximin/combat/card_source.hpp"
#include "maximin/heaps/notation.hpp"
#include "maximin/json.hpp"
#include "maximin/rectangle/notation.hpp"
#include "module.hpp"
#ifdef MAXIMIN_WITH_CARDS
#include "maximin/cards/store.hpp"
#endif

namespace maximin::python {
namespace {

#ifdef MAXIMIN_WITH_CARDS
using Cards = cards::Store;
#else
class Cards final : public combat::CardSource {
 public:
  std::shared_ptr<const combat::Card> find(std::string_view /*name*/) override { return nullptr; }
  std::vector<std::string> suggest(std::string_view /*name*/) override { return {}; }
  std::optional<std::string> why_missing(std::string_view /*name*/) override {
    return "this module was built without SQLite, so it knows no card names; give power and toughness, or install "
           "SQLite's headers and then the module again";
  }
};
#endif

/// Never destroyed, as a daemon thread may still be solving while the process exits.
Cards& card_source() {
  static Cards& cards = *new Cards;
  return cards;
}

/// Lets other threads run for as long as it lives.
class WithoutGil {
 public:
  WithoutGil() : state_(PyEval_SaveThread()) {}
  WithoutGil(const WithoutGil&) = delete;
  WithoutGil& operator=(const WithoutGil&) = delete;
  ~WithoutGil() { take_gil(); }

  /// Runs Python's signal handlers, if it is time to. True once one has raised; its exception is then pending.
  bool interrupted() {
    if (raised_ || !handles_signals_) return raised_;
    const Clock::time_point now = Clock::now();
    if (next_look_ && now < *next_look_) return false;
    if (next_look_) {
      take_gil();
      raised_ = PyErr_CheckSignals() != 0 || !learn_thread();
      state_ = PyEval_SaveThread();
    }
    next_look_ = now + between_looks;
    return raised_;
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Taking the GIL from a busy thread costs 5 ms, so it is done seldom.
  static constexpr std::chrono::milliseconds between_looks{50};

  void take_gil() {
    call_python([&] { PyEval_RestoreThread(state_); });
  }

  /// Only the main thread handles signals, so another need not look again. False if asking raised an exception.
  bool learn_thread() {
    try {
      const py::object main_thread = py::module_::import("threading").attr("main_thread")();
      handles_signals_ = main_thread.attr("ident").cast<unsigned long>() == PyThread_get_thread_ident();
      return true;
    } catch (py::error_already_set& error) {
      error.restore();
      return false;
    }
  }

  PyThreadState* state_;
  std::optional<Clock::time_point> next_look_;
  bool handles_signals_ = true;
  bool raised_ = false;
};

py::bytes answer_request(const std::string& request) {
  std::string answer;
  {
    WithoutGil others_run;
    json::answer(request, answer, {.cards = &card_source(), .cancelled = [&] { return others_run.interrupted(); }});
  }
  if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  return answer;
}

/// The text of a str. Unlike pybind11's conversion, it raises `UnicodeEncodeError` for one that has no UTF-8.
std::string text_of(const py::str& text) { return text; }

}  // namespace

void bind_requests(py::module_& module) {
#ifdef MAXIMIN_WITH_CARDS
  module.attr("has_cards") = true;
#else
  module.attr("has_cards") = false;
#endif
  module.def("answer", answer_request);
  module.def("parse_stacks", [](const py::str& text) { return coins::parse_position(text_of(text)).stacks; });
  module.def("parse_sides", [](const py::str& text) { return rectangle::parse_position(text_of(text)).sides; });
  module.def("parse_heaps", [](const py::str& text) { return heaps::parse_position(text_of(text)); });
}

}  // namespace maximin::python
