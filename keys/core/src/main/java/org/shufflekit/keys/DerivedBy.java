package org.shufflekit.keys;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Sorts and groups a string component of a record key by a derived value, keeping the original. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface DerivedBy {
  /** The class that derives the value. */
  Class<? extends Derivation> value();
}
