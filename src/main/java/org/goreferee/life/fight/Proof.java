package org.goreferee.life.fight;

/**
 * What one search found.
 *
 * @param work the positions that it looked at
 * @param size the positions in the proof; a small proof is an easy one for a player, too
 * @param effort the proof numbers of the start, as the search left them
 */
public record Proof(Answer answer, int work, int size, Effort effort) {}
