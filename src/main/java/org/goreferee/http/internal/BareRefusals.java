package org.goreferee.http.internal;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import io.netty.channel.ChannelPromise;
import io.netty.channel.SingleThreadEventLoop;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.util.concurrent.EventExecutor;
import io.quarkus.vertx.http.HttpServerStart;
import io.vertx.core.Vertx;
import io.vertx.core.impl.VertxInternal;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import org.goreferee.api.problem.ProblemCode;
import org.goreferee.api.problem.ProblemException;
import org.goreferee.http.problem.ProblemWriter;
import org.goreferee.http.problem.ProblemWriter.Written;
import org.jspecify.annotations.Nullable;

/**
 * Gives a problem body to the refusals that the server sends before any route runs: a URL that is no URL, an overlong
 * request line or header, broken HTTP. No setting or filter reaches those, so each connection's pipeline gets a handler.
 */
@Singleton
class BareRefusals {
    private static final String VERTX_HANDLER = "handler";

    private final ProblemWriter writer;

    BareRefusals(ProblemWriter writer) {
        this.writer = writer;
    }

    void install(@ObservesAsync HttpServerStart start, Vertx vertx) {
        for (EventExecutor executor : ((VertxInternal) vertx).getAcceptorEventLoopGroup()) {
            if (executor instanceof SingleThreadEventLoop loop) {
                loop.execute(() -> loop.registeredChannelsIterator()
                        .forEachRemaining(server -> server.pipeline().addFirst(new OnAccept())));
            }
        }
    }

    private static @Nullable ProblemException explain(int status) {
        return switch (status) {
            case 400 ->
                ProblemException.malformed(
                        "The request line or a header cannot be decoded. In a URL, escape special characters: a percent sign is %25.");
            case 404 -> ProblemException.notFound("The request's target is no path.");
            case 414 ->
                ProblemException.of(ProblemCode.URL_TOO_LONG, "Send long options such as deadStones in a JSON body.");
            case 431 -> ProblemException.of(ProblemCode.HEADERS_TOO_LARGE, "Send fewer or shorter headers.");
            default -> null;
        };
    }

    private final class OnAccept extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object accepted) {
            if (accepted instanceof Channel connection) {
                connection.pipeline().addFirst(new OnFirstBytes());
            }
            context.fireChannelRead(accepted);
        }
    }

    /** Vert.x has built its pipeline by the time that bytes arrive. */
    private final class OnFirstBytes extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            ChannelPipeline pipeline = context.pipeline();
            if (pipeline.get(VERTX_HANDLER) != null) {
                pipeline.addBefore(VERTX_HANDLER, null, new AddProblem());
                pipeline.remove(this);
            }
            context.fireChannelRead(bytes);
        }
    }

    private final class AddProblem extends ChannelOutboundHandlerAdapter {
        @Override
        public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
            if (message instanceof FullHttpResponse bare
                    && !bare.content().isReadable()
                    && !bare.headers().contains(HttpHeaderNames.CONTENT_TYPE)) {
                ProblemException refusal = explain(bare.status().code());
                if (refusal != null) {
                    Written problem = writer.write(refusal.problem());
                    FullHttpResponse explained = new DefaultFullHttpResponse(
                            bare.protocolVersion(), bare.status(), Unpooled.wrappedBuffer(problem.body()));
                    explained
                            .headers()
                            .set(bare.headers())
                            .setInt(HttpHeaderNames.CONTENT_LENGTH, problem.body().length);
                    problem.headers().forEach(explained.headers()::set);
                    bare.release();
                    context.write(explained, promise);
                    return;
                }
            }
            context.write(message, promise);
        }
    }
}
