package org.shufflekit.keys.avro;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericContainer;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.util.ClassSecurityValidator;
import org.apache.avro.util.ClassSecurityValidator.ClassSecurityPredicate;

/** Adds the generated types of a job's own schemas, and nothing else, to those that Avro trusts. */
final class GeneratedTypes implements ClassSecurityPredicate {
  private final ClassSecurityPredicate earlier;
  private final Set<String> names = ConcurrentHashMap.newKeySet();

  private GeneratedTypes(ClassSecurityPredicate earlier) {
    this.earlier = earlier;
  }

  static synchronized void trust(Schema schema) {
    ClassSecurityPredicate global = ClassSecurityValidator.getGlobal();
    GeneratedTypes trusted =
        global instanceof GeneratedTypes ours ? ours : new GeneratedTypes(global);
    for (Schema part : SchemaParts.of(schema)) {
      if (part.getType() == Schema.Type.RECORD
          || part.getType() == Schema.Type.ENUM
          || part.getType() == Schema.Type.FIXED) {
        trusted.names.add(SpecificData.getClassName(part));
      }
    }
    ClassSecurityValidator.setGlobal(trusted);
  }

  @Override
  public boolean isTrusted(Class<?> type) {
    boolean isAvroType = GenericContainer.class.isAssignableFrom(type);
    return (isAvroType && names.contains(type.getName())) || earlier.isTrusted(type);
  }

  @Override
  public void forbiddenClass(String name) {
    earlier.forbiddenClass(name);
  }
}
