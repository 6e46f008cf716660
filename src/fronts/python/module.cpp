#include "module.hpp"

#include "maximin/error.hpp"
#include "maximin/search/detail/interrupt.hpp"
#include "maximin/search/result.hpp"
#include "maximin/version.hpp"
#include "rules.hpp"

namespace maximin::python {
namespace {

py::object unless_zero(std::int64_t number) { return number == 0 ? py::object(py::none()) : py::int_(number); }

void translate_exception(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const search::CycleError<Object>& error) {
    set_pending("CycleError", error.what(), to_list(error.cycle()));
  } catch (const InputError& error) {
    set_pending("InputError", error.what(), unless_zero(error.location().line), unless_zero(error.location().column));
  } catch (const search::LimitReached& limit) {
    set_pending("LimitReached", to_string(limit.stop()), limit.advice() == nullptr ? "" : limit.advice());
  }
}

}  // namespace
}  // namespace maximin::python

PYBIND11_MODULE(_core, module) {
  module.doc() = "The engine behind the package maximin. Use the package: this interface may change.";
  module.attr("version") = maximin::version();
  module.attr("advice_to_prune") = maximin::search::detail::advice_to_prune;
  pybind11::register_local_exception_translator(maximin::python::translate_exception);
  maximin::python::bind_requests(module);
  maximin::python::bind_solvers(module);
}
