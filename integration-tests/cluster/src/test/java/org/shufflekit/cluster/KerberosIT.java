package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/**
 * The job is map-only: a secured node serves map output only through Hadoop's native library, which
 * Maven Central does not have.
 */
class KerberosIT {
  private static final String DAEMONS = "hadoop/localhost@EXAMPLE.COM";

  private static Kdc kdc;
  private static Cluster cluster;
  private static String input;
  private static Map<String, List<String>> localBins;

  @BeforeAll
  static void startCluster() throws Exception {
    Path folder = Workspace.newFolder(KerberosIT.class);
    kdc = Kdc.start(folder, "hadoop/localhost", "HTTP/localhost", "alice", "bob");
    String krb5Option = "-Djava.security.krb5.conf=" + kdc.krb5Conf();
    Site site =
        new Site(folder)
            .load("kerberos.properties")
            .set("cluster.krb5-option", krb5Option)
            .set("cluster.principal", DAEMONS)
            .set("cluster.keytab", kdc.keytab());
    System.setProperty("java.security.krb5.conf", kdc.krb5Conf().toString());
    UserGroupInformation.setConfiguration(site.forClient());
    UserGroupInformation.loginUserFromKeytab(DAEMONS, kdc.keytab().toString());
    cluster = new Cluster(folder, site, krb5Option).start();

    Path local = Rows.write(folder.resolve("tagged"), 10_000, new Rows()::tagged);
    input = cluster.upload(local);
    localBins = Results.ofLocalRun(folder, "tag-binning", "--all-tags", local).rows();
  }

  @Test
  void aKeytabLogsIn() throws Exception {
    hadoopJar("/tmp/alice")
        .with("--principal", "alice", "--keytab", kdc.keytab())
        .start()
        .succeeds();

    assertWrittenBy("alice");
  }

  @Test
  void aTicketCacheLogsIn() throws Exception {
    Path cache = cluster.folder.resolve("tickets");
    kdc.storeTicket("bob@EXAMPLE.COM", cache);

    cluster
        .launcher()
        .env("KRB5CCNAME", cache)
        .with("tag-binning", "--all-tags", input, "/tmp/bob")
        .start()
        .succeeds();

    assertWrittenBy("bob");
  }

  @Test
  void aFailedLoginSaysWhy() throws Exception {
    Program noTicket = hadoopJar("/tmp/nobody").env("KRB5CCNAME", cluster.folder.resolve("none"));
    Program noKey = hadoopJar("/tmp/nobody").with("--principal", "carol", "--keytab", kdc.keytab());

    assertThat(noTicket.start().fails()).contains("no Kerberos ticket", "kinit");
    assertThat(noKey.start().fails()).contains("Cannot log in as carol", "has no key for");
  }

  private static Program hadoopJar(String output) {
    return cluster.hadoopJar(Workspace.jobJar("tag-binning")).with("--all-tags", input, output);
  }

  private static void assertWrittenBy(String user) throws Exception {
    Results results = cluster.results("/tmp/" + user);
    assertThat(results.rows()).hasSameSizeAs(Rows.TAGS).isEqualTo(localBins);
    assertThat(results.files().values()).allMatch(file -> file.getOwner().equals(user));
  }
}
