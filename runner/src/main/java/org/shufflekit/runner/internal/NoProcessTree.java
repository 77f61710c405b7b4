package org.shufflekit.runner.internal;

import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;

/** Stops local tasks from scanning /proc for CPU and memory figures that no task has to itself. */
public final class NoProcessTree extends ResourceCalculatorProcessTree {
  public NoProcessTree(String root) {
    super(root);
  }

  @Override
  public void updateProcessTree() {}

  @Override
  public String getProcessTreeDump() {
    return "";
  }

  @Override
  public boolean checkPidPgrpidForMatch() {
    return true;
  }
}
