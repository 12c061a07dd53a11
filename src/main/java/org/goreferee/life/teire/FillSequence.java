package org.goreferee.life.teire;

import java.util.List;

/** The turns that fill a cluster, and Black's lead in territory after them. */
record FillSequence(int lead, List<Turn> turns) {}
