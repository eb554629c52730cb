/** TOML and JSON read into one tree, whose every value knows its line. */
package wavesim.workloads.document;
