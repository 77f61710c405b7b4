package org.shufflekit.runner;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.security.auth.kerberos.KerberosPrincipal;
import javax.security.auth.kerberos.KeyTab;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;
import org.jspecify.annotations.Nullable;
import org.shufflekit.runs.internal.TaskResources;
import picocli.CommandLine.Option;

/** Hadoop's generic options and the Kerberos login: where a job runs, and as whom. */
final class HadoopOptions {
  @Option(
      names = "-D",
      paramLabel = "KEY=VALUE",
      description = "Set a Hadoop or shufflekit setting.")
  Map<String, String> settings = new LinkedHashMap<>();

  @Option(names = "-conf", paramLabel = "FILE", description = "Read settings from an XML file.")
  List<String> settingsFiles = new ArrayList<>();

  @Option(names = "-fs", paramLabel = "URI", description = "The default file system.")
  @Nullable String fileSystem;

  @Option(names = "-files", paramLabel = "FILE,...", description = "Files to send to the tasks.")
  @Nullable String files;

  @Option(names = "-libjars", paramLabel = "JAR,...", description = "Jars to send to the tasks.")
  @Nullable String jars;

  @Option(names = "--principal", paramLabel = "NAME", description = "Log in to Kerberos as NAME.")
  @Nullable String principal;

  @Option(names = "--keytab", paramLabel = "FILE", description = "The keytab for --principal.")
  @Nullable String keytab;

  /** Lays these options over the site's configuration, and logs in. */
  void applyTo(Configuration conf) throws IOException {
    for (String file : settingsFiles) {
      // Hadoop would pass over a missing one, and run the job somewhere else.
      requireReadable("-conf", file);
      conf.addResource(new org.apache.hadoop.fs.Path(Path.of(file).toUri()));
    }
    if (fileSystem != null) {
      FileSystem.setDefaultUri(conf, fileSystem);
    }
    settings.forEach(conf::set);
    if (TaskResources.isLocal(conf)) {
      LocalDefaults.applyFileSystem(conf);
    }
    logIn(conf);
    send(conf, "-files", files);
    send(conf, "-libjars", jars);
    conf.setBoolean("mapreduce.client.genericoptionsparser.used", true);
  }

  private static void send(Configuration conf, String option, @Nullable String paths) {
    if (paths == null) {
      return;
    }
    try {
      ToolRunner.run(conf, new NoTool(), new String[] {option, paths});
    } catch (Exception e) {
      throw new IllegalArgumentException(
          "Invalid " + option + " " + paths + ": " + FailureMessages.of(e), e);
    }
  }

  /** ToolRunner is the way to Hadoop's own handling of an option; there is nothing more to run. */
  private static final class NoTool extends Configured implements Tool {
    @Override
    public int run(String[] arguments) {
      return 0;
    }
  }

  private void logIn(Configuration conf) throws IOException {
    if ((principal == null) != (keytab == null)) {
      throw new IllegalArgumentException("Cannot log in with only one of --principal and --keytab");
    }
    if (keytab != null) {
      requireReadable("--keytab", keytab);
    }
    try {
      UserGroupInformation.setConfiguration(conf);
    } catch (IllegalArgumentException e) {
      throw new RunException("Cannot set up the login (for Kerberos, check krb5.conf)", e);
    }
    if (!UserGroupInformation.isSecurityEnabled()) {
      if (principal != null) {
        throw new IllegalArgumentException(
            "Cannot log in as %s: hadoop.security.authentication is not kerberos; is HADOOP_CONF_DIR set?"
                .formatted(principal));
      }
    } else if (principal != null) {
      try {
        UserGroupInformation.loginUserFromKeytab(principal, keytab);
      } catch (IOException e) {
        String what = "Cannot log in as " + principal + " with keytab " + keytab;
        // The JDK's own words for a missing key are "Unable to obtain password from user".
        boolean hasKey =
            KeyTab.getInstance(new File(keytab)).getKeys(new KerberosPrincipal(principal)).length
                > 0;
        throw hasKey
            ? new RunException(what, e)
            : new RunException(what + ": it has no key for that principal; see klist -k");
      }
    } else {
      requireTicket();
    }
  }

  private static void requireTicket() throws IOException {
    UserGroupInformation user = UserGroupInformation.getCurrentUser();
    boolean proxied = user.getRealUser() != null;
    if (!user.hasKerberosCredentials() && !proxied && user.getTokens().isEmpty()) {
      throw new RunException(
          "Cannot log in: there is no Kerberos ticket. Run kinit, or give --principal and --keytab");
    }
  }

  private static void requireReadable(String option, String file) {
    if (!Files.isRegularFile(Path.of(file)) || !Files.isReadable(Path.of(file))) {
      throw new IllegalArgumentException("Cannot read the " + option + " file " + file);
    }
  }
}
