package wavesim.gcn.hazard;

import wavesim.diag.Finding;

/** A finding or a note, and the change to the code that removes it. */
public record Violation(Finding finding, Mend mend) {}
