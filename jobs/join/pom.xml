<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.shufflekit</groupId>
    <artifactId>shufflekit-jobs</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <!-- In a copy, add your own groupId and version here. -->
  <artifactId>join</artifactId>
  <description>Two tables joined on a key.</description>

  <properties>
    <job.class>org.shufflekit.jobs.join.Join</job.class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-tables</artifactId>
    </dependency>
  </dependencies>
</project>
