/** A position and its marks, drawn as SVG or as plain text. */
@NullMarked
package org.goreferee.diagram;

import org.jspecify.annotations.NullMarked;
