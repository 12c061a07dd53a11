package org.goreferee.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** A bare connection to the service under test, for what HTTP clients refuse to send. */
final class Wire implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 60_000;

    record Answer(int status, Map<String, String> headers, String body) {
        JsonNode json() {
            return Api.parse(Api.utf8(body));
        }

        JsonNode problem() {
            assertThat(headers).as(body).containsEntry("content-type", "application/problem+json");
            return json();
        }
    }

    private final Socket socket;
    private final InputStream in;

    Wire() throws IOException {
        this(RestAssured.port);
    }

    Wire(int port) throws IOException {
        socket = new Socket("localhost", port);
        socket.setSoTimeout(PATIENCE_MILLIS);
        in = new BufferedInputStream(socket.getInputStream());
    }

    static Answer post(String target, String body, String... headers) throws IOException {
        try (Wire wire = new Wire()) {
            return wire.head(target, body.length(), headers).send(body).answer();
        }
    }

    /** Sends a request without a body, from its request line and headers. */
    static Answer ask(String... lines) throws IOException {
        try (Wire wire = new Wire()) {
            return wire.send(String.join("\r\n", lines) + "\r\n\r\n").answer();
        }
    }

    /** Begins a POST. A negative length announces chunks. */
    Wire head(String target, long length, String... headers) throws IOException {
        StringBuilder head = new StringBuilder("POST " + target + " HTTP/1.1\r\nHost: localhost\r\n");
        head.append(length < 0 ? "Transfer-Encoding: chunked" : "Content-Length: " + length)
                .append("\r\n");
        for (String header : headers) {
            head.append(header).append("\r\n");
        }
        return send(head + "\r\n");
    }

    Wire chunk(String text) throws IOException {
        return send(Integer.toHexString(text.length()) + "\r\n" + text + "\r\n");
    }

    Wire send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(StandardCharsets.ISO_8859_1));
        return this;
    }

    boolean hasAnswer() throws IOException {
        return in.available() > 0;
    }

    boolean awaitClose() throws IOException {
        return in.read() < 0;
    }

    /** Reads the first line of the reply, and no more. */
    int status() throws IOException {
        return Integer.parseInt(line().split(" ")[1]);
    }

    /** Reads the status, the headers and, where it has a length, the body. */
    Answer answer() throws IOException {
        int status = status();
        Map<String, String> headers = headers();
        byte[] body = in.readNBytes(Integer.parseInt(headers.getOrDefault("content-length", "0")));
        return new Answer(status, headers, new String(body, StandardCharsets.UTF_8));
    }

    /** Reads the headers that follow the status. The lines of a repeated one are joined. */
    Map<String, String> headers() throws IOException {
        Map<String, String> headers = new HashMap<>();
        for (String line = line(); !line.isEmpty(); line = line()) {
            String[] header = line.split(":", 2);
            headers.merge(header[0].toLowerCase(Locale.ROOT), header[1].strip(), (one, next) -> one + ", " + next);
        }
        return headers;
    }

    String line() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next != '\n'; next = in.read()) {
            if (next < 0) {
                throw new IOException("Closed after: " + line);
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
