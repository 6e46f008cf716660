#pragma once

#include <filesystem>
#include <string>

#include "maximin/internal/judge.hpp"
#include "process/sandbox.hpp"

/// Finds compilers, interpreters and commands, and the files that they need in a sandbox.
namespace maximin::judge {

/// The absolute path of the program that the command word `name` starts. A version manager's stand-in for Python, Node
/// or Rust reads the user's home, so it is asked for the real program, unconfined and far from any submission.
/// Throws `InputError` if there is no such program.
[[nodiscard]] std::filesystem::path find_tool(const std::string& name, const Options& options);

/// Lets `sandbox` read `program`; and if that is in a folder called bin, the programs and libraries installed with it.
void allow_installation(const std::filesystem::path& program, Sandbox& sandbox);

/// If `program` is a script, lets `sandbox` run the interpreter of that name in the user's PATH. The script's own
/// path for it is not followed, since a submission must not choose what it may read.
void allow_interpreter(const std::filesystem::path& program, Sandbox& sandbox, const Options& options);

}  // namespace maximin::judge
