package org.shufflekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.avro.LogicalTypes;
import org.apache.avro.Schema;
import org.apache.avro.SchemaBuilder;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumReader;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.avro.generic.GenericRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AvroTablesTest {
  private static final Schema SIZE = SchemaBuilder.enumeration("Size").symbols("S", "M", "L");
  private static final Schema ITEM =
      SchemaBuilder.record("Item")
          .fields()
          .requiredInt("id")
          .name("size")
          .type(SIZE)
          .noDefault()
          .optionalFloat("kg")
          .name("tags")
          .type(Schema.createArray(Schema.create(Schema.Type.STRING)))
          .noDefault()
          .endRecord();
  private static final Schema SALE =
      SchemaBuilder.record("Sale").fields().optionalLong("id").requiredString("size").endRecord();

  private final GenericRecord large = item(10, "L", 0.1f, "a");
  private final GenericRecord small = item(9, "S", null);
  private final GenericRecord medium = item(11, "M", 2.5f, "b", "c");
  private TableFolder files;

  @BeforeEach
  void writeTables(@TempDir Path folder) throws IOException {
    files = new TableFolder(folder);
    write("items.avro", "null", large, small, medium);
    write("sales.avro", "null", record(SALE, 10L, ""), record(SALE, 1L << 40, "M"));
  }

  @Test
  void sortKeepsTheSchemaAndOrdersAnEnumByPosition() throws IOException {
    Path out = files.writes("sort --by size @items.avro", "out");

    assertThat(read(out.resolve("part-r-00000.avro"))).containsExactly(small, medium, large);
    assertThat(files.prints("sort --by id --limit 2 @out"))
        .containsExactly("id,size,kg,tags", "9,S,,[]", "10,L,0.1,\"[\"\"a\"\"]\"");
  }

  @Test
  void binsHoldWholeRecords() throws IOException {
    Path out = files.writes("bin --by size,kg @items.avro", "out");

    assertThat(read(out.resolve("size=L/kg=0.1/part-m-00000.avro"))).containsExactly(large);
  }

  @Test
  void aggregateWritesTypedAvro() throws IOException {
    Path out =
        files.writes("aggregate --compute count,min(kg),max(size),distinct(tags) @items.avro", "o");

    assertThat(json(out))
        .containsExactly("{'count': 3, 'min_kg': 0.1, 'max_size': 'L', 'distinct_tags': 3}");
  }

  @Test
  void everyCodecIsRead() throws IOException {
    for (String codec : List.of("deflate", "snappy", "zstandard", "bzip2", "xz")) {
      write("items-" + codec + ".avro", codec, large, small);
    }

    assertThat(files.prints("aggregate --group-by size --compute sum(id) @items-*.avro"))
        .containsExactly("size,sum(id)", "S,45", "L,50");
  }

  @Test
  void typesThatTextLacksAreGroupedAndCompared() throws IOException {
    Schema number = Schema.create(Schema.Type.LONG);
    List<Schema> types =
        List.of(
            LogicalTypes.uuid().addToSchema(Schema.create(Schema.Type.STRING)),
            Schema.create(Schema.Type.BYTES),
            LogicalTypes.timeMicros().addToSchema(Schema.create(number.getType())),
            LogicalTypes.localTimestampMillis().addToSchema(Schema.create(number.getType())),
            LogicalTypes.timestampNanos().addToSchema(Schema.create(number.getType())));
    SchemaBuilder.FieldAssembler<Schema> fields = SchemaBuilder.record("Rare").fields();
    types.forEach(type -> fields.name("c" + types.indexOf(type)).type(type).noDefault());
    String id = "123e4567-e89b-12d3-a456-426614174000";
    ByteBuffer bytes = ByteBuffer.wrap(new byte[] {-1, 2});
    write("rare.avro", "null", record(fields.endRecord(), id, bytes, 1L, 1L, 1L));
    String cells =
        id + ",ff02,00:00:00.000001,1970-01-01 00:00:00.001,1970-01-01 00:00:00.000000001";

    files.writes(
        "aggregate --group-by 1,2,3,4,5 --compute min(1),min(2),max(3),max(4),max(5) @rare.avro",
        "out");

    assertThat(files.prints("sort --by 1 @out")).last().isEqualTo(cells + "," + cells);
  }

  @Test
  void anInnerJoinKeepsEachFieldsSchema() throws IOException {
    Path out = files.writes("join --on id @items.avro @sales.avro", "out");

    assertThat(json(out))
        .containsExactly("{'id': 10, 'size': 'L', 'kg': 0.1, 'tags': ['a'], 'size_right': ''}");
    assertThat(read(out.resolve("part-r-00000.avro")).get(0).getSchema().getFields())
        .extracting(Schema.Field::schema)
        .startsWith(ITEM.getFields().stream().map(Schema.Field::schema).toArray(Schema[]::new));
  }

  @Test
  void aFullJoinWidensAKeyThatTheRightSideFills() throws IOException {
    assertThat(json(files.writes("join --on id --type full @items.avro @sales.avro", "out")))
        .containsExactly(
            "{'id': 9, 'size': 'S', 'kg': null, 'tags': [], 'size_right': null}",
            "{'id': 10, 'size': 'L', 'kg': 0.1, 'tags': ['a'], 'size_right': ''}",
            "{'id': 11, 'size': 'M', 'kg': 2.5, 'tags': ['b', 'c'], 'size_right': null}",
            "{'id': 1099511627776, 'size': null, 'kg': null, 'tags': null, 'size_right': 'M'}");
  }

  @Test
  void textJoinsAvroUnderTheAvroType() throws IOException {
    files.write("notes", "id;my note\n010;ok\n7;\n");

    assertThat(json(files.writes("join --on id --type right @sales.avro @notes", "out")))
        .containsExactly(
            "{'id': 7, 'size': null, 'my_note': null}", "{'id': 10, 'size': '', 'my_note': 'ok'}");
    assertThat(files.prints("join --on id @notes @items.avro"))
        .containsExactly("id;my note;size;kg;tags", "010;ok;L;0.1;\"[\"\"a\"\"]\"");
  }

  @Test
  void textBecomesAvroStrings() throws IOException {
    files.write("t", "k,v\n10,\n9,\"a,b\"\n");

    assertThat(json(files.writes("sort --by k --format avro @t", "out")))
        .containsExactly("{'k': '9', 'v': 'a,b'}", "{'k': '10', 'v': null}");
  }

  @Test
  void whatWouldLoseDataIsRefused() throws IOException {
    Schema otherSize = SchemaBuilder.enumeration("Size").symbols("L", "XL");
    Schema other =
        SchemaBuilder.record("Item")
            .fields()
            .requiredInt("id")
            .name("fit")
            .type(otherSize)
            .noDefault()
            .endRecord();
    write("other.avro", "null", record(other, 10, new GenericData.EnumSymbol(otherSize, "L")));
    Schema narrow = SchemaBuilder.record("Item").fields().requiredInt("id").endRecord();
    write("narrow.avro", "null", record(narrow, 1));

    files.assertRefused(2, "join --on id @items.avro @other.avro", "column fit");
    files.assertRefused(2, "join --on id=size @items.avro @sales.avro", "int", "string");
    files.assertRefused(1, "sort --by id @narrow.avro @items.avro", "items.avro", "first file");
  }

  private static GenericRecord item(int id, String size, Float kg, String... tags) {
    return record(ITEM, id, new GenericData.EnumSymbol(SIZE, size), kg, Arrays.asList(tags));
  }

  private static GenericRecord record(Schema schema, Object... values) {
    GenericRecord record = new GenericData.Record(schema);
    for (int i = 0; i < values.length; i++) {
      record.put(i, values[i]);
    }
    return record;
  }

  private void write(String name, String codec, GenericRecord... records) throws IOException {
    try (var writer = new DataFileWriter<>(new GenericDatumWriter<GenericRecord>())) {
      writer.setCodec(CodecFactory.fromString(codec));
      writer.create(records[0].getSchema(), files.folder().resolve(name).toFile());
      for (GenericRecord record : records) {
        writer.append(record);
      }
    }
  }

  private static List<GenericRecord> read(Path file) throws IOException {
    List<GenericRecord> records = new ArrayList<>();
    try (var reader =
        new DataFileReader<>(file.toFile(), new GenericDatumReader<GenericRecord>())) {
      reader.forEach(records::add);
    }
    return records;
  }

  private static List<String> json(Path output) throws IOException {
    return read(output.resolve("part-r-00000.avro")).stream()
        .map(record -> record.toString().replace('"', '\''))
        .toList();
  }
}
