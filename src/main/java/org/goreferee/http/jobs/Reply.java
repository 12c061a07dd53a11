package org.goreferee.http.jobs;

import jakarta.ws.rs.core.StreamingOutput;
import org.goreferee.Language;

/**
 * A job's answer.
 *
 * @param language the one that its messages are in
 * @param body is written on the job's thread. If it throws before anything was sent, the client gets a problem
 */
public record Reply(String mediaType, Language language, StreamingOutput body) {}
