package org.shufflekit.benchmarks.data;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** Generates each dataset once, into a folder that later runs share. */
public record DataCache(Path folder, double scale, long seed) {
  private static final int ROWS_PER_SMALL_FILE = 500;
  private static final int BUFFER = 1 << 16;

  /** The dataset's file or folder, at this cache's scale. */
  public Path get(Dataset unscaled) throws IOException {
    Dataset data = unscaled.times(scale);
    String name = data.scenario() + "-" + data.rows() + "-" + data.keys() + "-" + data.form();
    Path path = folder.resolve(name.toLowerCase(Locale.ROOT) + "-" + seed + data.form().extension);
    if (!Files.exists(path)) {
      Path drafts = Files.createTempDirectory(Files.createDirectories(folder), "draft");
      try {
        write(new Rows(data, seed), data.form(), drafts.resolve("data"));
        Files.move(drafts.resolve("data"), path);
      } finally {
        Folders.delete(drafts);
      }
    }
    return path;
  }

  private static void write(Rows rows, Form form, Path path) throws IOException {
    if (form == Form.SMALL_FILES) {
      Files.createDirectory(path);
      for (int file = 0; rows.hasNext(); file++) {
        Path part = path.resolve(String.format(Locale.ROOT, "%06d.txt", file));
        writeText(rows, ROWS_PER_SMALL_FILE, form, Files.newOutputStream(part));
      }
    } else if (form == Form.AVRO) {
      ActionRecords.write(rows, Files.newOutputStream(path));
    } else {
      OutputStream file = Files.newOutputStream(path);
      writeText(rows, Long.MAX_VALUE, form, form == Form.GZIP ? new QuickGzip(file) : file);
    }
  }

  private static void writeText(Rows rows, long count, Form form, OutputStream file)
      throws IOException {
    try (OutputStream out = new BufferedOutputStream(file, BUFFER)) {
      for (long row = 0; row < count && rows.hasNext(); row++) {
        Line line = rows.next();
        if (form == Form.QUOTED) {
          line.quoteCells();
        }
        line.ascii(form == Form.CRLF ? "\r\n" : "\n");
        out.write(line.bytes, 0, line.length);
      }
    }
  }

  /** As {@code gzip -1}. */
  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, BUFFER);
      def.setLevel(1);
    }
  }
}
