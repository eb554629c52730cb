/** The PTX instructions, one family a file: each declares its legal forms, its cost and its meaning. */
package wavesim.ptx.isa;
