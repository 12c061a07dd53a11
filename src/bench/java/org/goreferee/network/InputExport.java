package org.goreferee.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.goreferee.BoardSize;
import org.goreferee.board.ChainBoard;

/**
 * Turns the labelled positions of src/bench/network/label.py, on standard input, into the examples that train.py reads.
 * So the network learns from the very inputs that it will be given. Labels are turned to the side of the player to move.
 */
public final class InputExport {
    private static final Pattern PROPERTY = Pattern.compile("([A-Z]*)\\[([^]]*)]");

    private ChainBoard board = new ChainBoard(new BoardSize(19, 19));
    private int toPlay = ChainBoard.BLACK;

    /** Black's lead by area without komi, less Black's lead by territory with it. */
    private double areaLessTerritory;

    private InputExport(String sgf) {
        String name = "";
        for (MatchResult property : PROPERTY.matcher(sgf).results().toList()) {
            name = property.group(1).isEmpty() ? name : property.group(1);
            apply(name, property.group(2));
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out, 1 << 16))) {
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                String[] cells = line.split("\t", -1);
                new InputExport(cells[0]).write(Double.parseDouble(cells[1]), cells[2].split(" ", -1), out);
            }
        }
    }

    private void apply(String name, String value) {
        switch (name) {
            case "SZ" -> {
                String[] sides = value.split(":", -1);
                board = new ChainBoard(
                        new BoardSize(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1])));
            }
            case "KM" -> areaLessTerritory += Double.parseDouble(value);
            case "B", "W", "AB", "AW" -> {
                int color = name.endsWith("B") ? ChainBoard.BLACK : ChainBoard.WHITE;
                board.play(board.grid().index(value.charAt(0) - 'a', value.charAt(1) - 'a'), color);
                areaLessTerritory += color == ChainBoard.BLACK ? 1 : -1;
                toPlay = ChainBoard.other(color);
            }
            default -> {}
        }
    }

    private void write(double lead, String[] ownership, DataOutputStream out) throws IOException {
        int sign = toPlay == ChainBoard.BLACK ? 1 : -1;
        out.writeByte(board.size().width());
        out.writeByte(board.size().height());
        out.writeFloat((float) (sign * (lead + areaLessTerritory)));
        byte[] bytes = new byte[ownership.length * (InputPlanes.PLANES + 1)];
        Pools pools = new Pools(board);
        float[][] planes = InputPlanes.of(board, toPlay, pools);
        int next = 0;
        for (int place = 0; place < ownership.length; place++) {
            bytes[next++] = (byte) (sign * Integer.parseInt(ownership[place]));
            for (float[] plane : planes) {
                bytes[next++] = (byte) Math.round(100 * plane[place]);
            }
        }
        out.write(bytes);

        for (int place = 0; place < ownership.length; place++) {
            out.writeShort(pools.chains().firsts()[place]);
            out.writeShort(pools.groups().firsts()[place]);
            out.writeShort(pools.spheres().firsts()[place]);
        }
    }
}
