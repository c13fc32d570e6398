/** Other libraries as strategies, to be timed beside Clew's own. Only {@code bench} sees them. */
@NullMarked
package dev.clew.bench.peers;

import org.jspecify.annotations.NullMarked;
