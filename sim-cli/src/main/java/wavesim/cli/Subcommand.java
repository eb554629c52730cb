package wavesim.cli;

import wavesim.workloads.run.Status;

/** A subcommand whose options have been parsed. */
interface Subcommand {
    Status run(Terminal terminal);
}
