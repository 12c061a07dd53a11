package org.goreferee.network;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.goreferee.board.ChainBoard;

/**
 * Judges a whole board: who will own each point, and who leads. All sums are floats in a fixed order, so every machine
 * gives the same bits. src/bench/network/model.py is the same network for training.
 */
public final class Network {
    private static final String RESOURCE = "/life/network-weights.bin";
    private static final int[] DILATIONS = {1, 1, 2, 1, 1, 3, 1, 1};

    /** The second output corrects the lead for what ownership does not show, in this unit. */
    private static final double CORRECTION_UNIT = 1 / 16.0;

    private static final Network SHIPPED = load();

    private final Layer embed;
    private final List<Block> blocks = new ArrayList<>();
    private final Layer head;
    private final Layer out;

    private Network(FloatBuffer weights) {
        embed = new Layer(weights, InputPlanes.PLANES, Block.TRUNK);
        for (int dilation : DILATIONS) {
            blocks.add(new Block(weights, dilation));
        }
        head = new Layer(weights, Block.TRUNK, Block.INNER);
        out = new Layer(weights, Block.INNER, 2);
        if (weights.hasRemaining()) {
            throw new IllegalStateException(RESOURCE + " holds the weights of another network");
        }
    }

    /** It sees the stones and the turn, but no ko ban. Turning the board may change the answer a little. */
    public static Ownership judge(ChainBoard board, int toPlay) {
        Pools pools = new Pools(board);
        float[][] outputs = SHIPPED.run(InputPlanes.of(board, toPlay, pools), new Block.Workspace(board.size(), pools));
        int sign = toPlay == ChainBoard.BLACK ? 1 : -1;
        int[] points = pools.points();
        float[] owners = new float[board.grid().length()];
        double lead = 0;
        for (int place = 0; place < points.length; place++) {
            double owner = StrictMath.tanh(outputs[0][place] / 2);
            owners[points[place]] = (float) (sign * owner);
            lead += owner + CORRECTION_UNIT * outputs[1][place];
        }
        return new Ownership(owners, sign * lead);
    }

    /** The log-odds that the player to move owns each point, and each point's correction to that player's lead. */
    private float[][] run(float[][] inputs, Block.Workspace work) {
        embed.apply(inputs, work.trunk);
        for (Block block : blocks) {
            block.apply(work);
        }
        head.apply(work.trunk, work.narrowed);
        Layer.rectify(work.narrowed, Block.INNER);
        float[][] outputs = new float[2][inputs[0].length];
        out.apply(work.narrowed, outputs);
        return outputs;
    }

    private static Network load() {
        try (InputStream in = Objects.requireNonNull(Network.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return new Network(ByteBuffer.wrap(in.readAllBytes()).asFloatBuffer());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
