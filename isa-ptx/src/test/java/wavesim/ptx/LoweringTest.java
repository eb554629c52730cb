package wavesim.ptx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wavesim.diag.Finding;
import wavesim.diag.Site;
import wavesim.ir.Node;
import wavesim.ir.Op;
import wavesim.ir.Register;

/** What the passes must achieve for code to run fast, and must not hide from the checks. */
class LoweringTest {
    private static Stream<Op> operations(String body) {
        return Lowered.blocksOf(Kernels.module("", body)).stream()
                .flatMap(block -> block.nodes().stream())
                .map(Node::op);
    }

    private static List<Register> vectorWrites(String body) {
        return operations(body)
                .filter(Op.Write.class::isInstance)
                .map(op -> ((Op.Write) op).register())
                .filter(Register::varying)
                .toList();
    }

    @Test
    void hundredsOfRegistersShareAFewSlots() {
        String chain = IntStream.range(0, 500)
                .mapToObj(i -> "mul.lo.u32 x%d, x%d, t; bar.sync 0;".formatted(i + 1, i))
                .collect(Collectors.joining());
        assertThat(Set.copyOf(vectorWrites(".reg .b32 x<501>; mov.b32 x0, t;" + chain + "mov.b32 v, x500;")))
                .hasSizeLessThan(8);
    }

    @Test
    void valuesThatDieInTheirBlockAreNeverWritten() {
        assertThat(vectorWrites("mul.lo.u32 r0, t, t; add.u32 v, r0, 1;")).isEmpty();
    }

    @Test
    void aLoopCounterStaysScalarAcrossDivergenceThatABarrierEnds() {
        String loop = """
                mov.b32 v, 0; setp.lt.u32 p0, t, 5;
                LOOP: @p0 bra SKIP; st.global.b32 [mine], v;
                SKIP: %s add.u32 v, v, 1; setp.lt.u32 p1, v, 9; @p1 bra LOOP;
                """;
        List<Register> addressAndGuard = vectorWrites(loop.formatted("bar.sync 0;"));
        assertThat(addressAndGuard).hasSize(3);
        assertThat(vectorWrites(loop.formatted(""))).hasSize(addressAndGuard.size() + 2);
    }

    @Test
    void onlyTheFirstShuffleAfterDivergenceWaits() {
        String shuffles = "mov.b32 r0, -1;" + "shfl.sync.bfly.b32 v, v, 1, 31, r0;".repeat(5);
        assertThat(operations("mov.b32 v, t;" + shuffles)).noneMatch(Op.Converge.class::isInstance);
        assertThat(operations("mov.b32 v, t; setp.lt.u32 p0, t, 5; @p0 bra L; add.u32 v, v, 1; L:" + shuffles))
                .filteredOn(Op.Converge.class::isInstance)
                .hasSize(1);
    }

    @Test
    void aRegisterThatOnePathNeverWritesIsUndefinedThere() {
        String body = """
                mul.lo.u32 r0, t, 3; bar.sync 0;
                setp.lt.u32 p0, r0, 9; @p0 bra SKIP; mov.b32 v, 1;
                SKIP: .loc 1 42 3""";
        assertThat(Kernels.run(Kernels.module(".file 1 \"k.cu\"", body), 32, 32)
                        .report()
                        .findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.kind()).isEqualTo(Finding.Kind.UNDEFINED_VALUE);
                    assertThat(finding.site())
                            .isEqualTo(new Site("test.ptx", 9, 1, -1, "st.global.b32 [mine], v", "k.cu:42"));
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mov.b32 v, 1; st.global.v2.b32 [base], {v, r1};",
                ".reg .b16 h<2>; mov.b16 h0, 1; mov.b32 v, {h0, h1};",
                "prmt.b32 v, t, r1, 0x3340;",
                ".param .align 4 .b8 padded[8]; call (padded), make; ld.param.b32 r0, [padded]; ld.param.b32 r1, [padded + 4]; or.b32 v, r0, r1;"
            })
    void paddingIsNoFinding(String body) {
        String make = ".func (.param .align 4 .b8 s[8]) make { st.param.b8 [s], 1; }";
        assertThat(Kernels.run(Kernels.module(make, body), 1, 2).report().findings())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mov.b32 v, r1;", "mov.b32 v, 1; st.global.v2.b32 [base], {v, r1}; mov.b32 r1, 2;"})
    void otherUnwrittenRegistersAre(String body) {
        assertThat(Kernels.run(Kernels.module("", body), 1, 2).report().findings())
                .extracting(Finding::kind)
                .containsExactly(Finding.Kind.UNDEFINED_VALUE);
    }

    @Test
    void theReportNamesApproximations() {
        String body = "ex2.approx.ftz.f32 v, t; sqrt.rn.f32 v, v;";
        assertThat(Kernels.run(Kernels.module("", body), 1, 1).report().approximated())
                .containsExactly("ex2.approx.ftz.f32");
    }
}
