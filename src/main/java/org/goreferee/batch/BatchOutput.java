package org.goreferee.batch;

import java.io.OutputStream;

/** Where the lines of a batch go, and how they are spelled there. */
public record BatchOutput(LineFormat format, OutputStream stream) {}
