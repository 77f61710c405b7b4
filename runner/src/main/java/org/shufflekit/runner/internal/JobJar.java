package org.shufflekit.runner.internal;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.Manifest;
import org.apache.hadoop.util.ApplicationClassLoader;

/**
 * The main class of a job jar. {@code hadoop jar} puts Hadoop's own libraries, an old Avro among
 * them, before the jar's; this starts the class named by {@code Job-Class} the other way round.
 */
public final class JobJar {
  /** The system property that names the jar to send to a cluster. */
  public static final String LOCATION = "shufflekit.job.jar";

  private JobJar() {}

  public static void main(String[] arguments) throws Throwable {
    Logging.configure(arguments);
    if (!(JobJar.class.getClassLoader() instanceof URLClassLoader unpacked)) {
      throw new IllegalStateException("Cannot start a job jar except with `hadoop jar`");
    }
    String jobClass = findJobClass(unpacked);
    ClassLoader jarFirst =
        new ApplicationClassLoader(unpacked.getURLs(), unpacked.getParent(), List.of());
    Thread.currentThread().setContextClassLoader(jarFirst);
    try {
      jarFirst
          .loadClass(jobClass)
          .getMethod("main", String[].class)
          .invoke(null, (Object) arguments);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }

  /** Returns the manifest's {@code Job-Class}, and notes where its jar is. */
  private static String findJobClass(URLClassLoader loader) throws IOException, URISyntaxException {
    for (URL manifest : Collections.list(loader.findResources("META-INF/MANIFEST.MF"))) {
      if (manifest.openConnection() instanceof JarURLConnection jar) {
        try (InputStream in = jar.getInputStream()) {
          String jobClass = new Manifest(in).getMainAttributes().getValue("Job-Class");
          if (jobClass != null) {
            System.setProperty(LOCATION, Path.of(jar.getJarFileURL().toURI()).toString());
            return jobClass;
          }
        }
      }
    }
    throw new IOException("Cannot find Job-Class in the job jar's manifest");
  }
}
