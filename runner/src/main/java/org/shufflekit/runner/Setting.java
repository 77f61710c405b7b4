package org.shufflekit.runner;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Carries a {@link JobCommand}'s option to its tasks, as a setting in the job's configuration. If
 * the option is not given but the setting is, the option takes the setting's value.
 *
 * <p>A list is stored one item to a line, and null is not stored. Read text with {@code
 * Configuration.getRaw}, which unlike {@code get} leaves a user's <code>${...}</code> alone.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Setting {
  /** The name of the setting. */
  String value();
}
