<?xml version="1.0" encoding="UTF-8"?>
<configuration>
  <property><name>mapreduce.client.completion.pollinterval</name><value>5</value></property>
  <property><name>mapreduce.client.progressmonitor.pollinterval</name><value>5</value></property>
  <property><name>mapreduce.task.io.sort.mb</name><value>2</value></property>
</configuration>
