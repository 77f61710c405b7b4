<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.shufflekit</groupId>
    <artifactId>shufflekit-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>shufflekit-tables</artifactId>
  <description>CSV, TSV and Avro tables, for jobs whose user chooses the columns.</description>

  <dependencies>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-keys</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-outputs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-outputs-avro</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-inputs</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-inputs-avro</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-shuffle</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.avro</groupId>
      <artifactId>avro</artifactId>
    </dependency>
  </dependencies>
</project>
