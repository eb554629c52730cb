package wavesim.workloads.run;

/** How a run ended, from best to worst. */
public enum Status {
    /** Every expectation held. */
    PASS("pass", 0),
    /** A buffer is wrong, or the findings are not the expected ones. */
    FAIL("fail", 1),
    /** The input is bad or unsupported. */
    BAD_INPUT("error", 2),
    /** The simulator itself went wrong. */
    FAULT("error", 3);

    private final String id;
    private final int exitCode;

    Status(String id, int exitCode) {
        this.id = id;
        this.exitCode = exitCode;
    }

    /** The spelling in reports. */
    public String id() {
        return id;
    }

    public int exitCode() {
        return exitCode;
    }
}
