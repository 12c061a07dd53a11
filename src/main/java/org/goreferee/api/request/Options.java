package org.goreferee.api.request;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import org.goreferee.BoardSize;
import org.goreferee.Coordinates;
import org.goreferee.Position.Prisoners;
import org.goreferee.Quarters;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.Variant.Placement;
import org.goreferee.encoding.Encoding;
import org.goreferee.referee.CountChoices;
import org.goreferee.referee.Excerpt;
import org.goreferee.referee.MoveList;
import org.goreferee.referee.ReplayOptions;
import org.goreferee.referee.RuleChoices;
import org.goreferee.referee.ValidateOptions;
import org.goreferee.rules.Switches;
import org.jspecify.annotations.Nullable;

/** Turns the fields of a request into what the referee takes, and refuses those that contradict each other. */
public final class Options {
    private static final BigDecimal FOUR = BigDecimal.valueOf(4);

    private Options() {}

    public static ReplayOptions replay(GameRequest request) {
        return new ReplayOptions(
                rules(request),
                requireNonNullElse(request.coordinates(), Coordinates.GTP),
                request.untilMove(),
                request.onIllegal());
    }

    public static CountChoices score(GameRequest request) {
        return new CountChoices(request.deadStones(), request.removal(), request.teire());
    }

    public static ValidateOptions validate(GameRequest request) {
        return new ValidateOptions(
                request.game(), rules(request), Boolean.TRUE.equals(request.strict()), request.ignored());
    }

    /** Refuses at once the options that could fit no entry of a batch. */
    public static void requireUsable(GameRequest request) {
        rules(request);
        score(request);
        encoding(request);
    }

    public static MoveList moveList(GameRequest request, List<String> moves) {
        String onlySgf = " is for SGF. Leave it out with a move list.";
        refuse("moves", request.sgf(), ": send either sgf or moves, not both.");
        refuse("game", Integer.valueOf(1).equals(request.game()) ? null : request.game(), onlySgf);
        refuse("path", List.of().equals(request.path()) ? null : request.path(), onlySgf);
        refuse("charset", request.charset(), onlySgf);
        GameRequest.SetupStones setup = requireNonNullElse(request.setup(), new GameRequest.SetupStones(null, null));
        GameRequest.StartingPrisoners taken =
                requireNonNullElse(request.prisoners(), new GameRequest.StartingPrisoners(null, null));
        return new MoveList(
                size(request),
                moves,
                requireNonNullElse(request.placement(), Placement.FIXED),
                requireNonNullElse(setup.black(), List.of()),
                requireNonNullElse(setup.white(), List.of()),
                request.firstPlayer(),
                new Prisoners(requireNonNullElse(taken.black(), 0), requireNonNullElse(taken.white(), 0)),
                request.info() == null ? null : request.info().toInfo(size(request)));
    }

    /** Refuses what an SGF file says for itself. */
    public static void requireFitForSgf(GameRequest request) {
        String onlyMoves = " is for a move list. An SGF file says this itself, so leave it out.";
        refuse("size", request.size(), onlyMoves);
        refuse("width", request.width(), onlyMoves);
        refuse("height", request.height(), onlyMoves);
        refuse("placement", request.placement(), onlyMoves);
        refuse("setup", request.setup(), onlyMoves);
        refuse("firstPlayer", request.firstPlayer(), onlyMoves);
        refuse("prisoners", request.prisoners(), onlyMoves);
        refuse("info", request.info(), onlyMoves);
        if (request.sgf() != null) {
            refuse(
                    "charset",
                    request.charset(),
                    " is for SGF sent as bytes. A JSON string is already decoded, so leave it out.");
        }
    }

    /** Null if the encoding is to be detected. */
    public static @Nullable Encoding encoding(GameRequest request) {
        String label = request.charset();
        Encoding encoding = label == null ? null : Encoding.named(label);
        if (label != null && encoding == null) {
            throw new InvalidOption(
                    "charset",
                    "\"" + Excerpt.clipped(label)
                            + "\" is no known charset. Name one such as UTF-8, GBK, Shift_JIS or ISO-8859-1.");
        }
        return encoding;
    }

    private static RuleChoices rules(GameRequest request) {
        RuleChoices choices = new RuleChoices(
                request.variant(),
                request.defaultVariant(),
                new Switches(
                        request.ko(),
                        request.suicide(),
                        request.captureTarget(),
                        request.compensation(),
                        request.tax(),
                        request.button()),
                quarters("komi", request.komi()),
                quarters("defaultKomi", request.defaultKomi()),
                request.handicap());
        if (request.variant() != null) {
            choices.requireFit(request.variant());
        }
        return choices;
    }

    static @Nullable Quarters quarters(String field, @Nullable BigDecimal points) {
        if (points == null) {
            return null;
        }
        BigDecimal count = points.multiply(FOUR).stripTrailingZeros();
        if (count.scale() > 0) {
            throw new InvalidOption(
                    field,
                    field + " must be a multiple of 0.25, such as 6.5, not " + Excerpt.clipped(points.toString())
                            + ".");
        }
        return new Quarters(count.longValueExact());
    }

    private static BoardSize size(GameRequest request) {
        Integer width = request.width();
        Integer height = request.height();
        if (width == null && height == null) {
            return request.size() == null ? BoardSize.STANDARD : BoardSize.square(request.size());
        }
        refuse("size", request.size(), " is for a square board. Give either size, or width and height.");
        if (width == null || height == null) {
            throw new InvalidOption(
                    width == null ? "width" : "height", "width and height go together. Give both, or size alone.");
        }
        return new BoardSize(width, height);
    }

    private static void refuse(String field, @Nullable Object given, String reason) {
        if (given != null) {
            throw new InvalidOption(field, field + reason);
        }
    }
}
