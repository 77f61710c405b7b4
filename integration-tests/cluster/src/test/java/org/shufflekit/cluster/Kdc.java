package org.shufflekit.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.kerby.kerberos.kerb.client.KrbClient;
import org.shufflekit.cluster.Program.Running;

/** A key distribution center in a process of its own, with one keytab for all its principals. */
record Kdc(Path krb5Conf, Path keytab) {
  static Kdc start(Path folder, String... principals) throws Exception {
    Path work = Files.createDirectory(folder.resolve("kdc"));
    Path settings = Files.writeString(work.resolve("kdc.properties"), "transport=TCP\n");
    Kdc kdc = new Kdc(work.resolve("krb5.conf"), work.resolve("all.keytab"));
    Running process =
        new Program("MiniKdc", folder)
            .with(Workspace.OWN_JDK.resolve("bin/java"), Workspace.QUICK_START)
            .with("-cp", Workspace.HADOOP_JARS + "/*", "org.apache.hadoop.minikdc.MiniKdc")
            .with(work, settings, kdc.keytab())
            .with((Object[]) principals)
            .start();
    Await.until(
        "the KDC has made its keytab",
        () -> process.isStillRunning() && process.out().contains("created keytab"));
    return kdc;
  }

  /** Does what {@code kinit} would. */
  void storeTicket(String principal, Path cache) throws Exception {
    KrbClient client = new KrbClient(krb5Conf.getParent().toFile());
    client.init();
    client.storeTicket(client.requestTgt(principal, keytab.toFile()), cache.toFile());
  }
}
