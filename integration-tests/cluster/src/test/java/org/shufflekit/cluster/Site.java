package org.shufflekit.cluster;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;

/** A cluster's configuration folder: what {@code HADOOP_CONF_DIR} names. */
final class Site {
  private static final List<String> FILES =
      List.of("core-site", "hdfs-site", "yarn-site", "mapred-site", "capacity-scheduler");

  private final Configuration settings = new Configuration(false);

  Site(Path clusterFolder) throws IOException {
    settings.set("cluster.folder", clusterFolder.toString());
    settings.set("cluster.jars", Workspace.HADOOP_JARS.toString());
    settings.set("cluster.java", Workspace.JOB_JDK.toString());
    load("site.properties");
  }

  Site load(String resource) throws IOException {
    Properties properties = new Properties();
    try (InputStream in = Site.class.getResourceAsStream("/" + resource)) {
      properties.load(in);
    }
    properties.stringPropertyNames().forEach(name -> set(name, properties.getProperty(name)));
    return this;
  }

  Site set(String name, Object value) {
    settings.set(name, value.toString());
    return this;
  }

  /** Each file gets every setting, which saves knowing where each belongs. */
  void writeTo(Path folder) throws IOException {
    // HDFS needs its web pages' folders, which are not in its jar.
    Files.createDirectories(folder.resolve("webapps/hdfs"));
    Files.createDirectories(folder.resolve("webapps/datanode"));
    for (String file : FILES) {
      try (OutputStream out = Files.newOutputStream(folder.resolve(file + ".xml"))) {
        settings.writeXml(out);
      }
    }
    try (InputStream in = Site.class.getResourceAsStream("/log4j.properties")) {
      Files.copy(in, folder.resolve("log4j.properties"));
    }
  }

  Configuration forClient() {
    Configuration conf = new Configuration();
    for (Map.Entry<String, String> setting : settings) {
      conf.set(setting.getKey(), setting.getValue());
    }
    return conf;
  }
}
