<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <!-- A job's parent, so that HeldJob is packaged as a user's job would be. -->
  <parent>
    <groupId>org.shufflekit</groupId>
    <artifactId>shufflekit-jobs</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../jobs</relativePath>
  </parent>

  <artifactId>cluster-tests</artifactId>
  <description>Tests on real HDFS, YARN and KDC processes. Start them with the run script.</description>

  <properties>
    <job.class>org.shufflekit.cluster.HeldJob</job.class>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <cluster.hadoop>${hadoop.version}</cluster.hadoop>
    <!-- The JDK of the client and the containers. -->
    <cluster.java>${java.home}</cluster.java>
  </properties>

  <dependencies>
    <dependency>
      <!-- Has the job jars built first. -->
      <groupId>org.shufflekit</groupId>
      <artifactId>shufflekit-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.kerby</groupId>
      <artifactId>kerb-client</artifactId>
      <version>2.1.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- Each class gets its own namespaces, and whatever it started ends with it. -->
          <jvm>${project.basedir}/isolated/bin/java</jvm>
          <reuseForks>false</reuseForks>
          <environmentVariables>
            <JAVA_HOME>${java.home}</JAVA_HOME>
          </environmentVariables>
          <argLine>-Xmx${test.heap} -XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
          <forkedProcessTimeoutInSeconds>900</forkedProcessTimeoutInSeconds>
          <systemPropertyVariables>
            <cluster.checkout>${maven.multiModuleProjectDirectory}</cluster.checkout>
            <cluster.hadoop>${cluster.hadoop}</cluster.hadoop>
            <cluster.java>${cluster.java}</cluster.java>
            <org.slf4j.simpleLogger.defaultLogLevel>error</org.slf4j.simpleLogger.defaultLogLevel>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
