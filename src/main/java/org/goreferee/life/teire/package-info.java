/** Which points of territory need a defence. {@link org.goreferee.life.teire.TeireFinder} is the way in. */
@NullMarked
package org.goreferee.life.teire;

import org.jspecify.annotations.NullMarked;
