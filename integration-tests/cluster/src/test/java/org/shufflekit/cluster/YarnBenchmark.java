package org.shufflekit.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * Gives {@code benchmarks/run blocks-yarn} a cluster of one node. It is no part of the suite, and
 * runs only when named. It fails if the two paths disagree, and never for their speed.
 */
class YarnBenchmark {
  @Test
  void blocksAndStockAgree() throws Exception {
    Path folder = Workspace.newFolder(YarnBenchmark.class);
    // Unlike the tests' tasks, these run long enough to need the optimizing compiler.
    Site site =
        new Site(folder)
            .set("mapreduce.admin.map.child.java.opts", "-showversion")
            .set("mapreduce.admin.reduce.child.java.opts", "-showversion");
    new Cluster(folder, site).start();

    Path results = folder.resolve("results.tsv");
    Program.Running run =
        new Program("benchmarks", folder)
            .with(Workspace.CHECKOUT.resolve("benchmarks/run"), "--results", results, "blocks-yarn")
            .env("HADOOP_CONF_DIR", folder.resolve("conf"))
            .start();

    assertThat(run.process().waitFor()).as(run.out() + run.err()).isZero();
    assertThat(results).content().contains("blocks-yarn");
    System.out.print(run.out());
  }
}
