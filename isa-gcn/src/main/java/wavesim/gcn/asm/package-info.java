/** Whole files of assembly text, as llvm-mc reads them: labels, sections, directives and metadata. */
package wavesim.gcn.asm;
