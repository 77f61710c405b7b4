<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.shufflekit</groupId>
    <artifactId>shufflekit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>shufflekit-shuffle</artifactId>
  <description>One call that wires a job, and the block shuffle.</description>

  <properties>
    <!-- The tests of bounded memory prove nothing in a larger heap. -->
    <test.heap>256m</test.heap>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-keys</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-runs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-partitioners</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-combiners</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-outputs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-inputs</artifactId>
    </dependency>
  </dependencies>
</project>
