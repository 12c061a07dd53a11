/** What the routes and the command line share: a request goes in and a reply comes out, with no HTTP in either. */
@NullMarked
package org.goreferee.api;

import org.jspecify.annotations.NullMarked;
