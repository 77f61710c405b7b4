/** The user-visits job with an Avro key. */
@NullMarked
package org.shufflekit.jobs.uservisitsavro;

import org.jspecify.annotations.NullMarked;
