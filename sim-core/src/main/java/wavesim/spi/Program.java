package wavesim.spi;

/** One kernel with all that it calls. */
public interface Program {}
