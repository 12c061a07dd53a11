package org.goreferee.api.problem;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedChannelException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import org.goreferee.RefereeException.InvalidOption;
import org.goreferee.RefereeException.LimitExceeded;
import org.goreferee.RefereeException.LimitExceeded.Limit;
import org.goreferee.api.problem.Problem.FieldError;
import org.jboss.logging.Logger;

/** Thrown anywhere in a route to answer with a problem. Also the one place where failures get their status. */
public final class ProblemException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = Logger.getLogger(ProblemException.class);

    private final transient Problem problem;

    private ProblemException(Problem problem) {
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public static ProblemException of(ProblemCode code, String detail) {
        return new ProblemException(Problem.of(code, detail, List.of()));
    }

    public static ProblemException of(Throwable failure) {
        if (failure instanceof ProblemException refusal) {
            return refusal;
        }
        if (failure instanceof InvalidOption option) {
            return invalid("/" + option.option().replace('.', '/'), option.advice());
        }
        if (failure instanceof LimitExceeded exceeded) {
            Problem problem = Problem.of(ProblemCode.LIMIT_EXCEEDED, String.valueOf(exceeded.getMessage()), List.of());
            return new ProblemException(problem.naming(exceeded.limit().id(), exceeded.maximum()));
        }
        if (failure instanceof CancellationException
                || failure instanceof InterruptedIOException
                || failure instanceof ClosedChannelException) {
            return busy("The job was stopped.");
        }
        boolean wrapper = failure instanceof IOException
                || failure instanceof UncheckedIOException
                || failure instanceof CompletionException;
        if (wrapper && failure.getCause() != null) {
            return of(failure.getCause());
        }
        LOG.error("A request failed", failure);
        return failure instanceof IOException || failure instanceof OutOfMemoryError
                ? busy("The service has run out of memory or temporary space.")
                : of(ProblemCode.INTERNAL_ERROR, "This is a fault in the service, and it has been logged.");
    }

    public static ProblemException invalid(String pointer, String message) {
        return invalid(List.of(new FieldError(pointer, message)));
    }

    public static ProblemException invalid(List<FieldError> errors) {
        String detail = errors.get(0).message() + (errors.size() > 1 ? " See errors for more." : "");
        return new ProblemException(Problem.of(ProblemCode.INVALID_REQUEST, detail, errors));
    }

    public static ProblemException malformed(String detail) {
        return of(ProblemCode.MALFORMED_REQUEST, detail);
    }

    public static ProblemException notFound(String detail) {
        return of(ProblemCode.NOT_FOUND, detail);
    }

    public static ProblemException overLimit(Limit limit, long maximum) {
        return of(new LimitExceeded(limit, maximum));
    }

    public static ProblemException busy(String cause) {
        return of(ProblemCode.BUSY, cause + " Try again after the seconds in Retry-After.");
    }

    public static ProblemException timeout(long bytesPerSecond) {
        return of(ProblemCode.TIMEOUT, "The body stopped, or came at under " + bytesPerSecond + " bytes a second.");
    }

    public ProblemException at(int line, int column) {
        return new ProblemException(problem.at(line, column));
    }

    public Problem problem() {
        return problem;
    }
}
