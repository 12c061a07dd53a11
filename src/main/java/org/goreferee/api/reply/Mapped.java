package org.goreferee.api.reply;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A view that converts each item only when it is written, so that a long list is never in memory twice. */
final class Mapped<A, B> extends AbstractList<B> implements RandomAccess {
    private final List<A> source;
    private final Function<A, B> convert;

    private Mapped(List<A> source, Function<A, B> convert) {
        this.source = source;
        this.convert = convert;
    }

    static <A, B> List<B> list(List<A> source, Function<A, B> convert) {
        return new Mapped<>(source, convert);
    }

    static <A, B> @Nullable List<B> listOrNull(@Nullable List<A> source, Function<A, B> convert) {
        return source == null ? null : list(source, convert);
    }

    @Override
    public B get(int index) {
        return convert.apply(source.get(index));
    }

    @Override
    public int size() {
        return source.size();
    }
}
