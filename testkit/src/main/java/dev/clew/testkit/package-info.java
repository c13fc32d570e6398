/** Contract tests, as JUnit Jupiter base classes, for strategies and puzzle types. */
@NullMarked
package dev.clew.testkit;

import org.jspecify.annotations.NullMarked;
