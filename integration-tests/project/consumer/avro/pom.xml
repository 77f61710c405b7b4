<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>com.example</groupId>
    <artifactId>consumer</artifactId>
    <version>1.0</version>
  </parent>

  <artifactId>avro-job</artifactId>

  <dependencies>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-shuffle</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-keys-avro</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-outputs-avro</artifactId>
    </dependency>
    <dependency>
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
