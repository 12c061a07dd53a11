/** Moves bytes in and out within bounds of memory, disk, threads and time. It knows no Go. */
@NullMarked
package org.goreferee.http.transport;

import org.jspecify.annotations.NullMarked;
