package org.shufflekit.keys.internal;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.shufflekit.keys.Derivation;
import org.shufflekit.keys.FieldType;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.KeyField;
import org.shufflekit.keys.KeySchema;

/** Keeps a schema in a configuration, as Base64 so that Hadoop expands nothing in its names. */
public final class StoredSchema {
  private static final String SETTING = "shufflekit.key.schema";

  private StoredSchema() {}

  public static void store(KeySchema schema, Configuration conf) {
    ByteSink out = new ByteSink();
    write(schema, out);
    conf.set(SETTING, Base64.getEncoder().encodeToString(Arrays.copyOf(out.bytes(), out.length())));
  }

  public static KeySchema load(Configuration conf) {
    try {
      byte[] bytes = Base64.getDecoder().decode(conf.get(SETTING, ""));
      return read(new ByteSource().wrap(bytes, 0, bytes.length), conf.getClassLoader());
    } catch (ClassCastException | IllegalArgumentException | UncheckedIOException e) {
      throw new KeyException("Cannot load the key schema from " + SETTING + ": " + e, e);
    }
  }

  private static void write(KeySchema schema, ByteSink out) {
    out.writeVarInt(schema.size());
    for (KeyField field : schema.fields()) {
      out.writeUTF(field.name());
      out.writeUTF(field.type().name());
      if (field.type() == FieldType.RECORD) {
        write(field.nested(), out);
      } else if (field.type() == FieldType.ENUM) {
        out.writeVarInt(field.symbols().size());
        for (String symbol : field.symbols()) {
          out.writeUTF(symbol);
        }
      }
      out.writeBoolean(field.descending());
      out.writeBoolean(field.nullable());
      out.writeBoolean(field.nullsFirst());
      Derivation derivation = field.derivation();
      out.writeUTF(derivation == null ? "" : derivation.getClass().getName());
    }
  }

  private static KeySchema read(ByteSource in, ClassLoader loader) {
    KeySchema.Builder builder = KeySchema.builder();
    for (int left = in.readVarInt(); left > 0; left--) {
      String name = in.readUTF();
      FieldType type = FieldType.valueOf(in.readUTF());
      if (type == FieldType.RECORD) {
        builder.record(name, read(in, loader));
      } else if (type == FieldType.ENUM) {
        builder.enumeration(name, readSymbols(in));
      } else {
        builder.field(name, type);
      }
      if (in.readBoolean()) {
        builder.descending();
      }
      if (in.readBoolean()) {
        builder.nullable();
      }
      if (in.readBoolean()) {
        builder.nullsFirst();
      }
      String derivation = in.readUTF();
      if (!derivation.isEmpty()) {
        builder.derivedBy(NamedClasses.load(loader, derivation).asSubclass(Derivation.class));
      }
    }
    return builder.build();
  }

  private static List<String> readSymbols(ByteSource in) {
    List<String> symbols = new ArrayList<>();
    for (int left = in.readVarInt(); left > 0; left--) {
      symbols.add(in.readUTF());
    }
    return symbols;
  }
}
