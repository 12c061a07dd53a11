package org.goreferee.rules;

import org.goreferee.naming.Named;

/** Whether a player may take the last liberty of their own chain. A single stone never may. */
public enum Suicide implements Named {
    ALLOWED,
    FORBIDDEN
}
