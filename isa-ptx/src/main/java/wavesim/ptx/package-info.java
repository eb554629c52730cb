/** NVIDIA PTX: {@code syntax} parses it, {@code isa} gives it meaning, {@code flow} analyses it and {@code lower} joins them. */
package wavesim.ptx;
