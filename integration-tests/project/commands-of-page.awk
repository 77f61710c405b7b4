# Turns a Markdown page into the shell script that its reader would type. docs/building.md has the rules.
# What the commands print goes to the file $LOG.

function quoted(text) {
  gsub(/'/, "'\"'\"'", text)
  return "'" text "'"
}

# These need a cluster, or are run by another step of CI, or take too long.
function cannot_run(command) {
  return command ~ /(^|[ (])(hadoop|hdfs|yarn|mapred|kinit) |HADOOP_CONF_DIR|--keytab|hdfs:\/\// ||
    command ~ /mvn .*verify|\.ci\/|benchmarks\/|integration-tests\//
}

BEGIN { print "exec 3>&1 >\"$LOG\" 2>&1" }

/^```/ {
  if (kind == "file") print "END_OF_FILE"
  if (kind != "") kind = ""
  else if ($2 ~ /^file=/) { kind = "file"; print "cat >" quoted(substr($2, 6)) " <<'END_OF_FILE'" }
  else if ($1 ~ /^```(sh|bash|shell)$/) { kind = "commands"; print "exec >\"$LOG\" 2>&1" }
  else kind = ($2 == "printed" ? "printed" : "other")
  next
}

kind == "file" { print }

kind == "printed" { print "grep -qF -- " quoted($0) " \"$LOG\" || { echo not printed: " quoted($0) "; exit 1; }" }

kind == "commands" {
  command = command $0
  if (sub(/\\$/, "", command)) next
  print (cannot_run(command) ? "echo SKIPPED: " quoted(command) " >&3" : command)
  command = ""
}
