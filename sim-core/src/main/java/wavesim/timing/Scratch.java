package wavesim.timing;

/** What a host thread keeps for all the SMs that it runs, so that it stays in that thread's cache. */
record Scratch(Calendar calendar, Coalescer coalescer, StallTotals totals) {}
