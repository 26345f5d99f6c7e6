#pragma once

#include <CLI/CLI.hpp>

#include <functional>

namespace enteron {

enum class ExitCode : std::uint8_t { Success = 0, Failure = 1, WrongUsage = 2, PartlyRead = 3 };

/// How much of Qt a command needs. Only the window needs a display.
enum class Needs : std::uint8_t { Console, Fonts, Window };

/// A subcommand's options, and what to do once they are parsed.
struct Command {
    CLI::App* options = nullptr;
    std::function<ExitCode()> run;
    Needs needs = Needs::Console;
};

Command analyzeCommand(CLI::App& program);
Command framesCommand(CLI::App& program);
Command polypsCommand(CLI::App& program);
Command mapCommand(CLI::App& program);
Command importCommand(CLI::App& program);
Command exportCommand(CLI::App& program);
Command pacsCommand(CLI::App& program);
Command trainCommand(CLI::App& program);
Command evaluateCommand(CLI::App& program);
Command experimentsCommand(CLI::App& program);
/// What runs when no subcommand is named.
Command windowCommand(CLI::App& program);

} // namespace enteron
