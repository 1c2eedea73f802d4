<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>llmstxt.validator</groupId>
    <artifactId>parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>assets</artifactId>
  <description>The files of static/, each with the headers that it is served with.</description>

  <build>
    <resources>
      <resource>
        <directory>../../static</directory>
        <targetPath>static</targetPath>
        <excludes>
          <exclude>openapi.json</exclude>
        </excludes>
      </resource>
      <!-- It names the version. Scripts have the same placeholders for their own use. -->
      <resource>
        <directory>../../static</directory>
        <targetPath>static</targetPath>
        <filtering>true</filtering>
        <includes>
          <include>openapi.json</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
