package wavesim.gcn.lower.scalar;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.gcn.lower.Snippet;

/** The values are worked out from the manual's pseudocode, or are its examples. */
class ScalarAluTest {
    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            s_add_u32 s4, s0, s1          | s0=-1 s1=2                       | s4=1 scc=1
            s_addc_u32 s4, s0, s1         | s0=-1 s1=0 scc=1                 | s4=0 scc=1
            s_addc_u32 s4, s0, s1         | s0=5 s1=-1 scc=1                 | s4=5 scc=1
            s_addc_u32 s4, s0, s1         | s0=5 s1=6 scc=1                  | s4=12 scc=0
            s_sub_u32 s4, s0, s1          | s0=1 s1=2                        | s4=-1 scc=1
            s_subb_u32 s4, s0, s1         | s0=-1 s1=-1 scc=1                | s4=-1 scc=1
            s_subb_u32 s4, s0, s1         | s0=3 s1=2 scc=1                  | s4=0 scc=0
            s_add_i32 s4, s0, 1           | s0=0x7fffffff                    | s4=0x80000000 scc=1
            s_add_i32 s4, s0, 1           | s0=-1 scc=1                      | s4=0 scc=0
            s_sub_i32 s4, 0, s0           | s0=0x80000000                    | s4=0x80000000 scc=1
            s_sub_i32 s4, s0, s1          | s0=1 s1=2                        | s4=-1 scc=0
            s_min_i32 s4, s0, s1          | s0=-1 s1=2                       | s4=-1 scc=1
            s_min_u32 s4, s0, s1          | s0=-1 s1=2                       | s4=2 scc=0
            s_max_i32 s4, s0, s1          | s0=-1 s1=2                       | s4=2 scc=0
            s_max_u32 s4, s0, s1          | s0=-1 s1=2                       | s4=-1 scc=1
            s_mul_i32 s4, s0, s1          | s0=-3 s1=7 scc=1                 | s4=-21 scc=1
            s_mul_hi_u32 s4, s0, s0       | s0=-1                            | s4=-2
            s_mul_hi_i32 s4, s0, s1       | s0=-1 s1=2                       | s4=-1
            s_absdiff_i32 s4, s0, s1      | s0=0x80000000 s1=1               | s4=0x7fffffff scc=1
            s_lshl2_add_u32 s4, s0, s1    | s0=0x40000001 s1=1               | s4=5 scc=1
            s_lshl4_add_u32 s4, s0, s1    | s0=1 s1=1 scc=1                  | s4=17 scc=0
            s_abs_i32 s4, s0              | s0=0x80000002                    | s4=0x7ffffffe scc=1
            s_movk_i32 s4, 0x8000         |                                  | s4=-32768
            s_addk_i32 s0, 0xffff         | s0=0x80000000                    | s0=0x7fffffff scc=1
            s_mulk_i32 s0, 0xfffe         | s0=4                             | s0=-8
            """)
    void arithmetic(String code, String inputs, String outputs) {
        Snippet.on("gfx900", code).check(inputs, outputs);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            s_and_b64 s[4:5], s[0:1], s[2:3]  | s1=12 s3=10                  | s4=0 s5=8 scc=1
            s_andn2_b32 s4, s0, s1            | s0=12 s1=10                  | s4=4 scc=1
            s_orn2_b32 s4, s0, s1             | s0=12 s1=10                  | s4=-3
            s_nand_b32 s4, s0, s1             | s0=12 s1=10                  | s4=-9
            s_nor_b32 s4, s0, s1              | s0=12 s1=10                  | s4=-15
            s_xnor_b32 s4, s0, s1             | s0=12 s1=-13 scc=1           | s4=0 scc=0
            s_not_b64 s[4:5], s[0:1]          | s0=-1                        | s4=0 s5=-1 scc=1
            s_lshl_b32 s4, s0, s1             | s0=1 s1=33                   | s4=2 scc=1
            s_lshl_b64 s[4:5], s[0:1], s2     | s0=3 s2=95                   | s[4:5]=0x1_80000000
            s_lshr_b64 s[4:5], s[0:1], s2     | s1=-1 s2=36                  | s[4:5]=0x0fffffff
            s_ashr_i64 s[4:5], s[0:1], s2     | s1=0x80000000 s2=62          | s[4:5]=-2
            s_bfm_b64 s[4:5], s0, s1          | s0=8 s1=28                   | s[4:5]=0xf_f0000000
            s_bfe_u32 s4, s0, s1              | s0=0xabcd1234 s1=0x80010     | s4=0xcd scc=1
            s_bfe_i32 s4, s0, s1              | s0=0xabcd1234 s1=0x80010     | s4=0xffffffcd
            s_bfe_i32 s4, s0, s1              | s0=-1 s1=4 scc=1             | s4=0 scc=0
            s_bfe_u32 s4, s0, s1              | s0=0xabcd1234 s1=0x280004    | s4=0xabcd123
            s_bfe_i64 s[4:5], s[0:1], 0x200000 | s0=-5 s1=7                  | s[4:5]=-5
            s_pack_ll_b32_b16 s4, s0, s1      | s0=0x11112222 s1=0x33334444  | s4=0x44442222
            s_pack_lh_b32_b16 s4, s0, s1      | s0=0x11112222 s1=0x33334444  | s4=0x33332222
            s_pack_hh_b32_b16 s4, s0, s1      | s0=0x11112222 s1=0x33334444  | s4=0x33331111
            s_wqm_b64 s[4:5], s[0:1]          | s[0:1]=0x80000000_00000210   | s[4:5]=0xf0000000_00000ff0
            s_quadmask_b64 s[4:5], s[0:1]     | s[0:1]=0x80000000_00000210   | s[4:5]=0x8006
            s_bitreplicate_b64_b32 s[4:5], s0 | s0=0x80000005                | s[4:5]=0xc0000000_00000033
            s_brev_b64 s[4:5], s[0:1]         | s0=3                         | s4=0 s5=0xc0000000
            s_bcnt0_i32_b32 s4, s0            | s0=0xcccccccc                | s4=16 scc=1
            s_bcnt1_i32_b64 s4, s[0:1]        | s0=7 s1=-1                   | s4=35
            s_ff0_i32_b32 s4, s0              | s0=0xfffeffff                | s4=16
            s_ff0_i32_b32 s4, s0              | s0=-1                        | s4=-1
            s_ff1_i32_b64 s4, s[0:1]          | s1=4                         | s4=34
            s_flbit_i32_b32 s4, s0            | s0=0xcccc                    | s4=16
            s_flbit_i32_b64 s4, s[0:1]        |                              | s4=-1
            s_flbit_i32 s4, s0                | s0=0xffff3333                | s4=16
            s_flbit_i32 s4, s0                | s0=-1                        | s4=-1
            s_flbit_i32_i64 s4, s[0:1]        | s[0:1]=-3                    | s4=62
            s_sext_i32_i8 s4, s0              | s0=0x180                     | s4=-128
            s_sext_i32_i16 s4, s0             | s0=0x17fff                   | s4=0x7fff
            s_bitset0_b32 s4, s0              | s4=-1 s0=33                  | s4=-3
            s_bitset1_b64 s[4:5], s0          | s4=1 s0=33                   | s4=1 s5=2
            """)
    void bits(String code, String inputs, String outputs) {
        Snippet.on("gfx942", code).check(inputs, outputs);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            s_cmp_lt_i32 s0, s1                   | s0=-1                    | scc=1
            s_cmp_lt_u32 s0, s1                   | s0=-1 scc=1              | scc=0
            s_cmp_ge_u32 s0, s1                   | s0=4 s1=4                | scc=1
            s_cmp_lg_u64 s[0:1], 0                | s1=1                     | scc=1
            s_cmpk_eq_i32 s0, 0xffff              | s0=-1                    | scc=1
            s_cmpk_eq_u32 s0, 0xffff              | s0=0xffff                | scc=1
            s_bitcmp1_b64 s[0:1], s2              | s1=2 s2=33               | scc=1
            s_bitcmp0_b32 s0, s2                  | s0=2 s2=33 scc=1         | scc=0
            s_cselect_b64 s[4:5], -1, s[0:1]      | scc=1                    | s[4:5]=-1
            s_cmov_b32 s4, 7                      | s4=3                     | s4=3
            s_cmovk_i32 s4, 0xffff                | s4=3 scc=1               | s4=-1
            s_mov_b32 s4, src_scc                 | scc=1                    | s4=1
            s_mov_b32 s4, src_vccz                | vcc=0x1_00000000 s4=9    | s4=0
            s_mov_b32 s4, src_execz               | exec=0                   | s4=1
            s_mov_b32 exec_hi, 5                  |                          | exec=0x5_ffffffff
            s_and_saveexec_b64 s[0:1], s[0:1]     | s0=12 exec=10            | s[0:1]=10 exec=8 scc=1
            s_andn2_saveexec_b64 s[4:5], s[0:1]   | s0=12 exec=10            | s[4:5]=10 exec=4
            s_andn1_saveexec_b64 s[4:5], s[0:1]   | s0=12 exec=10            | s[4:5]=10 exec=2
            s_orn1_saveexec_b64 s[4:5], s[0:1]    | s0=12 exec=10            | s[4:5]=10 exec=-5
            s_xor_saveexec_b64 s[4:5], s[0:1]     | s0=10 exec=10 scc=1      | exec=0 scc=0
            s_andn1_wrexec_b64 s[4:5], s[0:1]     | s0=12 exec=10            | s[4:5]=2 exec=2 scc=1
            s_andn2_wrexec_b64 s[4:5], s[0:1]     | s0=12 exec=10            | s[4:5]=4 exec=4 scc=1
            """)
    void conditions(String code, String inputs, String outputs) {
        Snippet.on("gfx90a", code).check(inputs, outputs);
    }
}
