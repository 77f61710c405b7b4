package org.shufflekit.keys.avro;

import org.apache.avro.Schema;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.specific.SpecificRecord;
import org.apache.hadoop.mapreduce.Job;

/** Declares that a job's mappers write {@code AvroValue}s, for either shuffle. */
public final class AvroValues {
  private AvroValues() {}

  /** Makes the map output values generic data of a schema, which may be of any type. */
  public static void configure(Job job, Schema schema) {
    configure(job, DataModel.generic(schema));
  }

  /**
   * Makes the map output values records of a generated class. Avro then trusts that class, as it
   * does for {@link AvroKeys}.
   */
  public static void configure(Job job, Class<? extends SpecificRecord> generated) {
    configure(job, DataModel.generated(generated));
  }

  private static void configure(Job job, DataModel model) {
    job.setMapOutputValueClass(AvroValue.class);
    AvroValueSerialization.register(job.getConfiguration(), model);
  }
}
