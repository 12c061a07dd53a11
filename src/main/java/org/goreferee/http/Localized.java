package org.goreferee.http;

import io.vertx.ext.web.RoutingContext;
import org.goreferee.Language;
import org.goreferee.api.Games;
import org.goreferee.api.request.RequestReader;
import org.goreferee.http.head.RequestHead;
import org.jspecify.annotations.Nullable;

/** Replies that hold text in the reader's language. */
final class Localized {

    private Localized() {}

    /** For a route whose only parameter is {@code lang}. */
    static Language choose(Games games, @Nullable String lang, RoutingContext routing) {
        RequestHead head = RequestHead.of(routing);
        RequestReader.requireOnly(head.query(), "lang");
        return games.language(lang, head.acceptLanguage());
    }
}
