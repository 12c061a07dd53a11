package org.goreferee.rules;

/** A variant with the switches that a request may override. {@code captureTarget} is 0 where the game is counted. */
public record Rules(Variant variant, KoRule ko, Suicide suicide, int captureTarget) {}
