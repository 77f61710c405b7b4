package org.shufflekit.keys.avro;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.apache.avro.Schema;
import org.apache.avro.generic.GenericData;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;
import org.shufflekit.keys.KeyException;
import org.shufflekit.keys.internal.NamedClasses;

/** A schema and how its data is held in memory: generically, or in a generated class. */
final class DataModel {
  private static final String SCHEMA = ".schema";
  private static final String CLASS = ".class";

  private final Schema schema;
  private final GenericData data;
  private final @Nullable Class<? extends SpecificRecord> generated;

  private DataModel(
      Schema schema, GenericData data, @Nullable Class<? extends SpecificRecord> generated) {
    this.schema = schema;
    this.data = data;
    this.generated = generated;
  }

  static DataModel generic(Schema schema) {
    return new DataModel(schema, GenericData.get(), null);
  }

  static DataModel generated(Class<? extends SpecificRecord> type) {
    SpecificData data = SpecificData.getForClass(type);
    Schema schema = data.getSchema(type);
    GeneratedTypes.trust(schema);
    if (data.getClass(schema) != type) {
      throw new KeyException(
          "Cannot use "
              + type.getName()
              + ": Avro does not find it by the name "
              + schema.getFullName());
    }
    return new DataModel(schema, data, type);
  }

  static DataModel load(Configuration conf, String setting) {
    Class<? extends SpecificRecord> type =
        NamedClasses.find(conf, setting.concat(CLASS), SpecificRecord.class);
    if (type != null) {
      return generated(type);
    }
    byte[] json = Base64.getDecoder().decode(conf.get(setting.concat(SCHEMA), ""));
    return generic(new Schema.Parser().setValidateDefaults(false).parse(new String(json, UTF_8)));
  }

  void store(Configuration conf, String setting) {
    if (generated != null) {
      conf.setClass(setting.concat(CLASS), generated, SpecificRecord.class);
    } else {
      conf.unset(setting.concat(CLASS));
      // Base64, so that Hadoop expands nothing in the schema's defaults and documentation.
      conf.set(
          setting.concat(SCHEMA),
          Base64.getEncoder().encodeToString(schema.toString().getBytes(UTF_8)));
    }
  }

  Schema schema() {
    return schema;
  }

  GenericData data() {
    return data;
  }
}
