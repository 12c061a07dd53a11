package org.goreferee.diagnostic;

import java.util.List;
import org.goreferee.Code;

/** A finding at an offset of a text, before its line, column, game and move are worked out. */
public record Finding(Code code, int offset, List<String> arguments) {}
