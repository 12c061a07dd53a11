package org.goreferee.sgf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.goreferee.formats.ServerSamples;
import org.goreferee.record.RecordFile;
import org.goreferee.sgf.syntax.PropertyCursor;
import org.goreferee.sgf.syntax.SyntaxTree;

class ReaderPropertiesTest {

    private static final String[] PIECES =
            ("( ) ; [ ] \\ : \n \r (; ;B[dd] ;W[pp] ;B[] ;W[tt] AB[aa:cc] AW[bb] AE[cc] PL[W]"
                            + " HA[3] HD[2] KM[375] KO[3.75] RE[W+2.25] RE[黑胜] RU[Chinese] AP[foxwq] SZ[9] SZ[0] GM[2] C[ TE[xy] RD[2024]"
                            + " TB[aa] TW[] LB[aa:x] AR[aa:bb] DT[1/2/2024] PB[] PB[x] CA[GBK] GOREFEREE[ko:simple] ORIGINAL[] Black[cc]"
                            + " <br> &#93; > \" é 表 (;GM[1] FG[] BM[] TM[1h]")
                    .split(" ");
    private static final List<String> SAMPLES = CasesTest.names();
    private static final int[] TEXT = "ab [];():\\\n\"'<>&é棋😀BW".codePoints().toArray();

    @Property(tries = 4000, seed = "1", shrinking = ShrinkingMode.OFF)
    void aMutatedFileObeysTheLaws(@ForAll Random random) {
        byte[] file = CasesTest.bytes(SAMPLES.get(random.nextInt(SAMPLES.size())));
        for (int edits = 1 + random.nextInt(6); edits > 0; edits--) {
            file = mutate(file, List.of(PIECES), random);
        }
        ReaderLaws.check(file);
    }

    @Property(tries = 4000, seed = "4", shrinking = ShrinkingMode.OFF)
    void aMutatedFileOfAServerObeysTheLaws(@ForAll Random random) {
        byte[] file = ServerSamples.bytes(ServerSamples.NAMES.get(random.nextInt(ServerSamples.NAMES.size())));
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            file = mutate(file, ServerSamples.PIECES, random);
        }
        ReaderLaws.check(file);
    }

    @Property(tries = 4000, seed = "2", shrinking = ShrinkingMode.OFF)
    void anyRowOfPiecesObeysTheLaws(@ForAll Random random) {
        StringBuilder file = new StringBuilder(random.nextInt(8) == 0 ? "" : "(;");
        for (int pieces = random.nextInt(25); pieces > 0; pieces--) {
            file.append(PIECES[random.nextInt(PIECES.length)]);
        }
        ReaderLaws.check(file.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** No guess of the recovery may fire on a sound file, whatever its comments hold. */
    @Property(tries = 1000, seed = "3", shrinking = ShrinkingMode.OFF)
    void aSoundTreeIsReadAndWrittenExactly(@ForAll Random random) {
        List<String> nodes = new ArrayList<>();
        StringBuilder file = new StringBuilder();
        appendTree(file, nodes, SyntaxTree.NONE, 4, random);
        Checked checked = Checked.of(file.toString());
        assertThat(checked.codes()).as("%s", file).isEmpty();
        assertThat(nodesOf(checked.file())).isEqualTo(nodes);
        assertThat(nodesOf(Checked.of(checked.written()).file())).isEqualTo(nodes);
    }

    private static void appendTree(StringBuilder file, List<String> nodes, int parent, int depth, Random random) {
        file.append('(');
        int last = parent;
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            StringBuilder text = new StringBuilder("x");
            random.ints(random.nextInt(12), 0, TEXT.length).forEach(index -> text.appendCodePoint(TEXT[index]));
            String name = random.nextBoolean() ? "C" : "XYZ";
            file.append(random.nextBoolean() ? ";" : " ;\r\n").append(name);
            file.append('[').append(CleanNode.escape(text.toString())).append(']');
            nodes.add(
                    last + " " + name + " " + text.toString().replace('\n', ' ').strip());
            last = nodes.size() - 1;
        }
        for (int children = depth == 0 ? 0 : random.nextInt(4); children > 0; children--) {
            appendTree(file, nodes, last, depth - 1, random);
        }
        file.append(')');
    }

    private static List<String> nodesOf(RecordFile file) {
        SyntaxTree tree = ((SgfFile) file).tree();
        PropertyCursor cursor = new PropertyCursor(tree);
        List<String> nodes = new ArrayList<>();
        for (int node = 0; node < tree.nodeCount(); node++) {
            for (cursor.open(node); cursor.nextProperty(); ) {
                if (cursor.name().length() != 2) {
                    nodes.add(tree.parent(node) + " " + cursor.name() + " " + cursor.value());
                }
            }
        }
        return nodes;
    }

    private static byte[] mutate(byte[] file, List<String> pieces, Random random) {
        int at = random.nextInt(file.length + 1);
        int resume = Math.min(file.length, at + random.nextInt(4));
        ByteArrayOutputStream mutant = new ByteArrayOutputStream();
        mutant.write(file, 0, at);
        switch (random.nextInt(10)) {
            case 0 -> resume = file.length;
            case 1 -> resume = random.nextInt(file.length + 1);
            case 2, 3 -> mutant.write(random.nextInt(256));
            default ->
                mutant.writeBytes(pieces.get(random.nextInt(pieces.size())).getBytes(StandardCharsets.UTF_8));
        }
        mutant.write(file, resume, file.length - resume);
        return mutant.toByteArray();
    }
}
