package wavesim.gcn.hazard.wait;

import wavesim.gcn.hazard.Placed;

/**
 * What one rule asks of one pair of instructions.
 *
 * @param found the states between the two that count towards {@code needed}
 */
record Demand(WaitRule rule, Placed producer, Placed consumer, int needed, int found) {
    int missing() {
        return needed - found;
    }
}
