package wavesim.gcn.target;

/** One way in which AMD processors differ. {@link Processor} lists who has which. */
public enum Feature {
    // Execution

    /** Waves have 64 lanes, so lane masks take two SGPRs. */
    WAVE64,
    /** Software must keep dependent instructions apart; hardware does not interlock them. */
    MANUAL_WAIT_STATES,
    /** A VALU result in an SGPR, VCC or EXEC is not forwarded to the next VALU or lane instruction. */
    VALU_SGPR_FORWARDING_HAZARD,
    /** A transcendental's result is not forwarded to other VALU instructions. */
    TRANS_FORWARDING_HAZARD,
    /** A result that SDWA or op_sel moved within its register is not forwarded. */
    DST_SEL_FORWARDING_HAZARD,
    /** A wide store reads its data a wait state later, and needs one even with an SGPR offset. */
    LATE_STORE_DATA_HAZARD,
    /** A dot product's result is forwarded only to the accumulator of the same opcode. */
    DOT_FORWARDING_HAZARD,
    /**
     * 16-bit results of opcodes that have no op_sel clear the high half of their VGPR. Opcodes with op_sel
     * ({@code Opcode.accepts(OP_SEL)}) keep the half that they do not write.
     */
    LEGACY_16BIT_ZEROES_HIGH_HALF,
    /** Dot products and matrix instructions on 16-bit floats flush subnormal inputs and results. */
    NARROW_PRODUCTS_FLUSH,
    /** {@code s_sleep N} lasts up to 63 cycles less than 64 N; elsewhere it lasts 1 to 64 cycles more. */
    SLEEP_AT_MOST_ASKED,
    /** Faulting memory accesses can be replayed; the target may carry {@code :xnack+} or {@code :xnack-}. */
    XNACK,
    /** The target may carry {@code :sramecc+} or {@code :sramecc-}. With it on, D16 loads clear the other half. */
    SRAMECC,

    // Registers and the kernel ABI

    /** There are accumulation registers, {@code a0} to {@code a255}. */
    AGPRS,
    /** AGPRs share one file with VGPRs; memory instructions take either as data, and MFMA either as its result. */
    UNIFIED_AGPR_FILE,
    /** Tuples of VGPRs and AGPRs start at an even register. */
    ALIGNED_VGPR_TUPLES,
    /** Hardware sets up FLAT_SCRATCH; there is no private segment buffer or wave offset. */
    ARCHITECTED_FLAT_SCRATCH,
    /** A scratch instruction may have both a VGPR and an SGPR address, or neither. */
    SCRATCH_SVS,
    /** The three work-item ids arrive packed in {@code v0}, ten bits each. */
    PACKED_WORKITEM_IDS,
    /** Kernel arguments can be preloaded into user SGPRs. */
    KERNARG_PRELOAD,
    /** The waves of a work-group may be split over compute units. */
    TG_SPLIT,
    /** The hardware registers {@code XCC_ID} and {@code SQ_PERF_SNAPSHOT_*}. */
    XCC_REGISTERS,
    /** LDS has 160 KiB, granted in blocks of 1,280 bytes. */
    LDS_160K,

    // Memory instructions

    /** Buffer loads can report a non-resident page in an extra VGPR. */
    BUFFER_TFE,
    /** The cache bits are spelled {@code sc0}, {@code sc1} and {@code nt}, and name a scope. */
    SCOPE_CACHE_BITS,
    /** There is a third cache bit, spelled {@code scc} or {@code sc1}, and {@code buffer_wbl2}. */
    SYSTEM_COHERENCE,
    /** DS instructions can address the global data share. */
    GDS,
    /** Global and scratch loads to LDS have opcodes of their own, in place of an {@code lds} flag. */
    LOAD_LDS_OPCODES,
    /** Loads to LDS of three and four dwords. */
    LOAD_LDS_WIDE,
    /** The {@code ds_read_*_tr_*} transposing loads. */
    DS_TRANSPOSE,
    /** Buffer and global atomic add of f32 and of packed f16. */
    ATOMIC_FADD,
    /** Those atomics can return the old value. */
    ATOMIC_FADD_RETURN,
    /** Atomic add, min and max of f64. */
    ATOMIC_F64,
    /** Flat atomic add of f32; flat, global and LDS atomic add of packed f16 and bf16. */
    ATOMIC_PK_ADD,
    /** Buffer atomic add of packed bf16. */
    BUFFER_ATOMIC_PK_ADD_BF16,
    /** Image loads, stores and atomics, and {@code image_sample}. */
    IMAGES,
    /** The other image instructions, and export and interpolation hardware, with {@code lds_direct} and the {@code ds_*_src2_*} opcodes. */
    GRAPHICS,

    // Vector ALU instructions

    /** The unfused {@code v_mad_f32} family. */
    MAD_F32,
    /** {@code v_fma_mix*}, in place of {@code v_mad_mix*}. */
    FMA_MIX,
    /** {@code v_fmac_f32} and {@code v_xnor_b32}. */
    FMAC_F32,
    /** {@code v_fmac_f64}, in place of {@code v_mul_legacy_f32}'s short form. */
    FMAC_F64,
    /** {@code v_fmaak_f32} and {@code v_fmamk_f32}. */
    FMA_LITERAL,
    /** {@code v_pk_fmac_f16}. */
    PK_FMAC_F16,
    /** {@code v_dot2}, {@code v_dot4} and {@code v_dot8}. */
    DOT,
    /** {@code v_dot2} takes op_sel. */
    DOT_OP_SEL,
    /** {@code v_dot2c}, {@code v_dot4c} and {@code v_dot8c}. */
    DOT_ACCUMULATE,
    /** Dot products of bf16. */
    DOT_BF16,
    /** Packed f32 arithmetic and {@code v_pk_mov_b32}. */
    PACKED_F32,
    /** {@code v_mov_b64} and {@code v_lshl_add_u64}. */
    VALU_B64,
    /** DPP has {@code row_newbcast}, which also serves 64-bit operands. */
    DPP_64BIT,
    /** Conversions and matrix instructions on 8-bit floats. */
    FP8,
    /** 8-bit floats follow the OCP formats; without this they are FNUZ. */
    FP8_OCP,
    /** Scaled conversions and matrix instructions on 4-, 6- and 8-bit floats. */
    MICROSCALING,
    /** Conversions to and from bf16, packed and stochastic conversions to f16. */
    CVT_BF16,
    /** {@code v_bitop3}. */
    BITOP3,
    /** {@code v_minimum3} and {@code v_maximum3}. */
    MINIMUM3,
    /** {@code v_permlane16_swap_b32} and {@code v_permlane32_swap_b32}. */
    PERMLANE_SWAP,
    /** {@code v_prng_b32}. */
    PRNG,
    /** {@code v_ashr_pk_i8_i32} and {@code v_ashr_pk_u8_i32}. */
    ASHR_PK,

    // Matrix instructions

    /** MFMA on f32, f16 and i8. */
    MFMA,
    /** MFMA on two bf16 a lane, and single-block MFMA on four i8 a lane. */
    MFMA_NARROW,
    /** MFMA on four bf16 a lane. */
    MFMA_BF16_1K,
    /** MFMA on f64. */
    MFMA_F64,
    /** Single-block MFMA on eight i8 a lane. MFMA mnemonics count their blocks, and f64 forms take {@code neg}. */
    MFMA_XDL,
    /** MFMA on f64 takes twice the passes. */
    MFMA_F64_HALF_RATE,
    /** MODE.FP16_OVFL makes matrix results saturate. */
    MFMA_SATURATION,
    /** MFMA on xf32. */
    MFMA_XF32,
    /** Sparse matrix instructions. */
    SMFMAC,
    /** Dense and sparse matrix instructions of twice the depth. */
    MFMA_DOUBLE_K
}
