package wavesim.gcn.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wavesim.gcn.encoding.Operand.Bank;
import wavesim.gcn.encoding.Operand.Register;

class DecoderTest {
    private static final MachineCode GFX906 = MachineCode.of("gfx906");
    private static final MachineCode GFX950 = MachineCode.of("gfx950");

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            gfx906; v_addc_co_u32_e32 v0, vcc, v1, v2, vcc; DST=v0 CARRY_OUT=vcc SRC0=v1 SRC1=v2 SRC2=vcc
            gfx906; v_cmp_lt_f32 v1, v2; DST=vcc SRC0=v1 SRC1=v2
            gfx906; v_fmac_f32_e64 v0, s1, v2; DST=v0 SRC0=s1 SRC1=v2 SRC2=v0
            gfx906; v_madmk_f32 v0, v1, 0x1234, v2; DST=v0 SRC0=v1 SRC1=1234 SRC2=v2
            gfx906; s_addk_i32 s3, 1; DST=s3 SRC0=s3
            gfx906; s_atomic_cmpswap s[4:5], s[0:1], s2 glc; DST=s4 DATA=s[4:5] BASE=s[0:1] SOFFSET=s2
            gfx906; buffer_load_dwordx4 v[2:6], off, s[4:7], 0 tfe; DST=v[2:5] BASE=s[4:7] SOFFSET=0 STATUS=v6
            gfx906; buffer_atomic_cmpswap v[2:3], v[0:1], s[4:7], s1 idxen offen glc; DST=v2 ADDR=v[0:1] DATA=v[2:3] BASE=s[4:7] SOFFSET=s1
            gfx906; buffer_atomic_add v2, off, s[4:7], s1; DATA=v2 BASE=s[4:7] SOFFSET=s1
            gfx906; buffer_load_dword v1, s[4:7], s1 offen lds; ADDR=v1 BASE=s[4:7] SOFFSET=s1
            gfx906; ds_cmpst_rtn_b32 v0, v1, v2, v3; DST=v0 ADDR=v1 DATA=v2 DATA1=v3
            gfx950; global_store_dword v1, a2, s[2:3]; ADDR=v1 DATA=a2 BASE=s[2:3]
            gfx950; scratch_load_dword v1, off, off; DST=v1
            gfx950; v_smfmac_f32_16x16x32_f16 a[0:3], v[0:1], a[4:7], v9; DST=a[0:3] SRC0=v[0:1] SRC1=a[4:7] SRC2=a[0:3] INDEX=v9
            """)
    void operandsHaveTheirRoles(String processor, String text, String expected) throws InvalidInstructionException {
        MachineInstruction instruction = MachineCode.of(processor).decode(text);
        assertThat(Arrays.stream(Role.values())
                        .filter(instruction::has)
                        .map(role -> role + "=" + describe(instruction.operand(role))))
                .containsExactly(expected.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            v_mov_b32 v0, -16; fffffff0
            v_mov_b64 v[0:1], -16; fffffffffffffff0
            v_sqrt_f32 v0, 0.15915494; 3e22f983
            v_sqrt_f64 v[0:1], 0.15915494309189532; 3fc45f306dc9c882
            v_sqrt_f16 v0, 0.15915494; 3118
            v_cvt_f32_bf16 v0, -4.0; c080
            v_pk_add_f16 v0, 1.0, v1; 3c00
            v_fma_mix_f32 v0, 1.0, v1, v2; 3f800000
            v_fma_mix_f32 v0, 1.0, v1, v2 op_sel_hi:[1,0,0]; 3c00
            v_sqrt_f64 v[0:1], 3.0; 4008000000000000
            s_lshr_b64 s[0:1], 0x80000000, 1; 80000000
            s_ashr_i64 s[0:1], 0x80000000, 1; ffffffff80000000
            """)
    void constantsAreExpandedByType(String text, String bits) throws InvalidInstructionException {
        assertThat(describe(GFX950.decode(text).operand(Role.SRC0))).isEqualTo(bits);
    }

    @Test
    void modifiersDoNotDependOnWhereTheyAreStored() throws InvalidInstructionException {
        for (String text : List.of(
                "v_add_f32_e64 v0, -v1, |v2|",
                "v_add_f32_sdwa v0, -v1, |v2|",
                "v_add_f32_dpp v0, -v1, |v2| row_shl:1",
                "v_fma_mix_f32 v0, -v1, |v2|, v3")) {
            assertThat(GFX950.decode(text).get(Modifier.NEG)).as(text).isEqualTo(0b01);
            assertThat(GFX950.decode(text).get(Modifier.ABS)).as(text).isEqualTo(0b10);
        }
        assertThat(GFX950.decode("v_add_i16 v0, v1, v2 op_sel:[0,0,1]").get(Modifier.OP_SEL))
                .isEqualTo(0b1000);
        assertThat(GFX950.decode("v_dot2_f32_f16 v0, v1, v2, v3").get(Modifier.OP_SEL_HI))
                .isEqualTo(0b111);
        assertThat(GFX950.decode("global_load_dword v0, v[0:1], off offset:-8").get(Modifier.OFFSET))
                .isEqualTo(-8);
    }

    @Test
    void anOperationHasOneNameOnAllProcessors() throws InvalidInstructionException {
        assertThat(MachineCode.of("gfx90a")
                        .decode("v_mfma_f32_4x4x4bf16_1k a[0:3], v[0:1], v[2:3], 0")
                        .opcode()
                        .name())
                .isEqualTo("v_mfma_f32_4x4x4_16b_bf16");
        for (MachineInstruction load : List.of(
                GFX906.decode("global_load_dword v[0:1], off lds"),
                GFX950.decode("global_load_lds_dword v[0:1], off"))) {
            assertThat(load.opcode().name()).isEqualTo("global_load_dword");
            assertThat(load.is(Modifier.LDS)).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            be8000ff; ends in the middle
            d1010000; ends in the middle
            d3c20000 040a0300; gfx906 has no VOP3P opcode 66
            d1130100 00020501; v_and_b32: bit 8 is set
            d1010000 00000401; constant bus
            7e0002fa ff010001; reserved value
            ffffffff; no instruction of gfx906
            """)
    void refusesWithTheCause(String dwords, String cause) {
        assertThatThrownBy(() -> GFX906.decode(MachineCode.bytes(dwords)))
                .isInstanceOf(InvalidInstructionException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void theBitOfTfeSelectsAgprsWhereThereIsNoTfe() throws InvalidInstructionException {
        byte[] load = GFX906.assemble("buffer_load_dword v[2:3], off, s[4:7], 0 tfe");
        assertThat(GFX950.decode(load).operand(Role.DST)).isEqualTo(new Register(Bank.AGPR, 2, 1));
    }

    private static String describe(Operand operand) {
        return operand instanceof Register register
                ? Registers.name(register)
                : Long.toHexString(((Operand.Constant) operand).bits());
    }
}
