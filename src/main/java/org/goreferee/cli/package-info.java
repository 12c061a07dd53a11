/** The command line: the batches of the routes, on local files and without a server. */
@NullMarked
package org.goreferee.cli;

import org.jspecify.annotations.NullMarked;
