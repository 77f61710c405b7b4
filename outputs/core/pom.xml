<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.shufflekit</groupId>
    <artifactId>shufflekit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>shufflekit-outputs</artifactId>
  <description>Bins and buffered, typed row output.</description>

  <properties>
    <!-- The heap in which 10,000 bins must fit. -->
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
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.5.7-9</version>
    </dependency>
  </dependencies>
</project>
